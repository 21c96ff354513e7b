//go:build unix

package bolt

import (
	"errors"
	"os"
	"syscall"
)

// tryLock holds the lock until the file is closed. bbolt can take it again
// through the same descriptor.
func tryLock(file *os.File, exclusive bool) (bool, error) {
	how := syscall.LOCK_SH
	if exclusive {
		how = syscall.LOCK_EX
	}
	err := syscall.Flock(int(file.Fd()), how|syscall.LOCK_NB)
	if errors.Is(err, syscall.EWOULDBLOCK) {
		return false, nil
	}
	return err == nil, err
}

// beforeRename has nothing to do: the lock outlasts the rename.
func (*File) beforeRename() {}

// copyOwner keeps a database that root restores or compacts usable by the bot.
func copyOwner(from, to string) {
	if info, err := os.Stat(from); err == nil {
		if owner, ok := info.Sys().(*syscall.Stat_t); ok {
			_ = os.Chown(to, int(owner.Uid), int(owner.Gid)) // only root may, and only root needs to
		}
	}
}

// syncDir makes a new name in the folder durable.
func syncDir(dir string) error {
	folder, err := os.Open(dir)
	if err != nil {
		return err
	}
	defer folder.Close()
	err = folder.Sync()
	if errors.Is(err, syscall.EINVAL) || errors.Is(err, errors.ErrUnsupported) {
		return nil // some shared folders cannot
	}
	return err
}
