package e2e

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"memorybot/internal/fakediscord"
	"memorybot/internal/test/rig"
	"memorybot/internal/test/rig/play"
)

// wordPairs is a deck in which "front7x" goes with "back7x", each followed by some filler.
func wordPairs(pairs int, filler string) string {
	var text strings.Builder
	for i := range pairs {
		fmt.Fprintf(&text, "front%dx%s\tback%dx\n", i, filler, i)
	}
	return text.String()
}

var (
	deckWord   = regexp.MustCompile(`(?:front|back)(\d+)x`)
	turnedWord = regexp.MustCompile("`(\\d),(\\d)` \\*\\*((?:front|back)\\d+x)")
	spokenWord = regexp.MustCompile(`((?:front|back)\d+x)(?: word)* at (\d),(\d)`)
	listTitle  = regexp.MustCompile(`\*\*(Missed at first|Never found)\*\*`)
)

func (p *party) upload(name, content string, more ...string) *fakediscord.Interaction {
	args := fakediscord.Args{"name": name, "file": p.Upload("deck.csv", []byte(content))}
	for pair := range slices.Chunk(more, 2) {
		args[pair[0]] = pair[1]
	}
	return p.admin().Command(p.here, "memory-admin deck add", args)
}

func (p *party) addDeck(name, content string) {
	p.t.Helper()
	p.privately(p.upload(name, content), "Added")
}

func (p *party) removeDeck(name string) {
	p.t.Helper()
	admin := p.admin()
	question := p.privately(admin.Command(p.here, "memory-admin deck remove", fakediscord.Args{"name": name}), "Remove")
	p.says(p.agree(admin, question), "Removed")
}

func (p *party) board(m fakediscord.Message) play.Board {
	p.t.Helper()
	board, err := play.Read(m)
	p.must(err)
	return board
}

// learn notes the word that a message gives for each card.
func learn(t *testing.T, words map[play.Card]string, content string) {
	t.Helper()
	content = spokenWord.ReplaceAllString(content, "`$2,$3` **$1")
	for _, found := range turnedWord.FindAllStringSubmatch(content, -1) {
		card := play.Card{Row: int(found[1][0] - '0'), Col: int(found[2][0] - '0')}
		if was := words[card]; was != "" && was != found[3] {
			t.Fatalf("%v showed %s, and now %s", card, was, found[3])
		}
		words[card] = found[3]
	}
}

// wantListed counts the pairs under a title of an ending, which gives no position.
func (p *party) wantListed(end fakediscord.Message, title string, want int) {
	p.t.Helper()
	_, list, _ := strings.Cut(end.Content, "**"+title+"**")
	list = listTitle.Split(list, 2)[0]
	if strings.Count(list, " = ") != want || regexp.MustCompile(`\d,\d`).MatchString(list) {
		p.t.Errorf("want %d pairs under %q in:\n%s", want, title, end.Content)
	}
}

func TestADeckGameOutlivesItsDeck(t *testing.T) {
	onBothStores(t, rig.Options{}, func(p *party) {
		p.addDeck("Week: 3", wordPairs(7, " and a long example that needs a second line"))
		m := p.Visible(p.ann.Command(p.here, "memory start", fakediscord.Args{"deck": " WEEK: 3", "mode": "solo"})).Message
		if board := p.board(m); board.Rows != 3 {
			p.t.Fatalf("seven pairs were dealt as:\n%s", m.Content)
		}
		p.removeDeck("week: 3")
		p.Restart()
		end := p.playOut(p.ann, m, play.Pressing)
		p.says(end, "All pairs found", "Last pair: ", "example")
		p.omits(end, "Missed at first", "Never found")
		p.wantRanked(p.ann, 6)
		stats := p.ask(p.ann, "/memory stats")
		p.says(stats, "Games: 1")
		p.omits(stats, "3x4", "3×4")

		p.refused(p.ann.Press(end, "Play again"), "Week", "has been removed")
		p.addDeck("Week: 3", wordPairs(6, ""))
		p.omits(p.playOut(p.ann, p.press(p.ann, end, "Play again"), play.Typing), "example")
	})
}

func TestTheLargestEndingFitsOneMessage(t *testing.T) {
	p := newParty(t, rig.Options{})
	p.addDeck("long", wordPairs(18, " "+strings.Repeat("*_", 45)))
	p.ask(p.ann, "/memory start deck:long size:6x6 style:vanish private:true")
	p.Visible(p.pick(p.ann, "0,0"))
	end := p.ask(p.ann, "/memory quit")
	p.saysInOrder(end, "Never found", "…", "Goodbye!")
	p.wantListed(end, "Never found", 18)
}

func TestADecksEndingListsThePairsMissedAndThoseNeverFound(t *testing.T) {
	p := newParty(t, rig.Options{})
	p.addDeck("Words", wordPairs(8, ""))
	const start = "/memory start deck:Words private:true"
	p.ask(p.ann, start)
	p.omits(p.ask(p.ann, "/memory quit"), "Never found") // or anyone could read a deck without playing

	// She turns new cards until she knows a pair that is still down, forgets it once, and then finds it.
	m, words := p.ask(p.ann, start), map[play.Card]string{}
	turn := func(a, b play.Card) {
		m = p.Visible(p.pick(p.ann, both(a, b))).Message
		learn(t, words, m.Content)
	}
	for cards := range slices.Chunk(p.board(m).Cards(), 2) {
		turn(cards[0], cards[1])
		for _, a := range p.board(m).Down() {
			left := slices.DeleteFunc(p.board(m).Down(), func(c play.Card) bool { return c == a || words[c] == "" })
			same := func(c play.Card) bool { return pairOf(words[c]) == pairOf(words[a]) }
			if i := slices.IndexFunc(left, same); i >= 0 && len(left) > 1 {
				turn(a, left[(i+1)%len(left)])
				turn(a, left[i])
				end := p.ask(p.ann, "/memory quit")
				p.saysInOrder(end, "Missed at first", words[a], "Never found")
				p.wantListed(end, "Missed at first", 1)
				p.wantListed(end, "Never found", len(p.board(end).Down())/2)
				return
			}
		}
	}
	t.Skip("luck found nearly every pair")
}

func TestADeckOfTwinsHasLettersOnTheBoardAtOnce(t *testing.T) {
	p := newParty(t, rig.Options{})
	p.finish(p.deal(p.ann, "deck:fruit size:3x4"), p.ann, play.Pressing)
}

func TestByEarTheComputersLongRunsFitOneMessage(t *testing.T) {
	p := newParty(t, rig.Options{})
	p.addDeck("long", wordPairs(18, " "+strings.Repeat("*_", 45)))
	p.ask(p.ann, "/memory preferences display:words")
	m := p.ask(p.ann, "/memory start deck:long size:6x6 computer:perfect private:true")
	for flips := 0; play.Running(m); flips++ {
		// She never learns, so the computer takes pair after pair.
		menu := m.Components()[slices.IndexFunc(m.Components(), func(c fakediscord.Component) bool { return !c.Disabled })]
		m = p.Visible(p.ann.Select(m, menu.CustomID, menu.Options[flips%len(menu.Options)].Value)).Message
		if !deckWord.MatchString(m.Content) || strings.Contains(m.Content, "```") {
			t.Fatalf("the faces are not told in words:\n%s", m.Content)
		}
	}
}

func TestNoMessageHoldsAFaceThatIsDown(t *testing.T) {
	t.Parallel()
	for seed, game := range []string{
		"board", "board style:vanish", "board size:6x6", "board private:true size:3x4", "board computer:hard size:3x4", "board opponent:@Bob size:4x5",
		"cards", "cards size:5x6 style:vanish", "cards computer:easy style:vanish private:true", "cards mode:versus size:3x4",
		"words style:vanish", "words size:5x6", "words mode:solo size:3x4", "words computer:hard size:3x4", "words private:true size:3x4",
	} {
		t.Run(game, func(t *testing.T) {
			p, random := newParty(t, rig.Options{RevealDelay: time.Minute}), rand.New(rand.NewPCG(uint64(seed), 0))
			p.addDeck("words", wordPairs(18+random.IntN(30), strings.Repeat(" word", random.IntN(15))))
			display, options, _ := strings.Cut(game, " ")
			if display == "words" {
				p.ask(p.ann, "/memory preferences display:words")
			} else {
				p.ask(p.admin(), "/memory-admin settings display:"+display)
			}
			m := p.ask(p.ann, "/memory start deck:words "+strings.Replace(options, "@Bob", p.bob.Mention(), 1))
			if _, lobby := m.Component("Join"); lobby {
				m = p.press(p.ann, p.press(p.bob, m, "Join"), "Begin")
			} else if _, challenge := m.Component("Accept"); challenge {
				m = p.press(p.bob, m, "Accept")
			}
			cards := p.cardsOf(m)
			for range 60 {
				who, card := []*fakediscord.User{p.ann, p.ann, p.bob}[random.IntN(3)], cards[random.IntN(len(cards))]
				switch random.IntN(10) {
				case 0:
					p.Answer(who.Type(p.here, "/memory board"))
				case 1, 2:
					p.Clock.Advance(time.Minute)
				case 3, 4:
					p.Answer(p.pick(who, card.String()+" "+cards[random.IntN(len(cards))].String()))
				default:
					p.Answer(p.pick(who, card.String()))
				}
			}
			p.Answer(p.ann.Type(p.here, "/memory quit"))
			p.Bot.Stop() // which turns every miss down
			p.wantNoHiddenWords()
		})
	}
}

// wantNoHiddenWords goes through all that every message has ever shown.
func (p *party) wantNoHiddenWords() {
	words, reveals := map[play.Card]string{}, 0
	for _, m := range p.here.History() {
		for _, version := range play.Versions(m) {
			learn(p.t, words, version.Content)
		}
	}
	for _, m := range p.here.History() {
		if m.User != nil && m.User.Profile().Name == "Admin" {
			continue
		}
		for _, version := range play.Versions(m) {
			shown := fakediscord.Message{Content: version.Content, Rows: version.Rows}
			board, _ := play.Read(shown)
			for _, card := range board.Up() {
				if glyph := board.At(card); glyph != '?' && strings.Count(board.Glyphs, string(glyph)) != 2 {
					p.t.Fatalf("%v has a letter before it is matched:\n%s", card, shown.Content)
				}
			}
			if strings.Contains(shown.Content, "All pairs found") {
				continue
			} else if !play.Running(shown) {
				shown.Content = listTitle.Split(shown.Content, 2)[0]
			}
			var allowed []string
			for _, card := range board.Up() {
				allowed = append(allowed, words[card])
			}
			for _, b := range play.Buttons(shown) {
				if b.State != play.Down {
					allowed = append(allowed, words[b.Card])
				}
			}
			for _, word := range deckWord.FindAllString(fmt.Sprint(shown.Content, shown.Rows), -1) {
				if reveals++; !slices.Contains(allowed, word) {
					p.t.Fatalf("%s is down in:\n%s", word, shown.Content)
				}
			}
		}
		board, _ := play.Read(m)
		missed := slices.ContainsFunc(play.Buttons(m), func(b play.Button) bool { return b.State == play.Missed })
		if m.Deleted.IsZero() && (missed || strings.Count(board.Glyphs, "?") > 1) {
			p.t.Errorf("a miss is left standing:\n%s", m.Content)
		}
	}
	if reveals < 2 {
		p.t.Errorf("only %d faces were ever shown", reveals)
	}
}

func TestFacesStayTextAndADeletedEmojiStopsNoGame(t *testing.T) {
	p := newParty(t, rig.Options{})
	emoji := p.Guild.NewEmoji("blob")
	faces := []string{emoji.String(), "@everyone", p.bob.Mention(), "``` x", "https://example.org/a", "||xxxxx||"}
	question := p.privately(p.upload("@here **", strings.Join(faces, "\n")), `\@here \*\*`, "6 pairs")
	p.says(p.press(question.User, question, "Save"), "Added", emoji.String())
	m := p.Visible(p.ann.Command(p.here, "memory start", fakediscord.Args{"deck": "@here **"})).Message
	p.Guild.DeleteEmoji(emoji)
	var shown []string
	cards := p.board(m).Cards()
	for _, card := range cards {
		m = p.Visible(play.Press(p.ann, m, card)).Message
		if shown = append(shown, m.Content); len(m.Pings) > 0 || !m.NoPreviews || strings.Count(m.Content, "```") != 2 {
			t.Fatalf("pings %v, no previews %t:\n%s", m.Pings, m.NoPreviews, m.Content)
		}
	}
	p.says(fakediscord.Message{Content: strings.Join(shown, "\n")}, emoji.String(), `\@everyone`, `\<\@`, `https\://example\.org`, `\|\|xxxxx\|\|`)
}

func TestBuiltInDecks(t *testing.T) {
	p := newParty(t, rig.Options{})
	m := p.in(p.NewDM()).ask(p.ann, "/memory start deck:fruit")
	m = p.press(p.ann, m, "0,0")
	if picture := m.Rows[0][0].Emoji; picture == nil || strings.Contains(m.Content, picture.Name) {
		t.Errorf("the button shows %v:\n%s", picture, m.Content)
	}

	p.ask(p.admin(), "/memory-admin settings language:ru")
	m = p.ask(p.ann, "/memory start deck:Flags size:3x4")
	country, names := regexp.MustCompile(`^\p{Cyrillic}`), map[string]bool{}
	for _, card := range p.board(m).Cards() {
		m = p.Visible(play.Press(p.ann, m, card)).Message
		if face := facesOf(m)[card]; country.MatchString(face) {
			names[card.String()] = true
		}
	}
	if len(names) < 5 { // the last card may end the game
		t.Errorf("Russian names were on %v", names)
	}
}

func TestADeckThatCannotBeDealtIsRefused(t *testing.T) {
	p := newParty(t, rig.Options{})
	p.addDeck("small", wordPairs(7, "")+"front0x\tother\n")
	p.refused(p.ann.Type(p.here, "/memory start deck:small size:4x4"), "needs 8 pairs that share no face", "only 7")
	p.refused(p.ann.Type(p.here, "/memory start deck:small faces:emoji"), "not both")
	p.refused(p.ann.Type(p.inNewServer().here, "/memory start deck:small"), "no deck called")
	p.board(p.ask(p.ann, "/memory start deck:small"))
}

func TestAServerChoosesWhatAPlainStartDeals(t *testing.T) {
	p := newParty(t, rig.Options{})
	want := func(options, size, first string) {
		t.Helper()
		m := p.in(p.Channel()).ask(p.ann, "/memory start "+options)
		board := p.board(m)
		m = p.Visible(play.Press(p.ann, m, play.Card{})).Message
		if fmt.Sprintf("%dx%d", board.Rows, board.Cols) != size || !regexp.MustCompile(first).MatchString(facesOf(m)[play.Card{}]) {
			t.Errorf("%q: want %s and %s, got:\n%s", options, size, first, m.Content)
		}
	}
	p.addDeck("Words", wordPairs(10, ""))
	p.refused(p.admin().Type(p.here, "/memory-admin settings deck:nothing"), "no deck called")
	p.privately(p.admin().Type(p.here, "/memory-admin settings deck:words size:4x5"), "4×5", "Deck: **Words**")
	want("", "4x5", deckWord.String())
	want("size:3x4", "3x4", deckWord.String())
	want("faces:digits", "4x5", `^\d$`)
	want("deck:sums", "4x5", `^\d+(\\?\+\d+)?$`)

	p.ask(p.admin(), "/memory-admin settings size:6x6")
	want("", "4x5", deckWord.String())
	want("faces:digits", "4x4", `^\d$`)
	p.removeDeck("words")
	want("", "6x6", `^[A-Z]$`)
	p.privately(p.admin().Type(p.here, "/memory-admin settings"), "removed, so letters are dealt")
	p.privately(p.admin().Type(p.here, "/memory-admin settings deck:default size:default"), "4×4 (default)", "Letters (default)")
}
