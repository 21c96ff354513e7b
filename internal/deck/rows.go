package deck

import (
	"bufio"
	"encoding/csv"
	"errors"
	"iter"
	"regexp"
	"slices"
	"strings"
)

// A row is one record of a file that is not blank.
type row struct {
	line       int
	text       string
	cells      []string // tidied
	afterBlank bool
	fault      Cause // why it has no cells
}

// cell counts columns from 1.
func (r row) cell(column int) string {
	if column > len(r.cells) {
		return ""
	}
	return r.cells[column-1]
}

func (r row) filled() int { return count(r.cells, func(cell string) bool { return cell != "" }) }

// decoration is a line of Markdown around a pasted deck: a code fence, or the rule under a table's header.
var decoration = regexp.MustCompile("^\\s*(```\\w*|\\|[-:| ]*---[-:| ]*)\\s*$")

// rows reads the text, or the start of it.
func (f *file) rows(text string, sep separator) iter.Seq[row] {
	return func(yield func(row) bool) {
		buffer, padding := bufio.NewReader(nil), " \t"+string(sep)
		next, afterBlank := f.line, false
		for rest := text; rest != ""; {
			r := row{line: next, afterBlank: afterBlank}
			r.text, _, _ = strings.Cut(rest, "\n")
			switch {
			case strings.Trim(r.text, padding) == "" || decoration.MatchString(r.text):
			case f.anki.present && r.text[0] == '#':
				r.fault = Comment
			case sep.typed():
				r.cells = sep.cut(r.text)
			default:
				r.readCells(buffer, rest, sep)
			}
			if len(r.cells) > maxColumn {
				r.cells = slices.Clone(r.cells[:maxColumn])
			}
			for i, cell := range r.cells {
				r.cells[i] = tidy(cell)
			}
			rest = strings.TrimPrefix(rest[len(r.text):], "\n")
			next += 1 + strings.Count(r.text, "\n")
			if afterBlank = r.fault == 0 && r.filled() == 0; !afterBlank && !yield(r) {
				return
			}
		}
	}
}

var spaceAfterQuote = regexp.MustCompile(`" +([,;|]|$)`)

// readCells reads the record with which text begins, which may run over several
// lines. One that is not proper CSV is kept to its own line, so that a stray
// quotation mark cannot swallow the lines below it.
func (r *row) readCells(buffer *bufio.Reader, text string, sep separator) {
	read := func(text string, lazy bool) (length int, err error) {
		buffer.Reset(strings.NewReader(text))
		reader := csv.NewReader(buffer)
		reader.Comma, reader.LazyQuotes = rune(sep), lazy
		reader.TrimLeadingSpace = sep != tab && sep != ' ' // it would skip their empty cells
		r.cells, err = reader.Read()
		return int(reader.InputOffset()), err
	}
	length, err := read(text, false)
	if err == nil {
		r.text = strings.TrimSuffix(text[:length], "\n")
		return
	}
	line := spaceAfterQuote.ReplaceAllString(r.text, `"$1`)
	if _, err = read(line, false); err != nil && sep == tab {
		r.cells = strings.Split(r.text, "\t") // Quizlet quotes nothing
		return
	}
	if errors.Is(err, csv.ErrBareQuote) {
		_, err = read(line, true)
	}
	if err != nil {
		r.cells, r.fault = nil, BadQuotes
	}
}
