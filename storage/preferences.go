package storage

import (
	"context"

	"memorybot/game"
	"memorybot/internal/records/kv"
)

// Preferences are a user's own choices, in every server. The zero value is the default.
type Preferences struct {
	// Words asks for sentences in place of drawings, for a screen reader.
	Words bool `cbor:"1,keyasint,omitempty"`
}

func preferencesKey(user game.Player) key { return space(spacePreferences).user(user) }

func loadPreferences(r kv.Reader, user game.Player) (Preferences, error) {
	preferences, _, err := load[Preferences](r, preferencesKey(user))
	return preferences, err
}

// Preferences returns a user's preferences.
func (tx *Tx) Preferences(user game.Player) (Preferences, error) { return loadPreferences(tx.w, user) }

// Preferences reads as [Tx.Preferences] does, without waiting for writers.
func (s *Store) Preferences(ctx context.Context, user game.Player) (Preferences, error) {
	return view(ctx, s, func(r kv.Reader) (Preferences, error) { return loadPreferences(r, user) })
}

// SetPreferences replaces a user's preferences. The defaults take no record.
func (s *Store) SetPreferences(ctx context.Context, user game.Player, preferences Preferences) error {
	k := preferencesKey(user)
	return s.db.Update(ctx, k, [][]byte{k}, func(w kv.Writer) error {
		if _, err := loadPreferences(w, user); err != nil {
			return err // they may be a newer release's
		}
		if preferences == (Preferences{}) {
			w.Delete(k)
			return nil
		}
		return save(w, k, preferences)
	})
}
