package match

import (
	"time"

	"memorybot/internal/i18n"
)

// Mode says who plays, and what for. The values are stored, and stand in
// buttons, so a new one goes last.
type Mode uint8

// The modes.
const (
	Open      Mode = iota // anyone in the channel
	Solo                  // the starter alone
	Versus                // whoever joins the lobby
	Challenge             // the starter and one invited opponent
	Computer              // the starter and the computer
	Daily                 // the starter alone, on the day's deal
	Race                  // everyone on a private board of their own, against the clock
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
	OneTry      bool // the board offers neither Quit nor Play again
	Roams       bool // it follows its player from channel to channel
	Races       bool // a public message has the standings, and each player a private game
	// TimeLimit, if set, ends a game as abandoned so long after its deal. The board does not show it.
	TimeLimit time.Duration

	// count stores the result of a game that has ended, finished or not.
	count func(*Step, *Match, outcome) error
}

var modes = [...]Traits{
	Open: {
		Name: "open", Title: (*printer).ModeOpen, Choice: (*printer).ChoiceOpen,
		AnyoneMoves: true, count: countUnrated,
	},
	Solo: {
		Name: "solo", Title: (*printer).ModeSolo, Choice: (*printer).ChoiceSolo,
		TimeLimit: 2 * time.Hour, // or a player could leave a bad game running, so that it never counts
		count:     countAgainstPar,
	},
	Versus: {
		Name: "versus", Title: (*printer).ModeVersus, Choice: (*printer).ChoiceVersus,
		Waits: Gathering, count: countRated,
	},
	Challenge: {
		Name: "challenge", Title: (*printer).ModeVersus,
		Waits: Inviting, count: countRated,
	},
	Computer: {
		Name: "computer", Title: (*printer).ModeVersus,
		HasComputer: true, count: countAgainstComputer,
	},
	Daily: {
		Name: "daily", Title: (*printer).ModeDaily,
		SameLuck: true, OneTry: true, Roams: true, count: countDaily,
	},
	Race: {
		Name: "race", Title: (*printer).ModeRace,
		SameLuck: true, OneTry: true, Races: true, count: countUnrated,
	},
}

// Modes lists every mode.
func Modes() (all []Mode) {
	for mode := range modes {
		all = append(all, Mode(mode))
	}
	return all
}

// Traits must not be asked of a mode that is not among Modes.
func (m Mode) Traits() Traits { return modes[m] }

func (m Mode) String() string { return modes[m].Name }

func (m Mode) known() bool { return int(m) < len(modes) }
