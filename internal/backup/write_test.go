package backup_test

import (
	"bytes"
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"testing"

	"memorybot/internal/backup"
	"memorybot/storage"
)

func TestOnlyAWholeCopyReplacesABackup(t *testing.T) {
	store, err := storage.Open(t.Context(), filepath.Join(t.TempDir(), "memory.db"), storage.Options{})
	if err != nil {
		t.Fatal(err)
	}
	defer store.Close()
	path := filepath.Join(t.TempDir(), "copy.db")
	size, err := backup.Write(t.Context(), path, store.Backup)
	if err != nil {
		t.Fatal(err)
	}
	good, _ := os.ReadFile(path)
	if info, _ := os.Stat(path); info.Size() != size || info.Mode().Perm() != 0o600 {
		t.Errorf("reported %d bytes, and wrote %d with mode %v", size, info.Size(), info.Mode())
	}

	for _, ending := range []error{io.ErrUnexpectedEOF, nil} {
		_, err := backup.Write(t.Context(), path, func(_ context.Context, w io.Writer) error {
			_, err := w.Write(good[:5000])
			return errors.Join(err, ending)
		})
		if now, _ := os.ReadFile(path); err == nil || !bytes.Equal(now, good) {
			t.Errorf("a part of a copy that ended in %v was accepted (error %v)", ending, err)
		}
		wantFiles(t, filepath.Dir(path), "copy.db")
	}
}
