package conformance_test

import (
	"context"
	"errors"
	"log/slog"
	"path/filepath"
	"sync"
	"testing"

	"memorybot/internal/records/kv"
	"memorybot/internal/test/pgtest"
	"memorybot/internal/test/testkit"
	"memorybot/storage/internal/bolt"
	"memorybot/storage/internal/postgres"
)

var errRefused = errors.New("refused")

// opener opens the same database each time.
type opener func() kv.DB

// eachBackend runs a test against every backend.
func eachBackend(t *testing.T, test func(*testing.T, opener)) {
	t.Run("bbolt", func(t *testing.T) {
		path := filepath.Join(t.TempDir(), "memory.db")
		_, err := bolt.CreateIfMissing(path)
		must(t, err)
		test(t, func() kv.DB {
			db, err := bolt.Open(t.Context(), path, slog.New(slog.DiscardHandler))
			must(t, err)
			t.Cleanup(func() { must(t, db.Close()) })
			return db
		})
	})
	for route, newURL := range pgtest.Routes {
		t.Run(route, func(t *testing.T) {
			url := newURL(t)
			test(t, func() kv.DB {
				db, err := postgres.Open(t.Context(), url, false)
				must(t, err)
				t.Cleanup(func() { must(t, db.Close()) })
				return db
			})
		})
	}
}

var must = testkit.Must

func put(t *testing.T, db kv.DB, key, value string) {
	t.Helper()
	must(t, db.Update(t.Context(), []byte(key), nil, func(w kv.Writer) error {
		w.Put([]byte(key), []byte(value))
		return nil
	}))
}

func wantValue(t *testing.T, db kv.DB, key, want string) {
	t.Helper()
	must(t, db.View(t.Context(), func(r kv.Reader) error {
		values, err := r.Get([]byte(key))
		if err == nil && string(values[0]) != want {
			t.Errorf("%s holds %q, want %q", key, values[0], want)
		}
		return err
	}))
}

func TestFailuresSpoilNoOtherWriter(t *testing.T) {
	eachBackend(t, func(t *testing.T, open opener) {
		db, key := open(), []byte("count")
		var wg sync.WaitGroup
		for i := range 90 {
			wg.Go(func() {
				defer func() {
					if cause := recover(); (cause == "boom") != (i%3 == 2) {
						t.Errorf("writer %d recovered %v", i, cause)
					}
				}()
				want := []error{nil, errRefused, nil}[i%3]
				err := db.Update(t.Context(), key, [][]byte{key}, func(w kv.Writer) error {
					if err := testkit.Increment(w, key); err != nil {
						return err
					}
					if i%3 == 2 {
						panic("boom")
					}
					return want
				})
				if !errors.Is(err, want) {
					t.Errorf("writer %d got %v, want %v", i, err, want)
				}
			})
		}
		wg.Wait()
		wantValue(t, db, "count", "30")
	})
}

func TestASecondLockGuardsAnExpectedKey(t *testing.T) {
	eachBackend(t, func(t *testing.T, open opener) {
		db, shared := open(), []byte("shared")
		var wg sync.WaitGroup
		for i := range 60 {
			wg.Go(func() {
				err := db.Update(t.Context(), []byte{byte(i)}, [][]byte{shared}, func(w kv.Writer) error {
					return testkit.Increment(w, shared)
				})
				if err != nil {
					t.Error(err)
				}
			})
		}
		wg.Wait()
		wantValue(t, db, "shared", "60")
	})
}

func TestViewsAndWritersDoNotWaitForEachOther(t *testing.T) {
	eachBackend(t, func(t *testing.T, open opener) {
		db := open()
		put(t, db, "a", "old")
		put(t, db, "b", "old")
		must(t, db.View(t.Context(), func(r kv.Reader) error {
			_, err := r.Get([]byte("a"))
			must(t, err)
			put(t, db, "b", "new")
			values, err := r.Get([]byte("b"))
			if err == nil && string(values[0]) != "old" {
				t.Errorf("a snapshot saw %q", values[0])
			}
			return err
		}))

		writing, release, done := make(chan struct{}), make(chan struct{}), make(chan error)
		announce := sync.OnceFunc(func() { close(writing) })
		go func() {
			done <- db.Update(t.Context(), []byte("a"), nil, func(w kv.Writer) error {
				w.Put([]byte("a"), []byte("new"))
				announce()
				<-release
				return nil
			})
		}()
		<-writing
		wantValue(t, db, "a", "old")
		close(release)
		must(t, <-done)
		wantValue(t, db, "a", "new")
	})
}

func TestAContextCancelsOnlyBeforeTheRunThatCounts(t *testing.T) {
	eachBackend(t, func(t *testing.T, open opener) {
		db, key := open(), []byte("count")
		ctx, cancel := context.WithCancel(t.Context())
		must(t, db.Update(ctx, key, [][]byte{key}, func(w kv.Writer) error { // so that its first run counts
			queued, giveUp := context.WithCancel(t.Context())
			go giveUp()
			err := db.Update(queued, key, nil, func(w kv.Writer) error { return testkit.Increment(w, key) })
			if !errors.Is(err, context.Canceled) {
				t.Errorf("an Update that waited for the lock returned %v", err)
			}
			cancel()
			return testkit.Increment(w, key)
		}))
		put(t, db, "later", "x")
		wantValue(t, db, "count", "1")
	})
}

func TestAWriteThatCannotBeStoredFailsItsTransaction(t *testing.T) {
	eachBackend(t, func(t *testing.T, open opener) {
		db := open()
		for name, bad := range map[string]kv.Pair{
			"empty key":   {Value: []byte("x")},
			"long key":    {Key: make([]byte, kv.MaxKeySize+1), Value: []byte("x")},
			"empty value": {Key: []byte("x")},
		} {
			err := db.Update(t.Context(), nil, nil, func(w kv.Writer) error {
				w.Put([]byte("good"), []byte("x"))
				w.Put(bad.Key, bad.Value)
				return nil
			})
			if err == nil {
				t.Errorf("%s: accepted", name)
			}
			wantValue(t, db, "good", "")
		}
		put(t, db, "good", "x")
	})
}

func TestCloseKeepsTheDataAndRefusesMore(t *testing.T) {
	eachBackend(t, func(t *testing.T, open opener) {
		db := open()
		put(t, db, "a", "kept")
		must(t, db.Close())
		updateErr := db.Update(t.Context(), nil, nil, func(kv.Writer) error { return nil })
		viewErr := db.View(t.Context(), func(kv.Reader) error { return nil })
		if !errors.Is(updateErr, kv.ErrClosed) || !errors.Is(viewErr, kv.ErrClosed) {
			t.Errorf("after Close: %v, and %v", updateErr, viewErr)
		}
		wantValue(t, open(), "a", "kept")
	})
}
