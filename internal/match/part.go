package match

import (
	"time"

	"memorybot/game"
	"memorybot/internal/discord"
	"memorybot/internal/i18n"
	"memorybot/internal/markup"
	"memorybot/internal/msgsync"
	"memorybot/internal/scores"
)

// A Part is what a feature adds to a match, and is stored with it as CBOR. It
// keeps a pointer to its match. Embed [NoPart] for the methods that it does not need.
type Part interface {
	// Advance lets time pass, at the start of every step.
	Advance(*Step) error
	// Due is when it next needs a step. A closed match is dropped once nothing is due.
	Due(now time.Time) time.Time
	// Moved follows a person's move.
	Moved(*Step, game.Outcome) error
	// Delivered hears what became of a call to Discord.
	Delivered(msgsync.Report)
	// Forget erases a user, before the match itself does.
	Forget(*Step, game.Player) error
	// Named lists those whom it shows by name.
	Named() []scores.Person
	// Look returns what may be drawn of it, without the names that are hidden.
	Look(hidden func(name string) bool) Look
}

// A Look draws a Part. It shares no memory with it that may change.
type Look interface {
	Draw(*i18n.Printer, *Snapshot) Trim
}

// Trim is what a Part adds to its match's message.
type Trim struct {
	Title    string           // in place of the mode's
	Opening  string           // until the first card is turned
	Status   string           // a line for as long as the game runs
	Lead     string           // begins the ending
	Result   markup.Lines     // follows it
	Controls []discord.Row    // in place of Quit or Play again
	Whole    *discord.Message // in place of everything, for a match without a game
}

// NoPart is a Part that does nothing.
type NoPart struct{}

// Advance implements [Part].
func (NoPart) Advance(*Step) error { return nil }

// Due implements [Part].
func (NoPart) Due(time.Time) time.Time { return time.Time{} }

// Moved implements [Part].
func (NoPart) Moved(*Step, game.Outcome) error { return nil }

// Delivered implements [Part].
func (NoPart) Delivered(msgsync.Report) {}

// Forget implements [Part].
func (NoPart) Forget(*Step, game.Player) error { return nil }

// Named implements [Part].
func (NoPart) Named() []scores.Person { return nil }

// Look implements [Part].
func (NoPart) Look(func(string) bool) Look { return nil }

func (m *Match) part() Part {
	if m.Part == nil {
		return NoPart{}
	}
	return m.Part
}

// Parts lists a room's parts of one type, oldest first.
func Parts[P Part](r *Room) (parts []P) {
	for _, m := range r.Matches {
		if part, ok := m.Part.(P); ok {
			parts = append(parts, part)
		}
	}
	return parts
}
