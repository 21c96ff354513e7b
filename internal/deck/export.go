package deck

import (
	"bytes"
	"encoding/csv"
	"regexp"
	"strings"
)

// A spreadsheet runs a cell that begins with one of these signs as a formula,
// and in much of Europe a cell begins after any semicolon. An apostrophe makes
// it text. '#' is here too, since it could begin a line of Anki's header.
const (
	signs   = "-=+@#＝＋－＠"
	formula = `(['" ]*[` + signs + `])`
)

var (
	unguarded = regexp.MustCompile(`(^|;)` + formula)
	guarded   = regexp.MustCompile(`(^|;)'` + formula)
)

func guard(f Face) string        { return replace(unguarded, string(f), "$1'$2") }
func unguard(cell string) string { return replace(guarded, cell, "$1$2") }

func replace(pattern *regexp.Regexp, cell, with string) string {
	if !strings.ContainsAny(cell, signs) {
		return cell // most cells, and far quicker
	}
	return pattern.ReplaceAllString(cell, with)
}

// CSV returns the deck as a file that a spreadsheet opens as text, and from
// which [Read] gets the same deck.
func (d Deck) CSV() []byte {
	out := bytes.NewBufferString("\ufeff") // without it, Excel reads a legacy code page
	writer := csv.NewWriter(out)
	writer.UseCRLF = true
	// The header keeps a first pair such as "question, answer" from being taken for one.
	records := [][]string{{"Front", "Back"}}
	for _, pair := range d {
		records = append(records, []string{guard(pair[0]), guard(pair[1])})
	}
	_ = writer.WriteAll(records) // a buffer takes everything
	return out.Bytes()
}
