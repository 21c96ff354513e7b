package settings

import (
	"cmp"

	"memorybot/game"
	"memorybot/internal/records"
)

// Display is how games are shown. The values are stored, and are those of the option display.
type Display string

// The displays. A server cannot choose Words.
const (
	Board Display = "board" // the ASCII board, above the buttons
	Cards Display = "cards" // the buttons alone
	Words Display = "words" // sentences, for a screen reader
)

// DisplayName is the name under which a server's Display is stored.
const DisplayName = "display"

// Display returns that of the server's public games.
func (s Server) Display() Display { return cmp.Or(Display(s.Get(DisplayName)), Board) }

// Preferences are a user's own choices, in every server. The zero value follows each server.
type Preferences struct {
	Words bool    `cbor:"1,keyasint,omitempty" json:"display_in_words"`
	Drawn Display `cbor:"2,keyasint,omitempty" json:"display,omitempty"` // Board or Cards
}

// Display returns that of the user's private boards in a server.
func (p Preferences) Display(in Server) Display {
	if p.Words {
		return Words
	}
	return cmp.Or(p.Drawn, in.Display())
}

var preferences = records.Declare(records.Spec[Preferences]{Name: "preferences", Key: "p{user}"})

// PreferencesOf returns a user's preferences.
func PreferencesOf(r records.Reader, user game.Player) (Preferences, error) {
	return preferences.Get(r, records.Key{User: user})
}

// Prefer stores a user's display. The empty one follows each server, and takes no record.
func Prefer(w records.Writer, user game.Player, chosen Display) error {
	key := records.Key{User: user}
	switch err := w.Lock(PreferencesLock(user)); {
	case err != nil:
		return err
	case chosen == "":
		return preferences.Delete(w, key)
	case chosen == Words:
		return preferences.Put(w, key, Preferences{Words: true})
	default:
		return preferences.Put(w, key, Preferences{Drawn: chosen})
	}
}

// PreferencesLock names the lock that [Prefer] takes.
func PreferencesLock(user game.Player) []byte { return preferences.LockOf(records.Key{User: user}) }
