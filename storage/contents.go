package storage

import (
	"context"

	"memorybot/internal/progress"
	"memorybot/internal/records"
	"memorybot/storage/internal/bolt"
)

// Inspect counts what a backup holds. Unlike [Verify], it checks no record.
func Inspect(ctx context.Context, path string) (records.Census, error) {
	path, err := filePath(path)
	if err != nil {
		return records.Census{}, err
	}
	file, err := bolt.LockShared(ctx, path)
	if err != nil {
		return records.Census{}, err
	}
	defer file.Close()
	return records.TakeCensus(file.Records(progress.WithStage(ctx, "Reading")))
}
