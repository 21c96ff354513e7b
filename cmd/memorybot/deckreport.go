package main

import (
	"bufio"
	"fmt"
	"io"
	"strings"

	"memorybot/internal/cards"
	"memorybot/internal/deck/deckfile"
)

// reportReading tells all that did not simply become a pair, and ends with the doubts.
func reportReading(to io.Writer, r deckfile.Reading) {
	w := bufio.NewWriter(to)
	defer w.Flush()
	for _, note := range r.Notes {
		fmt.Fprintln(w, note)
	}
	if len(r.LeftOut) > 0 {
		fmt.Fprintln(w, "columns left out:", listColumns(r.LeftOut))
	}
	if r.Media {
		fmt.Fprintln(w, "pictures and sounds were dropped")
	}
	if lessons := r.Deck.Lessons(); len(lessons) > 0 {
		fmt.Fprintf(w, "lessons (%d): %s\n", len(lessons), cards.Shorten(strings.Join(lessons, ", "), 200))
	}
	if _, err := r.Deck.Fills(); err != nil && len(r.Deck) > 0 {
		fmt.Fprintln(w, "too small to play:", err)
		for _, shared := range r.SharedFaces() {
			fmt.Fprintf(w, "lines %s share the face: %s\n", strings.Trim(fmt.Sprint(shared.Lines), "[]"), shared.Face)
		}
	}
	for _, doubt := range r.Doubts {
		fmt.Fprintln(w, "check:", explainDoubt(r, doubt))
	}
}

func listColumns(columns []deckfile.Column) string {
	var parts []string
	for _, c := range columns {
		parts = append(parts, fmt.Sprintf("%d (%s)", c.Number, cards.Shorten(c.Name, 30)))
	}
	return strings.Join(parts, ", ")
}

// explainDoubt names the flag that settles it.
func explainDoubt(r deckfile.Reading, d deckfile.Doubt) string {
	line := fmt.Sprintf("line %d (%s)", d.Line, d.Text)
	columns := fmt.Sprintf("--columns %d,%d", r.Choice.Columns[0], r.Choice.Columns[1])
	if r.Choice.Columns[0] == r.Choice.Columns[1] {
		columns = fmt.Sprint("--columns ", r.Choice.Columns[0])
	}
	var others []string
	for _, separator := range r.Separators {
		if separator != r.Choice.Separator {
			others = append(others, fmt.Sprintf("%q", separator))
		}
	}
	separators := fmt.Sprintf("--separator %q, or one of %s", r.Choice.Separator, strings.Join(others, ", "))
	switch d.About {
	case deckfile.WhichColumns:
		return fmt.Sprintf("other columns could be the faces, of %s; give %s, or others", listColumns(r.Columns), columns)
	case deckfile.MaybeHeader:
		return line + " may be a header or a pair; give --header yes or --header no"
	case deckfile.WhichSeparator:
		return line + " could be split in another way; give " + separators
	case deckfile.LoneLines:
		return line + " has only one face; give --lone itself, heading, continue or skip"
	case deckfile.MaybeNumbers:
		return line + " begins with a number that may be part of the face; give --numbers yes or --numbers no"
	case deckfile.AllAlike:
		if len(others) == 0 {
			return "every line pairs with itself; if that is right, give " + columns
		}
		return "every line pairs with itself; give " + separators
	default:
		return "many lines were left out, such as " + line + "; give " + columns + " or others, or a --separator"
	}
}
