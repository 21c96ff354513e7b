package bolt

import (
	"errors"
	"math"
	"os"

	"golang.org/x/sys/windows"
)

// tryLock only tests bbolt's lock, which here cannot be taken twice. Windows
// itself refuses to replace a file that another process has open.
func tryLock(file *os.File, exclusive bool) (bool, error) {
	flags := uint32(windows.LOCKFILE_FAIL_IMMEDIATELY)
	if exclusive {
		flags |= windows.LOCKFILE_EXCLUSIVE_LOCK
	}
	handle := windows.Handle(file.Fd())
	lastByte := &windows.Overlapped{Offset: math.MaxUint32, OffsetHigh: math.MaxUint32}
	err := windows.LockFileEx(handle, flags, 0, 1, 0, lastByte)
	if errors.Is(err, windows.ERROR_LOCK_VIOLATION) {
		return false, nil
	}
	if err == nil {
		err = windows.UnlockFileEx(handle, 0, 1, 0, lastByte)
	}
	return err == nil, err
}

func (f *File) beforeRename() { f.file.Close() }

func copyOwner(_, _ string) {}

func syncDir(string) error { return nil }
