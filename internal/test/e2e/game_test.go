package e2e

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"memorybot/internal/fakediscord"
	"memorybot/internal/test/rig"
	"memorybot/internal/test/rig/play"
)

func TestStartDealsAFaceDownBoardWithAButtonForEachCard(t *testing.T) {
	p := newParty(t, rig.Options{})
	board := p.deal(p.ann, "").Message
	p.saysInOrder(board, "```\n    0   1   2   3\n0 | $ | $ | $ | $\n-----------------\n1 |", "3 | $ | $ | $ | $\n-----------------\n```")
	var labels []string
	for _, row := range board.Rows {
		for _, button := range row {
			labels = append(labels, button.Label)
		}
		labels = append(labels, "/")
	}
	const want = "0,0 0,1 0,2 0,3 / 1,0 1,1 1,2 1,3 / 2,0 2,1 2,2 2,3 / 3,0 3,1 3,2 3,3 / Quit /"
	if got := strings.Join(labels, " "); got != want || board.Ephemeral {
		t.Errorf("private: %t, buttons: %s", board.Ephemeral, got)
	}
	if logins := p.Logins(); logins[0].Intents != 0 {
		t.Errorf("the bot asked for the intents %b", logins[0].Intents)
	}
}

func TestAWholeGameKeepsScore(t *testing.T) {
	typedAndPressed(t, func(t *testing.T, by play.Input) {
		p := newParty(t, rig.Options{})
		g := p.deal(p.ann, "")
		for !g.Board.Complete() {
			u := []*fakediscord.User{p.ann, p.bob}[g.Board.Found()%2]
			annAlone := g.Board.Found() == 0
			switch matched := p.turn(g, u, by); {
			case g.Board.Complete():
			case matched && annAlone:
				p.saysInOrder(g.Message, "Cards match! You get a point!", "Your current points: 1\n")
			case matched:
				p.says(g.Message, u.Profile().Name+" found a pair!")
			case annAlone:
				p.says(g.Message, "Cards do not match! Try again!")
			default:
				p.says(g.Message, "No match.")
			}
			p.wantTurns(g.Message, g.Turns)
		}
		end := p.wantAlone(g)
		for _, u := range []*fakediscord.User{p.ann, p.bob} {
			p.wantPoints(end, u, 4)
			p.wantRanked(u, 4)
		}
		if strings.Trim(g.Board.Glyphs, "ABCDEFGHIJKLMNOPQRSTUVWXYZ") != "" {
			t.Errorf("the faces are %q", g.Board.Glyphs)
		}
		p.refused(p.pick(p.ann, "0,0"), "no game")
		if calls := p.Stats().Calls; calls[fakediscord.EditInChannel]+calls[fakediscord.DeleteInChannel]+calls[fakediscord.GetInChannel] > 0 {
			t.Errorf("the bot used the channel's routes while its tokens worked: %v", calls)
		}
	})
}

func TestTwoCardsPlayAWholeTurn(t *testing.T) {
	p := newParty(t, rig.Options{})
	g := p.deal(p.ann, "")
	a, b := p.mismatch(g, p.ann)
	p.says(p.see(g, p.pick(p.ann, both(a, b))), "Cards do not match!")
	p.wantUp(g, a, b)
	p.Settle(g)
	p.saysInOrder(p.see(g, p.pick(p.bob, both(p.pair(g, p.ann)))), "Bob found a pair!")
	p.wantTurns(p.wantAlone(g), g.Turns+2)
}

func TestCardsAsPeopleTypeThem(t *testing.T) {
	p := newParty(t, rig.Options{})
	for _, text := range []string{
		"2,3", "2, 3", "2 3", "23", "(2,3)", "[2, 3]", "2;3", "2.3", "2-3", "2/3", "2x3", "r2c3", "row 2 col 3",
		"２，３", "٢،٣", "२,३", " 2 , 3 ",
	} {
		p := p.in(p.Channel())
		g := p.deal(p.ann, "")
		p.see(g, p.pick(p.ann, text))
		p.wantUp(g, at(2, 3))
	}
	g := p.deal(p.ann, "")
	p.see(g, p.ann.Type(p.here, "/memory pick 2,3"))
	p.wantUp(g, at(2, 3))
}

func TestNothingSentTellsAFaceThatIsDown(t *testing.T) {
	p := newParty(t, rig.Options{})
	g := p.deal(p.ann, "")
	dealt := g.Message.Components()
	// Ids that differ only by their position cannot hold a face.
	stem := strings.TrimSuffix(dealt[0].CustomID, "0:0")
	for i, card := range g.Board.Cards() {
		if want := fmt.Sprintf("%s%d:%d", stem, card.Row, card.Col); dealt[i].CustomID != want {
			t.Errorf("card %v has the id %q, want %q", card, dealt[i].CustomID, want)
		}
	}
	p.miss(g, p.ann, play.Pressing)
	hidden := p.Settle(g)
	for i, card := range g.Board.Cards() {
		if button := hidden.Components()[i]; g.Board.At(card) == g.Board.Back && fmt.Sprint(button) != fmt.Sprint(dealt[i]) {
			t.Errorf("the button of %v was %+v and is now %+v", card, dealt[i], button)
		}
	}
	if status := belowBoard(hidden).Content; regexp.MustCompile(`\b[A-Z]\b|\d,\d`).MatchString(status) {
		t.Errorf("the words beside a hidden miss name a card: %q", status)
	}
}

func TestPlayAgainDealsInANewMessageAndTheResultStays(t *testing.T) {
	p := newParty(t, rig.Options{})
	old := p.deal(p.ann, "")
	p.finish(old, p.ann, play.Pressing)
	result := p.Settle(old)

	g := p.Follow(p.bob.Press(result, "Play again"))
	p.refused(p.bob.Press(result, "Play again"), "has a game running")
	if len(g.Board.Down()) != 16 {
		t.Fatalf("no fresh deal:\n%s", g.Message.Content)
	}
	p.meet(g, p.bob, g.Board.Cards()[:6])
	p.flip(g, p.bob, play.Typing, g.Next())
	p.Settle(g)
	if kept, stands := p.here.Message(result.ID); !stands || kept.Content != result.Content {
		t.Errorf("the first result did not stay:\n%s", play.Transcript(p.here, nil))
	}
	if differs := func(card play.Card) bool { return faceOf(g, card) != old.Board.At(card) }; !slices.ContainsFunc(g.Board.Cards()[:6], differs) {
		t.Errorf("the same deal came twice: %s", old.Board.Glyphs)
	}
}

func TestBoardMovesToTheBottomWithItsFirstCard(t *testing.T) {
	p := newParty(t, rig.Options{})
	g := p.deal(p.ann, "")
	old := p.flip(g, p.ann, play.Pressing, at(1, 2))
	page := p.ask(p.bob, "/memory leaderboard")
	p.see(g, p.bob.Type(p.here, "/memory board"))
	p.awaitDeleted(old)
	if board := p.Settle(g); board.ID < page.ID {
		t.Errorf("the board is not at the bottom:\n%s", play.Transcript(p.here, nil))
	}
	p.wantUp(g, at(1, 2))
	p.turn(g, p.ann, play.Pressing)
}

func TestATurnTimesOutAndCounts(t *testing.T) {
	typedAndPressed(t, func(t *testing.T, by play.Input) {
		p := newParty(t, rig.Options{TurnTimeout: 2 * time.Minute})
		g := p.deal(p.ann, "")
		p.flip(g, p.ann, by, at(0, 0))
		p.wantAlone(g)
		p.pass(time.Minute)
		p.refused(p.pick(p.bob, "3,3"), "not your turn")
		p.runOut(time.Minute, "Ann ran out of time")
		p.wantTurns(p.wantAlone(g), 1)
		p.wantUp(g)
		p.flip(g, p.bob, by, at(3, 3))
		p.wantUp(g, at(3, 3))
	})
}

func TestThreadsAndDirectMessagesHaveGamesOfTheirOwn(t *testing.T) {
	p := newParty(t, rig.Options{})
	places := []*fakediscord.Channel{p.here, p.here.NewThread("side"), p.NewDM(), p.NewGroupDM()}
	var games []*play.Game
	for i, place := range places {
		g := p.in(place).deal(p.ann, "")
		p.flip(g, p.ann, play.Typing, at(i, i))
		p.wantUp(g, at(i, i))
		games = append(games, g)
	}
	for i, g := range games {
		p.match(g, p.ann, play.Input(i%2))
		p.in(places[i]).wantAlone(g)
	}
	p.wantRanked(p.ann, 2) // the channel's and its thread's
}

func TestHelpIsPrivateAndCoversTheCommands(t *testing.T) {
	p := newParty(t, rig.Options{})
	help := p.ask(p.ann, "/memory help")
	if !help.Ephemeral {
		t.Error("help is public")
	}
	for _, usage := range p.ann.Usages(p.here) {
		if words := strings.Fields(usage.Path); words[1] != "help" {
			p.says(help, "/memory "+words[1]) // one of a group is enough
		}
	}
}

func TestAutocompleteOffersTheCardsThatAreDown(t *testing.T) {
	p := newParty(t, rig.Options{})
	offer := func(typed string) (values []string) {
		for _, choice := range p.Answer(p.ann.Autocomplete(p.here, "/memory pick card:"+typed)).Choices {
			if choice.Name != string(choice.Value) {
				t.Errorf("the choice %q says more than its value %q", choice.Name, choice.Value)
			}
			values = append(values, string(choice.Value))
		}
		return values
	}
	if got := offer(""); got != nil {
		t.Errorf("with no game it offers %v", got)
	}

	g := p.deal(p.ann, "")
	for typed, want := range map[string]string{"2,3": "2,3", "r3c1": "3,1", "2": "2,0", "2,3 1,3": "2,3 1,3", "2,3 1": "2,3 1,0"} {
		if got := offer(typed); len(got) == 0 || got[0] != want {
			t.Errorf("for %q it offers %v, want %s first", typed, got, want)
		}
	}
	p.match(g, p.ann, play.Pressing)
	matched := g.Board.Up()[0]
	p.flip(g, p.ann, play.Pressing, g.Next())
	var down []string
	for _, card := range g.Board.Down() {
		down = append(down, card.String())
	}
	for _, typed := range []string{matched.String(), g.Board.Unmatched()[0].String(), "9,9", "b3", "4,0", "nonsense"} {
		if got := offer(typed); got != nil {
			t.Errorf("for %q it offers %v, and Enter would play the first", typed, got)
		}
	}
	if got := offer(""); !slices.Equal(got, down) {
		t.Errorf("an empty box offers %v, want %v", got, down)
	}

	p.ask(p.ann, "/memory quit")
	p.deal(p.ann, "size:6x6")
	for typed, want := range map[string]string{"5": "5,0", "5,5": "5,5"} {
		if got := offer(typed); len(got) == 0 || got[0] != want {
			t.Errorf("for %q on a big board it offers %v", typed, got)
		}
	}
}

func TestNamesStayText(t *testing.T) {
	p := newParty(t, rig.Options{})
	for _, name := range []string{
		"@everyone", p.bob.Mention(), "```", "**bold** ||spoiler||", "[x](https://example.com)", "a\n# b", "\u202egnirts",
		"{{.Name}}", "%s%d", `\`, strings.Repeat("*", 32),
	} {
		p := p.inNewServer()
		u := p.NewUser(fakediscord.Profile{Name: "Plain", Nick: name})
		g := p.Follow(u.Type(p.here, "/memory start size:3x4"))
		shown := []fakediscord.Message{p.match(g, u, play.Pressing), p.flip(g, u, play.Pressing, g.Next())}
		shown = append(shown, p.Visible(p.pick(p.bob, g.Next().String())).Message, p.ask(u, "/memory quit"),
			p.ask(u, "/memory leaderboard"), p.ask(u, "/memory start mode:versus"))
		want := strings.NewReplacer("\n", "", "\u202e", "").Replace(name)
		for _, m := range shown {
			text := escapedText(m.Content)
			short := regexp.MustCompile(`(?m)^(?:- )?(.{5,})…(?:: | · )`).FindStringSubmatch(text) // a running board cuts long names
			if !strings.Contains(text, want) && (short == nil || !strings.HasPrefix(want, short[1])) || len(m.Pings) > 0 {
				t.Errorf("the name %q is not plain text in:\n%s", name, m.Content)
			}
		}
	}
}

// escapedText is what Discord shows as it stands: markup counts only after a backslash.
func escapedText(content string) string {
	var text []rune
	escaped := false
	for _, r := range content {
		if escaped || !strings.ContainsRune("\\*_~`|<@[#", r) {
			text = append(text, r)
		}
		escaped = !escaped && r == '\\'
	}
	return string(text)
}

func TestLeaderboardPagesAndSharesRanks(t *testing.T) {
	p := newParty(t, rig.Options{})
	p.says(p.ask(p.ann, "/memory leaderboard"), "Nobody")
	g := p.deal(p.ann, "size:6x6")
	for _, u := range []*fakediscord.User{p.ann, p.bob, p.ann, p.bob, p.ann, p.bob} {
		p.match(g, u, play.Pressing)
	}
	for i := range 10 {
		p.match(g, p.Member(fmt.Sprint("Guest", i)), play.Pressing)
	}
	first := p.ask(p.ann, "/memory leaderboard")
	p.saysInOrder(first, "**1.** ", "3 points", "**1.** ", "3 points", "**3.** Guest", "1 point")
	second := p.press(p.ann, first, "Next")
	p.saysInOrder(second, "**3.** Guest", "**1.** Ann")
	if one, two := strings.Count(first.Content, "Guest"), strings.Count(second.Content, "Guest"); one != 8 || two != 2 || second.ID != first.ID {
		t.Errorf("the pages are:\n%s\nand:\n%s", first.Content, second.Content)
	}
	if back := p.press(p.ann, second, "Previous"); back.Content != first.Content {
		t.Errorf("the way back leads to:\n%s", back.Content)
	}
	p.says(p.ask(p.cat, "/memory leaderboard"), "Cat is not on")
	p.says(p.in(p.NewGuild(fakediscord.GuildOptions{}).NewChannel("far")).ask(p.ann, "/memory leaderboard"), "Nobody")
}
