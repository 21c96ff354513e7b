// Package storetest gives tests a real store, and a look at its bytes.
package storetest

import (
	"bytes"
	"errors"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"memorybot/internal/records"
	"memorybot/internal/records/kv"
	"memorybot/internal/test/pgtest"
	"memorybot/internal/test/testkit"
	"memorybot/storage"
)

// Store is a real store, whose own methods end the test on an error.
type Store struct {
	*storage.Store
	DB records.DB
	T  testing.TB
}

// File names a database file that lasts as long as the test.
func File(t testing.TB) string { return filepath.Join(t.TempDir(), "memory.db") }

// New opens an empty file.
func New(t testing.TB) Store { return Open(t, File(t)) }

// Open opens a store until the test ends.
func Open(t testing.TB, location string) Store {
	t.Helper()
	return OpenWith(t, location, storage.Options{})
}

// OpenWith is Open with options.
func OpenWith(t testing.TB, location string, options storage.Options) Store {
	t.Helper()
	store, err := storage.Open(t.Context(), location, options)
	testkit.Must(t, err)
	t.Cleanup(func() { testkit.Must(t, store.Close()) })
	return Store{store, store.Records(), t}
}

// Backends are ways to make a new database, by name.
type Backends map[string]func(testing.TB) string

var (
	// Both is enough for a feature.
	Both = Backends{"bbolt": File, "postgres": pgtest.URL}
	// All is for the packages whose transactions a pooler could upset.
	All = Backends{"bbolt": File, "postgres": pgtest.URL, "pgbouncer": pgtest.PooledURL}
)

// Run runs a test on an empty store of each backend, beside other tests.
func (b Backends) Run(t *testing.T, test func(*testing.T, Store)) {
	t.Parallel()
	for name, location := range b {
		t.Run(name, func(t *testing.T) { test(t, Open(t, location(t))) })
	}
}

// Expect ends the test unless two values are equal. Empty equals nil.
func Expect[T any](t testing.TB, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got, cmpopts.EquateEmpty()); diff != "" {
		t.Fatalf("%s (-want +got):\n%s", what, diff)
	}
}

// ExpectFailure checks an error's kind, unless that is nil, and its words.
func ExpectFailure(t testing.TB, err, kind error, words ...string) {
	t.Helper()
	if err == nil || kind != nil && !errors.Is(err, kind) {
		t.Fatalf("got %v, want a failure (%v)", err, kind)
	}
	for _, word := range words {
		if !strings.Contains(err.Error(), word) {
			t.Errorf("the error should mention %q: %v", word, err)
		}
	}
}

// OK ends the test on an error.
func (s Store) OK(err error) {
	s.T.Helper()
	testkit.Must(s.T, err)
}

// Reader reads outside a transaction.
func (s Store) Reader() records.Reader { return records.Latest(s.T.Context(), s.DB) }

// Do runs a transaction.
func (s Store) Do(fn func(records.Writer) error) {
	s.T.Helper()
	s.OK(s.Try(fn))
}

// Try is Do for a transaction that may fail.
func (s Store) Try(fn func(records.Writer) error) error {
	return s.DB.Update(s.T.Context(), []byte("test"), nil, fn)
}

// Contents returns every record but the database's own.
func (s Store) Contents() []kv.Pair {
	s.T.Helper()
	pairs, err := s.Reader().Scan(kv.Range{From: []byte{1}})
	s.OK(err)
	return pairs
}

// Mentions counts the records that hold some bytes, in their key or value.
func (s Store) Mentions(needle []byte) (count int) {
	s.T.Helper()
	for _, pair := range s.Contents() {
		if bytes.Contains(pair.Key, needle) || bytes.Contains(pair.Value, needle) {
			count++
		}
	}
	return count
}

// Census counts the records of each kind that the test's program declares.
func (s Store) Census() records.Census {
	s.T.Helper()
	census, err := records.TakeCensus(func(yield func(key, value []byte) error) (err error) {
		for _, pair := range s.Contents() {
			err = errors.Join(err, yield(pair.Key, pair.Value))
		}
		return err
	})
	s.OK(err)
	return census
}

// Value returns what is stored under a key, or nil.
func (s Store) Value(key []byte) []byte {
	s.T.Helper()
	values, err := s.Reader().Get(key)
	s.OK(err)
	return values[0]
}

// Overwrite stores a value as it is, or deletes the key if the value is nil.
func (s Store) Overwrite(key, value []byte) {
	s.T.Helper()
	s.Do(func(w records.Writer) error {
		if value == nil {
			w.Delete(key)
		} else {
			w.Put(key, value)
		}
		return nil
	})
}

// Spoil damages a record.
func (s Store) Spoil(key []byte) { s.Overwrite(key, []byte("not a sealed record")) }

// FromLater stores a record in the format of a later release, and returns its bytes.
func (s Store) FromLater(key []byte) []byte {
	value := kv.SealAs(kv.Format+1, key, []byte("later"))
	s.Overwrite(key, value)
	return value
}

// Erase deletes what is a server's or a user's.
func (s Store) Erase(whose records.Key, now time.Time) error {
	return records.Erase(s.T.Context(), s.DB, whose, now)
}

// Due lists up to limit records of a kind that are due by a time.
func (s Store) Due(kind records.Timer, by time.Time, limit int) (keys []records.Key) {
	s.T.Helper()
	overdue, err := kind.Overdue(s.T.Context(), s.DB, by, limit)
	s.OK(err)
	for _, record := range overdue {
		keys = append(keys, record.Key)
	}
	return keys
}

// Expire deletes what has expired by a time, as the schedule would.
func (s Store) Expire(now time.Time) {
	s.T.Helper()
	for _, kind := range records.Timers() {
		if kind.Expires() {
			for _, key := range s.Due(kind, now, 1<<20) {
				s.OK(kind.Expire(s.T.Context(), s.DB, key, now))
			}
		}
	}
}
