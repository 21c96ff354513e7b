package faultsim

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"memorybot/game"
	"memorybot/internal/button"
	"memorybot/internal/daily"
	"memorybot/internal/fakediscord"
	"memorybot/internal/match"
	"memorybot/internal/race"
	"memorybot/internal/test/rig/play"
)

var (
	turnsText       = regexp.MustCompile(`Turns: (\d+)`)
	pointsText      = regexp.MustCompile(`(Player\d+|Computer)(?: \(\w+\))?(?:~~)?: \*\*(\d+)\*\*`)
	moverText       = regexp.MustCompile("Turn: (\\w+)|(\\w+): `|(\\w+) turned up")
	morePlayersText = regexp.MustCompile(` · \+\d+\n`)
	lobbyText       = regexp.MustCompile(`Players \((\d)/`)
	deckFaceText    = regexp.MustCompile("`(\\d,\\d)` \\*\\*(?:word|mot)(\\d+)")
	deadlineText    = regexp.MustCompile(`<t:(\d+):R>`)
)

// turnedDeckCard is on the board while a deck's card is up without its partner.
const turnedDeckCard = '?'

// unnamed stands for the game of a result, whose buttons do not name it.
const unnamed = ^match.ID(0)

type cardState uint8

const (
	down cardState = iota
	first
	missed
	matched
)

type cell struct {
	card  game.Card
	state cardState
	face  string // empty while down, and once vanished
	word  string // in place of a face, for a deck: the number that both cards of the pair end in
}

// snapshot is what one version of a message tells of its game. The ids of its
// buttons say which game that is.
type snapshot struct {
	game     match.ID // zero if the message shows no game
	cells    []cell   // none before the deal
	joined   int      // the players in a lobby
	turns    int
	points   map[string]int
	partial  bool // only the leaders' points are shown
	vanish   bool
	mover    string // who is on turn, or else who moved last
	deadline time.Time
	over     bool
	setup    button.Rematch // known once the game is over
}

func read(content string, rows [][]fakediscord.Component) snapshot {
	m := fakediscord.Message{Content: content, Rows: rows}
	s := snapshot{
		points: map[string]int{}, turns: number(turnsText, content), joined: number(lobbyText, content),
		partial: morePlayersText.MatchString(content),
	}
	if board, err := play.Read(m); err == nil {
		s.game, s.over, s.vanish = unnamed, !play.Running(m), board.Back == play.VanishBack
		for _, card := range board.Cards() {
			s.cells = append(s.cells, readCell(board, card, content))
		}
	}
	for _, c := range m.Components() {
		if again, ok := button.Again.Read(c.CustomID); ok {
			s.setup = again
		} else if share, ok := daily.ShareButton.Read(c.CustomID); ok {
			s.game, s.setup.Mode = share.Match, daily.Mode
		}
		for _, kind := range []button.Kind[button.Target]{button.Card, button.Menu, button.Join, button.Accept} {
			if target, ok := kind.Read(c.CustomID); ok {
				s.game = target.Match
			}
		}
	}
	if finalText.MatchString(content) {
		s.setup.Mode = race.Mode
	}
	for _, m := range pointsText.FindAllStringSubmatch(content, -1) {
		s.points[m[1]], _ = strconv.Atoi(m[2]) // the pattern admits only digits
	}
	for _, m := range moverText.FindAllStringSubmatch(content, -1) {
		s.mover = m[1] + m[2] + m[3]
	}
	if seconds := number(deadlineText, content); seconds != 0 {
		s.deadline = time.Unix(int64(seconds), 0)
	}
	return s
}

func readCell(board play.Board, at play.Card, content string) cell {
	c := cell{card: game.Card{Row: at.Row, Col: at.Col}, state: first, face: string(board.At(at))}
	up := len(board.Unmatched())
	switch {
	case board.At(at) == board.Back:
		return cell{card: c.card, state: down}
	case board.At(at) == turnedDeckCard:
		up, c.face = strings.Count(board.Glyphs, c.face), ""
		for _, m := range deckFaceText.FindAllStringSubmatch(content, -1) {
			if m[1] == at.String() {
				c.word = m[2]
			}
		}
	case board.At(at) == play.Gone:
		return cell{card: c.card, state: matched}
	case !slices.Contains(board.Unmatched(), at):
		return cell{card: c.card, state: matched, face: c.face}
	}
	if up > 1 {
		c.state = missed
	}
	return c
}

// look reads a message as it stands. One that has lost its buttons, such as a
// result or a lobby that was called off, is the end of the game that it showed before.
func look(m fakediscord.Message) snapshot {
	s := read(m.Content, m.Rows)
	for _, earlier := range m.Earlier {
		if s.named() {
			break
		}
		if before := read(earlier.Content, earlier.Rows); before.named() {
			s.game, s.over = before.game, true
		}
	}
	return s
}

func (s snapshot) named() bool { return s.game != 0 && s.game != unnamed }

func number(pattern *regexp.Regexp, text string) (n int) {
	if m := pattern.FindStringSubmatch(text); m != nil {
		n, _ = strconv.Atoi(m[1]) // the patterns admit only digits
	}
	return n
}

func (s snapshot) dealt() bool { return len(s.cells) > 0 }

// cards lists the cards that are in any of these states.
func (s snapshot) cards(states ...cardState) (cards []game.Card) {
	for _, c := range s.cells {
		if slices.Contains(states, c.state) {
			cards = append(cards, c.card)
		}
	}
	return cards
}

func (s snapshot) at(card game.Card) cell {
	if i := slices.IndexFunc(s.cells, func(c cell) bool { return c.card == card }); i >= 0 {
		return s.cells[i]
	}
	return cell{}
}

// flips counts two for each turn taken and one for a first card, so every
// move raises it.
func (s snapshot) flips() int { return 2*s.turns + len(s.cards(first)) }

// lacks names something of an earlier snapshot of the same game that s has lost.
// It returns nothing if play can have led from the one to the other.
func (s snapshot) lacks(earlier snapshot) string {
	switch {
	case earlier.over && !s.over:
		return "the end of the game"
	case earlier.dealt() && !s.dealt():
		return "the deal"
	case !s.dealt() && !s.over && s.joined < earlier.joined:
		return "a player who joined"
	case s.turns < earlier.turns:
		return "a turn"
	}
	for _, c := range earlier.cells {
		switch now := s.at(c.card); {
		case c.state == matched && now.state != matched:
			return "the match of " + c.card.String()
		case c.state == first && now.state != first && s.turns == earlier.turns && !s.over:
			return "the first card " + c.card.String()
		case differ(c.face, now.face), differ(c.word, now.word):
			return "the face of " + c.card.String()
		}
	}
	for name, points := range earlier.points {
		if now, shown := s.points[name]; now < points && (shown || !s.partial) {
			return "a point of " + name
		}
	}
	return ""
}

// differ reports whether both are known, and are not the same.
func differ(a, b string) bool { return a != "" && b != "" && a != b }

// String is one line, in which * follows a first card and ! a miss.
func (s snapshot) String() string {
	var out strings.Builder
	for _, c := range s.cells {
		switch c.state {
		case down:
			out.WriteString(".")
		case first:
			out.WriteString(c.face + c.word + "*")
		case missed:
			out.WriteString(c.face + c.word + "!")
		case matched:
			out.WriteString("#")
		}
	}
	if !s.dealt() {
		fmt.Fprintf(&out, "undealt, %d joined", s.joined)
	}
	fmt.Fprintf(&out, " turns=%d", s.turns)
	for _, name := range slices.Sorted(maps.Keys(s.points)) {
		fmt.Fprintf(&out, " %s=%d", name, s.points[name])
	}
	if s.over {
		out.WriteString(" over")
	}
	return fmt.Sprintf("[game %s %s]", id36(s.game), &out)
}

// id36 writes a game's id as its buttons do.
func id36(id match.ID) string { return strconv.FormatUint(uint64(id), 36) }
