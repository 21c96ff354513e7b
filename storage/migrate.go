package storage

import (
	"context"
	"errors"

	"memorybot/internal/dburl"
	"memorybot/internal/records/kv"
)

// Migrate copies a database file into an empty PostgreSQL database, and returns
// the number of records. It verifies the file first, and compares the copy with
// it before committing, so the target gets everything or nothing. The file is
// only read. Migrate fails with ErrInUse while a bot has either one open.
func Migrate(ctx context.Context, fromPath, toURL string) (records int, err error) {
	if dburl.Like(fromPath) {
		return 0, errors.New("the source is a URL, and must be a database file; " +
			"to move between servers, use `memorybot backup` and `memorybot restore`")
	}
	source, err := openVerified(ctx, fromPath)
	if err != nil {
		return 0, err
	}
	defer source.Close()
	return loadServer(ctx, source, toURL, func(kv.Source) error {
		return errors.New("it is not empty, so nothing was copied; migrate into a new database, " +
			"or replace its data with `memorybot restore`")
	})
}
