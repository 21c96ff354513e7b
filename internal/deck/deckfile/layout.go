package deckfile

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"memorybot/internal/cards"
)

// A layout is what the columns of some tables hold, and which of them are used.
type layout struct {
	columns  []*column // the likeliest faces first
	rows     int
	first    row
	faces    Columns
	lesson   int  // zero if none
	export   bool // the bot wrote it, so nothing needs guessing
	doubtful bool
}

// A role is what a column seems to be for, from the likeliest face to the least.
type role uint8

const (
	face       role = iota
	secondBest      // a reading, or half empty, or mostly too long
	numbers
	aside // a note, a part of speech, nearly empty, or much the same in every row
	lessons
	counter // it numbers the rows
	ankisOwn
)

type column struct {
	Column
	name string // see nameOf
	role role

	// So many cells are:
	filled, numeric, counting, long, speech, lesson, address int

	last     int // the number in the cell above
	distinct map[string]bool
}

const mediaEndings = `mp3|wav|ogg|m4a|png|jpe?g|gif|svg|webp`

var address = regexp.MustCompile(`(?i)^https?://|\.(` + mediaEndings + `)$`)

// sampleCells bounds the cells of a column whose text is looked at closely.
const sampleCells = 400

func (c *column) see(cell string) {
	if c.filled++; c.filled > sampleCells {
		return
	}
	c.Name = cmp.Or(c.Name, cell)
	c.distinct[cell] = true
	n, err := strconv.Atoi(strings.TrimRight(cell, ".)"))
	for counted, is := range map[*int]bool{
		&c.numeric: isNumber(cell), &c.counting: err == nil && n == c.last+1,
		&c.long:   utf8.RuneCountInString(cell) > cards.MaxFaceLength,
		&c.speech: words().speech[strings.Trim(strings.ToLower(cell), "(). ")],
		&c.lesson: beginsLesson(cell), &c.address: address.MatchString(cell),
	} {
		if is {
			*counted++
		}
	}
	c.last = n
}

func (c *column) judge(rows int) role {
	seen := min(c.filled, sampleCells)
	namedFace := slices.ContainsFunc(words().faces, func(v vocabulary) bool { return namesFace(v, c.name) })
	switch {
	case namesLesson(c.name) || most(c.lesson, seen):
		return lessons
	case seen > 2 && most(c.counting, seen):
		return counter
	case namesAside(c.name), 5*c.filled <= rows, most(c.speech, seen), most(c.address, seen):
		return aside
	case most(c.numeric, seen):
		return numbers
	case seen > 2 && len(c.distinct) == 1, !namedFace && 4*len(c.distinct) <= seen:
		return aside
	case words().readings[c.name], 2*c.filled <= rows, 2*c.long > seen:
		return secondBest
	default:
		return face
	}
}

// survey makes the one layout of some tables.
func (f *file) survey(tables []*table) *layout {
	l := &layout{first: tables[0].rows[0]}
	header := tables[0].header
	var columns []*column
	for _, t := range tables {
		t.layout, l.rows = l, l.rows+len(t.rows)
		for _, r := range t.rows {
			for i, cell := range r.cells() {
				if i == len(columns) {
					name := header.cell(i + 1)
					columns = append(columns, &column{Column: Column{i + 1, name}, name: nameOf(name), distinct: map[string]bool{}})
				}
				if cell != "" {
					columns[i].see(cell)
				}
			}
		}
	}
	l.columns = slices.DeleteFunc(columns, func(c *column) bool { return c.filled == 0 })
	for _, c := range l.columns {
		if c.role, c.distinct = c.judge(l.rows), nil; slices.Contains(f.anki.notFaces, c.Number) {
			c.role = ankisOwn
		}
	}
	slices.SortStableFunc(l.columns, func(a, b *column) int { return cmp.Compare(a.role, b.role) })
	if l.export = isExport(header); l.export {
		l.faces = Columns{1, 2}
	} else {
		l.chooseFaces()
	}
	return l
}

func (l *layout) chooseFaces() {
	usable := l.columns[:max(1, count(l.columns, func(c *column) bool { return c.role != ankisOwn }))]
	a, b := usable[0], usable[min(1, len(usable)-1)]
	l.faces = Columns{min(a.Number, b.Number), max(a.Number, b.Number)}
	if len(usable) > 2 {
		third := usable[2].role
		l.doubtful = third <= secondBest || b.role > numbers || b.role == third
	} else {
		l.doubtful = a != b && b.role >= lessons
	}
}

// chooseLesson takes the column with the narrowest word for a lesson, or else Anki's deck.
func (l *layout) chooseLesson(ankiDeck int) {
	breadth := func(c *column) int {
		word, _, _ := strings.Cut(c.name, " ")
		return strings.Index(","+lessonNames+",", ","+word+",")
	}
	candidates := slices.DeleteFunc(slices.Clone(l.columns), func(c *column) bool {
		return c.role != lessons || slices.Contains(l.faces[:], c.Number)
	})
	if l.lesson = ankiDeck; len(candidates) > 0 {
		l.lesson = slices.MinFunc(candidates, func(a, b *column) int { return cmp.Compare(breadth(a), breadth(b)) }).Number
	}
}

// column returns the one with that number, or nil if it is empty.
func (l *layout) column(number int) *column {
	if i := slices.IndexFunc(l.columns, func(c *column) bool { return c.Number == number }); i >= 0 {
		return l.columns[i]
	}
	return nil
}

// faceName is the header's name for the first face's column, or the second's.
func (l *layout) faceName(side int) string {
	if c := l.column(l.faces[side]); c != nil {
		return c.name
	}
	return ""
}
