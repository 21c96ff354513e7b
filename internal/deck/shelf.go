package deck

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"memorybot/game"
	"memorybot/internal/records"
)

// Why a change to a [Shelf] can fail.
var (
	ErrNoDeck   = errors.New("no such deck")
	ErrTooMany  = errors.New("the shelf has as many decks as it can")
	ErrTooLarge = errors.New("the shelf's decks take as much room as they may")
	ErrNoRoom   = errors.New("all decks take as much room as they may")
)

// A Shelf is the decks of a User, or else of a Guild.
type Shelf struct {
	DB    records.DB
	Guild records.GuildID
	User  game.Player
	Limit int64 // the bytes that all shelves may take together; members' get half of it
	Now   func() time.Time
}

// ID tells one upload from all others on its shelf. The caller chooses it.
type ID uint64

// Upload describes a deck's text, or the source of one.
type Upload struct {
	ID    ID     `cbor:"1,keyasint"`
	Name  string `cbor:"2,keyasint"` // compared without regard to letter case
	Pairs int    `cbor:"3,keyasint"`
	Bytes int    `cbor:"4,keyasint"`
	// Only one that waits can be a source whose maker is being asked how to read it, or have bytes missing.
	Draft   bool `cbor:"5,keyasint,omitempty"`
	Missing int  `cbor:"6,keyasint,omitempty"`
}

func (u Upload) exists() bool { return u.Name != "" }

// A slot stands for a name. The text lies in chunks of its own, so that listing decks reads none of it.
type slot struct {
	Current Upload          `cbor:"1,keyasint"`           // zero while the name has only an upload that waits
	Waiting *Upload         `cbor:"2,keyasint,omitempty"` // would replace Current
	Lapses  records.Instant `cbor:"3,keyasint,omitempty"` // when Waiting does
}

// chunkSize keeps each record within a page. bbolt rewrites a leaf whole, so a
// large value would be written again with every change to the key beside it.
const chunkSize = 1900

func (s Shelf) key(u Upload, offset int) records.Key {
	return records.Key{Guild: s.Guild, User: s.User, Bytes: HashOf(u.Name), ID: uint64(u.ID), Offset: uint64(offset)}
}

// slots passes over damaged records, whose names are then free again.
func (s Shelf) slots(r records.Reader) (slots []slot, passedOver int, err error) {
	found, err := s.Kind().Slots.Scan(r, s.Kind().Slots.Under(s.key(Upload{}, 0), s.Kind().owner))
	for _, record := range found {
		if record.Sound() {
			slots = append(slots, record.Value)
		}
	}
	return slots, len(found) - len(slots), err
}

// List lists the decks in order of their names.
func (s Shelf) List(ctx context.Context) (decks []Upload, err error) {
	slots, _, err := s.slots(records.Latest(ctx, s.DB))
	for _, slot := range slots {
		if slot.Current.exists() {
			decks = append(decks, slot.Current)
		}
	}
	slices.SortFunc(decks, func(a, b Upload) int { return strings.Compare(Fold(a.Name), Fold(b.Name)) })
	return decks, err
}

// Remove deletes a deck, and any that waits to replace it. It fails with [ErrNoDeck], also if the deck has been replaced.
func (s Shelf) Remove(ctx context.Context, id ID) (removed Upload, err error) {
	err = s.update(ctx, func(w records.Writer, slots []slot) error {
		i := slices.IndexFunc(slots, func(slot slot) bool { return slot.Current.exists() && slot.Current.ID == id })
		if i < 0 {
			return ErrNoDeck
		}
		removed = slots[i].Current
		return cmp.Or(s.Kind().Slots.Delete(w, s.key(removed, 0)), s.deleteChunks(w, s.key(removed, 0), records.Hash))
	})
	return removed, err
}

// deleteChunks deletes those of an upload's name, or only those of its id.
func (s Shelf) deleteChunks(w records.Writer, key records.Key, of records.Field) error {
	pairs, err := w.Scan(s.Kind().chunks.Under(key, of))
	for _, pair := range pairs {
		w.Delete(bytes.Clone(pair.Key))
	}
	return err
}
