package records

import (
	"cmp"
	"context"
	"encoding/json"
	"time"

	"memorybot/game"
	"memorybot/internal/records/kv"
)

// Spec describes a kind of record that holds a V. Only Name and Key are required.
type Spec[V any] struct {
	// Name stands above the kind's records in a player's export.
	Name string
	// Key is a letter of the kind's own and then each [Field], any {server} first, as in "p{user}". A
	// record is the server's and the users' that its key holds. What a move
	// touches begins "g{server}" and then has its letter, and so lies on few pages.
	Key string
	// Lock names the lock that guards a record. The default is one for each record.
	Lock func(Key) []byte

	// Due is when the kind's job must look at the record, and Expires is when it
	// is deleted. A kind has at most one of them. The zero time is never.
	Due, Expires func(V) time.Time

	// Mentions lists the users whom a value holds, though it is not theirs. Such a kind needs Erase and Export.
	Mentions func(V) []game.Player
	// Erase takes the place of deleting the records.
	Erase func(Writer, Erasure[V]) error
	// Export returns what a user may see of a record. That is written as JSON.
	Export func(Record[V], game.Player) V
	// ExportAs takes the place of Export, where a value means nothing without other
	// records. What it returns as nil is left out.
	ExportAs func(Reader, Record[V]) (json.RawMessage, error)
	// Stage says when its turn comes in an erasure.
	Stage Stage
	// Stays keeps a user's record through their deletion. It goes with its server.
	Stays bool
}

// Kind reads and writes one kind of record. To write, hold its lock.
type Kind[V any] struct {
	shelf
	spec Spec[V]
	due  func(V) time.Time // Due or Expires
}

// Declare adds a kind of record. Call it as the program starts.
func Declare[V any](spec Spec[V]) *Kind[V] {
	if spec.Mentions != nil && (spec.Erase == nil || spec.Export == nil) {
		panic(spec.Name + " mentions users, and so needs Erase and Export")
	}
	k := &Kind[V]{spec: spec, due: spec.Due}
	if spec.Expires != nil {
		k.due = spec.Expires
	}
	k.shelf = shelf{
		name: spec.Name, lock: spec.Lock, stage: spec.Stage, stays: spec.Stays,
		mentions: spec.Mentions != nil, timed: k.due != nil, values: k,
	}
	k.declare(spec.Key)
	return k
}

// Get returns a record's value, or the zero V if it is missing or damaged.
func (k *Kind[V]) Get(r Reader, key Key) (V, error) {
	record, err := k.Find(r, key)
	return record.Value, err
}

// Hold is Get, after taking the record's lock.
func (k *Kind[V]) Hold(w Writer, key Key) (value V, err error) {
	if err := w.Lock(k.LockOf(key)); err != nil {
		return value, err
	}
	return k.Get(w, key)
}

// Find is Get for a caller who must know whether the record is there.
func (k *Kind[V]) Find(r Reader, key Key) (Record[V], error) {
	raw := k.Raw(key)
	values, err := r.Get(raw)
	if err != nil {
		return Record[V]{}, err
	}
	return decode[V](key, kv.Pair{Key: raw, Value: values[0]})
}

// FindAll is Find for many keys, in one round trip.
func (k *Kind[V]) FindAll(r Reader, keys ...Key) ([]Record[V], error) {
	raws := k.raws(keys)
	values, err := r.Get(raws...)
	if err != nil {
		return nil, err
	}
	return decodeEach[V](keys, raws, values)
}

// FindBoth is FindAll in two kinds, still in one round trip.
func FindBoth[A, B any](r Reader, a *Kind[A], b *Kind[B], keys []Key) ([]Record[A], []Record[B], error) {
	raws, n := append(a.raws(keys), b.raws(keys)...), len(keys)
	values, err := r.Get(raws...)
	if err != nil {
		return nil, nil, err
	}
	first, errFirst := decodeEach[A](keys, raws[:n], values[:n])
	second, errSecond := decodeEach[B](keys, raws[n:], values[n:])
	return first, second, cmp.Or(errFirst, errSecond)
}

func decodeEach[V any](keys []Key, raws, values [][]byte) (found []Record[V], err error) {
	found = make([]Record[V], len(keys))
	for i := 0; i < len(keys) && err == nil; i++ {
		found[i], err = decode[V](keys[i], kv.Pair{Key: raws[i], Value: values[i]})
	}
	return found, err
}

// Scan reads the records in a range, in one round trip.
func (k *Kind[V]) Scan(r Reader, span kv.Range) ([]Record[V], error) {
	pairs, err := r.Scan(span)
	if err != nil {
		return nil, err
	}
	return k.decodeAll(pairs)
}

// Walk is Scan, a [Batch] at a time. With [Latest] it holds nothing open while visit runs.
func (k *Kind[V]) Walk(r Reader, span kv.Range, visit func([]Record[V]) error) error {
	return Walk(r, span, func(pairs []kv.Pair) error {
		found, err := k.decodeAll(pairs)
		if err != nil {
			return err
		}
		return visit(found)
	})
}

func (k *Kind[V]) decodeAll(pairs []kv.Pair) (found []Record[V], err error) {
	found = make([]Record[V], len(pairs))
	for i := 0; i < len(pairs) && err == nil; i++ {
		found[i], err = decode[V](k.layout.read(pairs[i].Key), pairs[i])
	}
	return found, err
}

// Put stores a record.
func (k *Kind[V]) Put(w Writer, key Key, value V) (err error) {
	old := Record[V]{Key: key}
	if k.hasEntries() {
		if old, err = k.Find(w, key); err != nil {
			return err
		}
	}
	return k.Replace(w, old, value)
}

// Replace is Put in the place of a record as this transaction has found it, which saves reading it again.
func (k *Kind[V]) Replace(w Writer, old Record[V], value V) error {
	next := Record[V]{Value: value, Found: true}
	if k.due != nil {
		next.listed = listAt(InstantOf(k.due(value)), old.listed)
	}
	return k.replace(w, old, next)
}

// Delete removes those of the records that are there.
func (k *Kind[V]) Delete(w Writer, keys ...Key) error {
	found, err := k.FindAll(w, keys...)
	if err != nil {
		return err
	}
	return k.Drop(w, found...)
}

// Drop is Delete for records as this transaction has found them.
func (k *Kind[V]) Drop(w Writer, found ...Record[V]) error {
	for _, old := range found {
		if !old.Found {
			continue
		} else if err := k.replace(w, old, Record[V]{}); err != nil {
			return err
		}
	}
	return nil
}

// Change is Update for storing what change makes of a record's value.
func (k *Kind[V]) Change(ctx context.Context, db kv.DB, key Key, change func(*V)) error {
	return k.Update(ctx, db, key, func(w Writer) error {
		value, err := k.Get(w, key)
		if err != nil {
			return err
		}
		change(&value)
		return k.Put(w, key, value)
	})
}
