package deckfile

import (
	"regexp"
	"slices"
	"strings"

	"memorybot/internal/cards"
	"memorybot/internal/deck"
)

// A level is the depth of a heading: a sheet, then Markdown's six, then any other. Zero is no heading.
type level uint8

const (
	sheetLevel level = 1
	plainLevel level = sheetLevel + 7
)

// A lessonPath is the headings above a pair, outermost first, each followed by a line break.
type lessonPath string

// container begins the name of a sheet or of Anki's top deck, which is no lesson if the file has only one.
const container = "\t"

// An outline is the headings that are in force.
type outline [plainLevel + 1]string

func (o *outline) enter(heading row) lessonPath {
	clear(o[heading.level:])
	if o[heading.level] = strings.TrimRight(heading.only(), ":： "); heading.level == sheetLevel {
		o[heading.level] = container + heading.only()
	}
	var path strings.Builder
	for _, name := range o {
		if name != "" {
			path.WriteString(name + "\n")
		}
	}
	return lessonPath(path.String())
}

func ankiLesson(name string) lessonPath {
	return lessonPath(container + strings.ReplaceAll(name, ankiSubdeck, "\n") + "\n")
}

// nameLessons leaves out of each path the outer headings that all share, such as a title.
func nameLessons(paths []lessonPath) map[lessonPath]string {
	var all [][]string
	paths = slices.Compact(slices.Sorted(slices.Values(paths)))
	for _, path := range paths {
		all = append(all, strings.FieldsFunc(string(path), func(r rune) bool { return r == '\n' }))
	}
	shared := 0
	if named := slices.DeleteFunc(slices.Clone(all), func(parts []string) bool { return len(parts) == 0 }); len(named) > 0 {
		first, last := named[0], named[len(named)-1] // in sorted order, they differ soonest
		for shared < min(len(first), len(last)) && first[shared] == last[shared] {
			shared++
		}
	}
	names := map[lessonPath]string{}
	for i, parts := range all {
		drop := shared
		if drop >= len(parts) {
			if drop = len(parts); drop > 0 && !strings.HasPrefix(parts[drop-1], container) {
				drop--
			}
		}
		names[paths[i]] = lessonName(strings.Join(parts[drop:], " / "))
	}
	return names
}

func lessonName(text string) string { return cards.Shorten(deck.Tidy(text), deck.MaxLessonLength) }

var (
	// decorated is a line such as "== Animals ==", "[Animals]", "**Animals**" or "Animals:".
	decorated = regexp.MustCompile(`^\s*(?:[-=*_~#]{2,}.*\pL.*|#\pL.*\d|\[.*\pL.*\]|【.*】|.*\pL.*[:：])\s*$`)
	ordinal   = regexp.MustCompile(`^(\pL+)[ .#]*\d+\b|^第?\s*\d+\s*(\pL+)`)
)

// beginsLesson knows "Lesson 3: Food" and "第3課".
func beginsLesson(text string) bool {
	parts := ordinal.FindStringSubmatch(strings.ToLower(text))
	return parts != nil && words().lessons[parts[1]+parts[2]]
}

// looksLikeHeading reports whether a row of one cell is marked as a heading.
func looksLikeHeading(r row) bool {
	return r.underlined || len(r.text) <= 4*deck.MaxLessonLength && decorated.MatchString(r.text) || beginsLesson(r.only())
}

// asHeading takes the decoration off such a row.
func asHeading(r row) row {
	name := strings.Trim(r.only(), "-=*_~#:：【】 ")
	if strings.HasPrefix(name, "[") && strings.HasSuffix(name, "]") {
		name = name[1 : len(name)-1]
	}
	r.packed, r.level = name, plainLevel
	return r
}

// markSplitHeadings finds headings that hold the separator, as "Unit 1 - Animals" does.
// Where many rows begin so, they are pairs, or have a column of lessons.
func markSplitHeadings(rows []row) {
	heads := func(r row) bool {
		first := strings.ToLower(r.cell(1))
		return r.level == 0 && !r.item && r.filled() == 2 && r.width() == 2 && beginsLesson(first) &&
			ordinal.FindString(first) == first && !strings.ContainsAny(r.cell(2), "0123456789")
	}
	if 3*count(rows, heads) >= len(rows) {
		return
	}
	for i, r := range rows {
		if heads(r) {
			rows[i].packed, rows[i].level = r.cell(1)+": "+r.cell(2), plainLevel
		}
	}
}
