// Package button writes and reads the custom ids of buttons and menus.
//
// Posted messages outlive releases, so an id's meaning never changes. An id is
// the version "1", a Kind, and that kind's fields, each after a colon. It holds
// no face, and nothing that changes between two quick presses.
package button

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"memorybot/game"
	"memorybot/internal/match"
	"memorybot/storage"
)

const (
	version = "1"
	private = "p" // follows the Kind
)

// ErrUnknown means that this release did not write the id.
var ErrUnknown = errors.New("unknown button")

// Kind is what a button does.
type Kind byte

// The kinds that act on one table.
const (
	Card        Kind = 'c'
	DailyCard   Kind = 'C' // its table is in the presser's private room
	Menu        Kind = 'm' // Card.Row tells a board's menus apart; the card is the chosen value
	Quit        Kind = 'q'
	ConfirmQuit Kind = 'Q'
	KeepPlaying Kind = 'k'
	Join        Kind = 'j'
	Leave       Kind = 'l'
	Begin       Kind = 'b'
	Accept      Kind = 'y'
	Decline     Kind = 'n'
	Share       Kind = 's'
)

// The kinds that need no stored table.
const (
	Again         Kind = 'a' // User is the challenger, if Setup has an opponent
	PreviousPage  Kind = '<'
	NextPage      Kind = '>'
	Export        Kind = 'e'
	Delete        Kind = 'd'
	ConfirmDelete Kind = 'D'
	ConfirmReset  Kind = 'R' // User is the player, or nobody for all
	Cancel        Kind = 'x'
)

// ID is a custom id. Each Kind uses a few of its fields.
type ID struct {
	Kind    Kind
	Private bool // the table is in the presser's own room in this channel
	Table   match.ID
	Card    game.Card
	Setup   match.Setup
	User    game.Player
	Query   storage.Query
	Cursor  storage.Cursor
}

// String returns at most 100 characters.
func (id ID) String() string {
	w := writer(make([]byte, 0, 32))
	w = append(append(w, version...), byte(id.Kind))
	if id.Private {
		w = append(w, private...)
	}
	id.fields(&w)
	return string(w)
}

// Parse is the inverse of ID.String. It fails with ErrUnknown.
func Parse(text string) (ID, error) {
	head, rest, _ := strings.Cut(text, ":")
	if len(head) <= len(version) || !strings.HasPrefix(head, version) {
		return ID{}, ErrUnknown
	}
	id := ID{Kind: Kind(head[len(version)]), Private: head[len(version)+1:] == private}
	// Writing it again catches every field that was missing, extra or out of range.
	if !id.fields(&reader{rest}) || id.String() != text {
		return ID{}, ErrUnknown
	}
	if err := errors.Join(id.Setup.Validate(), id.Query.Validate()); err != nil {
		return ID{}, fmt.Errorf("%w: %w", ErrUnknown, err)
	}
	return id, nil
}

// codec moves one field into an id's text, or out of it.
type codec interface {
	number(uint64) uint64
	word(string) string
}

// fields passes the kind's fields through c, in order, and reports whether the kind is known.
func (id *ID) fields(c codec) bool {
	switch id.Kind {
	case Card, DailyCard, Menu:
		pass(c, &id.Table)
		pass(c, &id.Card.Row, &id.Card.Col)
	case Quit, ConfirmQuit, KeepPlaying, Join, Leave, Begin, Accept, Decline, Share:
		pass(c, &id.Table)
	case Again:
		pass(c, &id.Setup.Size.Rows, &id.Setup.Size.Cols)
		pass(c, &id.Setup.Style)
		pass(c, &id.Setup.Faces)
		pass(c, &id.Setup.Mode)
		pass(c, &id.Setup.Level)
		pass(c, &id.Setup.Opponent, &id.User)
	case PreviousPage, NextPage:
		id.Query.By = storage.By(c.word(string(id.Query.By)))
		id.Query.Period = storage.Period(c.word(string(id.Query.Period)))
		pass(c, &id.Query.Size.Rows, &id.Query.Size.Cols)
		id.Cursor = storage.Cursor(c.word(string(id.Cursor)))
	case ConfirmReset:
		pass(c, &id.User)
	case Export, Delete, ConfirmDelete, Cancel:
	default:
		return false
	}
	return true
}

func pass[T ~int | ~uint8 | ~uint64](c codec, fields ...*T) {
	for _, field := range fields {
		*field = T(c.number(uint64(*field)))
	}
}

type writer []byte

func (w *writer) number(n uint64) uint64 {
	*w = strconv.AppendUint(append(*w, ':'), n, 36)
	return n
}

func (w *writer) word(s string) string {
	*w = append(append(*w, ':'), s...)
	return s
}

type reader struct{ rest string }

func (r *reader) number(uint64) uint64 {
	n, _ := strconv.ParseUint(r.word(""), 36, 64) // Parse notices a bad one
	return n
}

func (r *reader) word(string) (field string) {
	field, r.rest, _ = strings.Cut(r.rest, ":")
	return field
}
