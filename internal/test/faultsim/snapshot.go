package faultsim

import (
	"cmp"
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
	turnsText       = regexp.MustCompile(`(?:Turns:|found in) (\d+)`)
	pointsText      = regexp.MustCompile(`(Player\d+|Computer)(?: \(\w+\))?(?:~~)?: \*\*(\d+)`)
	yourPointsText  = regexp.MustCompile(`Your \w+ points: (\d+)`)
	youText         = regexp.MustCompile(`(?m)^-# (?:Your current points: \d+ · )?(Player\d+)(?: · Turns|$)|(Player\d+) ended the game`)
	moverText       = regexp.MustCompile(`Turn: (\w+)`)
	morePlayersText = regexp.MustCompile(` · \+\d+\n`)
	lobbyText       = regexp.MustCompile(`Players \((\d)/`)
	deckFaceText    = regexp.MustCompile(`(?:word|mot)(\d+)`)
	faceText        = regexp.MustCompile(`(?:word|mot)\d+|\p{So}`)
	deadlineText    = regexp.MustCompile(`<t:(\d+):R>`)
)

// turnedDeckCard is on the board while a deck's card is up without its partner.
const turnedDeckCard = '?'

// untoldTurns stands for the turns where points take their place.
const untoldTurns = -1

// unnamed stands for the game of a result, whose buttons do not name it.
const unnamed = ^match.ID(0)

const (
	down    = play.Down
	first   = play.First
	missed  = play.Missed
	matched = play.Found
	untold  = play.Found + 1 // in an ending that draws no board
)

type cell struct {
	card  game.Card
	state play.State
	face  string // a letter; empty while down, and once vanished
	word  string // a picture or, for a deck, the number that both cards of the pair end in
}

// snapshot is what one version of a message tells of its game. The ids of its
// buttons say which game that is.
type snapshot struct {
	game     match.ID // zero if the message shows no game
	cells    []cell   // none before the deal
	joined   int      // the players in a lobby
	turns    int
	points   map[string]int
	partial  bool   // only the leaders' points are shown, or nobody's by name
	back     string // which tells the style; empty if nothing does
	mover    string // who is on turn, if the board says
	deadline time.Time
	over     bool
	setup    button.Rematch // known once the game is over
	practice practiceBoard  // if the game is a sitting, which has nothing else
}

func read(m fakediscord.Message) snapshot {
	if sitting := readPractice(m); sitting.game != 0 {
		return sitting
	}
	s := snapshot{joined: number(lobbyText, m.Content)}
	for _, c := range m.Components() {
		if again, ok := button.Again.Read(c.CustomID); ok {
			s.setup = again
		} else if share, ok := daily.ShareButton.Read(c.CustomID); ok {
			s.game, s.setup.Mode, s.setup.Size = share.Match, daily.Mode, game.Size{Rows: 4, Cols: 5}
		}
		for _, kind := range []button.Kind[button.Target]{button.Card, button.Menu, button.Join, button.Accept} {
			if target, ok := kind.Read(c.CustomID); ok {
				s.game = target.Match
			}
		}
	}
	if finalText.MatchString(m.Content) {
		s.setup.Mode = race.Mode
	}
	if s.readCells(m); s.dealt() {
		s.game, s.over = cmp.Or(s.game, unnamed), !play.Running(m)
	}
	if s.turns = number(turnsText, m.Content); s.dealt() && !turnsText.MatchString(m.Content) {
		s.turns = untoldTurns
	}
	s.points = readPoints(m)
	s.partial = morePlayersText.MatchString(m.Content) || !s.over && !m.Ephemeral && len(s.points) == 0 && s.pairs() > 0
	if mover := moverText.FindStringSubmatch(m.Content); mover != nil {
		s.mover = mover[1]
	}
	if seconds := number(deadlineText, m.Content); seconds != 0 {
		s.deadline = time.Unix(int64(seconds), 0)
	}
	return s
}

// asOf returns a message as it once stood.
func asOf(m fakediscord.Message, v fakediscord.Version) fakediscord.Message {
	m.Content, m.Rows = v.Content, v.Rows
	return m
}

func readPoints(m fakediscord.Message) map[string]int {
	points := map[string]int{}
	if yours := yourPointsText.FindStringSubmatch(m.Content); yours != nil {
		if m.Ephemeral {
			points[m.User.Profile().Name] = digits(yours[1])
		} else if you := youText.FindStringSubmatch(m.Content); you != nil {
			points[you[1]+you[2]] = digits(yours[1])
		}
	}
	for _, named := range pointsText.FindAllStringSubmatch(m.Content, -1) {
		points[named[1]] = digits(named[2])
	}
	maps.DeleteFunc(points, func(name string, n int) bool { return n == 0 && name != "Computer" })
	return points
}

// readCells goes by the ASCII board, or else the buttons, or else what an ending says.
func (s *snapshot) readCells(m fakediscord.Message) {
	buttons, faces := play.Buttons(m), play.Told(m)
	switch board, err := play.Read(m); {
	case err == nil:
		s.back = string(board.Back)
		for _, card := range board.Cards() {
			s.cells = append(s.cells, readCell(board, card))
		}
	case buttons != nil:
		for _, b := range buttons {
			s.cells = append(s.cells, cell{card: game.Card{Row: b.Row, Col: b.Col}, state: b.State})
		}
	case turnsText.MatchString(m.Content):
		size, state := cmp.Or(s.setup.Size, raceSize), untold
		if strings.Contains(m.Content, "All pairs found") {
			state = matched
		}
		for i := range size.Rows * size.Cols {
			s.cells = append(s.cells, cell{card: game.Card{Row: i / size.Cols, Col: i % size.Cols}, state: state})
		}
		s.back = map[game.Style]string{game.Classic: string(play.ClassicBack), game.Vanish: string(play.VanishBack)}[s.setup.Style]
	}
	for i, b := range buttons {
		switch face := cmp.Or(b.Face, faces[b.Card]); {
		case len(face) == 1:
			s.cells[i].face = face
		case deckFaceText.MatchString(face):
			s.cells[i].word = deckFaceText.FindStringSubmatch(face)[1]
		default:
			s.cells[i].word = face
		}
	}
}

func readCell(board play.Board, at play.Card) cell {
	c := cell{card: game.Card{Row: at.Row, Col: at.Col}, state: first, face: string(board.At(at))}
	up := len(board.Unmatched())
	switch {
	case board.At(at) == board.Back:
		return cell{card: c.card, state: down}
	case board.At(at) == turnedDeckCard:
		up, c.face = strings.Count(board.Glyphs, c.face), ""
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
	s := read(m)
	for _, earlier := range m.Earlier {
		if s.named() {
			break
		}
		if before := read(asOf(m, earlier)); before.named() {
			s.game, s.over = before.game, true
		}
	}
	return s
}

func (s snapshot) named() bool { return s.game != 0 && s.game != unnamed }

func number(pattern *regexp.Regexp, text string) (n int) {
	if m := pattern.FindStringSubmatch(text); m != nil {
		n = digits(m[1])
	}
	return n
}

func (s snapshot) dealt() bool { return len(s.cells) > 0 }

// cards lists the cards that are in any of these states.
func (s snapshot) cards(states ...play.State) (cards []game.Card) {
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

// pairs counts those that have been found.
func (s snapshot) pairs() (n int) {
	if len(s.cards(untold)) > 0 {
		return s.totalPoints()
	}
	return len(s.cards(matched)) / 2
}

func (s snapshot) totalPoints() (n int) {
	for _, points := range s.points {
		n += points
	}
	return n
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
	case s.turns < earlier.turns && s.turns != untoldTurns:
		return "a turn"
	case s.pairs() < earlier.pairs():
		return "a pair"
	}
	for _, c := range earlier.cells {
		switch now := s.at(c.card); {
		case now.state == untold:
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
	if s.practice.number != 0 {
		return s.practice.String()
	}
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
		case untold:
			out.WriteString("?")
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
