package render_test

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"memorybot/game"
	"memorybot/internal/cards"
	"memorybot/internal/daily"
	"memorybot/internal/match"
	"memorybot/internal/race"
	"memorybot/internal/test/roomtest"
	"memorybot/internal/test/testkit"
)

var small, largest = game.Size{Rows: 3, Cols: 4}, game.Size{Rows: 6, Cols: 6}

// decks give their n-th pair. All pairs of one deck need the same room.
var decks = map[string]func(n int) cards.Pair{
	"sums":     func(n int) cards.Pair { return pair("%d+1", n+10, "%d", n+11) },
	"pictures": func(n int) cards.Pair { return pair("%c", '🐀'+n, "%c", '🐀'+n) },
	"words":    func(n int) cards.Pair { return pair("%c", '🐀'+n, "animal %d", n+10) },
	"emoji":    func(n int) cards.Pair { return pair("<:own:%d>", n+10, "<:own:%d>", n+10) },
	"essays": func(n int) cards.Pair {
		return pair("%d"+strings.Repeat("*", 98), n+10, "%d"+strings.Repeat("🍎", 98), n+10)
	},
}

func pair(front string, a int, back string, b int) cards.Pair {
	return cards.Pair{cards.Face(fmt.Sprintf(front, a)), cards.Face(fmt.Sprintf(back, b))}
}

// A layout is everything that decides how a game is drawn, apart from its moves.
type layout struct {
	match.Setup
	display string
	private bool
	people  int
	name    string // of each of them
}

// layouts lists every way to show the given cards, on a board with buttons and on one with menus.
func layouts(faces ...match.Setup) (all []layout) {
	for _, l := range []layout{
		{people: 1},
		{people: 3},
		{people: 1, Setup: match.Setup{Mode: match.Solo}},
		{people: 3, Setup: match.Setup{Mode: match.Versus}},
		{people: 1, Setup: match.Setup{Mode: match.Computer, Level: game.Perfect}},
		{people: 1, private: true, Setup: match.Setup{Mode: match.Computer, Level: game.Perfect}},
		{people: 1, private: true, Setup: match.Setup{Mode: match.Solo}},
		{people: 1, private: true, Setup: match.Setup{Mode: daily.Mode}},
		{people: 1, private: true, Setup: match.Setup{Mode: race.Mode}},
	} {
		for _, l.display = range []string{"board", "cards", "words"} {
			for _, l.Size = range []game.Size{small, largest} {
				for _, f := range faces {
					l.Style, l.Faces, l.Theme, l.Deck, l.name = f.Style, f.Faces, f.Theme, f.Deck, "Ada"
					if l.Mode != daily.Mode || l.Size == small && l.Deck == "" {
						all = append(all, l)
					}
				}
			}
		}
	}
	return all
}

func everyLayout() []layout {
	return layouts(
		match.Setup{}, match.Setup{Faces: game.Emoji, Style: game.Vanish}, match.Setup{}.Pictured(20000),
		match.Setup{Deck: "sums", Style: game.Vanish}, match.Setup{Deck: "pictures"}, match.Setup{Deck: "words"},
		match.Setup{Deck: "emoji"}, match.Setup{Deck: "essays"})
}

func (l layout) String() string {
	return fmt.Sprintf("%v of %d, %v %v %v %s, display %s, private %v", l.Mode, l.people, l.Size, l.Style, l.Faces, l.Deck, l.display, l.private)
}

func (l layout) byEar() bool { return l.private && l.display == "words" }

// deal is ABAB CDCD and so on, which is what script plays.
func (l layout) deal() (letters []byte) {
	for i := range 2 * l.Size.Pairs() {
		letters = append(letters, byte('A'+i/4*2+i%2))
	}
	return letters
}

// A move turns the card with that number, counted row by row, or is one of these.
type move int

const (
	conceal move = -1 - iota
	timeout
	stop
)

// script is a whole game, with bad luck and slips. It meets the cards in their order.
func (l layout) script() []move {
	moves := []move{0, timeout}
	for at := move(0); int(at) < 2*l.Size.Pairs(); at += 4 {
		moves = append(moves, at, at+1, conceal, at+2, at+1, at+2, at, conceal, at+3, at+1, conceal)
	}
	return moves
}

// play deals the letters and makes the moves.
func (l layout) play(t *testing.T, deal []byte, moves ...move) *table {
	m, mode := &match.Match{Setup: l.Setup, Phase: match.Playing, CardsAlone: l.display == "cards"}, l.Mode.Traits()
	rules := game.Rules{Size: l.Size, Style: l.Style, Faces: l.Faces, Sequenced: mode.SameLuck}
	for i := range l.people {
		m.People = append(m.People, match.Person{ID: math.MaxUint64 - game.Player(i), Name: l.name, Words: l.display == "words"})
		if !mode.AnyoneMoves {
			rules.Seats = append(rules.Seats, m.People[i].ID)
		}
	}
	if mode.HasComputer {
		rules.Seats = append(rules.Seats, game.Computer)
	}
	if l.Deck != "" {
		m.Hand = &cards.Hand{Reversed: 0xaaaa_aaaa}
		for n := range l.Size.Pairs() {
			m.Hand.Pairs = append(m.Hand.Pairs, decks[l.Deck](n))
		}
	}
	g, err := game.FromDeal(rules, string(deal))
	testkit.Must(t, err)
	m.Game, m.Starter, m.Sync.Private = g, m.People[0].ID, l.private
	played := &table{m, t}
	for _, next := range moves {
		played.make(next)
	}
	return played
}

// A table is a match that needs no store, which makes thousands of them cheap.
type table struct {
	*match.Match
	t *testing.T
}

func (m *table) make(next move) {
	switch view := m.Game.View(); next {
	case conceal:
		m.Game.Conceal()
	case timeout:
		m.Game.Timeout()
	case stop:
		testkit.Must(m.t, m.Game.Stop())
		m.Farewell = m.Starter
	default:
		by := cmp.Or(view.Turn, m.People[view.PairsLeft%len(m.People)].ID) // in an open game everyone has a go
		_, err := m.Hand.Flip(m.Game, by, view.Cells[next].Card)
		testkit.Must(m.t, err)
		if i := slices.IndexFunc(m.People, func(p match.Person) bool { return p.ID == by }); i >= 0 {
			m.People[i].Played = true
		}
	}
	if m.Game.Over() {
		m.Phase, m.Began, m.Active = match.Closed, roomtest.Noon, roomtest.Noon.Add(83*time.Second)
	}
}

// snapshot adds what a room would: a turn's deadline, and a daily board's or a race's part.
func (m *table) snapshot() *match.Snapshot {
	s := m.Snapshot()
	if _, firstUp := s.View.First(); !m.Sync.Private && len(s.View.Showing) == 0 && (firstUp || s.View.Seats > 1) {
		s.Deadline = roomtest.Noon
	}
	switch s.Setup.Mode {
	case daily.Mode:
		s.Part = daily.Board{Day: 21000, Streak: 100, League: new(10), CountsAt: roomtest.Noon}
	case race.Mode:
		s.Part = race.Status{Ends: roomtest.Noon, Place: 100 * min(1, s.View.Points(s.Starter))}
	default:
	}
	return &s
}
