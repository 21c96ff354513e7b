// Package play plays Memory through the stand-in for Discord, knowing only what
// a member can see. It shares no code with the rules, so that it can catch
// their mistakes, and needs no test, so that a load generator can use it.
package play

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"memorybot/internal/fakediscord"
)

// The glyphs that are no face.
const (
	ClassicBack = '$'
	VanishBack  = 'X'
	Gone        = ' '
)

// ErrNoBoard means that a message holds no board.
var ErrNoBoard = errors.New("the message holds no board")

// Versions lists all that a message has shown, oldest first.
func Versions(m fakediscord.Message) []fakediscord.Version {
	return append(slices.Clone(m.Earlier), fakediscord.Version{Content: m.Content, Rows: m.Rows, Shown: m.Changed})
}

// Card is a place on the board.
type Card struct{ Row, Col int }

func (c Card) String() string { return fmt.Sprintf("%d,%d", c.Row, c.Col) }

// Board is what a message's code block shows. Boards compare with ==.
type Board struct {
	Rows, Cols int
	Back       byte
	Glyphs     string // row by row
}

// Read finds the board in a message, and fails unless it is drawn exactly right.
func Read(m fakediscord.Message) (Board, error) {
	_, rest, opened := strings.Cut("\n"+m.Content+"\n", "\n```\n    0   1")
	drawing, _, closed := strings.Cut("    0   1"+rest, "\n```\n")
	if !opened || !closed {
		return Board{}, ErrNoBoard
	}
	lines := strings.Split(drawing, "\n")
	b := Board{Rows: len(lines) / 2, Cols: len(lines[0]) / 4, Back: ClassicBack}
	var glyphs []byte
	for row := range b.Rows {
		for line, at := lines[1+2*row], 4; at < len(line); at += 4 {
			glyphs = append(glyphs, line[at])
		}
	}
	b.Glyphs = string(glyphs)
	// Either back is a face in the other style, but a face comes only twice.
	if strings.Contains(b.Glyphs, string(Gone)) || strings.Count(b.Glyphs, string(VanishBack)) > 2 {
		b.Back = VanishBack
	}
	unprintable := func(r rune) bool { return r < ' ' || r > '~' || r == '`' }
	if len(glyphs) != b.Rows*b.Cols || strings.ContainsFunc(b.Glyphs, unprintable) || b.String() != drawing {
		return Board{}, fmt.Errorf("the board is badly drawn:\n%s", drawing)
	}
	return b, nil
}

// String draws the board as a message does.
func (b Board) String() string {
	text := []byte(" ")
	for col := range b.Cols {
		text = append(text, ' ', ' ', ' ', '0'+byte(col))
	}
	for row := range b.Rows {
		text = append(text, '\n', '0'+byte(row))
		for col := range b.Cols {
			text = append(text, ' ', '|', ' ', b.At(Card{row, col}))
		}
		text = append(append(text, '\n'), strings.Repeat("-", 1+4*b.Cols)...)
	}
	return string(text)
}

// At returns a face, the back, or Gone.
func (b Board) At(c Card) byte { return b.Glyphs[c.Row*b.Cols+c.Col] }

// Cards lists every place, row by row.
func (b Board) Cards() []Card { return b.where(func(byte) bool { return true }) }

// Down lists the cards that show their back.
func (b Board) Down() []Card { return b.where(func(glyph byte) bool { return glyph == b.Back }) }

// Up lists the cards that show a face, matched or not.
func (b Board) Up() []Card { return b.where(b.isFace) }

// Unmatched lists the faces that show without their partner: one is a first
// card, and two are a miss.
func (b Board) Unmatched() []Card { return b.where(b.isUnmatched) }

// InPlay lists the cards that are yet to be matched.
func (b Board) InPlay() []Card {
	return b.where(func(glyph byte) bool { return glyph == b.Back || b.isUnmatched(glyph) })
}

// Found counts the matched pairs.
func (b Board) Found() int { return (len(b.Glyphs) - len(b.InPlay())) / 2 }

// Complete reports whether every pair is matched.
func (b Board) Complete() bool { return len(b.InPlay()) == 0 }

func (b Board) isFace(glyph byte) bool { return glyph != b.Back && glyph != Gone }

func (b Board) isUnmatched(glyph byte) bool {
	return b.isFace(glyph) && strings.IndexByte(b.Glyphs, glyph) == strings.LastIndexByte(b.Glyphs, glyph)
}

func (b Board) where(wanted func(glyph byte) bool) []Card {
	var cards []Card
	for i := range len(b.Glyphs) {
		if wanted(b.Glyphs[i]) {
			cards = append(cards, Card{i / b.Cols, i % b.Cols})
		}
	}
	return cards
}
