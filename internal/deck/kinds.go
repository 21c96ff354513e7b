package deck

import (
	"cmp"
	"encoding/json"
	"errors"
	"time"

	"memorybot/game"
	"memorybot/internal/records"
	"memorybot/internal/records/kv"
)

// ShelfKind is the limits and the records of servers' shelves, or of members'.
type ShelfKind struct {
	MaxDecks int
	MaxBytes int // of all their text together

	// Slots holds the decks' names. Its job is [Shelf.DropLapsed].
	Slots  *records.Kind[slot]
	chunks *records.Kind[records.Bytes]
	owner  records.Field
}

// The two kinds.
var (
	Servers = &ShelfKind{MaxDecks: 50, MaxBytes: 20 << 20, owner: records.Server}
	Members = &ShelfKind{MaxDecks: 10, MaxBytes: 2 << 20, owner: records.User}
)

// Decks lie apart from the rest of their server, which every move touches.
func init() {
	Servers.declare("decks", "y{server}", "deck_text", "z{server}")
	Members.declare("own_decks", "O{user}", "own_deck_text", "Q{user}")
}

func (k *ShelfKind) declare(slots, slotKey, chunks, chunkKey string) {
	k.chunks = records.Declare(records.Spec[records.Bytes]{
		Name: chunks, Key: chunkKey + "{hash}{id}{offset}", Lock: total.LockOf, Stage: records.Late, ExportAs: records.LeftOut[records.Bytes],
	})
	k.Slots = records.Declare(records.Spec[slot]{
		Name: slots, Key: slotKey + "{hash}", Lock: total.LockOf, ExportAs: exportSlot,
		Due: func(s slot) time.Time { return s.Lapses.Time() },
		Erase: func(w records.Writer, e records.Erasure[slot]) error {
			shelf := Shelf{Guild: e.Whose.Guild, User: e.Whose.User}
			return shelf.change(w, func(records.Writer, []slot) error { return k.Slots.Drop(w, e.Records...) })
		},
	})
}

// Kind says whose the shelf is.
func (s Shelf) Kind() *ShelfKind {
	if s.User != game.Nobody {
		return Members
	}
	return Servers
}

// exportSlot writes out a member's deck, and any upload that waits to take its name.
func exportSlot(r records.Reader, record records.Record[slot]) (json.RawMessage, error) {
	text := func(u Upload) (string, error) {
		text, err := Shelf{User: record.Key.User}.read(r, u, 0, u.Bytes-u.Missing)
		if errors.Is(err, kv.ErrDamaged) {
			err = nil
		}
		return text, err
	}
	current, err := text(record.Value.Current)
	waiting, errWaiting := text(*cmp.Or(record.Value.Waiting, new(Upload)))
	if err := cmp.Or(err, errWaiting); err != nil {
		return nil, err
	}
	return records.JSON(struct {
		Name    string `json:"name"`
		Text    string `json:"text"`
		Waiting string `json:"waiting_text,omitempty"`
	}{record.Value.name(), current, waiting})
}
