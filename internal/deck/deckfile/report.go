package deckfile

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"memorybot/internal/cards"
	"memorybot/internal/deck"
)

// Cause says why a line did not simply become a pair.
type Cause uint8

// The causes. A line with OneFace is kept, and the others are left out.
const (
	Title Cause = iota + 1
	HeaderRow
	Comment
	Hidden    // a whole sheet, which its maker has hidden; it has no line
	Prose     // text around a table or a list
	NoText    // a face is missing, or is only a picture or a sound
	NoPartner // the whole line is one face
	LongFace  // over cards.MaxFaceLength
	Repeated  // the same pair came before
	BadQuotes // a quotation mark opens a cell and does not close it
	ExtraCell // it has more separators than the other lines
	OneFace   // among lines with two faces, it has one, and pairs with itself
)

// Note is something that the deck's maker should know about one line.
type Note struct {
	Sheet string // of a workbook
	Line  int    // counted from 1
	Cause Cause
	text  string
}

// Text is the start of the line.
func (n Note) Text() string { return excerpt(n.text) }

func excerpt(text string) string {
	const length = 40
	return cards.Shorten(deck.Tidy(cards.Shorten(text, 4*length)), length)
}

// String is the note in English, for the command line.
func (n Note) String() string {
	if n.Cause == Hidden {
		return "left out, a hidden sheet: " + n.Text()
	}
	return strings.TrimSpace(fmt.Sprintf("%s line %d: %s: %s", n.Sheet, n.Line, map[Cause]string{
		Title:     "left out, a title",
		HeaderRow: "left out, a header",
		Comment:   "left out, a comment",
		Prose:     "left out, not part of the list",
		NoText:    "left out, a face has no text",
		NoPartner: "left out, it has only one face",
		LongFace:  fmt.Sprintf("left out, a face has over %d characters", cards.MaxFaceLength),
		Repeated:  "left out, the same pair came before",
		BadQuotes: "left out, a quotation mark is not closed where its cell ends",
		ExtraCell: "left out, it has one separator too many; put the face in quotation marks",
		OneFace:   "has one face, so it pairs with itself",
	}[n.Cause], n.Text()))
}

// Question is a kind of doubt.
type Question uint8

// The questions.
const (
	WhichColumns Question = iota + 1
	MaybeHeader
	WhichSeparator
	LoneLines
	MaybeNumbers // what begins the lines may number them, or belong to the faces
	AllAlike     // every line would pair with itself
	ManyLeftOut  // over a fifth of the lines
)

// Doubt is a reason to think that another reading may be the right one.
type Doubt struct {
	About Question
	Line  int    // the first that raised it
	Text  string // the start of that line
}

// Shared is a face that several pairs have.
type Shared struct {
	Face  cards.Face
	Lines []int
}

// SharedFaces lists them, the most shared first.
func (r Reading) SharedFaces() (shared []Shared) {
	byLook := map[string]*Shared{}
	for i, entry := range r.Deck {
		for _, face := range entry.Pair {
			if byLook[face.Look()] == nil {
				byLook[face.Look()] = &Shared{Face: face}
			}
			if s := byLook[face.Look()]; len(s.Lines) == 0 || s.Lines[len(s.Lines)-1] != r.Lines[i] {
				s.Lines = append(s.Lines, r.Lines[i])
			}
		}
	}
	for _, look := range slices.Sorted(maps.Keys(byLook)) {
		if s := byLook[look]; len(s.Lines) > 1 {
			shared = append(shared, *s)
		}
	}
	slices.SortStableFunc(shared, func(a, b Shared) int { return len(b.Lines) - len(a.Lines) })
	return shared
}

// Problem says why a whole file cannot be read.
type Problem uint8

// The problems.
const (
	TooLarge        Problem = iota + 1 // over MaxBytes
	UnpacksTooLarge                    // over MaxUnpacked, or with more in it than any deck has
	TooManyPairs                       // over deck.MaxPairs
	OtherFormat                        // neither text, a workbook nor an Anki package
	Damaged                            // a workbook or a package that cannot be read
	NotUnicode                         // in a legacy code page, first seen on Error.Line
	BadHeader                          // Anki's header has a value that means nothing, on Error.Line
	OneLine                            // every card is on the same line
	BadColumns                         // the choice of columns is not one or two numbers
	NoSuchColumn                       // nothing stands in Error.Column
	NoPairs
)

// Error is why a file gave no deck.
type Error struct {
	Problem      Problem
	Line, Column int
}

// Error is the problem in English, for the command line.
func (e *Error) Error() string {
	return map[Problem]string{
		TooLarge:        fmt.Sprintf("it is over %d MB; split it, or export it without media", MaxBytes>>20),
		UnpacksTooLarge: fmt.Sprintf("it unpacks to over %d MB, or to more than a deck can hold; keep only the faces", MaxUnpacked>>20),
		TooManyPairs:    fmt.Sprintf("it has over %d pairs; split it into several decks", deck.MaxPairs),
		OtherFormat:     `it is not text, an .xlsx workbook without a password, or an Anki package; save it as .xlsx or "CSV UTF-8"`,
		Damaged:         "it is damaged or cut short; save or export it again",
		NotUnicode:      fmt.Sprintf(`line %d is not UTF-8; save the file as "CSV UTF-8"`, e.Line),
		BadHeader:       fmt.Sprintf("line %d: Anki's header has a value that Anki does not know", e.Line),
		OneLine:         "all the cards are on one line; export them with a new line between cards",
		BadColumns:      "columns are two different numbers, such as 1,3",
		NoSuchColumn:    fmt.Sprintf("there is nothing in column %d", e.Column),
		NoPairs:         "it has no pairs; write one on each line, such as: der Hund = dog",
	}[e.Problem]
}
