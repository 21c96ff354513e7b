package deckfile

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"memorybot/internal/cards"
	"memorybot/internal/deck"
)

// maxRows bounds the work on a file that is mostly lines to leave out.
const maxRows = 4 * deck.MaxPairs

// Choice says how to read a source. What it leaves at zero, Read chooses.
type Choice struct {
	Columns   Columns
	Header    Answer // the first row names the columns
	Numbers   Answer // those that begin the lines are part of the faces
	Separator Separator
	Lone      Lone
}

// Valid reports whether each part is one that can be chosen.
func (c Choice) Valid() bool {
	return c.Columns.Valid() && max(c.Header, c.Numbers) <= No && c.Lone <= LoneSkipped && len(c.Separator) <= maxSeparator
}

// Reading is one way to read a source.
type Reading struct {
	Deck    deck.Deck
	Lines   []int // where each pair stands
	Notes   []Note
	Doubts  []Doubt  // at most one of each kind
	LeftOut []Column // that are neither faces nor the lesson
	Media   bool     // pictures or sounds were dropped
	Rows    int      // how many the source has, of any kind

	// Choice is the one that was made. Its Lone and Numbers are zero if there was nothing to choose.
	Choice Choice
	// The others are what could be chosen instead.
	Columns    []Column // the likeliest faces first
	Separators []Separator
	FirstRow   string // that may be a header; empty if none can be
}

// A file is a source being read.
type file struct {
	from        origin
	text        string // what follows the preamble
	line        int    // of the start of text
	style       style
	anki        anki
	stated      Separator // by the preamble
	asked, used Choice

	notes         []Note
	doubts        []Doubt
	separators    []Separator
	firstRow      *row
	headerInDoubt bool
	main          *layout
	leftOut       []Column
	reading       Reading
}

// Read makes a deck of the source. Its error is always an [*Error]; the reading then has no pairs, but all else that was found.
func (s Source) Read(choice Choice) (Reading, error) {
	from, media, text := s.parts()
	f := file{from: from, text: text, line: 1, asked: choice}
	err := f.read()
	r := f.reading
	if err != nil {
		r.Deck, r.Lines = nil, nil
	}
	slices.SortStableFunc(f.notes, func(a, b Note) int { return cmp.Or(cmp.Compare(a.Sheet, b.Sheet), cmp.Compare(a.Line, b.Line)) })
	r.Notes, r.Doubts, r.LeftOut, r.Media = f.notes, f.doubts, f.leftOut, media || f.anki.media
	r.Choice, r.Separators = f.used, f.separators
	slices.SortStableFunc(r.LeftOut, func(a, b Column) int { return cmp.Compare(a.Number, b.Number) })
	if f.firstRow != nil {
		r.FirstRow = excerpt(strings.Join(f.firstRow.cells(), " · "))
	}
	if f.main != nil {
		for _, c := range f.main.columns {
			r.Columns = append(r.Columns, c.Column)
		}
	}
	return r, err
}

func (f *file) note(r row, cause Cause) {
	f.notes = append(f.notes, Note{Sheet: r.sheet, Line: r.line, Cause: cause, text: r.text})
}

func (f *file) doubt(about Question, r row) {
	if !slices.ContainsFunc(f.doubts, func(d Doubt) bool { return d.About == about }) {
		f.doubts = append(f.doubts, Doubt{about, r.line, excerpt(r.text)})
	}
}

func (f *file) read() error {
	rows, err := f.split()
	if err != nil {
		return err
	}
	tables := f.tables(f.sortLone(rows))
	if len(tables) == 0 {
		return &Error{Problem: NoPairs}
	}
	if err := f.layOut(tables); err != nil {
		return err
	}
	return f.pairs(tables)
}

// split chooses the separator, and makes rows of the text.
func (f *file) split() (rows []row, err error) {
	chosen := fit{separator: Tab}
	switch {
	case f.from == fromAnki:
		f.anki = anki{present: true, notFaces: []int{1}, deck: 1}
	case f.from == fromWorkbook && strings.Contains(f.text, "\t"):
	default:
		if err := f.readPreamble(); err != nil {
			return nil, err
		}
		if first, _, _ := strings.Cut(f.text, "\n"); isExport(row{text: first}) {
			f.stated = Comma
		} else if !f.anki.present {
			f.chooseStyle()
		}
		var doubtful bool
		if chosen, doubtful = f.chooseSeparator(); f.asked.Separator != "" {
			chosen = f.fit(f.asked.Separator)
		} else if doubtful {
			f.doubt(WhichSeparator, chosen.first)
		}
	}
	f.used.Separator = chosen.separator
	cells := 2 // a typed line is cut once, unless most have more separators
	if most(chosen.wide, chosen.split) {
		cells = maxColumn
	}
	var sheet string
	f.anki.filled = 0
	for r := range f.rows(f.text, chosen.separator, cells) {
		if r.level == sheetLevel {
			sheet = r.only()
		}
		if f.reading.Rows++; f.reading.Rows > maxRows {
			return nil, &Error{Problem: TooManyPairs}
		}
		if r.sheet = sheet; r.fault == Hidden {
			r.sheet, r.line = "", 0
		}
		if r.fault != 0 {
			f.note(r, r.fault)
		} else {
			rows = append(rows, r)
		}
	}
	if f.reading.Rows == 1 && !f.anki.present && cardsOnOneLine(f.text) {
		return nil, &Error{Problem: OneLine}
	}
	markSplitHeadings(rows)
	if rows = f.dropComments(rows); chosen.separator == Lines {
		rows = joinLines(rows)
	}
	return rows, nil
}

// cardsOnOneLine knows Quizlet's export with semicolons between the cards.
func cardsOnOneLine(text string) bool {
	return strings.Count(text, ";") >= 3 && strings.Count(text, ",")+strings.Count(text, "\t") >= 3
}

// secondPair is the rest of a line such as "one = uno, two = dos".
var secondPair = regexp.MustCompile(`\pL[,;] .*\pL = \pL`)

// dropComments leaves out what only looks like a heading or a pair: lines of # that follow
// each other, and the prose, contents and details around the items of a list.
func (f *file) dropComments(rows []row) []row {
	items := count(rows, func(r row) bool { return r.item && r.filled() > 1 })
	indented := count(rows, func(r row) bool { return r.indented && r.filled() > 1 })
	runsOn := func(a, b row) bool { return a.level == sheetLevel+1 && b.level == a.level && !b.afterBlank }
	for i, r := range rows {
		switch {
		case i > 0 && runsOn(rows[i-1], r), i+1 < len(rows) && runsOn(r, rows[i+1]):
			rows[i].fault = Comment
		case r.level != 0 || r.inTable:
		case r.item && contents.MatchString(r.text), f.style.list && !r.item && r.filled() > 1 && !r.underlined && !namesColumns(r):
			rows[i].fault = Prose
		case f.asked.Separator != "":
		case r.indented && r.filled() > 1 && indented < items,
			f.used.Separator == Equals && secondPair.MatchString(r.cell(2)):
			f.doubt(WhichSeparator, r)
		}
	}
	return slices.DeleteFunc(rows, func(r row) bool {
		if r.fault != 0 {
			f.note(r, r.fault)
		}
		return r.fault != 0
	})
}

func (f *file) pairs(tables []*table) error {
	r := &f.reading
	seen := map[cards.Pair]bool{}
	var paths []lessonPath
	for _, t := range tables {
		var lesson string
		for _, row := range t.rows {
			if cell := row.cell(t.lesson); t.lesson == f.anki.deck && cell != "" {
				row.lesson = ankiLesson(cell)
			} else if cell != "" || t.export { // people name a lesson only in its first row
				lesson = lessonName(t.lessonPrefix(cell) + unguard(cell))
			}
			switch pair, cause := f.pair(row, t.faces); {
			case cause != 0 && cause != OneFace:
				f.note(row, cause)
			case seen[pair] || seen[cards.Pair{pair[1], pair[0]}]:
				f.note(row, Repeated)
			case len(r.Deck) == deck.MaxPairs:
				return &Error{Problem: TooManyPairs}
			default:
				if seen[pair] = true; cause != 0 {
					f.note(row, cause)
				}
				r.Deck, r.Lines, paths = append(r.Deck, deck.Entry{Pair: pair, Lesson: lesson}), append(r.Lines, row.line), append(paths, row.lesson)
			}
		}
	}
	names := nameLessons(paths)
	for i := range r.Deck {
		r.Deck[i].Lesson = cmp.Or(r.Deck[i].Lesson, names[paths[i]])
	}
	if f.doubtResult(); len(r.Deck) == 0 {
		return &Error{Problem: NoPairs}
	}
	return nil
}

// lessonPrefix makes "Week 3" of a number in a column called Week.
func (t *table) lessonPrefix(cell string) string {
	if name := t.header.cell(t.lesson); isNumber(cell) && !t.export && words().lessons[nameOf(name)] {
		return name + " "
	}
	return ""
}

func (f *file) pair(r row, faces Columns) (cards.Pair, Cause) {
	a, b := unguard(r.cell(faces[0])), unguard(r.cell(faces[1]))
	pair := cards.Pair{cards.Face(cmp.Or(a, b)), cards.Face(cmp.Or(b, a))}
	switch {
	case max(utf8.RuneCountInString(a), utf8.RuneCountInString(b)) > cards.MaxFaceLength:
		return pair, LongFace
	case a != "" && b != "":
		return pair, 0
	case pair[0].Emoji() && !f.anki.present:
		return pair, 0
	case pair[0] != "" && f.used.Lone == LoneItself:
		return pair, OneFace
	default:
		return pair, NoText
	}
}

// doubtResult looks at the deck as a whole.
func (f *file) doubtResult() {
	if f.asked.Columns != (Columns{}) || f.asked.Separator != "" {
		return
	}
	d := f.reading.Deck
	if f.main.faces[0] == f.main.faces[1] && slices.ContainsFunc(d, func(e deck.Entry) bool { return !e.Pair[0].Emoji() }) {
		f.doubt(AllAlike, f.main.first)
	}
	// The second field of a cloze is seldom its answer, and a face on many cards is more likely a label.
	if 2*f.anki.filled > len(d) || !f.main.export && oftenRepeated(d) {
		f.doubt(WhichColumns, f.main.first)
	}
	lost := slices.DeleteFunc(slices.Clone(f.notes), func(n Note) bool {
		return !slices.Contains([]Cause{NoText, LongFace, BadQuotes, ExtraCell}, n.Cause)
	})
	if 4*len(lost) > len(d) {
		f.doubt(ManyLeftOut, row{line: lost[0].Line, text: lost[0].text})
	}
}

func oftenRepeated(d deck.Deck) bool {
	times, most := map[cards.Face]int{}, 0
	for _, entry := range d[:min(len(d), sampleRows)] {
		for _, face := range slices.Compact(entry.Pair[:]) {
			times[face]++
			most = max(most, times[face])
		}
	}
	return most >= 4 && 5*most > min(len(d), sampleRows)
}

func count[T any](all []T, is func(T) bool) (n int) {
	for _, one := range all {
		if is(one) {
			n++
		}
	}
	return n
}
