// Package deck keeps the decks that people bring, holds the built-in ones, and draws
// a game's pairs from either. Package deckfile reads their files, and deckchat is what admins do with them.
package deck

import (
	"errors"
	"strings"
	"unicode"
	"unicode/utf8"

	"memorybot/internal/cards"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// The limits on one deck. Lengths are in characters.
const (
	MinPairs        = 6 // that share no face
	MaxPairs        = 20_000
	MaxLessonLength = 100
)

// DefaultStorage is the bytes that all servers' decks may take together, unless the host chooses.
const DefaultStorage = 2_000_000_000

// Entry is a pair as its deck holds it.
type Entry struct {
	Pair   cards.Pair
	Lesson string // empty if it is in none
}

// Deck is a list of pairs, of which several may share a face.
type Deck []Entry

// Text returns the deck as it is stored: a line for each pair, with tabs between its faces and before any lesson.
func (d Deck) Text() string {
	size := 0
	for _, entry := range d {
		size += len(entry.Pair[0]) + len(entry.Pair[1]) + len(entry.Lesson) + len("\t\t\n")
	}
	var text strings.Builder
	text.Grow(size)
	for _, entry := range d {
		text.WriteString(strings.TrimSuffix(string(entry.Pair[0]+"\t"+entry.Pair[1])+"\t"+entry.Lesson, "\t"))
		text.WriteByte('\n')
	}
	return text.String()
}

// Parse is the inverse of [Deck.Text]. What people wrote goes through package deckfile instead.
func Parse(text string) (d Deck) {
	for line := range strings.Lines(text) {
		a, rest, _ := strings.Cut(strings.TrimSuffix(line, "\n"), "\t")
		b, lesson, _ := strings.Cut(rest, "\t")
		d = append(d, Entry{cards.Pair{cards.Face(a), cards.Face(b)}, lesson})
	}
	return d
}

// Lessons lists the deck's lessons, in its order.
func (d Deck) Lessons() (lessons []string) {
	seen := map[string]bool{"": true}
	for _, entry := range d {
		if !seen[entry.Lesson] {
			seen[entry.Lesson], lessons = true, append(lessons, entry.Lesson)
		}
	}
	return lessons
}

// The ways in which a name can be unfit for a new deck.
var (
	ErrNameLength = errors.New("a deck's name needs 1 to 32 characters")
	ErrNameTaken  = errors.New("a built-in deck has that name")
)

// Name tidies a name as it was typed.
func Name(typed string) string { return Tidy(typed) }

// Fold returns the same for names that differ only in letter case.
func Fold(name string) string { return cases.Fold().String(name) }

// CheckName reports whether a server may give its own deck a tidied name.
func CheckName(name string) error {
	if name == "" || utf8.RuneCountInString(name) > cards.MaxNameLength {
		return ErrNameLength
	}
	if _, taken := FindBuiltIn(name); taken {
		return ErrNameTaken
	}
	return nil
}

// Tidy makes text one line with single spaces, composed accents and no control
// characters. Text with nothing to see becomes empty.
func Tidy(text string) string {
	if !strings.ContainsFunc(text, func(r rune) bool { return r < ' ' || r > '~' }) && !strings.Contains(text, "  ") {
		return strings.Trim(text, " ") // most cells, and far quicker
	}
	text = strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case unicode.In(r, unicode.Cc, unicode.Bidi_Control), r == '\u200b', r == '\ufeff':
			return -1
		}
		return r
	}, text)
	if !strings.ContainsFunc(text, visible) {
		return ""
	}
	return norm.NFC.String(strings.Join(strings.Fields(text), " "))
}

func visible(r rune) bool {
	return !unicode.In(r, unicode.Z, unicode.Cf, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point)
}
