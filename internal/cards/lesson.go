package cards

import (
	"memorybot/internal/markup"
)

// Lesson is a part of a deck. The zero Lesson is the whole deck.
type Lesson struct {
	Key  LessonKey `cbor:"1,keyasint" json:"-"`
	Name string    `cbor:"2,keyasint" json:"name"` // empty while only a button has told of it
}

// LessonKey stands for a lesson's name, which may be too long for a button to carry.
type LessonKey uint32

// Title writes the name of a deck, and of the lesson if there is one.
func Title(deck string, lesson Lesson) string {
	return markup.Join(Name(deck), markup.Escape(Shorten(lesson.Name, MaxNameLength)))
}

// OwnMark begins the name of a member's own deck wherever another could be meant.
const OwnMark = "👤"
