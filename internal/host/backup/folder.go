package backup

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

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
