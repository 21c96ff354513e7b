package backup_test

import (
	"context"
	"errors"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/google/go-cmp/cmp"

	"memorybot/internal/host/backup"
)

const day = 24 * time.Hour

// A synctest bubble's clock starts at midnight on 1 January 2000.
func daily(t *testing.T) backup.Schedule {
	return backup.Schedule{
		Dir: filepath.Join(t.TempDir(), "backups"), Every: day, Keep: 2, Name: "memory",
		Save: func(_ context.Context, path string) error { return os.WriteFile(path, nil, 0o600) },
		Log:  slog.New(slog.NewTextHandler(t.Output(), nil)),
	}
}

func runFor(t *testing.T, s backup.Schedule, d time.Duration) {
	ctx, cancel := context.WithTimeout(t.Context(), d)
	defer cancel()
	s.Run(ctx)
}

func wantFiles(t *testing.T, dir string, want ...string) {
	t.Helper()
	entries, err := os.ReadDir(dir)
	if err != nil {
		t.Fatal(err)
	}
	var got []string
	for _, entry := range entries {
		got = append(got, entry.Name())
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("files (-want +got):\n%s", diff)
	}
}

func TestRestartsChangeNothing(t *testing.T) {
	for _, uptime := range []time.Duration{77 * time.Minute, 77 * time.Hour} {
		synctest.Test(t, func(t *testing.T) {
			s := daily(t)
			for range 77 * time.Hour / uptime {
				runFor(t, s, uptime)
			}
			wantFiles(t, s.Dir, "memory-auto-20000103T000000Z.db", "memory-auto-20000104T000000Z.db")
		})
	}
}

func TestOnlyItsOwnFilesAreRemoved(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := daily(t)
		if err := s.Prepare(); err != nil {
			t.Fatal(err)
		}
		others := []string{
			"19990101T000000Z.db",
			"memory-auto-19990101T000000Z.db.gz",
			"memory-auto-20300101T000000Z.db", // from a wrong clock
			"memory.db",
			"other-auto-19990101T000000Z.db",
		}
		for _, name := range append(others, "memory-auto-19990101T000000Z.db") {
			if err := s.Save(t.Context(), filepath.Join(s.Dir, name)); err != nil {
				t.Fatal(err)
			}
		}
		s.Keep = 1
		runFor(t, s, time.Hour)
		wantFiles(t, s.Dir, slices.Insert(others, 2, "memory-auto-20000101T000000Z.db")...)
	})
}

func TestFailuresAreRetriedAndCostNoOldBackup(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := daily(t)
		save, mended := s.Save, time.Now().Add(5*day+time.Minute)
		runFor(t, s, time.Hour)
		s.Save = func(ctx context.Context, path string) error {
			if time.Now().Before(mended) {
				return errors.New("the disk is full")
			}
			return save(ctx, path)
		}
		s.Log = slog.New(slog.DiscardHandler)
		runFor(t, s, 5*day)
		wantFiles(t, s.Dir, "memory-auto-20000101T000000Z.db", "memory-auto-20000106T001500Z.db")
	})
}

func TestAFolderThatCannotBeMadeIsNamed(t *testing.T) {
	s := daily(t)
	if err := os.WriteFile(s.Dir, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	if err := s.Prepare(); err == nil || !strings.Contains(err.Error(), s.Dir+" as uid") {
		t.Errorf("got %v", err)
	}
}
