// Package deck keeps the decks that people bring, holds the built-in ones, and draws
// a game's pairs from either. Package deckfile reads their files, and deckchat is what people do with them.
package deck

import (
	"crypto/sha256"
	"errors"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"memorybot/internal/cards"
	"memorybot/internal/records"
)

// The limits on one deck. Lengths are in characters.
const (
	MinPairs        = 6 // that share no face
	MaxPairs        = 20_000
	MaxLessonLength = 100
)

// DefaultStorage is the bytes that all decks may take together, unless the host chooses.
const DefaultStorage = 2_000_000_000

// Entry is a pair as its deck holds it.
type Entry struct {
	Pair   cards.Pair
	Lesson string // empty if it is in none
	Was    PairID // if its faces have changed since it got its id
}

// Deck is a list of pairs, of which several may share a face.
type Deck []Entry

// Text returns the deck as it is stored: a line for each pair, with tabs between its faces, any lesson and any earlier id.
func (d Deck) Text() string {
	size := 0
	for _, entry := range d {
		size += len(entry.Pair[0]) + len(entry.Pair[1]) + len(entry.Lesson) + len("\t\t\n")
	}
	var text strings.Builder
	text.Grow(size)
	for _, entry := range d {
		var was string
		if entry.Was != 0 {
			was = strconv.FormatUint(uint64(entry.Was), 36)
		}
		text.WriteString(strings.TrimRight(string(entry.Pair[0]+"\t"+entry.Pair[1])+"\t"+entry.Lesson+"\t"+was, "\t"))
		text.WriteByte('\n')
	}
	return text.String()
}

// Parse is the inverse of [Deck.Text]. What people wrote goes through package deckfile instead.
func Parse(text string) (d Deck) {
	d = slices.Grow(d, strings.Count(text, "\n"))
	for line := range strings.Lines(text) {
		a, rest, _ := strings.Cut(strings.TrimSuffix(line, "\n"), "\t")
		b, rest, _ := strings.Cut(rest, "\t")
		lesson, digits, _ := strings.Cut(rest, "\t")
		var was uint64
		if digits != "" {
			was, _ = strconv.ParseUint(digits, 36, 64) // Text wrote them
		}
		d = append(d, Entry{cards.Pair{cards.Face(a), cards.Face(b)}, lesson, PairID(was)})
	}
	return d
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

// Plain returns the same for names that differ only in letter case and spaces.
func Plain(name string) string { return strings.ReplaceAll(Fold(name), " ", "") }

// HashOf returns the [records.Hash] that stands for a deck's name in a key.
func HashOf(name string) string {
	sum := sha256.Sum256([]byte(Fold(name)))
	return string(sum[:records.HashSize])
}

// CheckName reports whether a new deck may have a tidied name.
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
