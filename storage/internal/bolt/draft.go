package bolt

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"go.etcd.io/bbolt"

	"memorybot/internal/private"
	"memorybot/internal/records/kv"
)

const (
	draftName = ".memorybot-draft-*"
	draftLife = 24 * time.Hour // an older draft was left by a crash
	draftStep = 512 << 10      // bytes of records that a draft holds in memory
	draftFill = 0.9            // leaves a record room to grow without a page split
)

// Draft is a whole database under a temporary name, with mode 0600. It gets
// its real name in one step, so that no crash leaves half a file there.
type Draft struct{ temp, path string }

// NewDraft writes the records to a file beside path. The caller must Discard it.
func NewDraft(path string, records kv.Source) (*Draft, error) {
	return newDraft(path, func(d *Draft) error { return d.fill(records) })
}

// CopyDraft is NewDraft for a database that is already in bytes, which it does not check.
func CopyDraft(path string, write func(io.Writer) error) (*Draft, error) {
	return newDraft(path, func(d *Draft) error {
		file, err := os.OpenFile(d.temp, os.O_WRONLY, 0)
		if err != nil {
			return cannotCreate(d.path, err)
		}
		defer file.Close()
		if err := write(file); err != nil {
			return err
		}
		if err := file.Sync(); err != nil {
			return cannotCreate(d.path, err)
		}
		return nil
	})
}

func newDraft(path string, fill func(*Draft) error) (*Draft, error) {
	path = followLink(path)
	sweep(filepath.Dir(path))
	file, err := os.CreateTemp(filepath.Dir(path), draftName)
	if err != nil {
		return nil, cannotCreate(path, err)
	}
	file.Close()
	private.Protect(file.Name())
	d := &Draft{temp: file.Name(), path: path}
	if err := fill(d); err != nil {
		d.Discard()
		return nil, err
	}
	return d, nil
}

// sweep removes the drafts that crashes left behind. It ignores errors.
func sweep(dir string) {
	names, _ := fs.Glob(os.DirFS(dir), draftName)
	for _, name := range names {
		path := filepath.Join(dir, name)
		if info, err := os.Lstat(path); err == nil && time.Since(info.ModTime()) > draftLife {
			os.Remove(path)
		}
	}
}

// followLink keeps a symbolic link to the database from being replaced itself.
func followLink(path string) string {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		return target
	}
	return path
}

func (d *Draft) fill(records kv.Source) error {
	db, err := openMapped(d.temp, &bbolt.Options{NoSync: true, NoGrowSync: true, NoStatistics: true})
	if err != nil {
		return cannotCreate(d.path, err)
	}
	defer db.Close()
	pending, size := []kv.Pair{kv.FormatMarker()}, 0
	flush := func() error {
		if err := db.Update(func(tx *bbolt.Tx) error { return putAll(tx, pending) }); err != nil {
			return cannotCreate(d.path, err)
		}
		pending, size = pending[:0], 0
		return nil
	}
	err = records(func(key, value []byte) error {
		pending = append(pending, kv.Pair{Key: bytes.Clone(key), Value: bytes.Clone(value)})
		if size += len(key) + len(value); size < draftStep {
			return nil
		}
		return flush()
	})
	if err != nil {
		return err
	}
	if err := flush(); err != nil {
		return err
	}
	if err := db.Sync(); err != nil {
		return cannotCreate(d.path, err)
	}
	return nil
}

func putAll(tx *bbolt.Tx, records []kv.Pair) error {
	bucket, err := tx.CreateBucketIfNotExists([]byte(bucketName))
	if err != nil {
		return err
	}
	bucket.FillPercent = draftFill
	for _, record := range records {
		if err := bucket.Put(record.Key, record.Value); err != nil {
			return err
		}
	}
	return nil
}

// TempName is where the draft can be read until it has its real name.
func (d *Draft) TempName() string { return d.temp }

// Discard removes the temporary name.
func (d *Draft) Discard() { os.Remove(d.temp) }

// WriteTo implements io.WriterTo.
func (d *Draft) WriteTo(w io.Writer) (int64, error) {
	file, err := os.Open(d.temp)
	if err != nil {
		return 0, err
	}
	defer file.Close()
	return io.Copy(w, file)
}

// Create gives the draft its name, or returns fs.ErrExist if that is taken.
func (d *Draft) Create() error {
	copyOwner(filepath.Dir(d.path), d.temp)
	if err := link(d.temp, d.path); err != nil {
		return cannotCreate(d.path, err)
	}
	return syncDir(filepath.Dir(d.path))
}

// Replace puts the draft in the place of old.
func (d *Draft) Replace(old *File) error {
	copyOwner(d.path, d.temp)
	old.beforeRename()
	if err := os.Rename(d.temp, d.path); err != nil {
		return fmt.Errorf("cannot replace %s; if it is mounted by itself, mount its folder instead: %w", d.path, err)
	}
	return syncDir(filepath.Dir(d.path))
}

// KeptName is an unused name beside path, for data that a restore replaces.
func KeptName(path string) string {
	stem := path + ".replaced-" + time.Now().UTC().Format("20060102-150405")
	for name, n := stem, 2; ; n++ {
		if _, err := os.Lstat(name); err != nil {
			return name
		}
		name = fmt.Sprintf("%s-%d", stem, n)
	}
}

// Keep gives the file a second name, and returns it. It does not rename the
// file: a crash just then would make the bot start with an empty database.
func (f *File) Keep() (string, error) {
	path := followLink(f.path)
	kept := KeptName(path)
	if os.Link(path, kept) != nil {
		if err := f.copyTo(kept); err != nil {
			return "", cannotCreate(kept, err)
		}
	}
	return kept, syncDir(filepath.Dir(kept))
}

func (f *File) copyTo(path string) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	_, err = io.Copy(file, f.file)
	if err = errors.Join(err, file.Sync(), file.Close()); err != nil {
		os.Remove(path)
	}
	return err
}

// link names a file without replacing another, even where there are no hard links.
func link(from, to string) error {
	if os.Link(from, to) == nil {
		return nil
	}
	if _, err := os.Lstat(to); err == nil {
		return fs.ErrExist
	}
	return os.Rename(from, to)
}

// CreateIfMissing makes an empty database at path, and reports whether it had to.
func CreateIfMissing(path string) (bool, error) {
	if _, err := os.Lstat(path); !errors.Is(err, fs.ErrNotExist) {
		return false, nil // opening it tells the rest
	}
	draft, err := NewDraft(path, func(func(_, _ []byte) error) error { return nil })
	if err != nil {
		return false, err
	}
	defer draft.Discard()
	if err = draft.Create(); errors.Is(err, fs.ErrExist) {
		return false, nil // another process was first
	}
	return err == nil, err
}
