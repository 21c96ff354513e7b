package storage_test

import (
	"bytes"
	"io/fs"
	"os"
	"testing"

	"memorybot/internal/test/storetest"
	"memorybot/storage"
)

func TestRestoreWaitsForTheBotAndKeepsWhatItReplaces(t *testing.T) {
	t.Parallel()
	for name, newLocation := range storetest.All {
		t.Run(name, func(t *testing.T) {
			backup, backedUp := filledFile(t, 5)
			location := newLocation(t)
			f := open(t, location)
			replaced := f.fill(20)
			_, err := storage.Restore(t.Context(), backup, location)
			storetest.ExpectFailure(t, err, storage.ErrInUse, f.String())
			storetest.Expect(t, "records after a refusal", f.Contents(), replaced)

			f.OK(f.Close())
			kept, err := storage.Restore(t.Context(), backup, location)
			f.OK(err)
			expectRecords(t, location, backedUp)

			keptAgain, err := storage.Restore(t.Context(), kept, location) // which undoes it
			f.OK(err)
			expectRecords(t, location, replaced)
			expectRecords(t, keptAgain, backedUp)
		})
	}
}

func TestRestoreWorksOverADamagedOrMissingFile(t *testing.T) {
	t.Parallel()
	backup, want := filledFile(t, 5)
	path := storetest.File(t)
	kept, err := storage.Restore(t.Context(), backup, path)
	storetest.Expect(t, "error", err, nil)
	storetest.Expect(t, "kept", kept, "")
	expectRecords(t, path, want)

	storetest.Expect(t, "write", os.WriteFile(path, []byte("wreckage"), 0o600), nil)
	kept, err = storage.Restore(t.Context(), backup, path)
	storetest.Expect(t, "error", err, nil)
	storetest.Expect(t, "kept", string(fileBytes(t, kept)), "wreckage")
	expectRecords(t, path, want)
}

func TestRestoreChecksTheBackupFirst(t *testing.T) {
	t.Parallel()
	path, _ := filledFile(t, 5)
	before := fileBytes(t, path)
	backup, _ := filledFile(t, 100)
	storetest.Expect(t, "truncate", os.Truncate(backup, 20_000), nil)

	_, err := storage.Restore(t.Context(), backup, path)
	storetest.ExpectFailure(t, err, storage.ErrDamaged, backup)
	_, err = storage.Restore(t.Context(), backup+".missing", path)
	storetest.ExpectFailure(t, err, fs.ErrNotExist, backup)
	_, err = storage.Restore(t.Context(), path, path)
	storetest.ExpectFailure(t, err, nil, "the database itself")
	storetest.Expect(t, "untouched", bytes.Equal(fileBytes(t, path), before), true)
}
