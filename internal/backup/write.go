// Package backup writes copies of the database to files, once or on a schedule.
package backup

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"memorybot/storage"
)

// Source writes a whole database.
type Source func(context.Context, io.Writer) error

// Write saves a backup that only its owner can read, and returns its size. The
// file gets its name, and replaces any other, only once it is on disk and has
// been read back, so a failure leaves nothing that looks like a backup.
func Write(ctx context.Context, path string, source Source) (int64, error) {
	dir := filepath.Dir(path)
	file, err := os.CreateTemp(dir, "."+filepath.Base(path)+".*.tmp")
	if err != nil {
		return 0, cannotWrite(dir, err)
	}
	defer os.Remove(file.Name())
	defer file.Close()
	if err := source(ctx, file); err != nil {
		return 0, err
	}
	size, err := file.Seek(0, io.SeekCurrent)
	if err := errors.Join(err, file.Sync(), file.Close()); err != nil {
		return 0, err
	}
	if err := storage.Verify(ctx, file.Name()); err != nil {
		return 0, fmt.Errorf("the copy failed its check, and was not kept: %w", err)
	}
	if err := os.Rename(file.Name(), path); err != nil {
		return 0, err
	}
	if folder, err := os.Open(dir); err == nil {
		_ = folder.Sync() // some shared folders cannot
		_ = folder.Close()
	}
	return size, nil
}

// CheckFolder fails, with the next step, unless a file can be made in dir.
func CheckFolder(dir string) error {
	file, err := os.CreateTemp(dir, ".memorybot-probe-")
	if err != nil {
		return cannotWrite(dir, err)
	}
	return errors.Join(file.Close(), os.Remove(file.Name()))
}

func cannotWrite(dir string, err error) error {
	if absolute, err := filepath.Abs(dir); err == nil {
		dir = absolute
	}
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err // its path is a temporary file's
	}
	fix := "choose a folder on a writable disk that has room"
	switch {
	case errors.Is(err, fs.ErrNotExist):
		fix = "create the folder"
	case errors.Is(err, fs.ErrPermission):
		fix = fmt.Sprintf("give that user the folder, as with `chown %d %s`", os.Getuid(), dir)
	}
	return fmt.Errorf("cannot write in %s as uid %d: %w; %s", dir, os.Getuid(), err, fix)
}
