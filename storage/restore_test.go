package storage

import (
	"bytes"
	"io/fs"
	"os"
	"testing"
)

func TestRestoreWaitsForTheBotAndKeepsWhatItReplaces(t *testing.T) {
	t.Parallel()
	for name, newLocation := range locations {
		t.Run(name, func(t *testing.T) {
			backup, backedUp := filledFile(t, 5)
			location := newLocation(t)
			f := newFixture(t, location)
			replaced := f.fill(20)
			_, err := Restore(t.Context(), backup, location)
			expectFailure(t, err, ErrInUse, f.String())
			expect(t, "records after a refusal", f.contents(), replaced)

			f.ok(f.Close())
			kept, err := Restore(t.Context(), backup, location)
			f.ok(err)
			expectRecords(t, location, backedUp)

			keptAgain, err := Restore(t.Context(), kept, location) // which undoes it
			f.ok(err)
			expectRecords(t, location, replaced)
			expectRecords(t, keptAgain, backedUp)
		})
	}
}

func TestRestoreWorksOverADamagedOrMissingFile(t *testing.T) {
	t.Parallel()
	backup, want := filledFile(t, 5)
	path := fileLocation(t)
	kept, err := Restore(t.Context(), backup, path)
	expect(t, "error", err, nil)
	expect(t, "kept", kept, "")
	expectRecords(t, path, want)

	expect(t, "write", os.WriteFile(path, []byte("wreckage"), 0o600), nil)
	kept, err = Restore(t.Context(), backup, path)
	expect(t, "error", err, nil)
	expect(t, "kept", string(fileBytes(t, kept)), "wreckage")
	expectRecords(t, path, want)
}

func TestRestoreChecksTheBackupFirst(t *testing.T) {
	t.Parallel()
	path, _ := filledFile(t, 5)
	before := fileBytes(t, path)
	backup, _ := filledFile(t, 100)
	expect(t, "truncate", os.Truncate(backup, 20_000), nil)

	_, err := Restore(t.Context(), backup, path)
	expectFailure(t, err, ErrDamaged, backup)
	_, err = Restore(t.Context(), backup+".missing", path)
	expectFailure(t, err, fs.ErrNotExist, backup)
	_, err = Restore(t.Context(), path, path)
	expectFailure(t, err, nil, "the database itself")
	expect(t, "untouched", bytes.Equal(fileBytes(t, path), before), true)
}
