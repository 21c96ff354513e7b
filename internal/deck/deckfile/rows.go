package deckfile

import (
	"bufio"
	"bytes"
	"encoding/csv"
	"errors"
	"io"
	"iter"
	"regexp"
	"strings"

	"memorybot/internal/cards"
	"memorybot/internal/deck"
)

// A row is one record of a file that is not blank.
type row struct {
	sheet  string
	line   int
	text   string
	packed string // see pack
	lesson lessonPath
	fault  Cause // why it has no cells
	level  level // of a heading, whose name is its one cell

	afterBlank, underlined bool
	item, indented         bool // in a list
	inTable                bool // of Markdown's
	clear                  bool // its separator is not likely to be part of a face
}

// pack tidies cells and puts tabs between, since in a slice an empty one would take 16 bytes.
func pack(cells []string) string {
	cells = cells[:min(len(cells), maxColumn)]
	for i, cell := range cells {
		// One that is too long stays so, even without the apostrophes that guard it in an export.
		cells[i] = cards.Shorten(deck.Tidy(cards.Shorten(strings.TrimSpace(cell), 10*cards.MaxFaceLength)), 2*cards.MaxFaceLength)
	}
	return strings.TrimRight(strings.Join(cells, "\t"), "\t")
}

func (r row) cells() []string { return strings.Split(r.packed, "\t") }

func (r row) width() int { return strings.Count(r.packed, "\t") + 1 }

// cell counts columns from 1.
func (r row) cell(column int) string {
	for cell := range strings.SplitSeq(r.packed, "\t") {
		if column--; column == 0 {
			return cell
		}
	}
	return ""
}

func (r row) filled() (n int) {
	for range strings.FieldsFuncSeq(r.packed, func(c rune) bool { return c == '\t' }) {
		n++
	}
	return n
}

// only is the text of a row that has one cell.
func (r row) only() string { return strings.Trim(r.packed, "\t") }

func (r row) picture() bool { return cards.Face(r.only()).Emoji() }

// A splitter makes rows of a text.
type splitter struct {
	*file
	separator Separator
	most      int // cells in a typed line
	buffer    *bufio.Reader
	inTable   bool
	misquoted int // rows so far
}

// rows reads the file's text, or the start of it.
func (f *file) rows(text string, separator Separator, most int) iter.Seq[row] {
	return func(yield func(row) bool) {
		s := splitter{file: f, separator: separator, most: most, buffer: bufio.NewReader(nil)}
		padding := " \t"
		if separator.delimits() {
			padding += string(separator)
		}
		next, afterBlank := f.line, false
		for rest := text; rest != ""; {
			r := row{line: next, afterBlank: afterBlank}
			r.text, _, _ = strings.Cut(rest, "\n")
			var records [][]string
			if strings.Trim(r.text, padding) == "" {
				s.inTable = false
			} else {
				records = s.split(&r, rest)
			}
			rest = strings.TrimPrefix(rest[len(r.text):], "\n")
			if next += 1 + strings.Count(r.text, "\n"); r.level == sheetLevel {
				next = 1
			}
			afterBlank = true
			for _, cells := range records {
				if r.packed = pack(cells); r.packed == r.text {
					r.packed = r.text // which then share their memory
				}
				if r.packed == "" && r.fault == 0 && r.level == 0 {
					continue
				}
				if afterBlank = false; !yield(r) {
					return
				}
			}
		}
	}
}

// maxLine bounds the work on one record.
const maxLine = 1 << 20

// split reads the record with which text begins. It returns nothing for a line that is only decoration.
func (s *splitter) split(r *row, text string) (records [][]string) {
	name, sheet := strings.CutPrefix(r.text, sheetMark)
	switch cells := s.from == fromWorkbook || s.from == fromAnki; {
	case cells && sheet:
		r.level = sheetLevel
		return [][]string{{name}}
	case cells && strings.HasPrefix(r.text, hiddenMark):
		r.fault = Hidden
		return [][]string{nil}
	case cells && s.separator == Tab:
		return [][]string{strings.Split(r.text, "\t")}
	case len(r.text) > maxLine:
		r.fault = LongFace
		return [][]string{nil}
	case s.anki.present && r.text[0] == '#':
		r.fault = Comment
		return [][]string{nil}
	case s.anki.present && len(s.separator) == 1 && s.separator != Lines:
		return s.anki.show(s.delimited(r, text))
	default:
		return s.splitLine(r, text)
	}
}

// splitLine is split for a line that a person may have typed.
func (s *splitter) splitLine(r *row, text string) [][]string {
	below, _, _ := strings.Cut(strings.TrimPrefix(text[len(r.text):], "\n"), "\n")
	heads := s.style.tables && tableRule.MatchString(below)
	r.underlined = heads || strings.Trim(below, "=- ") == "" && underline.MatchString(below)
	s.inTable = (s.inTable || heads) && strings.Contains(r.text, "|")
	if first := strings.TrimLeft(r.text, " \t"); strings.ContainsAny(first[:1], "#`~-=*_|:") {
		if parts := hashHeading.FindStringSubmatch(r.text); parts != nil && !s.inTable {
			r.level = sheetLevel + level(len(parts[1]))
			return [][]string{{s.style.plain(parts[2])}}
		}
		if fence.MatchString(r.text) || underline.MatchString(r.text) || tableRule.MatchString(r.text) {
			return nil
		}
	}
	if r.inTable = s.inTable; r.inTable {
		return [][]string{s.style.tableCells(r.text)}
	}
	var line string
	line, r.item = s.style.unlist(r.text)
	r.indented = r.item && strings.TrimLeft(r.text, " \t") != r.text
	if !s.separator.delimits() {
		var cells []string
		cells, r.clear = s.separator.cut(s.style.plain(line), s.most)
		return [][]string{cells}
	}
	cells := s.delimited(r, text)
	r.clear = len(splitTightly(line, s.separator, 2)) > 1
	if len(cells) > 0 && s.style.list {
		cells[0], _ = s.style.unlist(cells[0])
	}
	for i := range cells {
		if s.style.list || s.separator == Pipe {
			cells[i] = s.style.plain(cells[i])
		}
	}
	return s.anki.show(cells)
}

// splitTightly splits a line into at most n cells, except where a space follows the separator, as in "gull, seagull".
func splitTightly(line string, separator Separator, n int) (cells []string) {
	start := 0
	for i := 0; i < len(line) && len(cells) < n-1; i++ {
		if line[i] == separator[0] && !strings.HasPrefix(line[i+1:], " ") {
			cells, start = append(cells, line[start:i]), i+1
		}
	}
	return append(cells, line[start:])
}

var spaceAfterQuote = regexp.MustCompile(`" +([,;|]|$)`)

// delimited reads the record of CSV with which text begins, which may run over
// several lines. One that is not proper CSV is kept to its own line, so that a
// stray quotation mark cannot swallow the lines below it.
func (s *splitter) delimited(r *row, text string) (cells []string) {
	if !strings.Contains(r.text, `"`) {
		return strings.SplitN(r.text, string(s.separator), maxColumn+1)
	}
	read := func(text string, lazy bool) (length int, err error) {
		s.buffer.Reset(&narrowReader{strings.NewReader(text), s.separator[0], maxSeparators})
		reader := csv.NewReader(s.buffer)
		reader.Comma, reader.LazyQuotes = rune(s.separator[0]), lazy
		reader.TrimLeadingSpace = s.separator != Tab && s.separator != Space // it would skip their empty cells
		cells, err = reader.Read()
		return int(reader.InputOffset()), err
	}
	// Each search for a closing mark may run far, so a file gets only so many that fail.
	const patience = 100
	if s.misquoted < patience {
		length, err := read(text[:min(len(text), maxLine)], false)
		if err == nil && length >= len(r.text) {
			r.text = strings.TrimSuffix(text[:length], "\n")
			return cells
		} else if length > len(r.text)+sampleBytes {
			s.misquoted++
		}
	}
	line := spaceAfterQuote.ReplaceAllString(r.text, `"$1`)
	_, err := read(line, false)
	if err != nil && s.separator == Tab {
		return strings.SplitN(r.text, "\t", maxColumn+1) // Quizlet quotes nothing
	}
	if errors.Is(err, csv.ErrBareQuote) {
		_, err = read(line, true)
	}
	switch {
	case err == nil:
		return cells
	case errors.Is(err, errTooWide):
		r.fault = ExtraCell
	default:
		r.fault = BadQuotes
	}
	return nil
}

// maxSeparators is twice the columns that a spreadsheet has.
const maxSeparators = 1 << 15

var errTooWide = errors.New("a record has too many cells")

// A narrowReader fails after so many separators, since package csv takes 40 bytes for each cell of a record.
type narrowReader struct {
	text      io.Reader
	separator byte
	left      int
}

func (r *narrowReader) Read(p []byte) (int, error) {
	if r.left < 0 {
		return 0, errTooWide
	}
	n, err := r.text.Read(p)
	r.left -= bytes.Count(p[:n], []byte{r.separator})
	return n, err
}
