package bolt

import (
	"bytes"
	"context"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"memorybot/internal/records/kv"
	"memorybot/internal/test/testkit"
)

var must, eventually = testkit.Must, testkit.Eventually

func quiet() *slog.Logger { return slog.New(slog.DiscardHandler) }

func gameKey(n int) []byte { return fmt.Appendf(nil, "game/%08d", n) }

// gameValue is about the size of a stored game.
func gameValue(n int) []byte { return kv.Seal(gameKey(n), bytes.Repeat([]byte{'g'}, 250)) }

// newFile makes a database with that many games, and returns its path.
func newFile(t testing.TB, games int) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "memory.db")
	draft, err := NewDraft(path, func(yield func(key, value []byte) error) error {
		for n := range games {
			must(t, yield(gameKey(n), gameValue(n)))
		}
		return nil
	})
	must(t, err)
	defer draft.Discard()
	must(t, draft.Create())
	return path
}

func open(t testing.TB, path string) *DB {
	t.Helper()
	d, err := Open(t.Context(), path, quiet())
	must(t, err)
	t.Cleanup(func() { must(t, d.Close()) })
	return d
}

func putGames(d *DB, games ...int) error {
	return d.Update(context.Background(), nil, nil, func(w kv.Writer) error {
		for _, n := range games {
			w.Put(gameKey(n), gameValue(n))
		}
		return nil
	})
}

func hasGame(t testing.TB, d *DB, n int) (found bool) {
	t.Helper()
	must(t, d.View(t.Context(), func(r kv.Reader) error {
		values, err := r.Get(gameKey(n))
		found = err == nil && bytes.Equal(values[0], gameValue(n))
		return err
	}))
	return found
}

func readFile(t testing.TB, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	return data
}

func wantMention(t testing.TB, err error, words ...string) {
	t.Helper()
	for _, word := range words {
		if err == nil || !strings.Contains(err.Error(), word) {
			t.Errorf("the error should mention %q: %v", word, err)
		}
	}
}
