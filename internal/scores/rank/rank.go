// Package rank keeps ranked tables in a key-value store.
//
// A table is its entries in order, which gives any page by one scan, and a
// tree of counts, which gives any rank by reading up to eight nodes. Neither depends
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

// Entry is one row. A table is in order of Value, lowest first, then of Tie, then of ID.
type Entry struct {
	Table Table
	Value int32
	Tie   Tie
	ID    uint64
}

// Tie decides between equal values. The lower comes first, and zero, which is none, comes last.
type Tie uint32

// Beats reports whether t comes before other.
func (t Tie) Beats(other Tie) bool { return t-1 < other-1 }

// After the index's prefix and the table, a key goes on with one of these.
const (
	tagNode  = 0 // then the leading digits of the entries that it counts
	tagEntry = 1 // then a value's digits, any tie, and an id
)

const (
	valueDepth = 4 // digits in a value, each a byte
	depth      = 8 // and with those of a tie
	idSize     = 8
	signBit    = 1 << 31
)

// tieMark stands before a tie. It is an id that nobody has, and so sorts before the entries without one.
var tieMark = make([]byte, idSize)

// digits returns bytes that sort as the entries do, and how many of them the entry has.
func (e Entry) digits() (d [depth]byte, n int) {
	binary.BigEndian.PutUint32(d[:], uint32(e.Value)^signBit)
	if binary.BigEndian.PutUint32(d[valueDepth:], uint32(e.Tie)); e.Tie == 0 {
		return d, valueDepth
	}
	return d, depth
}

func (x Index) key(t Table, tag byte, digits []byte) []byte {
	key := append(make([]byte, 0, len(x)+len(t)+1+depth+2*idSize), x...)
	return append(append(append(key, t[:]...), tag), digits...)
}

// entriesUnder is the prefix of the entries that begin with some digits.
func (x Index) entriesUnder(t Table, digits []byte) []byte {
	if len(digits) <= valueDepth {
		return x.key(t, tagEntry, digits)
	}
	return append(append(x.key(t, tagEntry, digits[:valueDepth]), tieMark...), digits[valueDepth:]...)
}

func (x Index) equalsOf(e Entry) []byte {
	d, n := e.digits()
	return x.entriesUnder(e.Table, d[:n])
}

func (x Index) entryKey(e Entry) []byte { return binary.BigEndian.AppendUint64(x.equalsOf(e), e.ID) }

// parse reads an entry from its key, and reports whether it is an entry's.
func (x Index) parse(key []byte) (Entry, bool) {
	const tagAt = len(Table{})
	const plain, tied = tagAt + 1 + valueDepth + idSize, tagAt + 1 + depth + 2*idSize
	rest := key[len(x):]
	if len(rest) != plain && len(rest) != tied || rest[tagAt] != tagEntry {
		return Entry{}, false
	}
	e := Entry{Table: Table(rest), Value: int32(binary.BigEndian.Uint32(rest[tagAt+1:]) ^ signBit), ID: binary.BigEndian.Uint64(rest[len(rest)-idSize:])}
	if len(rest) == tied {
		e.Tie = Tie(binary.BigEndian.Uint32(rest[plain:]))
	}
	return e, true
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

// TiedAfter is like After, but only for the entries that have e's value and tie. It is for a table's top, which nothing beats.
func (x Index) TiedAfter(r kv.Reader, e Entry, limit int) ([]Entry, error) {
	span := kv.Prefix(x.equalsOf(e))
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
