package storage

import (
	"context"
	"fmt"
	"os"

	"memorybot/internal/dburl"
	"memorybot/internal/progress"
	"memorybot/internal/records/kv"
	"memorybot/storage/internal/bolt"
	"memorybot/storage/internal/postgres"
)

// Restore makes the database at location, which may be damaged or missing, a
// copy of the backup file, in the backup's format. It verifies the backup first,
// and fails with ErrInUse while a bot has the database open.
//
// It returns the path of a file that holds what it replaced: beside a database
// file, or for PostgreSQL beside the backup. That is empty if there was nothing.
func Restore(ctx context.Context, backup, location string) (kept string, err error) {
	backup, err = filePath(backup)
	if err != nil {
		return "", err
	}
	source, err := openVerified(ctx, backup)
	if err != nil {
		return "", fmt.Errorf("nothing was restored: %w", err)
	}
	defer source.Close()
	if dburl.Like(location) {
		return restoreServer(ctx, source, location, bolt.KeptName(backup))
	}
	path, err := filePath(location)
	if err != nil {
		return "", err
	}
	if sameFile(backup, path) {
		return "", fmt.Errorf("%s is the database itself; name a backup of it", backup)
	}
	return putFile(ctx, path, true, func() (*bolt.Draft, error) { return copyOf(ctx, source, path) })
}

func restoreServer(ctx context.Context, source *bolt.File, url, keepAt string) (kept string, err error) {
	oldFormat := postgres.Format(ctx, url)
	_, err = loadServer(ctx, source, url, func(old kv.Source) error {
		draft, err := newDraft(keepAt, oldFormat, old)
		if err != nil {
			return err
		}
		defer draft.Discard()
		if err = draft.Create(); err == nil {
			kept = keepAt
		}
		return err
	})
	return kept, err
}

// loadServer is [postgres.Load] of a file, in that file's format.
func loadServer(ctx context.Context, source *bolt.File, url string, replacing func(kv.Source) error) (int, error) {
	format, err := source.Format(progress.WithDisplay(ctx, nil))
	if err != nil {
		return 0, err
	}
	return postgres.Load(ctx, url, format, source.Records(ctx), replacing)
}

func sameFile(a, b string) bool {
	first, err := os.Stat(a)
	if err != nil {
		return false
	}
	second, err := os.Stat(b)
	return err == nil && os.SameFile(first, second)
}
