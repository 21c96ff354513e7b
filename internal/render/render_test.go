package render_test

import (
	"fmt"
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"memorybot/game"
	"memorybot/internal/cards"
	"memorybot/internal/daily"
	"memorybot/internal/discord"
	"memorybot/internal/i18n"
	"memorybot/internal/markup"
	"memorybot/internal/match"
	"memorybot/internal/race"
	"memorybot/internal/render"
	"memorybot/internal/test/roomtest"
)

// twin plays the same moves in a game that differs in all that is down: the faces, and where new cards lie.
func (l layout) twin(m *table, moves []move) *table {
	deal, shown := l.deal(), m.Snapshot().Deck
	up, spent := map[cards.Face]bool{}, map[byte]game.CellState{}
	for i, cell := range m.Game.View().Cells {
		if cell.State != game.Down {
			up[shown.Faces[cell.Card]], spent[deal[i]] = true, cell.State
		}
	}
	for i, letter := range deal {
		if l.Deck == "" && spent[letter] == game.Down {
			deal[i] = otherLetter(letter, spent)
		}
	}
	slices.Reverse(deal[slices.Max(append([]move{-1}, moves...))+1:])
	twin := l.play(m.t, deal, moves...)
	if l.Deck == "" || m.Game.Over() && l.Mode != race.Mode { // an ending lists the pairs, unless others still play them
		return twin
	}
	for n, pair := range twin.Hand.Pairs {
		for side, face := range pair {
			if state := spent[byte('A'+n)]; state == game.Down || state == game.Up && !up[face] {
				twin.Hand.Pairs[n][side] = decks[l.Deck](n + 20)[side]
			}
		}
	}
	return twin
}

// otherLetter is the next one round the alphabet that no card shows.
func otherLetter(letter byte, spent map[byte]game.CellState) byte {
	for {
		if letter = 'A' + (letter-'A'+1)%26; spent[letter] == game.Down {
			return letter
		}
	}
}

// firstMoves takes a script through every kind of move, and into its second pair.
const firstMoves = 12

func TestAMessageTellsNothingOfCardsThatAreDown(t *testing.T) {
	t.Parallel()
	say := roomtest.Catalogue(t).For(i18n.English)
	for _, l := range everyLayout() {
		if l.Size == largest && l.display == "cards" { // which is the same as the board there
			continue
		}
		script := l.script()
		games := [][]move{append(script[:firstMoves:firstMoves], stop)}
		for n := range firstMoves {
			games = append(games, script[:n])
		}
		for _, moves := range games {
			m := l.play(t, l.deal(), moves...)
			if a, b := render.Match(say, m.snapshot()), render.Match(say, l.twin(m, moves).snapshot()); !reflect.DeepEqual(a, b) {
				t.Fatalf("%v, after %v:\n%+v\n%+v", l, moves, a, b)
			}
		}
	}
}

// running visits each message of a game until its last pair, with a question about quitting now and then.
func (l layout) running(t *testing.T, say *i18n.Printer, moves []move, visit func(discord.Message)) {
	m := l.play(t, l.deal())
	for i := 0; i < len(moves) && !m.Game.Over(); i++ {
		s := m.snapshot()
		s.View.Turns *= 10 // as wide as in a long game
		if visit(render.Match(say, s)); i%8 == 0 {
			s.Quitting = s.Starter
			visit(render.Match(say, s))
		}
		m.make(moves[i])
	}
}

var codeBlock = regexp.MustCompile("(?s)\n?```\n.*```\n?")

func linesOf(m discord.Message) []string {
	return strings.Split(codeBlock.ReplaceAllString(m.Content, ""), "\n")
}

func TestABoardKeepsItsHeightThroughAWholeGame(t *testing.T) {
	t.Parallel()
	say := roomtest.Catalogue(t).For(i18n.English)
	for _, l := range everyLayout() {
		if l.byEar() || l.Size == largest && l.Deck != "" && l.Deck != "words" {
			continue
		}
		var first discord.Message
		l.running(t, say, l.script(), func(m discord.Message) {
			if first.Content == "" {
				first = m
			}
			if strings.Count(m.Content, "\n") != strings.Count(first.Content, "\n") || len(m.Rows) != len(first.Rows) || slices.Contains(linesOf(m), "") {
				t.Fatalf("%v went from\n%s\nto\n%s", l, first.Content, m.Content)
			}
		})
	}
}

func TestOnePlayerHasThreeLinesAndTheGridWhereItBelongs(t *testing.T) {
	say := roomtest.Catalogue(t).For(i18n.English)
	for _, l := range everyLayout() {
		s := l.play(t, l.deal(), 0).snapshot()
		m := render.Match(say, s)
		if want := l.display == "board" || l.Size == largest && !l.byEar(); codeBlock.MatchString(m.Content) != want {
			t.Errorf("%v: want a grid: %v, in\n%s", l, want, m.Content)
		}
		if s.View.Seats < 2 && l.display != "words" && len(linesOf(m)) != 3+2*s.Deck.Room.Lines {
			t.Errorf("%v: want three lines and the faces in\n%s", l, m.Content)
		}
	}
}

func TestALargeRaceShowsItsClockAndAfterAMatchItsScore(t *testing.T) {
	say := roomtest.Catalogue(t).For(i18n.English)
	l := layout{Setup: match.Setup{Size: largest, Mode: race.Mode}, private: true, people: 1}
	for want, moves := range map[string][]move{say.LineRaceEnds(markup.When(roomtest.Noon)): {0, 1}, say.LinePoints(1): {0, 1, 2, 0}} {
		if text := render.Match(say, l.play(t, l.deal(), moves...).snapshot()).Content; !strings.Contains(text, want) {
			t.Errorf("want %q in\n%s", want, text)
		}
	}
}

func TestAFaceIsOnItsButtonOrDirectlyAboveIt(t *testing.T) {
	say := roomtest.Catalogue(t).For(i18n.English)
	for _, test := range []struct {
		display string
		setup   match.Setup
		want    string // a card that is found, one that is up and one that is down
		last    string // the line above the buttons, if that is a face
	}{
		{"board", match.Setup{}, "A|B|0,3", ""},
		{"board", match.Setup{Faces: game.Emoji, Theme: 1}, "🐶|🐱|0,3", ""},
		{"cards", match.Setup{}, "🍎|🐝|❔", ""},
		{"words", match.Setup{}, "0,2 A|0,1 B|0,3", ""},
		{"board", match.Setup{Deck: "sums"}, "11|12|0,3", ""},
		{"cards", match.Setup{Deck: "pictures"}, "🐀|🐁|❔", ""},
		{"board", match.Setup{Deck: "words"}, "✓|0,1|0,3", "`0,1` **animal 11**"},
		{"cards", match.Setup{Deck: "emoji"}, "✓|0,1|❔", "`0,1` <:own:11>"},
	} {
		l := layout{Setup: test.setup, display: test.display, people: 1}
		l.Size = small
		m := render.Match(say, l.play(t, l.deal(), 0, 2, 1).snapshot())
		b := m.Rows[0].Buttons
		if got := b[2].Label + b[2].Emoji + "|" + b[1].Label + b[1].Emoji + "|" + b[3].Label + b[3].Emoji; got != test.want || !strings.HasSuffix(m.Content, test.last) {
			t.Errorf("%v: the buttons are %s below\n%s", l, got, m.Content)
		}
	}
}

func TestAnEndingLeadsWithItsResultAndNamesADecksLastPair(t *testing.T) {
	t.Parallel()
	say := roomtest.Catalogue(t).For(i18n.English)
	result := regexp.MustCompile(`^\*\*.*(All pairs found|wins|draw|Your place).*\*\*\n`)
	for _, l := range everyLayout() {
		text := render.Match(say, l.play(t, l.deal(), l.script()...).snapshot()).Content
		if !result.MatchString(text) {
			t.Errorf("%v ends with\n%s", l, text)
		}
		if l.Deck != "sums" && l.Deck != "words" || l.byEar() {
			continue
		}
		last := decks[l.Deck](l.Size.Pairs() - 1)
		if want := say.LastPair(last.Short(cards.MaxFaceLength)); !strings.Contains(text, want) {
			t.Errorf("%v: want %q in\n%s", l, want, text)
		}
	}
}

// plain takes the markdown out of a line, and writes a time as an English reader sees it.
var plain = strings.NewReplacer("**", "", "`", "", "\\", "", markup.When(roomtest.Noon), "in 59 seconds")

func TestNoLineOfARunningGameWrapsInAnyLanguage(t *testing.T) {
	t.Parallel()
	texts := roomtest.Catalogue(t)
	for _, locale := range texts.Locales() {
		wide := map[int]string{} // one line of each width
		for _, l := range layouts(match.Setup{Faces: game.Emoji}) {
			if l.byEar() || l.display == "cards" {
				continue
			}
			l.name = strings.Repeat("n", 32)
			l.running(t, texts.For(locale), l.script()[:firstMoves+2], func(m discord.Message) {
				for _, line := range linesOf(m) {
					room := markup.LineWidth
					if text, ok := strings.CutPrefix(line, markup.Small("")); ok {
						line, room = text, markup.SmallLineWidth
					}
					if width := markup.Width(plain.Replace(line)); width > room {
						wide[width] = fmt.Sprintf("%q is %d wide, and %d fit", plain.Replace(line), width, room)
					}
				}
			})
		}
		for _, problem := range slices.Sorted(maps.Values(wide)) {
			t.Errorf("%s: %s", locale, problem)
		}
	}
}

func TestTheLongestMessagesFitDiscordsLimitsInEveryLanguage(t *testing.T) {
	t.Parallel()
	longest := map[string]*match.Snapshot{}
	for _, l := range layouts(match.Setup{Deck: "essays"}, match.Setup{Faces: game.Emoji}) {
		if l.Deck == "" && l.Mode != daily.Mode || l.display == "cards" || l.Size == small && l.Mode != daily.Mode && l.Mode != match.Solo {
			continue // these say less
		}
		l.name = roomtest.LongestName
		if l.Mode == match.Versus {
			l.people = game.MaxSeats
		} else if l.people > 1 {
			l.people = largest.Pairs()
		}
		script := l.script()
		for what, moves := range map[string][]move{"a miss": script[:4], "quit": slices.Concat(script[:len(script)-4], []move{stop}), "finished": script} {
			s := l.play(t, l.deal(), moves...).snapshot()
			for i := 0; i < len(s.People) && l.Mode == match.Versus; i++ {
				s.People[i].Rating, s.People[i].Gain = 1000, -10*(i%2)
			}
			if longest[fmt.Sprint(l, ": ", what)] = s; l.Mode == match.Versus {
				lobby := *s
				lobby.Dealt, lobby.Phase = false, match.Gathering
				longest["a lobby"] = &lobby
			}
		}
	}
	texts := roomtest.Catalogue(t)
	for _, locale := range texts.Locales() {
		for what, s := range longest {
			m := render.Match(texts.For(locale), s)
			if n := markup.Length(m.Content) - 1; n > markup.MaxMessage {
				t.Fatalf("%s: %s has %d characters:\n%s", locale, what, n, m.Content)
			}
			for _, row := range m.Rows {
				for _, b := range row.Buttons {
					if b.Label+b.Emoji == "" || markup.Length(b.Label)-1 > 80 {
						t.Fatalf("%s: %s has the button %+v", locale, what, b)
					}
				}
			}
		}
	}
}
