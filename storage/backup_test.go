package storage

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"testing"
	"time"

	"memorybot/internal/records/kv"
)

func fillerKey(n int) []byte { return fmt.Appendf(nil, "filler/%06d", n) }

// fill stores that many records, and returns everything in the store.
func (f fixture) fill(count int) []kv.Pair {
	f.t.Helper()
	f.ok(f.db.Update(f.t.Context(), nil, nil, func(w kv.Writer) error {
		for n := range count {
			w.Put(fillerKey(n), kv.Seal(fillerKey(n), fmt.Appendf(nil, "payload %0250d", n)))
		}
		return nil
	}))
	return f.contents()
}

// filledFile returns a closed database, and what it holds.
func filledFile(t *testing.T, count int) (string, []kv.Pair) {
	t.Helper()
	f := newFixture(t, fileLocation(t))
	records := f.fill(count)
	f.ok(f.Close())
	return f.String(), records
}

func expectRecords(t *testing.T, location string, want []kv.Pair) {
	t.Helper()
	f := newFixture(t, location)
	got := f.contents()
	f.ok(f.Close())
	expect(t, "number of records", len(got), len(want))
	for i := range want {
		if !bytes.Equal(got[i].Key, want[i].Key) || !bytes.Equal(got[i].Value, want[i].Value) {
			t.Fatalf("record %d is %q, want %q", i, got[i], want[i])
		}
	}
}

// playingWriter changes the store whenever the backup writes to it.
type playingWriter struct {
	f    fixture
	data []byte
}

func (w *playingWriter) Write(p []byte) (int, error) {
	w.f.overwrite(fillerKey(0), nil)
	w.data = append(w.data, p...)
	return len(p), nil
}

func TestABackupIsOneSnapshotAndPlayGoesOn(t *testing.T) {
	onBothBackends(t, func(t *testing.T, f fixture) {
		want, w := f.fill(2500), &playingWriter{f: f}
		f.ok(f.Backup(t.Context(), w))
		path := fileLocation(t)
		f.ok(os.WriteFile(path, w.data, 0o600))
		f.ok(Verify(t.Context(), path))
		expectRecords(t, path, want)
	})
}

func TestBackupFileIsPrivateAndReplacesOnlyABackup(t *testing.T) {
	t.Parallel()
	f, path := newFixture(t, fileLocation(t)), fileLocation(t)
	f.ok(f.BackupFile(t.Context(), path))
	want := f.fill(10)
	f.ok(f.BackupFile(t.Context(), path))
	expectRecords(t, path, want)
	info, err := os.Stat(path)
	f.ok(err)
	expect(t, "mode", info.Mode().Perm(), fs.FileMode(0o600))
	left, _ := os.ReadDir(filepath.Dir(path))
	expect(t, "files", len(left), 1)

	expectFailure(t, f.BackupFile(t.Context(), f.String()), nil, "the database itself")
	alias := fileLocation(t)
	f.ok(os.Symlink(f.String(), alias))
	expectFailure(t, f.BackupFile(t.Context(), alias), ErrInUse)
}

func TestOnlyAWholeStreamReplacesABackup(t *testing.T) {
	t.Parallel()
	f, path := newFixture(t, fileLocation(t)), fileLocation(t)
	want := f.fill(10)
	f.ok(SaveBackup(t.Context(), path, f.Backup))
	good := fileBytes(t, path)
	for _, ending := range []error{io.ErrUnexpectedEOF, nil} {
		err := SaveBackup(t.Context(), path, func(_ context.Context, w io.Writer) error {
			_, err := w.Write(good[:5000])
			return errors.Join(err, ending)
		})
		if err == nil {
			t.Errorf("a part of a copy that ended in %v was accepted", ending)
		}
	}
	expectRecords(t, path, want)
	info, err := os.Stat(path)
	f.ok(err)
	expect(t, "mode", info.Mode().Perm(), fs.FileMode(0o600))
	left, _ := os.ReadDir(filepath.Dir(path))
	expect(t, "files", len(left), 1)

	other := newFixture(t, fileLocation(t))
	expectFailure(t, SaveBackup(t.Context(), other.String(), f.Backup), ErrInUse)
}

func TestWhatAKilledStreamLeftIsSwept(t *testing.T) {
	t.Parallel()
	f, path := newFixture(t, fileLocation(t)), fileLocation(t)
	var temp string
	f.ok(SaveBackup(t.Context(), path, func(ctx context.Context, w io.Writer) error {
		temp = w.(*os.File).Name()
		return f.Backup(ctx, w)
	}))
	f.ok(os.WriteFile(temp, []byte("names"), 0o600))
	f.ok(os.Chtimes(temp, time.Time{}, time.Now().Add(-25*time.Hour)))

	f.ok(SaveBackup(t.Context(), path, f.Backup))
	_, err := os.Stat(temp)
	expectFailure(t, err, fs.ErrNotExist)
}

func TestOneBadRecordStopsNeitherOpenNorBackup(t *testing.T) {
	t.Parallel()
	path, records := filledFile(t, 100)
	data := fileBytes(t, path)
	data[bytes.Index(data, records[99].Value)+20] ^= 1
	expect(t, "write", os.WriteFile(path, data, 0o600), nil)
	expectFailure(t, Verify(t.Context(), path), ErrDamaged, path, "1 of 100")

	f, backup := newFixture(t, path), fileLocation(t)
	f.ok(f.BackupFile(t.Context(), backup))
	f.ok(Verify(t.Context(), backup))
	expectRecords(t, backup, records[:99])
}
