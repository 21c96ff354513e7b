package storage_test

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
	"memorybot/internal/test/storetest"
	"memorybot/storage"
)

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
			store, err := storage.Open(t.Context(), location, storage.Options{Logger: slog.New(slog.NewTextHandler(&log, nil))})
			if err != nil {
				t.Fatal(err)
			}
			storetest.Expect(t, "name", store.String(), name)
			storetest.Expect(t, "ping and close", errors.Join(store.Ping(t.Context()), store.Close()), nil)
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
		storetest.Expect(t, "parse", err, nil)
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
		_, err := storage.Open(t.Context(), location, storage.Options{})
		storetest.ExpectFailure(t, err, nil, words...)
	}
	_, err := storage.Open(t.Context(), missing, storage.Options{MustExist: true})
	storetest.ExpectFailure(t, err, fs.ErrNotExist, missing)
	left, _ := os.ReadDir(dir)
	storetest.Expect(t, "files made", len(left), 0)
}

func TestAFileInUseIsRefusedByName(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	_, err := storage.Open(t.Context(), f.String(), storage.Options{})
	storetest.ExpectFailure(t, err, storage.ErrInUse, f.String())
	_, _, err = storage.Compact(t.Context(), f.String())
	storetest.ExpectFailure(t, err, storage.ErrInUse, f.String())
	f.OK(f.Ping(t.Context()))
}
