package practice

import (
	"slices"

	"memorybot/internal/cards"
	"memorybot/internal/deck"
)

// A board is five rows of two buttons. The last on the left is a control, and one on the right is a spare.
const rows, promptsToABoard = 5, 4

// Side is a column of a board.
type Side uint8

// The sides.
const (
	Prompts Side = iota
	Answers
)

type prompt struct {
	ID     deck.PairID `cbor:"1,keyasint"`
	Face   cards.Face  `cbor:"2,keyasint"`
	Answer int         `cbor:"3,keyasint,omitempty"` // its row
	Reason reason      `cbor:"4,keyasint,omitempty"`
	Missed bool        `cbor:"5,keyasint,omitempty"`
	Found  bool        `cbor:"6,keyasint,omitempty"`
}

type board struct {
	Prompts []prompt         `cbor:"1,keyasint,omitempty"`
	Answers [rows]cards.Face `cbor:"2,keyasint"`
	Left    tally            `cbor:"3,keyasint"` // as it was dealt, with none of its own pairs among the due and the new
	// Pressed is the row on each side, from 1. With both, they are the last try, and nothing is chosen.
	Pressed [2]int `cbor:"4,keyasint"`
}

func (b *board) face(side Side, row int) cards.Face {
	switch {
	case side == Answers && row < rows:
		return b.Answers[row]
	case side == Prompts && row < len(b.Prompts):
		return b.Prompts[row].Face
	default:
		return ""
	}
}

func (b *board) found(side Side, row int) bool {
	if side == Prompts {
		return b.Prompts[row].Found
	}
	return slices.ContainsFunc(b.Prompts, func(p prompt) bool { return p.Found && p.Answer == row })
}

func (b *board) cleared() bool {
	return !slices.ContainsFunc(b.Prompts, func(p prompt) bool { return !p.Found })
}

// tried returns the prompt of the last try, or nil while a choice waits for its other half.
func (b *board) tried() *prompt {
	if b.Pressed[Prompts] == 0 || b.Pressed[Answers] == 0 {
		return nil
	}
	return &b.Prompts[b.Pressed[Prompts]-1]
}

// press chooses a face. If that makes a prompt's first try on this board, it returns the prompt.
func (b *board) press(side Side, row int) (first *prompt) {
	if row < 0 || b.face(side, row) == "" || b.found(side, row) || b.cleared() {
		return nil
	}
	if b.tried() != nil {
		b.Pressed = [2]int{}
	}
	b.Pressed[side] = row + 1
	p := b.tried()
	if p == nil {
		return nil
	} else if !p.Missed {
		first = p
	}
	p.Found = p.Answer == b.Pressed[Answers]-1
	p.Missed = p.Missed || !p.Found
	return first
}

// toDo counts the pairs that are due and new, on this board and after it.
func (b *board) toDo() tally {
	t := b.Left
	for _, p := range b.Prompts {
		switch {
		case p.Missed:
			t.Due++
		case p.Found, p.Reason == filling:
		case p.Reason == fresh:
			t.New++
		default:
			t.Due++
		}
	}
	return t
}
