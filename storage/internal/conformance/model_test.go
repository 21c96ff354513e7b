package conformance_test

import (
	"bytes"
	"errors"
	"maps"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"pgregory.net/rapid"

	"memorybot/internal/records/kv"
	"memorybot/internal/test/property"
)

// model is what a database must behave like.
type model map[string][]byte

func (m model) Get(keys ...[]byte) ([][]byte, error) {
	values := make([][]byte, len(keys))
	for i, key := range keys {
		values[i] = m[string(key)]
	}
	return values, nil
}

func (m model) Scan(r kv.Range) ([]kv.Pair, error) {
	var pairs []kv.Pair
	for _, key := range slices.Sorted(maps.Keys(m)) {
		if key >= string(r.From) && (r.To == nil || key < string(r.To)) {
			pairs = append(pairs, kv.Pair{Key: []byte(key), Value: m[key]})
		}
	}
	if r.Reverse {
		slices.Reverse(pairs)
	}
	if r.Limit > 0 {
		pairs = pairs[:min(len(pairs), r.Limit)]
	}
	return pairs, nil
}

func (m model) Put(key, value []byte) { m[string(key)] = value }
func (m model) Delete(key []byte)     { delete(m, string(key)) }
func (model) Lock([]byte) error       { return nil }

// step is one operation. It returns what it read, and changes only a kv.Writer.
type step func(kv.Reader) ([]kv.Pair, error)

// Few keys, so that operations meet; and never one of the backends' own.
func drawKey(t *rapid.T) []byte {
	first := rapid.SampledFrom([]byte{1, 'a', 0xff}).Draw(t, "first")
	return append([]byte{first}, rapid.SliceOfN(rapid.SampledFrom([]byte{0, 'a', 0xff}), 0, 2).Draw(t, "rest")...)
}

func drawRead(t *rapid.T) step {
	if rapid.Bool().Draw(t, "get") {
		keys := rapid.SliceOfN(rapid.Custom(drawKey), 0, 4).Draw(t, "keys")
		return func(r kv.Reader) (pairs []kv.Pair, err error) {
			values, err := r.Get(keys...)
			for i, value := range values {
				pairs = append(pairs, kv.Pair{Key: keys[i], Value: value})
			}
			return pairs, err
		}
	}
	span := kv.Range{From: drawKey(t), Limit: rapid.IntRange(0, 4).Draw(t, "limit"), Reverse: rapid.Bool().Draw(t, "reverse")}
	if rapid.Bool().Draw(t, "bounded") {
		span.To = drawKey(t)
	}
	return func(r kv.Reader) ([]kv.Pair, error) { return r.Scan(span) }
}

func drawStep(t *rapid.T) step {
	key := drawKey(t)
	switch rapid.SampledFrom([]string{"put", "put", "put", "read", "read", "delete", "lock"}).Draw(t, "kind") {
	case "put":
		// Sizes on both sides of a page, to make pages split and merge.
		size := rapid.SampledFrom([]int{1, 900, 5000}).Draw(t, "size")
		value := bytes.Repeat([]byte{rapid.Byte().Draw(t, "fill")}, size)
		return func(r kv.Reader) ([]kv.Pair, error) { r.(kv.Writer).Put(key, value); return nil, nil }
	case "delete":
		return func(r kv.Reader) ([]kv.Pair, error) { r.(kv.Writer).Delete(key); return nil, nil }
	case "lock":
		return func(r kv.Reader) ([]kv.Pair, error) { return nil, r.(kv.Writer).Lock(key) }
	default:
		return drawRead(t)
	}
}

// compare runs the steps on both, and fails at the first difference.
func compare(steps []step, m model, r kv.Reader) error {
	for _, step := range steps {
		want, _ := step(m)
		got, err := step(r)
		if err != nil {
			return err
		}
		if diff := cmp.Diff(want, got, cmpopts.EquateEmpty(), cmp.Comparer(func(a, b kv.Pair) bool {
			return bytes.Equal(a.Key, b.Key) && bytes.Equal(a.Value, b.Value) && (a.Value == nil) == (b.Value == nil)
		})); diff != "" {
			return errors.New("(-model +database)\n" + diff)
		}
	}
	return nil
}

func scanAll(r kv.Reader) ([]kv.Pair, error) { return r.Scan(kv.Range{From: []byte{1}}) }

func deleteAll(w kv.Writer) error {
	pairs, err := scanAll(w)
	for _, pair := range pairs {
		w.Delete(bytes.Clone(pair.Key))
	}
	return err
}

func TestBehavesLikeAMap(t *testing.T) {
	eachBackend(t, func(t *testing.T, open opener) {
		db, ctx := open(), t.Context()
		property.Check(t, func(t *rapid.T) {
			if err := db.Update(ctx, nil, nil, deleteAll); err != nil {
				t.Fatal(err)
			}
			committed := model{}
			for range rapid.IntRange(1, 8).Draw(t, "transactions") {
				steps := rapid.SliceOfN(rapid.Custom(drawStep), 5, 20).Draw(t, "steps")
				expected := rapid.SliceOfN(rapid.Custom(drawKey), 0, 4).Draw(t, "expected")
				ending := rapid.SampledFrom([]error{nil, nil, nil, errRefused}).Draw(t, "ending")
				var next model
				err := db.Update(ctx, nil, expected, func(w kv.Writer) error {
					next = maps.Clone(committed)
					if err := compare(steps, next, w); err != nil {
						return err
					}
					return ending
				})
				if !errors.Is(err, ending) {
					t.Fatalf("Update: %v", err)
				}
				if ending == nil {
					committed = next
				}
				reads := []step{rapid.Custom(drawRead).Draw(t, "read"), scanAll}
				if err := db.View(ctx, func(r kv.Reader) error { return compare(reads, committed, r) }); err != nil {
					t.Fatalf("View: %v", err)
				}
			}
		})
		// Opening checks every page that all this has left behind.
		must(t, db.Close())
		open()
	})
}
