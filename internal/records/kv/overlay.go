package kv

import (
	"bytes"
	"fmt"
	"slices"
)

// MaxKeySize is the longest key, chosen so that every backend can index it.
const MaxKeySize = 1024

// Overlay holds writes in memory, and reads as if Base had them already.
// Dropping it undoes them.
type Overlay struct {
	Base   Reader
	writes []Pair // in key order; a nil value is a deletion
	err    error
}

// Writes returns the last write to each key, in key order. A nil value is a
// deletion.
func (o *Overlay) Writes() []Pair { return o.writes }

// Err reports a write that no backend could store.
func (o *Overlay) Err() error { return o.err }

// Reset drops the writes, and keeps their memory for the next transaction.
func (o *Overlay) Reset() {
	clear(o.writes)
	o.writes, o.err = o.writes[:0], nil
}

// Put implements Writer.
func (o *Overlay) Put(key, value []byte) {
	if len(value) == 0 {
		o.err = fmt.Errorf("the value of key %x is empty", key)
		return
	}
	o.Apply(Pair{key, value})
}

// Delete implements Writer.
func (o *Overlay) Delete(key []byte) { o.Apply(Pair{Key: key}) }

// Apply adds a write in the form that Writes returns.
func (o *Overlay) Apply(write Pair) {
	if n := len(write.Key); n == 0 || n > MaxKeySize {
		o.err = fmt.Errorf("a key has %d bytes; it must have 1 to %d", n, MaxKeySize)
		return
	}
	if i, found := o.find(write.Key); found {
		o.writes[i] = write
	} else {
		o.writes = slices.Insert(o.writes, i, write)
	}
}

// Get implements Reader.
func (o *Overlay) Get(keys ...[]byte) ([][]byte, error) {
	if !slices.ContainsFunc(keys, o.has) {
		return o.Base.Get(keys...)
	}
	stored, err := o.Base.Get(slices.DeleteFunc(slices.Clone(keys), o.has)...)
	if err != nil {
		return nil, err
	}
	values := make([][]byte, len(keys))
	for k, key := range keys {
		if i, found := o.find(key); found {
			values[k] = o.writes[i].Value
		} else {
			values[k], stored = stored[0], stored[1:]
		}
	}
	return values, nil
}

// Scan implements Reader.
func (o *Overlay) Scan(r Range) ([]Pair, error) {
	writes := o.within(r)
	if len(writes) == 0 {
		return o.Base.Scan(r)
	}
	wider := r
	for _, write := range writes {
		if r.Limit > 0 && write.Value == nil {
			wider.Limit++ // each deletion may hide one stored record
		}
	}
	stored, err := o.Base.Scan(wider)
	if err != nil {
		return nil, err
	}
	return merge(stored, writes, r), nil
}

// merge applies writes to the stored records of a range. writes is in ascending
// order, while stored and the result are in the order that the range asks for.
func merge(stored, writes []Pair, r Range) []Pair {
	direction := 1
	if r.Reverse {
		direction = -1
		writes = slices.Clone(writes)
		slices.Reverse(writes)
	}
	var merged []Pair
	for len(stored)+len(writes) > 0 && (r.Limit == 0 || len(merged) < r.Limit) {
		if len(writes) == 0 || len(stored) > 0 && direction*bytes.Compare(stored[0].Key, writes[0].Key) < 0 {
			merged, stored = append(merged, stored[0]), stored[1:]
			continue
		}
		if len(stored) > 0 && bytes.Equal(stored[0].Key, writes[0].Key) {
			stored = stored[1:]
		}
		if writes[0].Value != nil {
			merged = append(merged, writes[0])
		}
		writes = writes[1:]
	}
	return merged
}

func (o *Overlay) within(r Range) []Pair {
	from, _ := o.find(r.From)
	to := len(o.writes)
	if r.To != nil {
		to, _ = o.find(r.To)
	}
	return o.writes[from:max(from, to)]
}

func (o *Overlay) has(key []byte) bool {
	_, found := o.find(key)
	return found
}

func (o *Overlay) find(key []byte) (int, bool) {
	return slices.BinarySearchFunc(o.writes, key, func(p Pair, key []byte) int {
		return bytes.Compare(p.Key, key)
	})
}
