package storage

import (
	"bytes"
	"errors"
	"io/fs"
	"log/slog"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"memorybot/internal/test/pgtest"
)

// expectFailure checks an error's kind, unless that is nil, and its words.
func expectFailure(t *testing.T, err, kind error, words ...string) {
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

func fileBytes(t testing.TB, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestTheLogNamesTheDatabaseAndSaysWhenItIsNew(t *testing.T) {
	twice := func(t *testing.T, location, name string) {
		for _, want := range []string{"new, empty", "opened"} {
			var log bytes.Buffer
			store, err := Open(t.Context(), location, Options{Logger: slog.New(slog.NewTextHandler(&log, nil))})
			if err != nil {
				t.Fatal(err)
			}
			expect(t, "name", store.String(), name)
			expect(t, "ping and close", errors.Join(store.Ping(t.Context()), store.Close()), nil)
			if text := log.String(); !strings.Contains(text, want) || !strings.Contains(text, "database="+name+"\n") {
				t.Errorf("the log should say %q of %s: %s", want, name, text)
			}
		}
	}
	t.Run("bbolt", func(t *testing.T) {
		dir := t.TempDir()
		t.Chdir(dir)
		twice(t, "memory.db", filepath.Join(dir, "memory.db"))
	})
	t.Run("postgres", func(t *testing.T) {
		u, err := url.Parse(pgtest.URL(t))
		expect(t, "parse", err, nil)
		if _, has := u.User.Password(); !has {
			u.User = url.UserPassword(u.User.Username(), "secret")
		}
		twice(t, u.String(), u.Scheme+"://"+u.User.Username()+"@"+u.Host+u.Path)
	})
}

func TestOpenExplainsABadLocation(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	missing := filepath.Join(dir, "missing")
	for location, words := range map[string][]string{
		"":                                  {"empty"},
		dir:                                 {dir, "folder"},
		missing + "/":                       {missing, "folder"},
		filepath.Join(missing, "memory.db"): {"mkdir -p " + missing, "uid"},
		"postgre://bot:secret@db/memory":    {"malformed"},
	} {
		_, err := Open(t.Context(), location, Options{})
		expectFailure(t, err, nil, words...)
	}
	_, err := Open(t.Context(), missing, Options{MustExist: true})
	expectFailure(t, err, fs.ErrNotExist, missing)
	left, _ := os.ReadDir(dir)
	expect(t, "files made", len(left), 0)
}

func TestAFileInUseIsRefusedByName(t *testing.T) {
	t.Parallel()
	f := newFixture(t, fileLocation(t))
	_, err := Open(t.Context(), f.String(), Options{})
	expectFailure(t, err, ErrInUse, f.String())
	_, _, err = Compact(t.Context(), f.String())
	expectFailure(t, err, ErrInUse, f.String())
	f.ok(f.Ping(t.Context()))
}
