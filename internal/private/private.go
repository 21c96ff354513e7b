// Package private keeps the files that memorybot makes for the account that
// runs the bot, whoever made them.
package private

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
)

// Protect is for a file or folder that was just made with mode 0600 or 0700.
// On Unix, what root made goes to its folder's owner, so that one run as root
// cannot shut a service out. On Windows, which ignores the mode, it gets an
// access list. It does nothing on a file system that has no owners.
func Protect(path string) { protect(path, filepath.Dir(path)) }

// MkdirAll is os.MkdirAll that protects each folder that it makes.
func MkdirAll(dir string) error {
	dir = filepath.Clean(dir)
	_, err := os.Stat(dir)
	if parent := filepath.Dir(dir); !errors.Is(err, fs.ErrNotExist) || parent == dir {
		return err
	}
	if err := MkdirAll(filepath.Dir(dir)); err != nil {
		return err
	}
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return err
	}
	Protect(dir)
	return nil
}
