package records

import (
	"cmp"
	"context"
	"slices"
	"time"

	"memorybot/game"
	"memorybot/internal/records/kv"
)

// shelf is the part of a [Kind] that deals in keys, whatever the values are.
// It is not generic, since the compiler copies generic code for each kind.
type shelf struct {
	name     string
	layout   layout
	tag      tag
	lock     func(Key) []byte
	stage    Stage
	stays    bool
	mentions bool // its values hold users
	timed    bool // its records have a due time
	values   contents
}

// contents is what a shelf needs done with its values. Its Kind does that.
type contents interface {
	Timer
	timing(stored kv.Pair) (Record[Instant], error)
	erase(w Writer, keys []Key, whose Key, now time.Time) error
	relist(ctx context.Context, db kv.DB, key Key, entry []byte) error
	export(r Reader, user game.Player) ([]exported, error)
}

// kinds is in the order of erasing. Nothing changes it once the program runs.
var kinds []*shelf

func (k *shelf) declare(key string) {
	k.layout = parseLayout(key)
	k.tag = tagOf(k.Raw(Key{}))
	if slices.ContainsFunc(kinds, func(other *shelf) bool { return other.tag == k.tag || other.name == k.name }) {
		panic("another kind of record has the name " + k.name + ", or the letter of " + key)
	}
	kinds = append(kinds, k)
	slices.SortStableFunc(kinds, func(a, b *shelf) int { return cmp.Compare(a.stage, b.stage) })
}

func (k *shelf) String() string { return k.name }

// Raw returns a key as it is stored.
func (k *shelf) Raw(key Key) []byte { return k.layout.write(key) }

// LockOf names the lock that guards a record.
func (k *shelf) LockOf(key Key) []byte {
	if k.lock != nil {
		return k.lock(key)
	}
	return k.Raw(key)
}

func (k *shelf) raws(keys []Key) [][]byte {
	raws := make([][]byte, len(keys))
	for i, key := range keys {
		raws[i] = k.Raw(key)
	}
	return raws
}

// Under is the range of the records whose keys agree with key up to and including a field.
func (k *shelf) Under(key Key, last Field) kv.Range {
	return kv.Prefix(k.layout.through(last).write(key))
}

// All is the range of every record of a kind whose key does not begin with g.
func (k *shelf) All() kv.Range { return kv.Prefix(k.tag[:1]) }

// Update runs fn in a transaction that holds a record's lock, and returns nil
// only once its writes are durable. If fn fails, nothing changes. It may run
// more than once, so it must do no I/O and set its results afresh.
func (k *shelf) Update(ctx context.Context, db kv.DB, key Key, fn func(Writer) error) error {
	return db.Update(ctx, k.LockOf(key), [][]byte{k.Raw(key)}, fn)
}
