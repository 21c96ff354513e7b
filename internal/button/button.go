// Package button writes and reads the custom ids of buttons, menus and forms.
//
// Posted messages outlive releases, so an id's meaning never changes. An id is
// the version "1", a Kind's code, and that kind's fields, each after a colon.
// Empty fields at the end are left out, so a kind can gain a Word there. An id
// holds no face, nothing that changes between two quick presses, and at most
// 100 characters.
package button

import (
	"strconv"
	"strings"

	"memorybot/game"
	"memorybot/internal/cards"
	"memorybot/internal/discord"
)

const version = "1"

// MaxLength is the most characters that Discord takes in an id.
const MaxLength = 100

// Kind is a kind of button whose id carries a P.
type Kind[P any] struct {
	Code string
	// Fields passes each of P's fields to Number or Word, in a fixed order. It
	// serves both to write an id and to read one. It is nil if P has none.
	Fields func(*Codec, *P)
}

// Plain is a kind of button that carries nothing.
type Plain = Kind[struct{}]

// ID writes a custom id.
func (k Kind[P]) ID(payload P) string {
	c := Codec{text: append(append(make([]byte, 0, 32), version...), k.Code...)}
	if k.Fields != nil {
		k.Fields(&c, &payload)
	}
	return strings.TrimRight(string(c.text), ":")
}

// Button is a button of this kind.
func (k Kind[P]) Button(label string, style discord.ButtonStyle, payload P) discord.Button {
	return discord.Button{ID: k.ID(payload), Label: label, Style: style}
}

// Read is the inverse of ID. It reports false for any text that ID would not write.
func (k Kind[P]) Read(id string) (payload P, ok bool) {
	if _, fields, _ := strings.Cut(id, ":"); k.Fields != nil {
		k.Fields(&Codec{reading: true, rest: fields}, &payload)
	}
	// Writing it again catches every field that was missing, extra or out of range.
	return payload, k.ID(payload) == strings.TrimRight(id, ":")
}

// CodeOf returns the code of the Kind that wrote an id.
func CodeOf(id string) string {
	head, _, _ := strings.Cut(id, ":")
	return strings.TrimPrefix(head, version)
}

// Codec moves fields into an id's text, or out of it.
type Codec struct {
	reading bool
	rest    string // what is left to read
	text    []byte // what has been written
}

// Word writes or reads a field, which must hold no colon.
func Word[T ~string](c *Codec, field *T) {
	if c.reading {
		word, rest, _ := strings.Cut(c.rest, ":")
		*field, c.rest = T(word), rest
	} else {
		c.text = append(append(c.text, ':'), *field...)
	}
}

// Name writes or reads a deck's name. Its colons travel as no-break spaces, which no name holds.
func Name(c *Codec, name *string) {
	word := strings.ReplaceAll(*name, ":", "\u00a0")
	Word(c, &word)
	*name = strings.ReplaceAll(word, "\u00a0", ":")
}

// Number writes or reads a field that is not negative.
func Number[T ~int | ~uint8 | ~uint32 | ~uint64](c *Codec, field *T) {
	digits := strconv.FormatUint(uint64(*field), 36)
	if Word(c, &digits); c.reading {
		n, _ := strconv.ParseUint(digits, 36, 64) // Read notices a bad one
		*field = T(n)
	}
}

// Lesson writes or reads a lesson's key, and for the whole deck nothing.
func Lesson(c *Codec, lesson *cards.Lesson) {
	var digits string
	if lesson.Key != 0 {
		digits = strconv.FormatUint(uint64(lesson.Key), 36)
	}
	if Word(c, &digits); c.reading {
		key, _ := strconv.ParseUint(digits, 36, 32) // Read notices a bad one
		lesson.Key = cards.LessonKey(key)
	}
}

// Size writes or reads a board's size.
func Size(c *Codec, size *game.Size) {
	Number(c, &size.Rows)
	Number(c, &size.Cols)
}
