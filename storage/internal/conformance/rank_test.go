package conformance_test

import (
	"cmp"
	"log/slog"
	"maps"
	"math"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"testing"

	"memorybot/internal/records/kv"
	"memorybot/internal/scores/rank"
	"memorybot/internal/test/testkit"
	"memorybot/storage/internal/bolt"
)

func TestRanksHoldAcrossEveryDigit(t *testing.T) {
	path := filepath.Join(t.TempDir(), "rank.db")
	_, err := bolt.CreateIfMissing(path)
	testkit.Must(t, err)
	db, err := bolt.Open(t.Context(), path, slog.New(slog.DiscardHandler))
	testkit.Must(t, err)
	defer db.Close()

	index, table := rank.Index("x\xff"), rank.Table{0xff}
	random := rand.New(rand.NewPCG(1, 2))
	edges := []int32{math.MinInt32, -1 << 16, -256, 0, 256, 1 << 16, 1 << 24}
	// More entries than Search reads at once, bunched where a digit carries.
	const batch = 100
	entries := make([]rank.Entry, 42*batch)
	for round := range 2 {
		for first := 0; first < len(entries); first += batch {
			before := slices.Clone(entries[first : first+round*batch])
			after := entries[first : first+batch]
			for i := range after {
				value := edges[random.IntN(len(edges))] + random.Int32N(5) - 2
				after[i] = rank.Entry{Table: table, Value: value, ID: math.MaxUint64 - uint64(first+i)}
			}
			testkit.Must(t, db.Update(t.Context(), index, nil, func(w kv.Writer) error { return index.Replace(w, before, after) }))
		}
	}
	slices.SortFunc(entries, func(a, b rank.Entry) int { return cmp.Or(cmp.Compare(a.Value, b.Value), cmp.Compare(a.ID, b.ID)) })

	testkit.Must(t, db.View(t.Context(), func(r kv.Reader) error {
		top, err := index.Top(r, table, len(entries)+1)
		testkit.Must(t, err)
		if !slices.Equal(top, entries) {
			t.Error("the table is not in order of value and id")
		}
		distinct := slices.CompactFunc(top, func(a, b rank.Entry) bool { return a.Value == b.Value })
		ranks, total, err := index.Ranks(r, table, distinct)
		testkit.Must(t, err)
		for i, e := range distinct {
			want := 1 + slices.IndexFunc(entries, func(other rank.Entry) bool { return other.Value == e.Value })
			if ranks[i] != want || total != len(entries) {
				t.Fatalf("%d ranks %d of %d, want %d of %d", e.Value, ranks[i], total, want, len(entries))
			}
		}
		last := entries[len(entries)-1:]
		found, err := index.Search(r, last[0].ID)
		if !slices.Equal(found, last) {
			t.Errorf("Search found %v, want %v", found, last)
		}
		return err
	}))
}

func TestTiesRankAsANaiveSortDoesEvenWithDamagedCounts(t *testing.T) {
	index, table, store := rank.Index("x"), rank.Table{1}, model{}
	random := rand.New(rand.NewPCG(3, 4))
	ties := []rank.Tie{0, 0, 1, 255, 256, 257, 1 << 16, 1 << 24, math.MaxUint32}
	byMerit := func(a, b rank.Entry) int {
		return cmp.Or(cmp.Compare(a.Value, b.Value), cmp.Compare(cmp.Or(int64(a.Tie), math.MaxInt64), cmp.Or(int64(b.Tie), math.MaxInt64)))
	}
	expect := func(what string, got []rank.Entry, err error, want []rank.Entry) {
		t.Helper()
		if err != nil || !slices.Equal(got, want) {
			t.Fatalf("%s: got %v, %v, want %v", what, got, err, want)
		}
	}
	var entries []rank.Entry
	for step := range 200 {
		e := rank.Entry{Table: table, Value: random.Int32N(3) - 1, Tie: ties[random.IntN(len(ties))], ID: 1 + random.Uint64N(30)}
		after := append(slices.DeleteFunc(slices.Clone(entries), func(old rank.Entry) bool { return old.ID == e.ID }), e)
		slices.SortFunc(after, func(a, b rank.Entry) int { return cmp.Or(byMerit(a, b), cmp.Compare(a.ID, b.ID)) })
		for _, key := range slices.Sorted(maps.Keys(store)) {
			if step >= 100 && random.IntN(20) == 0 {
				store[key] = []byte("rubbish")
			}
		}
		testkit.Must(t, index.Replace(store, entries, after))
		entries = after

		ranks, total, err := index.Ranks(store, table, entries)
		testkit.Must(t, err)
		for i, e := range entries {
			if want, _ := slices.BinarySearchFunc(entries, e, byMerit); ranks[i] != want+1 || total != len(entries) {
				t.Fatalf("step %d: %v ranks %d of %d in %v", step, e, ranks[i], total, entries)
			}
		}
		const page = 7
		at := random.IntN(len(entries))
		got, err := index.After(store, entries[at], page)
		expect("the next page", got, err, entries[at+1:min(len(entries), at+1+page)])
		got, err = index.Before(store, entries[at], page)
		expect("the page before", got, err, entries[max(0, at-page):at])
		got, err = index.TiedAfter(store, entries[0], len(entries))
		expect("level with the first", got, err, slices.DeleteFunc(slices.Clone(entries[1:]), func(e rank.Entry) bool { return byMerit(e, entries[0]) != 0 }))
	}
	testkit.Must(t, index.Replace(store, entries, nil))
	if len(store) > 0 {
		t.Errorf("an empty table keeps %d records", len(store))
	}
}
