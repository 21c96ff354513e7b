// Package rank keeps ranked tables in a key-value store.
//
// A table is its entries in order, which gives any page by one scan, and a
// tree of counts, which gives any rank by reading four nodes. Neither depends
// on how many entries there are, or on how many of them are tied.
package rank

import (
	"bytes"
	"encoding/binary"
	"slices"

	"memorybot/internal/records/kv"
)

// Index is a set of tables, named by the prefix of their keys. Its writers
// must hold one lock.
type Index []byte

// Table names one table of an Index.
type Table [6]byte

// Entry is one row. A table is in order of Value, lowest first, then of ID.
type Entry struct {
	Table Table
	Value int32
	ID    uint64
}

// After the index's prefix and the table, a key goes on with one of these.
const (
	tagNode  = 0 // then the leading digits of the values that it counts
	tagEntry = 1 // then a value's digits, and an id
)

const (
	depth     = 4 // digits in a value, each a byte
	idSize    = 8
	entrySize = len(Table{}) + 1 + depth + idSize
	signBit   = 1 << 31
)

// digits returns bytes that sort as the values do.
func digits(value int32) (d [depth]byte) {
	binary.BigEndian.PutUint32(d[:], uint32(value)^signBit)
	return d
}

func (x Index) key(t Table, tag byte, digits []byte) []byte {
	key := append(make([]byte, 0, len(x)+entrySize), x...)
	return append(append(append(key, t[:]...), tag), digits...)
}

func (x Index) entryKey(e Entry) []byte {
	d := digits(e.Value)
	return binary.BigEndian.AppendUint64(x.key(e.Table, tagEntry, d[:]), e.ID)
}

// parse reads an entry from its key, and reports whether it is an entry's.
func (x Index) parse(key []byte) (Entry, bool) {
	const tagAt = len(Table{})
	rest := key[len(x):]
	if len(rest) != entrySize || rest[tagAt] != tagEntry {
		return Entry{}, false
	}
	value := int32(binary.BigEndian.Uint32(rest[tagAt+1:]) ^ signBit)
	return Entry{Table(rest), value, binary.BigEndian.Uint64(rest[tagAt+1+depth:])}, true
}

// Replace takes out the entries before, which must be in the index, and puts
// in the entries after. It writes only what differs, and is meant for up to
// a few thousand entries at a time.
func (x Index) Replace(w kv.Writer, before, after []Entry) error {
	var changes []change
	for _, e := range before {
		if !slices.Contains(after, e) {
			changes = append(changes, change{e, -1})
		}
	}
	for _, e := range after {
		if !slices.Contains(before, e) {
			changes = append(changes, change{e, +1})
		}
	}
	// Counts come first, since a damaged one is rebuilt from the old entries.
	if err := x.count(w, changes); err != nil {
		return err
	}
	for _, c := range changes {
		if key := x.entryKey(c.Entry); c.by > 0 {
			w.Put(key, kv.Seal(key, nil))
		} else {
			w.Delete(key)
		}
	}
	return nil
}

// Top returns the first entries of a table.
func (x Index) Top(r kv.Reader, t Table, limit int) ([]Entry, error) {
	span := kv.Prefix(x.key(t, tagEntry, nil))
	span.Limit = limit
	return x.scan(r, span)
}

// After returns the entries that follow e, which need not exist.
func (x Index) After(r kv.Reader, e Entry, limit int) ([]Entry, error) {
	span := kv.Prefix(x.key(e.Table, tagEntry, nil))
	span.From, span.Limit = append(x.entryKey(e), 0), limit
	return x.scan(r, span)
}

// TiedAfter is like After, but only for the entries that have e's value.
func (x Index) TiedAfter(r kv.Reader, e Entry, limit int) ([]Entry, error) {
	d := digits(e.Value)
	span := kv.Prefix(x.key(e.Table, tagEntry, d[:]))
	span.From, span.Limit = append(x.entryKey(e), 0), limit
	return x.scan(r, span)
}

// Before returns the entries that lead up to e, in the table's order.
func (x Index) Before(r kv.Reader, e Entry, limit int) ([]Entry, error) {
	entries, err := x.scan(r, kv.Range{From: x.key(e.Table, tagEntry, nil), To: x.entryKey(e), Limit: limit, Reverse: true})
	slices.Reverse(entries)
	return entries, err
}

func (x Index) scan(r kv.Reader, span kv.Range) ([]Entry, error) {
	var entries []Entry
	err := x.each(r, span, func(e Entry) { entries = append(entries, e) })
	return entries, err
}

// Search finds an id's entries by reading every table. It is for when the
// record that would name them is lost.
func (x Index) Search(r kv.Reader, id uint64) ([]Entry, error) {
	var entries []Entry
	err := x.each(r, kv.Prefix(x), func(e Entry) {
		if e.ID == id {
			entries = append(entries, e)
		}
	})
	return entries, err
}

// each visits the entries in a range. One with no limit is read in pieces.
func (x Index) each(r kv.Reader, span kv.Range, visit func(Entry)) error {
	const piece = 4096
	unlimited := span.Limit == 0
	if unlimited {
		span.Limit = piece
	}
	for {
		pairs, err := r.Scan(span)
		if err != nil {
			return err
		}
		for _, pair := range pairs {
			if e, ok := x.parse(pair.Key); ok {
				visit(e)
			}
		}
		if !unlimited || len(pairs) < piece {
			return nil
		}
		span.From = append(bytes.Clone(pairs[piece-1].Key), 0)
	}
}
