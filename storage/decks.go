package storage

import (
	"bytes"
	"context"
	"crypto/sha256"
	"errors"
	"slices"
	"strings"

	"golang.org/x/text/cases"

	"memorybot/internal/records/kv"
)

// The limits on one server's decks.
const (
	MaxDecks     = 50
	MaxDeckBytes = 20 << 20 // of all their content together
)

var (
	// ErrNoDeck means that the server has no such deck, or no longer.
	ErrNoDeck = errors.New("no such deck")
	// ErrTooManyDecks means that the server already has [MaxDecks].
	ErrTooManyDecks = errors.New("the server has as many decks as it can")
	// ErrDecksTooLarge means that the server's decks would be over [MaxDeckBytes].
	ErrDecksTooLarge = errors.New("the server's decks take as much room as they may")
	// ErrNoRoomForDecks means that all servers' decks together would be over their limit.
	ErrNoRoomForDecks = errors.New("the decks take as much room as they may")
)

// DeckID tells one upload of a deck from all others in its server. The caller chooses it.
type DeckID uint64

// Deck describes one of a server's own decks. Its content is lines of the caller's.
type Deck struct {
	ID    DeckID
	Name  string // compared without regard to letter case
	Pairs int
}

// A deckRecord stands for a name. The content lies in chunks of its own, so that listing decks reads none of it.
type deckRecord struct {
	Current upload  `cbor:"1,keyasint"`           // zero while the name has only an upload that waits
	Waiting *upload `cbor:"2,keyasint,omitempty"` // would replace Current
	Lapses  instant `cbor:"3,keyasint,omitempty"` // when Waiting does
}

type upload struct {
	ID    DeckID `cbor:"1,keyasint"`
	Name  string `cbor:"2,keyasint"`
	Pairs int    `cbor:"3,keyasint"`
	Bytes int    `cbor:"4,keyasint"`
	// Only one that waits can be a draft, or have bytes missing, which are being written.
	Draft   bool `cbor:"5,keyasint,omitempty"`
	Missing int  `cbor:"6,keyasint,omitempty"`
}

func (u upload) exists() bool { return u.Name != "" }

func (r deckRecord) name() string {
	if r.Waiting != nil {
		return r.Waiting.Name
	}
	return r.Current.Name
}

func (u upload) public() Deck { return Deck{u.ID, u.Name, u.Pairs} }

// chunkSize keeps each record within a page. bbolt rewrites a leaf whole, so a
// large value would be written again with every change to the key beside it.
const chunkSize = 1900

func decksOf(g GuildID) key  { return space(spaceDecks).guild(g) }
func chunksOf(g GuildID) key { return space(spaceDeckChunks).guild(g) }

func (k key) deck(name string) key {
	sum := sha256.Sum256([]byte(foldName(name)))
	return append(k, sum[:16]...)
}

func (u upload) chunks(g GuildID) key { return chunksOf(g).deck(u.Name).id(uint64(u.ID)) }

func foldName(name string) string { return cases.Fold().String(name) }

// loadDecks passes over damaged records, whose names are then free again.
func loadDecks(r kv.Reader, guild GuildID) (records []deckRecord, passedOver int, err error) {
	stored, err := r.Scan(decksOf(guild).everything())
	if err != nil {
		return nil, 0, err
	}
	for _, pair := range stored {
		record, found, err := decode[deckRecord](pair.Key, pair.Value)
		if err != nil {
			return nil, 0, err
		}
		if found == intact {
			records = append(records, record)
		}
	}
	return records, len(stored) - len(records), nil
}

// Decks lists a server's decks in order of their names.
func (s *Store) Decks(ctx context.Context, guild GuildID) ([]Deck, error) {
	records, err := view(ctx, s, func(r kv.Reader) ([]deckRecord, error) {
		records, _, err := loadDecks(r, guild)
		return records, err
	})
	var decks []Deck
	for _, record := range records {
		if record.Current.exists() {
			decks = append(decks, record.Current.public())
		}
	}
	slices.SortFunc(decks, func(a, b Deck) int { return strings.Compare(foldName(a.Name), foldName(b.Name)) })
	return decks, err
}

// RemoveDeck deletes a deck, and any that waits to replace it. It fails with
// [ErrNoDeck], also if the deck has been replaced.
func (s *Store) RemoveDeck(ctx context.Context, guild GuildID, id DeckID) (removed Deck, err error) {
	err = s.updateDecks(ctx, guild, 0, func(w kv.Writer, records []deckRecord) error {
		i := slices.IndexFunc(records, func(r deckRecord) bool { return r.Current.exists() && r.Current.ID == id })
		if i < 0 {
			return ErrNoDeck
		}
		removed = records[i].Current.public()
		w.Delete(decksOf(guild).deck(removed.Name))
		return deleteUnder(w, chunksOf(guild).deck(removed.Name))
	})
	return removed, err
}

// purgeDecks deletes all of a server's decks, damaged ones too, about a megabyte at a time.
func (s *Store) purgeDecks(ctx context.Context, guild GuildID) error {
	for _, prefix := range []key{decksOf(guild), chunksOf(guild)} {
		span := prefix.everything()
		span.Limit = 1 << 20 / chunkSize
		for deleted := span.Limit; deleted == span.Limit; {
			err := s.updateDecks(ctx, guild, 0, func(w kv.Writer, _ []deckRecord) (err error) {
				deleted, err = deleteRange(w, span)
				return err
			})
			if err != nil {
				return err
			}
		}
	}
	return nil
}

func deleteUnder(w kv.Writer, prefix key) error {
	_, err := deleteRange(w, prefix.everything())
	return err
}

func deleteRange(w kv.Writer, span kv.Range) (int, error) {
	keys, err := scanKeys(w, span, func(k key) key { return bytes.Clone(k) })
	for _, k := range keys {
		w.Delete(k)
	}
	return len(keys), err
}
