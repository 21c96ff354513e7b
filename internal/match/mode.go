package match

import (
	"maps"
	"slices"
	"time"

	"memorybot/internal/i18n"
)

// Mode says who plays, and what for. The values are stored, and stand in
// buttons, so they never change.
type Mode uint8

// The modes of a plain game. A feature adds its own with [Define].
const (
	Open      Mode = iota // anyone in the channel
	Solo                  // the starter alone
	Versus                // whoever joins the lobby
	Challenge             // the starter and one invited opponent
	Computer              // the starter and the computer
)

// Traits say how a mode differs from a plain game of one player. Code elsewhere
// asks for a trait, and never which mode it has.
type Traits struct {
	Name  string    // in commands and metrics
	Title i18n.Text // below the board
	// Choice offers the mode under `/memory start mode:`. Nil leaves it out.
	Choice i18n.Text

	Waits       Phase // Inviting or Gathering, if the deal waits for other players
	AnyoneMoves bool  // there are no seats
	HasComputer bool
	SameLuck    bool // everyone meets the same faces in the same order
	OneTry      bool // a typed quit asks first, and there is no Play again
	Roams       bool // it follows its player from channel to channel
	Kept        bool // the room keeps the latest such match, even once it is closed
	Beside      bool // it keeps no other game from starting
	NoQuit      bool // the board has no Quit button
	// TimeLimit, if set, ends a game as abandoned so long after its deal. The board does not show it.
	TimeLimit time.Duration

	// Advice follows the refusal of a button whose game has ended.
	Advice i18n.Text
	// TimeUp is said of a match that was OutOfTime, or whose Part has gone.
	TimeUp i18n.Text

	// Count stores the result of a game that has ended, finished or not. It is nil if the mode deals no game.
	Count func(*Step, *Match, Outcome) error
	// NewPart returns the empty Part into which to read a stored match's, or nil if it can have none.
	NewPart func(*Match) Part
}

var modes = map[Mode]*Traits{
	Open: {
		Name: "open", Title: (*printer).ModeOpen, Choice: (*printer).ChoiceOpen,
		AnyoneMoves: true, Count: CountUnrated,
	},
	Solo: {
		Name: "solo", Title: (*printer).ModeSolo, Choice: (*printer).ChoiceSolo,
		TimeLimit: 2 * time.Hour, // or a player could leave a bad game running, so that it never counts
		Count:     countAgainstPar,
	},
	Versus: {
		Name: "versus", Title: (*printer).ModeVersus, Choice: (*printer).ChoiceVersus,
		Waits: Gathering, Count: countRated,
	},
	Challenge: {
		Name: "challenge", Title: (*printer).ModeVersus,
		Waits: Inviting, Count: countRated,
	},
	Computer: {
		Name: "computer", Title: (*printer).ModeVersus,
		HasComputer: true, Count: countAgainstComputer,
	},
}

// Define adds a mode. Call it from an init function.
func Define(mode Mode, traits Traits) {
	if mode.known() {
		panic("the mode " + traits.Name + " has the number of " + mode.String())
	}
	modes[mode] = &traits
}

// Modes lists every mode.
func Modes() []Mode { return slices.Sorted(maps.Keys(modes)) }

// Traits must not be asked of a mode that is not among Modes.
func (m Mode) Traits() *Traits { return modes[m] }

func (m Mode) String() string { return modes[m].Name }

func (m Mode) known() bool { return modes[m] != nil }
