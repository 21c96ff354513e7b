package records

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"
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
	spec   Spec[V]
	layout layout
	tag    tag
	due    func(V) time.Time // Due or Expires
}

// declared is a Kind, whatever it holds.
type declared interface {
	Timer
	Erase(ctx context.Context, db DB, whose Key, now time.Time) error
	about() (layout, tag, Stage)
	timed() bool
	holds(r Reader, whose Key) (bool, error)
	export(r Reader, user game.Player) ([]exported, error)
}

// kinds is in the order of erasing. Nothing changes it once the program runs.
var kinds []declared

// Declare adds a kind of record. Call it as the program starts.
func Declare[V any](spec Spec[V]) *Kind[V] {
	k := &Kind[V]{spec: spec, layout: parseLayout(spec.Key), due: spec.Due}
	if k.tag = tagOf(k.Raw(Key{})); spec.Expires != nil {
		k.due = spec.Expires
	}
	if slices.ContainsFunc(kinds, func(other declared) bool {
		_, tag, _ := other.about()
		return tag == k.tag || other.String() == spec.Name
	}) {
		panic("another kind of record has the name " + spec.Name + ", or the letter of " + spec.Key)
	}
	if spec.Mentions != nil && (spec.Erase == nil || spec.Export == nil) {
		panic(spec.Name + " mentions users, and so needs Erase and Export")
	}
	kinds = append(kinds, k)
	slices.SortStableFunc(kinds, func(a, b declared) int {
		_, _, first := a.about()
		_, _, second := b.about()
		return cmp.Compare(first, second)
	})
	return k
}

func (k *Kind[V]) about() (layout, tag, Stage) { return k.layout, k.tag, k.spec.Stage }

func (k *Kind[V]) String() string { return k.spec.Name }

// Raw returns a key as it is stored.
func (k *Kind[V]) Raw(key Key) []byte { return k.layout.write(key) }

// LockOf names the lock that guards a record.
func (k *Kind[V]) LockOf(key Key) []byte {
	if k.spec.Lock != nil {
		return k.spec.Lock(key)
	}
	return k.Raw(key)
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

func (k *Kind[V]) raws(keys []Key) [][]byte {
	raws := make([][]byte, len(keys))
	for i, key := range keys {
		raws[i] = k.Raw(key)
	}
	return raws
}

func decodeEach[V any](keys []Key, raws, values [][]byte) (found []Record[V], err error) {
	found = make([]Record[V], len(keys))
	for i := 0; i < len(keys) && err == nil; i++ {
		found[i], err = decode[V](keys[i], kv.Pair{Key: raws[i], Value: values[i]})
	}
	return found, err
}

// Under is the range of the records whose keys agree with key up to and including a field.
func (k *Kind[V]) Under(key Key, last Field) kv.Range {
	return kv.Prefix(k.layout.through(last).write(key))
}

// All is the range of every record of a kind whose key does not begin with g.
func (k *Kind[V]) All() kv.Range { return kv.Prefix(k.tag[:1]) }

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

// Update runs fn in a transaction that holds a record's lock, and returns nil
// only once its writes are durable. If fn fails, nothing changes. It may run
// more than once, so it must do no I/O and set its results afresh.
func (k *Kind[V]) Update(ctx context.Context, db kv.DB, key Key, fn func(Writer) error) error {
	return db.Update(ctx, k.LockOf(key), [][]byte{k.Raw(key)}, fn)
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
