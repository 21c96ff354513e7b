package storage

import (
	"context"
	"errors"

	"memorybot/internal/records/kv"
)

// A deckTotal is the size of every server's decks together, with those that
// wait. Where it is missing, as in an earlier release's database, it is counted
// before any deck changes.
type deckTotal struct {
	Bytes int64 `cbor:"1,keyasint"`
}

var errUncounted = errors.New("the decks have not been counted")

// deckTotalKey is also the lock on all decks.
func deckTotalKey() key { return space(spaceDeckTotal) }

func bytesOf(records ...deckRecord) (sum int64) {
	for _, record := range records {
		sum += int64(record.Current.Bytes)
		if record.Waiting != nil {
			sum += int64(record.Waiting.Bytes)
		}
	}
	return sum
}

// updateDecks lets fn change a server's decks, and keeps the total. It fails with
// [ErrNoRoomForDecks] if that would grow past the limit.
func (s *Store) updateDecks(ctx context.Context, guild GuildID, limit int64, fn func(kv.Writer, []deckRecord) error) error {
	if guild == 0 {
		return ErrNoGuild
	}
	update := func(w kv.Writer) error {
		total, err := loadDeckTotal(w)
		if err != nil {
			return err
		}
		before, damagedBefore, err := loadDecks(w, guild)
		if err != nil {
			return err
		}
		if err := fn(w, before); err != nil {
			return err
		}
		after, damagedAfter, err := loadDecks(w, guild)
		switch growth := bytesOf(after...) - bytesOf(before...); {
		case err != nil:
			return err
		case growth > 0 && total+growth > limit:
			return ErrNoRoomForDecks
		case total+growth <= 0, damagedAfter < damagedBefore: // nobody knows what a damaged one counted for
			w.Delete(deckTotalKey())
		case growth != 0:
			return save(w, deckTotalKey(), deckTotal{total + growth})
		}
		return nil
	}
	for {
		if err := s.db.Update(ctx, deckTotalKey(), [][]byte{deckTotalKey()}, update); !errors.Is(err, errUncounted) {
			return err
		}
		if err := s.countDecks(ctx); err != nil {
			return err
		}
	}
}

func loadDeckTotal(r kv.Reader) (int64, error) {
	total, found, err := load[deckTotal](r, deckTotalKey())
	if err != nil || found == intact {
		return total.Bytes, err
	}
	some, err := anyUnder(r, space(spaceDecks))
	if some {
		return 0, errUncounted
	}
	return 0, err
}

// countDecks stores the total if it is still missing, and so no deck has changed meanwhile.
func (s *Store) countDecks(ctx context.Context) error {
	var total deckTotal
	if err := s.eachDeck(ctx, func(_ GuildID, record deckRecord) { total.Bytes += bytesOf(record) }); err != nil {
		return err
	}
	return s.db.Update(ctx, deckTotalKey(), nil, func(w kv.Writer) error {
		if _, err := loadDeckTotal(w); !errors.Is(err, errUncounted) {
			return err
		}
		return save(w, deckTotalKey(), total)
	})
}

// eachDeck reads every server's decks that it can, a few at a time, and none of their content.
func (s *Store) eachDeck(ctx context.Context, visit func(GuildID, deckRecord)) error {
	return s.walk(ctx, space(spaceDecks), readBatch, func(stored []kv.Pair) error {
		for _, pair := range stored {
			if record, found, _ := decode[deckRecord](pair.Key, pair.Value); found == intact {
				visit(GuildID(key(pair.Key).fromEnd(3)), record) // the name's hash is as long as two ids
			}
		}
		return nil
	})
}
