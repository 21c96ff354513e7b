// Package backup copies the database to files on a schedule.
package backup

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"time"

	"memorybot/internal/clock"
	"memorybot/internal/private"
)

const (
	stampLayout = "20060102T150405Z"
	// longestWait bounds a sleep, since timers stand still while a machine is
	// suspended. It is also how soon a failed backup is tried again.
	longestWait = 15 * time.Minute
)

// Schedule makes backups at intervals. Its only state is the names in Dir, so
// restarts neither put a backup off nor push old ones out early.
type Schedule struct {
	Dir   string
	Every time.Duration
	Keep  int
	// Name starts each file's name, so that several databases can share Dir.
	Name string
	// Save writes a backup that appears at the path whole or not at all.
	Save func(ctx context.Context, path string) error
	Log  *slog.Logger
}

// Prepare makes the folder if need be, and fails unless it can be written.
func (s Schedule) Prepare() error {
	err := private.MkdirAll(s.Dir)
	if err != nil {
		err = cannotWrite(s.Dir, err)
	} else {
		err = CheckFolder(s.Dir)
	}
	if err != nil {
		return fmt.Errorf("backup.dir: %w", err)
	}
	return nil
}

// Run makes backups until ctx ends. It logs a failure and tries again.
func (s Schedule) Run(ctx context.Context) {
	for {
		pause, err := s.step(ctx)
		if ctx.Err() != nil {
			return
		}
		if err != nil {
			pause = min(s.Every, longestWait)
			s.Log.Error("the scheduled backup failed", "error", err, "retry_in", pause)
		}
		if clock.Sleep(ctx, min(pause, longestWait)) != nil {
			return
		}
	}
}

// step makes a backup if one is due, and returns the time until the next.
func (s Schedule) step(ctx context.Context) (time.Duration, error) {
	newest, err := s.Newest()
	if err != nil {
		return 0, err
	}
	if left := time.Until(newest.Add(s.Every)); left > 0 {
		return left, nil
	}
	if err := s.Prepare(); err != nil {
		return 0, err
	}
	now := time.Now().Truncate(time.Second)
	if err := s.Save(ctx, s.path(now)); err != nil {
		return 0, err
	}
	s.Log.Info("backed up", "file", s.path(now))
	// Old backups go only once a new one exists.
	if err := s.prune(); err != nil {
		s.Log.Warn("an old backup could not be removed", "error", err)
	}
	return time.Until(now.Add(s.Every)), nil
}

// Newest returns when the last backup was made, or zero if there is none.
func (s Schedule) Newest() (time.Time, error) {
	made, err := s.list()
	if len(made) == 0 {
		return time.Time{}, err
	}
	return made[len(made)-1], nil
}

func (s Schedule) prune() error {
	made, err := s.list()
	for _, old := range made[:max(0, len(made)-s.Keep)] {
		if removeErr := os.Remove(s.path(old)); !errors.Is(removeErr, fs.ErrNotExist) {
			err = errors.Join(err, removeErr)
		}
	}
	return err
}

// list returns the times of this schedule's files, oldest first. It skips files
// dated in the future by a wrong clock, which would delay the next backup and
// be kept in place of newer ones.
func (s Schedule) list() ([]time.Time, error) {
	entries, err := os.ReadDir(s.Dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	var made []time.Time
	for _, entry := range entries {
		if at, own := s.timeOf(entry.Name()); own && entry.Type().IsRegular() && !at.After(time.Now()) {
			made = append(made, at)
		}
	}
	return made, nil
}

func (s Schedule) fileName(at time.Time) string {
	return s.Name + "-auto-" + at.UTC().Format(stampLayout) + ".db"
}

func (s Schedule) path(at time.Time) string { return filepath.Join(s.Dir, s.fileName(at)) }

// timeOf is the inverse of fileName.
func (s Schedule) timeOf(name string) (at time.Time, own bool) {
	at, err := time.Parse(stampLayout+".db", strings.TrimPrefix(name, s.Name+"-auto-"))
	return at, err == nil && s.fileName(at) == name
}
