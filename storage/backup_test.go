package storage_test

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
	"memorybot/internal/test/storetest"
	"memorybot/storage"
)

func fillerKey(n int) []byte { return fmt.Appendf(nil, "filler/%06d", n) }

// fill stores that many records, and returns everything in the store.
func (f fixture) fill(count int) []kv.Pair {
	f.T.Helper()
	f.OK(f.DB.Update(f.T.Context(), nil, nil, func(w kv.Writer) error {
		for n := range count {
			w.Put(fillerKey(n), kv.Seal(fillerKey(n), fmt.Appendf(nil, "payload %0250d", n)))
		}
		return nil
	}))
	return f.Contents()
}

// filledFile returns a closed database, and what it holds.
func filledFile(t *testing.T, count int) (string, []kv.Pair) {
	t.Helper()
	f := newFixture(t)
	pairs := f.fill(count)
	f.OK(f.Close())
	return f.String(), pairs
}

func expectRecords(t *testing.T, location string, want []kv.Pair) {
	t.Helper()
	f := open(t, location)
	got := f.Contents()
	f.OK(f.Close())
	storetest.Expect(t, "number of records", len(got), len(want))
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
	w.f.Overwrite(fillerKey(0), nil)
	w.data = append(w.data, p...)
	return len(p), nil
}

func TestABackupIsOneSnapshotAndPlayGoesOn(t *testing.T) {
	onAllBackends(t, func(t *testing.T, f fixture) {
		want, w := f.fill(2500), &playingWriter{f: f}
		f.OK(f.Backup(t.Context(), w))
		path := storetest.File(t)
		f.OK(os.WriteFile(path, w.data, 0o600))
		f.OK(storage.Verify(t.Context(), path))
		expectRecords(t, path, want)
	})
}

func TestBackupFileIsPrivateAndReplacesOnlyABackup(t *testing.T) {
	t.Parallel()
	f, path := newFixture(t), storetest.File(t)
	f.OK(f.BackupFile(t.Context(), path))
	want := f.fill(10)
	f.OK(f.BackupFile(t.Context(), path))
	expectRecords(t, path, want)
	info, err := os.Stat(path)
	f.OK(err)
	storetest.Expect(t, "mode", info.Mode().Perm(), fs.FileMode(0o600))
	left, _ := os.ReadDir(filepath.Dir(path))
	storetest.Expect(t, "files", len(left), 1)

	storetest.ExpectFailure(t, f.BackupFile(t.Context(), f.String()), nil, "the database itself")
	alias := storetest.File(t)
	f.OK(os.Symlink(f.String(), alias))
	storetest.ExpectFailure(t, f.BackupFile(t.Context(), alias), storage.ErrInUse)
}

func TestOnlyAWholeStreamReplacesABackup(t *testing.T) {
	t.Parallel()
	f, path := newFixture(t), storetest.File(t)
	want := f.fill(10)
	f.OK(storage.SaveBackup(t.Context(), path, f.Backup))
	good := fileBytes(t, path)
	for _, ending := range []error{io.ErrUnexpectedEOF, nil} {
		err := storage.SaveBackup(t.Context(), path, func(_ context.Context, w io.Writer) error {
			_, err := w.Write(good[:5000])
			return errors.Join(err, ending)
		})
		if err == nil {
			t.Errorf("a part of a copy that ended in %v was accepted", ending)
		}
	}
	expectRecords(t, path, want)
	info, err := os.Stat(path)
	f.OK(err)
	storetest.Expect(t, "mode", info.Mode().Perm(), fs.FileMode(0o600))
	left, _ := os.ReadDir(filepath.Dir(path))
	storetest.Expect(t, "files", len(left), 1)

	other := newFixture(t)
	storetest.ExpectFailure(t, storage.SaveBackup(t.Context(), other.String(), f.Backup), storage.ErrInUse)
}

func TestWhatAKilledStreamLeftIsSwept(t *testing.T) {
	t.Parallel()
	f, path := newFixture(t), storetest.File(t)
	var temp string
	f.OK(storage.SaveBackup(t.Context(), path, func(ctx context.Context, w io.Writer) error {
		temp = w.(*os.File).Name()
		return f.Backup(ctx, w)
	}))
	f.OK(os.WriteFile(temp, []byte("names"), 0o600))
	f.OK(os.Chtimes(temp, time.Time{}, time.Now().Add(-25*time.Hour)))

	f.OK(storage.SaveBackup(t.Context(), path, f.Backup))
	_, err := os.Stat(temp)
	storetest.ExpectFailure(t, err, fs.ErrNotExist)
}

func TestOneBadRecordStopsNeitherOpenNorBackup(t *testing.T) {
	t.Parallel()
	path, pairs := filledFile(t, 100)
	data := fileBytes(t, path)
	data[bytes.Index(data, pairs[99].Value)+20] ^= 1
	storetest.Expect(t, "write", os.WriteFile(path, data, 0o600), nil)
	storetest.ExpectFailure(t, storage.Verify(t.Context(), path), storage.ErrDamaged, path, "1 of 100")

	f, backup := open(t, path), storetest.File(t)
	f.OK(f.BackupFile(t.Context(), backup))
	f.OK(storage.Verify(t.Context(), backup))
	expectRecords(t, backup, pairs[:99])
}
