package settings

import (
	"context"

	"memorybot/game"
	"memorybot/internal/records"
)

// Preferences are a user's own choices, in every server. The zero value is the default.
type Preferences struct {
	// Words asks for sentences in place of drawings, for a screen reader.
	Words bool `cbor:"1,keyasint,omitempty" json:"display_in_words"`
}

var preferences = records.Declare(records.Spec[Preferences]{Name: "preferences", Key: "p{user}"})

// PreferencesOf returns a user's preferences.
func PreferencesOf(r records.Reader, user game.Player) (Preferences, error) {
	return preferences.Get(r, records.Key{User: user})
}

// Prefer replaces a user's preferences. The defaults take no record.
func Prefer(ctx context.Context, db records.DB, user game.Player, chosen Preferences) error {
	key := records.Key{User: user}
	return preferences.Update(ctx, db, key, func(w records.Writer) error {
		if chosen == (Preferences{}) {
			return preferences.Delete(w, key)
		}
		return preferences.Put(w, key, chosen)
	})
}
