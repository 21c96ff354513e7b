package e2e

import (
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"memorybot/internal/fakediscord"
	"memorybot/internal/test/rig"
	"memorybot/internal/test/rig/play"
)

func TestPrivateBoardsLieSideBySideAndHoldNoChannel(t *testing.T) {
	t.Parallel()
	onBothStores(t, rig.Options{}, func(p *party) {
		anns, bobs := p.deal(p.ann, "private:true size:3x4"), p.deal(p.bob, "private:true size:3x4")
		public := p.deal(p.cat, "")
		p.miss(anns, p.ann, play.Typing)
		p.Settle(anns)
		p.finish(anns, p.ann, play.Typing)
		p.finish(bobs, p.bob, play.Pressing)
		p.wantTurns(p.wantAlone(public), 0)
		p.wantRanked(p.ann, 6)
		p.says(p.privately(p.bob.Press(bobs.Message, "Play again")), "Solo")
	})
}

func TestAPrivateBoardIsForOnePlayer(t *testing.T) {
	p := newParty(t, rig.Options{})
	for _, options := range []string{"mode:open", "mode:versus", "opponent:" + p.bob.Mention()} {
		p.refused(p.ann.Type(p.here, "/memory start private:true "+options), "Only you see")
	}
	p.privately(p.ann.Type(p.here, "/memory start private:true computer:easy"), "Computer")
	p.refused(p.ann.Type(p.here, "/memory start private:true"), "You have a private game", "/memory pick")
}

func TestTypedCommandsGoToTheBoardLastUsed(t *testing.T) {
	p := newParty(t, rig.Options{})
	meant := func(u *fakediscord.User, want string) {
		t.Helper()
		p.says(p.ask(u, "/memory board"), want)
	}
	p.deal(p.bob, "")
	daily := p.daily(p.ann)
	meant(p.ann, "Memory daily")
	meant(p.cat, "Open game")
	p.deal(p.ann, "private:true")
	meant(p.ann, "Solo game")
	p.flip(daily, p.ann, play.Pressing, play.Card{})
	meant(p.ann, "Memory daily")
	p.in(p.Channel()).refused(p.ann.Type(p.Channel(), "/memory board"), "no game")

	// Her first card in the public game makes it her turn there, whatever she uses next.
	p.press(p.ann, p.ask(p.cat, "/memory board"), "0,0")
	p.daily(p.ann)
	meant(p.ann, "The turn ends")
}

func TestATypedQuitAsksBeforeItEndsTheDailyTry(t *testing.T) {
	p := newParty(t, rig.Options{})
	public := p.deal(p.bob, "")
	p.turn(p.daily(p.ann), p.ann, play.Typing)
	question := p.privately(p.ann.Type(p.here, "/memory quit"), "only try")
	p.says(p.press(p.ann, question, "Yes, quit"), "Goodbye!")
	if play.Running(p.ask(p.ann, "/memory daily")) {
		t.Error("quitting gave a second try")
	}
	p.wantAlone(public)
}

func TestOutsideTheAllowedChannelsEverythingIsPrivate(t *testing.T) {
	p := newParty(t, rig.Options{})
	p.ask(p.admin(), "/memory-admin channels add:"+p.Channel().Mention())
	p.refused(p.ann.Type(p.here, "/memory start"), "private:true")
	p.finish(p.deal(p.ann, "private:true size:3x4"), p.ann, play.Typing)
	p.refused(p.ann.Press(p.finishDaily(p.ann), "Share"), "Memory is played in")
	p.privately(p.ann.Type(p.here, "/memory leaderboard"), "Ann")
	p.privately(p.ann.Type(p.here, "/memory stats"), "Ann")
	// A slow answer has a placeholder, which is public until it is taken away.
	p.Await("the channel shows nothing", func() bool { return len(p.here.Messages(nil)) == 0 })
}

var spokenCard = regexp.MustCompile(`\b([A-Z]) at (\d,\d)`)

// listen plays a whole game from its sentences alone, and hands over each answer.
func (p *party) listen(u *fakediscord.User, m fakediscord.Message, each func(fakediscord.Message)) fakediscord.Message {
	heard, first := map[string]string{}, ""
	for len(m.Rows) > 1 {
		var left []string
		for row, buttons := range m.Rows[:len(m.Rows)-1] {
			for col, b := range buttons {
				card := play.Card{Row: row, Col: col}.String()
				if !strings.HasPrefix(b.Label, card) {
					p.t.Fatalf("the button of %s says %q", card, b.Label)
				} else if !b.Disabled && card != first {
					left = append(left, card)
				}
			}
		}
		next := left[max(0, slices.IndexFunc(left, func(card string) bool { return heard[card] == "" }))]
		if i := slices.IndexFunc(left, func(card string) bool { return first != "" && heard[card] == heard[first] }); i >= 0 {
			next = left[i]
		}
		m = p.Visible(p.pick(u, next)).Message
		for _, said := range spokenCard.FindAllStringSubmatch(m.Content, -1) {
			heard[said[2]] = said[1]
		}
		if p.omits(m, "```"); first == "" {
			first = next
		} else {
			first = ""
		}
		p.says(m, "You turned up", " at "+next)
		each(m)
	}
	return m
}

func TestAGameAgainstTheComputerCanBePlayedByEar(t *testing.T) {
	p := newParty(t, rig.Options{})
	p.privately(p.ann.Type(p.here, "/memory preferences display:words"), "in words")
	end := p.listen(p.ann, p.ask(p.ann, "/memory start private:true computer:easy"), func(m fakediscord.Message) {
		if yours, _, _ := strings.Cut(m.Content, "\n"); strings.Contains(yours, "No match") {
			p.says(m, "The computer turned up")
		}
	})
	if got := p.number(end, `Ann: \*\*(\d+)`) + p.number(end, `Computer: \*\*(\d+)`); got != 8 {
		t.Errorf("%d pairs were found in:\n%s", got, end.Content)
	}
}

func TestByEarAMissStaysForTenMinutes(t *testing.T) {
	p := newParty(t, rig.Options{})
	g := p.deal(p.ann, "private:true")
	a, b := p.mismatch(g, p.ann)
	p.ask(p.ann, "/memory preferences display:words")
	p.ask(p.ann, "/memory board")
	p.says(p.Visible(p.pick(p.ann, a.String()+" "+b.String())).Message, "No match", "pairs left", "Face down")
	p.awaitNothingDue(time.Minute) // the bot has Discord's receipt, from which it counts
	p.pass(8 * time.Minute)
	miss := p.privately(p.ann.Type(p.here, "/memory board"), "No match")
	p.pass(2*time.Minute + time.Second)
	p.awaitMessage("the miss goes down", func(m fakediscord.Message) bool { return m.ID == miss.ID && !spokenCard.MatchString(m.Content) })
}

func TestHelpOffersCommandsToTapAndButtonsToPlay(t *testing.T) {
	p := newParty(t, rig.Options{})
	var help fakediscord.Message
	p.Poll("the bot knows its commands' ids", func() bool {
		help = p.privately(p.ann.Type(p.here, "/memory help"))
		return strings.Contains(help.Content, "</memory start:")
	})
	if p.Follow(p.ann.Press(help, "Start a game")).Message.Ephemeral {
		t.Error("the game is private")
	}
	p.privately(p.ann.Press(help, "Daily board"), "Memory daily")
}

func TestAPrivateBoardThatIsLeftWithACardUpIsPutAway(t *testing.T) {
	p := newParty(t, rig.Options{})
	g := p.daily(p.ann)
	p.flip(g, p.ann, play.Pressing, at(0, 0))
	p.pass(10*time.Minute + time.Second)
	p.omits(p.awaitEdit(g.Message, "/memory board"), "```")
	p.see(g, p.ann.Type(p.here, "/memory board"))
	p.wantUp(g, at(0, 0))
	p.wantTurns(g.Message, 0)
}

func TestATypedQuitWithdrawsANewChallengeAndNotAnOlderPrivateGame(t *testing.T) {
	p := newParty(t, rig.Options{})
	g := p.deal(p.ann, "private:true")
	p.ask(p.ann, "/memory start opponent:"+p.bob.Mention())
	p.says(p.ask(p.ann, "/memory quit"), "called off")
	p.flip(g, p.ann, play.Typing, at(0, 0))
}
