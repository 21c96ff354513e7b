package deck

import (
	"hash/crc32"
	"slices"
	"strings"

	"memorybot/internal/cards"
)

// LessonOf returns the lesson with a name, whatever its letter case and spaces.
func LessonOf(typed string) cards.Lesson {
	name := Tidy(typed)
	if name == "" {
		return cards.Lesson{}
	}
	sum := crc32.ChecksumIEEE([]byte(Plain(name)))
	return cards.Lesson{Key: cards.LessonKey(max(1, sum)), Name: name}
}

// Lessons lists the deck's lessons, in its order.
func (d Deck) Lessons() (lessons []string) {
	seen := map[string]bool{"": true}
	for _, entry := range d {
		if !seen[entry.Lesson] {
			seen[entry.Lesson], lessons = true, append(lessons, entry.Lesson)
		}
	}
	return lessons
}

// In returns a test for the entries of a lesson. The whole deck's is true of all.
func In(lesson cards.Lesson) func(Entry) bool {
	known := map[string]bool{}
	return func(e Entry) bool {
		in, found := known[e.Lesson]
		if !found {
			in = lesson.Key == 0 || LessonOf(e.Lesson).Key == lesson.Key
			known[e.Lesson] = in
		}
		return in
	}
}

// Part returns a lesson's pairs, and the lesson in the deck's own spelling. It has none if there is no such lesson.
func (d Deck) Part(lesson cards.Lesson) (part Deck, spelt cards.Lesson) {
	if lesson.Key == 0 {
		return d, cards.Lesson{}
	}
	in := In(lesson)
	for _, entry := range d {
		if in(entry) {
			part = append(part, entry)
		}
	}
	if part != nil {
		lesson.Name = strings.Clone(part[0].Lesson) // or it would keep the deck's text in memory
	}
	return part, lesson
}

// WithPart returns the deck with other pairs in the place of a lesson's.
func (d Deck) WithPart(lesson cards.Lesson, part Deck) Deck {
	in := In(lesson)
	at := max(0, slices.IndexFunc(d, in))
	return slices.Insert(slices.DeleteFunc(slices.Clone(d), in), at, part...)
}
