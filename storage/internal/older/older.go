// Package older converts what formats 1 and 2 stored. It works on raw keys and
// fields, so that it needs none of the features and does not change with them.
//
// Each batch is one transaction, and a second run changes nothing more. So it
// can be cut off at any point, and several processes can run it at once.
package older

import (
	"bytes"
	"context"
	"encoding/binary"
	"slices"

	"memorybot/internal/records"
	"memorybot/internal/records/kv"
)

// pending is stored from before the format is raised until all is converted. A backup holds it too.
var pending = []byte("v")

// batch is how many entries of an old index one transaction converts.
const batch = 1000

const idSize = 8

// firstNew is the first format that needs no converting.
const firstNew = 3

// Begin notes that a database is yet to be converted. Earlier releases take no notice.
func Begin(ctx context.Context, db kv.DB) error {
	return db.Update(ctx, pending, nil, func(w kv.Writer) error {
		marker, err := w.Get([]byte(kv.FormatKey))
		if err == nil && marker[0] != nil && marker[0][0] < firstNew { // or another process was first
			w.Put(pending, kv.SealAs(marker[0][0], pending, nil))
		}
		return err
	})
}

// WithoutNote leaves out what Begin stores, which is no part of the database as its release left it.
func WithoutNote(all kv.Source) kv.Source {
	return func(yield func(key, value []byte) error) error {
		return all(func(key, value []byte) error {
			if bytes.Equal(key, pending) {
				return nil
			}
			return yield(key, value)
		})
	}
}

// An index is one that the earlier formats kept.
type index struct {
	letter byte
	ids    int // in an entry, after the letter
	// record returns the key that an entry leads to, given its ids. convert follows, unless that is missing.
	record  func(ids [][]byte) []byte
	convert func(w kv.Writer, key, value []byte) error
}

var indexes = []index{
	{'u', 2, func(id [][]byte) []byte { return inGuild(id[1], 'p', id[0]) }, ownedByLast},
	{'x', 2, func(id [][]byte) []byte { return inGuild(id[1], 'x', id[0]) }, ownedByLast},
	{'n', 5, func(id [][]byte) []byte { return inGuild(id[2], 'n', id[3], id[1], id[0]) }, ownedByLast},
	{'c', 3, contactKey, convertContact},
	{'m', 4, roomKey, convertRoom},
	{'d', 4, roomKey, convertRoom},
	{letter: 'e'}, // of the recaps, which convertRecaps finds without it
	{letter: 'l'}, // their lease
}

func inGuild(guild []byte, letter byte, ids ...[]byte) []byte {
	return slices.Concat([]byte("g"), guild, []byte{letter}, slices.Concat(ids...))
}

func roomKey(id [][]byte) []byte { return inGuild(id[1], 'r', id[2], id[3]) }

func contactKey(id [][]byte) []byte {
	users := slices.SortedFunc(slices.Values([][]byte{id[0], id[2]}), bytes.Compare)
	return inGuild(id[1], 'c', users...)
}

// Convert does what Begin has noted, if anything.
func Convert(ctx context.Context, db kv.DB) error {
	if noted, err := records.Latest(ctx, db).Get(pending); err != nil || noted[0] == nil {
		return err
	}
	for _, old := range indexes {
		for more := true; more; {
			if err := db.Update(ctx, pending, nil, func(w kv.Writer) (err error) { more, err = old.convertSome(w); return err }); err != nil {
				return err
			}
		}
	}
	if err := convertRecaps(ctx, db); err != nil {
		return err
	}
	if err := convertDecks(ctx, db); err != nil {
		return err
	}
	return db.Update(ctx, pending, nil, func(w kv.Writer) error { w.Delete(pending); return nil })
}

func (old index) convertSome(w kv.Writer) (more bool, err error) {
	span := kv.Prefix([]byte{old.letter})
	span.Limit = batch
	entries, err := w.Scan(span)
	if err != nil {
		return false, err
	}
	var keys [][]byte
	for _, entry := range entries {
		if old.record != nil && len(entry.Key) == 1+old.ids*idSize {
			keys = append(keys, old.record(slices.Collect(slices.Chunk(entry.Key[1:], idSize))))
		}
		w.Delete(bytes.Clone(entry.Key))
	}
	return len(entries) == batch, convertEach(w, keys, old.convert)
}

func convertEach(w kv.Writer, keys [][]byte, convert func(w kv.Writer, key, value []byte) error) error {
	values, err := w.Get(keys...)
	for i := 0; i < len(keys) && err == nil; i++ {
		if values[i] != nil {
			err = convert(w, keys[i], values[i])
		}
	}
	return err
}

func convertRecaps(ctx context.Context, db kv.DB) error {
	servers, err := records.Servers(records.Latest(ctx, db))
	if err != nil {
		return err
	}
	for some := range slices.Chunk(servers, batch) {
		var keys [][]byte
		for _, guild := range some {
			keys = append(keys, inGuild(binary.BigEndian.AppendUint64(nil, uint64(guild)), 'e'))
		}
		if err := db.Update(ctx, pending, nil, func(w kv.Writer) error { return convertEach(w, keys, convertRecap) }); err != nil {
			return err
		}
	}
	return nil
}

func convertDecks(ctx context.Context, db kv.DB) error {
	return records.Walk(records.Latest(ctx, db), kv.Prefix([]byte("y")), func(decks []kv.Pair) error {
		var keys [][]byte
		for _, deck := range decks {
			keys = append(keys, deck.Key)
		}
		return db.Update(ctx, pending, nil, func(w kv.Writer) error { return convertEach(w, keys, convertDeck) })
	})
}
