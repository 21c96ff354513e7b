package bolt

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
	"time"

	"memorybot/internal/records/kv"
)

// lockWait gives a process that is just stopping the time to let go.
const lockWait = 750 * time.Millisecond

// File is a locked database file that bbolt has not opened. It is for checking,
// copying or replacing the whole file, which may be damaged.
type File struct {
	path string
	file *os.File
}

// LockShared opens a file that will only be read.
func LockShared(ctx context.Context, path string) (*File, error) {
	file, err := openLocked(ctx, path, os.O_RDONLY)
	return &File{path, file}, err
}

// Lock opens a file that will be replaced.
func Lock(ctx context.Context, path string) (*File, error) {
	file, err := openLocked(ctx, path, os.O_RDWR)
	return &File{path, file}, err
}

// Records is Each as a kv.Source.
func (f *File) Records(ctx context.Context) kv.Source {
	return func(yield func(key, value []byte) error) error { return f.Each(ctx, yield) }
}

// Each calls yield with every record, and checks every page as it goes.
func (f *File) Each(ctx context.Context, yield func(key, value []byte) error) error {
	m, err := readMeta(f.file)
	if err == nil {
		check := checker{file: f.file, meta: m, yield: yield}
		err = check.run(ctx)
	}
	if errors.Is(err, kv.ErrDamaged) || errors.Is(err, kv.ErrNewer) {
		return describe(f.path, err)
	}
	return err
}

// Close releases the lock.
func (f *File) Close() error { return f.file.Close() }

// openLocked takes the lock that bbolt would: exclusive unless flag is O_RDONLY.
func openLocked(ctx context.Context, path string, flag int) (file *os.File, err error) {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return nil, fmt.Errorf("%s is not an ordinary file; if it is a folder, name a file in it, such as %s",
			path, filepath.Join(path, "memory.db"))
	}
	err = kv.RetryWhile(ctx, kv.ErrInUse, 25*time.Millisecond, lockWait, func() error {
		opened, err := os.OpenFile(path, flag, 0)
		if err != nil {
			return cannotOpen(path, err)
		}
		locked, err := tryLock(opened, flag != os.O_RDONLY)
		// A restore or a compaction may have replaced the file meanwhile.
		if locked && isAt(opened, path) {
			file = opened
			return nil
		}
		opened.Close()
		if err != nil {
			return fmt.Errorf("cannot lock %s; keep it on a local disk: %w", path, err)
		}
		return fmt.Errorf("%s is %w; stop the memorybot that has it open, and try again", path, kv.ErrInUse)
	})
	return file, err
}

// isAt reports whether the open file still has that name.
func isAt(file *os.File, path string) bool {
	opened, err := file.Stat()
	if err != nil {
		return false
	}
	named, err := os.Stat(path)
	return err == nil && os.SameFile(opened, named)
}

func cannotOpen(path string, err error) error {
	if errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("there is no database at %s (%w); check the path", path, fs.ErrNotExist)
	}
	owned := path
	if _, err := os.Stat(path); err != nil {
		owned = filepath.Dir(path)
	}
	return fmt.Errorf("cannot open %s as uid %d: %w; %s", path, os.Getuid(), cause(err), remedy(owned, err))
}

func cannotCreate(path string, err error) error {
	dir := filepath.Dir(path)
	return fmt.Errorf("cannot create %s as uid %d: %w; %s", path, os.Getuid(), cause(err), remedy(dir, err))
}

// remedy is the next step after an error from the file or folder at path.
func remedy(path string, err error) string {
	switch {
	case errors.Is(err, errUnmappable) && errors.Is(err, syscall.ENOMEM):
		return "raise the limit on the process's address space (`ulimit -v`)"
	case errors.Is(err, errUnmappable):
		return "a virtual machine's shared folder or a network folder often cannot do that, " +
			"so choose a folder on a local disk, or a Docker volume"
	case errors.Is(err, fs.ErrNotExist):
		return fmt.Sprintf("create the folder with `mkdir -p %s`, or mount a volume there", path)
	case errors.Is(err, fs.ErrPermission):
		return fmt.Sprintf("let that user write there, for example with `chown %d %s`", os.Getuid(), path)
	case errors.Is(err, syscall.EROFS):
		return "mount a writable volume there, or choose another path"
	default:
		return "check the path, and that its disk has room"
	}
}

// cause drops the path from an error, as it may be a temporary file's.
func cause(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	return err
}
