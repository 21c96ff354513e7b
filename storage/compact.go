package storage

import (
	"context"
	"errors"
	"os"

	"memorybot/internal/dburl"
	"memorybot/storage/internal/bolt"
)

// Compact rewrites a database file without its free pages, where deleted data
// lingers, and returns its size in bytes before and after. It fails with
// ErrInUse while a bot has the file open. A crash leaves the old file or the new.
func Compact(ctx context.Context, path string) (before, after int64, err error) {
	if dburl.Like(path) {
		return 0, 0, errors.New("only a database file can be compacted; PostgreSQL reuses its free space by itself")
	}
	if path, err = filePath(path); err != nil {
		return 0, 0, err
	}
	old, err := bolt.Lock(ctx, path)
	if err != nil {
		return 0, 0, err
	}
	defer old.Close()
	if before, err = fileSize(path); err != nil {
		return 0, 0, err
	}
	draft, err := copyOf(ctx, old, path)
	if err != nil {
		return 0, 0, err
	}
	defer draft.Discard()
	if err := draft.Replace(old); err != nil {
		return 0, 0, err
	}
	after, err = fileSize(path)
	return before, after, err
}

func fileSize(path string) (int64, error) {
	info, err := os.Stat(path)
	if err != nil {
		return 0, err
	}
	return info.Size(), nil
}
