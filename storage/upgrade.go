package storage

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"memorybot/internal/clock"
	"memorybot/internal/dburl"
	"memorybot/internal/private"
	"memorybot/internal/records"
	"memorybot/internal/records/kv"
	"memorybot/storage/internal/bolt"
	"memorybot/storage/internal/older"
	"memorybot/storage/internal/postgres"
)

const (
	copyLife = 30 * 24 * time.Hour
	// olderWait is enough for the lease of a killed process to end.
	olderWait = 12 * time.Second
)

// writeGuard raises the format before the first change. Nothing else raises
// it: a backup, a restore, a compaction and a migration keep their source's.
type writeGuard struct {
	backend
	store    *Store
	starting sync.Mutex
	started  atomic.Bool
}

func (g *writeGuard) Update(ctx context.Context, lock []byte, expected [][]byte, fn func(kv.Writer) error) error {
	if err := g.Upgrade(ctx); err != nil {
		return err
	}
	return g.backend.Update(ctx, lock, expected, fn)
}

// Upgrade implements records.DB.
func (g *writeGuard) Upgrade(ctx context.Context) error {
	if g.started.Load() {
		return nil
	}
	g.starting.Lock()
	defer g.starting.Unlock()
	var kept string
	err := kv.RetryWhile(ctx, ErrInUse, 250*time.Millisecond, olderWait, func() (err error) {
		kept, err = g.store.keepCopy(ctx)
		return err
	})
	if err == nil && kept != "" {
		err = older.Begin(ctx, g.backend)
	}
	if err != nil {
		return err
	}
	raised, err := g.StartWriting(ctx)
	if err != nil {
		return err
	}
	if raised {
		g.store.log.Warn("raised the database's format; older versions of memorybot can open only the copy, which stays for 30 days",
			"format", kv.Format, "copy", kept)
	}
	err = older.Convert(ctx, g.backend)
	g.started.Store(err == nil)
	return err
}

// keepCopy copies a database that is in an earlier format, and returns the copy's path.
func (s *Store) keepCopy(ctx context.Context) (string, error) {
	format, err := s.storedFormat(ctx)
	if err != nil || format == kv.Format {
		return "", err
	}
	path := copyName(s.location, s.copyFolder, format)
	if err = s.checkAlone(ctx); err == nil {
		err = s.writeCopy(ctx, path, format)
	}
	if err != nil {
		return "", fmt.Errorf("%s stays in format %d: %w", s.name, format, err)
	}
	return path, nil
}

func (s *Store) writeCopy(ctx context.Context, path string, format byte) error {
	s.log.Info("copying the database before its format is raised", "copy", path)
	err := private.MkdirAll(filepath.Dir(path))
	if err == nil {
		_, err = putFile(ctx, path, false, func() (*bolt.Draft, error) {
			return newDraft(path, format, func(yield func(key, value []byte) error) error {
				if err := older.WithoutNote(s.soundRecords(ctx))(yield); err != nil {
					return err
				}
				// Another process may have begun to write meanwhile.
				if now, err := s.storedFormat(ctx); err != nil || now != format {
					return cmp.Or(err, ErrInUse)
				}
				return s.checkAlone(ctx)
			})
		})
	}
	switch {
	case err == nil, errors.Is(err, fs.ErrExist): // another replica was first
		return nil
	case errors.Is(err, ErrInUse), errors.Is(err, ErrDamaged):
		return err
	case dburl.Like(s.location):
		return fmt.Errorf("the copy to go back to, which goes in backup.dir or else the working folder, could not be made: %w", err)
	default:
		return fmt.Errorf("the copy to go back to could not be made: %w", err)
	}
}

// checkAlone fails while another process writes to PostgreSQL. An older release
// reads the format only as it starts, so it would not notice it being raised.
func (s *Store) checkAlone(ctx context.Context) error {
	if !dburl.Like(s.location) {
		return nil
	}
	inUse, err := InUse(ctx, s.location)
	if inUse {
		return postgres.ErrOlderRunning
	}
	return err
}

func (s *Store) storedFormat(ctx context.Context) (byte, error) {
	return records.View(ctx, s.db, func(r kv.Reader) (byte, error) {
		values, err := r.Get([]byte(kv.FormatKey))
		if err == nil {
			err = kv.CheckFormat(values[0])
		}
		if err != nil {
			return 0, err
		}
		return values[0][0], nil
	})
}

// copyName is beside a database file, or for PostgreSQL in the folder.
func copyName(location, folder string, format byte) string {
	stem := location
	if dburl.Like(location) {
		stem = filepath.Join(folder, "postgres")
	} else if target, err := filepath.EvalSymlinks(location); err == nil {
		stem = target
	}
	if absolute, err := filepath.Abs(stem); err == nil {
		stem = absolute
	}
	return fmt.Sprintf("%s.format%d", stem, format)
}

// UpgradeCopies lists the copies that [Open] kept as it raised the format of
// the database at location, with folder as its [Options.CopyFolder].
func UpgradeCopies(location, folder string) (paths []string) {
	for format := byte(1); format < kv.Format; format++ {
		for _, folder := range []string{folder, ""} { // the folder may have been chosen since
			path := copyName(location, folder, format)
			if info, err := os.Stat(path); err == nil && info.Mode().IsRegular() {
				paths = append(paths, path)
			}
		}
	}
	return slices.Compact(paths)
}

// ExpireCopies removes each of the store's [UpgradeCopies] once it is 30 days
// old, until ctx ends.
func (s *Store) ExpireCopies(ctx context.Context) {
	for {
		for _, path := range UpgradeCopies(s.location, s.copyFolder) {
			if info, err := os.Stat(path); err != nil || time.Since(info.ModTime()) < copyLife {
				continue
			}
			if err := os.Remove(path); err == nil {
				s.log.Info("removed the copy from before the upgrade", "file", path)
			} else if !errors.Is(err, fs.ErrNotExist) {
				s.log.Warn("the copy from before the upgrade could not be removed", "error", err)
			}
		}
		if clock.Sleep(ctx, time.Hour) != nil {
			return
		}
	}
}
