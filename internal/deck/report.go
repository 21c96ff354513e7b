package deck

import "fmt"

// Cause says why a line did not simply become a pair.
type Cause uint8

// The causes. Lines with OneFace or TwoSeparators are kept, and the others left out.
const (
	Title Cause = iota + 1
	Header
	Comment
	NoText        // a face is only a picture or a sound, or the chosen columns are empty
	LongFace      // over MaxFaceLength
	Repeated      // the same pair came before
	BadQuotes     // a quotation mark opens a cell and does not close it
	ExtraCell     // it has more separators than the other lines
	OneFace       // among lines with two faces, it has one, and pairs with itself
	TwoSeparators // another separator fits the whole file as well
)

// Note is something that the deck's maker should know about one line.
type Note struct {
	Line  int // counted from 1
	Cause Cause
	Text  string // the start of the line
}

// Kept reports whether the line is in the deck all the same.
func (n Note) Kept() bool { return n.Cause == OneFace || n.Cause == TwoSeparators }

func newNote(line int, cause Cause, text string) Note {
	return Note{line, cause, Shorten(tidy(Shorten(text, 4*excerptLength)), excerptLength)}
}

const excerptLength = 40

// Shorten cuts text that has more than the given number of characters, and ends it with an ellipsis.
func Shorten(text string, most int) string {
	count, cut := 0, 0
	for i := range text {
		if count++; count == most {
			cut = i
		} else if count > most {
			return text[:cut] + "…"
		}
	}
	return text
}

// String is the note in English, for the command line.
func (n Note) String() string {
	return fmt.Sprintf("line %d: %s: %s", n.Line, map[Cause]string{
		Title:         "left out, a title",
		Header:        "left out, a header",
		Comment:       "left out, a comment",
		NoText:        "left out, a face has no text",
		LongFace:      fmt.Sprintf("left out, a face has over %d characters", MaxFaceLength),
		Repeated:      "left out, the same pair came before",
		BadQuotes:     "left out, a quotation mark is not closed where its cell ends",
		ExtraCell:     "left out, it has one separator too many; put the face in quotation marks",
		OneFace:       "has one face, so it pairs with itself",
		TwoSeparators: "could be split in two ways; to choose, make the first line sep=; or sep=, or sep==",
	}[n.Cause], n.Text)
}

// Problem says why a whole file cannot be read.
type Problem uint8

// The problems.
const (
	TooLarge     Problem = iota + 1 // over MaxBytes
	TooManyPairs                    // over MaxPairs
	NotText                         // a workbook, an Anki package or another program's own format
	NotUnicode                      // in a legacy code page, first seen on Error.Line
	BadHeader                       // Anki's header has a value that means nothing, on Error.Line
	OneLine                         // every card is on the same line
	BadColumns                      // the choice of columns is not one or two numbers
	NoSuchColumn                    // nothing stands in Error.Column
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
		TooLarge:     "it is over 1 MB; split it, or leave out the columns that are not faces",
		TooManyPairs: fmt.Sprintf("it has over %d pairs; split it into several decks", MaxPairs),
		NotText:      `it is not plain text; save a spreadsheet as "CSV UTF-8", and export from Anki as "Notes in Plain Text"`,
		NotUnicode:   fmt.Sprintf(`line %d is not UTF-8; save the file as "CSV UTF-8"`, e.Line),
		BadHeader:    fmt.Sprintf("line %d: Anki's header has a value that Anki does not know", e.Line),
		OneLine:      "all the cards are on one line; export them with a new line between cards",
		BadColumns:   "columns are two different numbers, such as 1,3",
		NoSuchColumn: fmt.Sprintf("there is nothing in column %d", e.Column),
		NoPairs:      "it has no pairs; write one on each line, such as: der Hund = dog",
	}[e.Problem]
}
