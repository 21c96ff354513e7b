package deckfile

import (
	"bytes"
	"encoding/csv"
	"regexp"
	"slices"
	"strings"

	"memorybot/internal/deck"
	"memorybot/internal/spreadsheet"
)

// A spreadsheet runs a cell that begins with one of these signs as a formula,
// and in much of Europe a cell begins after any semicolon. An apostrophe makes
// it text. '#' is here too, since it could begin a line of Anki's header.
const (
	formulaSigns = "-=+@#＝＋－＠"
	formula      = `(['" ]*[` + formulaSigns + `])`
)

var (
	unguarded = regexp.MustCompile(`(^|;)` + formula)
	guarded   = regexp.MustCompile(`(^|;)'` + formula)
)

// guard also marks a cell that would be read as Anki's markup.
func guard(cell string) string {
	if cell = replace(unguarded, cell, "$1'$2"); hasMarkup(cell) {
		return "'" + cell
	}
	return cell
}

func unguard(cell string) string {
	if strings.HasPrefix(cell, "'") && hasMarkup(cell[1:]) {
		cell = cell[1:]
	}
	return replace(guarded, cell, "$1$2")
}

func replace(pattern *regexp.Regexp, cell, with string) string {
	if !strings.ContainsAny(cell, formulaSigns) {
		return cell // most cells, and far quicker
	}
	return pattern.ReplaceAllString(cell, with)
}

// exportHeader keeps a first pair such as "question, answer" from being taken for a header.
const exportHeader = "Front,Back"

func isExport(header row) bool {
	return header.text == exportHeader || header.text == exportHeader+",Lesson"
}

// CSV returns the deck as a file that a spreadsheet opens as text, and from which Read gets the same deck.
func CSV(d deck.Deck) []byte {
	out := bytes.NewBufferString(spreadsheet.ByteOrderMark)
	writer := csv.NewWriter(out)
	writer.UseCRLF = true
	width := 2
	if slices.ContainsFunc(d, func(e deck.Entry) bool { return e.Lesson != "" }) {
		width = 3
	}
	_ = writer.Write([]string{"Front", "Back", "Lesson"}[:width]) // a buffer takes everything
	for _, entry := range d {
		_ = writer.Write([]string{guard(string(entry.Pair[0])), guard(string(entry.Pair[1])), guard(entry.Lesson)}[:width])
	}
	writer.Flush()
	return out.Bytes()
}
