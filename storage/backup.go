package storage

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"memorybot/internal/private"
	"memorybot/internal/progress"
	"memorybot/internal/records/kv"
	"memorybot/storage/internal/bolt"
)

// Backup writes one snapshot of the store to w, as a bbolt file, whatever the
// backend. Play goes on meanwhile. A record that fails its checksum is logged
// and left out, so that every backup passes Verify. One that a newer release
// wrote is copied as it is. The backup is in the database's format.
//
// The copy is first built in a temporary file, beside the database or else in
// os.TempDir, so a slow w does not keep the snapshot open.
func (s *Store) Backup(ctx context.Context, w io.Writer) error {
	folders := []string{os.TempDir()}
	if _, isFile := s.db.backend.(*bolt.DB); isFile {
		folders = []string{filepath.Dir(s.name), os.TempDir()}
	}
	var first error
	for _, folder := range folders {
		draft, err := s.draftBackup(ctx, filepath.Join(folder, "memorybot-backup"))
		if err == nil {
			defer draft.Discard()
			_, err = draft.WriteTo(w)
			return err
		}
		first = cmp.Or(first, err)
	}
	return first
}

// BackupFile is Backup to a file with mode 0600, which appears whole or not at
// all. It replaces a file of that name, unless that is a database in use.
func (s *Store) BackupFile(ctx context.Context, path string) error {
	path, err := filePath(path)
	if err != nil {
		return err
	}
	if path == s.name {
		return fmt.Errorf("%s is the database itself; choose another name for the backup", path)
	}
	_, err = putFile(ctx, path, false, func() (*bolt.Draft, error) { return s.draftBackup(ctx, path) })
	return err
}

func (s *Store) draftBackup(ctx context.Context, path string) (*bolt.Draft, error) {
	return bolt.NewDraft(path, func(yield func(key, value []byte) error) error {
		if err := s.soundRecords(ctx)(yield); err != nil {
			return err
		}
		// Read last, since another process may raise the format meanwhile.
		format, err := s.storedFormat(ctx)
		if err != nil {
			return err
		}
		marker := kv.MarkerOf(format)
		return yield(marker.Key, marker.Value)
	})
}

// newDraft writes records that are in the given format.
func newDraft(path string, format byte, records kv.Source) (*bolt.Draft, error) {
	return bolt.NewDraft(path, func(yield func(key, value []byte) error) error {
		marker := kv.MarkerOf(format)
		if err := yield(marker.Key, marker.Value); err != nil {
			return err
		}
		return records(yield)
	})
}

// copyOf drafts a copy of a database file, in that file's format.
func copyOf(ctx context.Context, source *bolt.File, path string) (*bolt.Draft, error) {
	format, err := source.Format(progress.WithDisplay(ctx, nil))
	if err != nil {
		return nil, err
	}
	return newDraft(path, format, source.Records(ctx))
}

// SaveBackup is [Store.BackupFile] for a backup that arrives as a stream, such
// as another process's [Store.Backup]. It keeps only one that passes [Verify].
func SaveBackup(ctx context.Context, path string, write func(context.Context, io.Writer) error) error {
	path, err := filePath(path)
	if err != nil {
		return err
	}
	_, err = putFile(ctx, path, false, func() (*bolt.Draft, error) {
		draft, err := bolt.CopyDraft(path, func(w io.Writer) error { return write(ctx, w) })
		if err != nil {
			return nil, err
		}
		if err := Verify(ctx, draft.TempName()); err != nil {
			draft.Discard()
			return nil, fmt.Errorf("the copy failed its check, and was not kept: %w", err)
		}
		return draft, nil
	})
	return err
}

// putFile makes a draft and gives it the name path. It holds the lock on any
// file that is already there, so that it never replaces a database in use. With
// keep, the old file gets another name, which it returns.
func putFile(ctx context.Context, path string, keep bool, makeDraft func() (*bolt.Draft, error)) (kept string, err error) {
	old, err := bolt.Lock(ctx, path)
	exists := err == nil
	if exists {
		defer old.Close()
	} else if !errors.Is(err, fs.ErrNotExist) {
		return "", err
	}
	draft, err := makeDraft()
	if err != nil {
		return "", err
	}
	defer draft.Discard()
	if !exists {
		return "", draft.Create()
	}
	if keep {
		if kept, err = old.Keep(); err != nil {
			return "", err
		}
		if !sameFile(kept, path) { // it is a copy, where there are no hard links
			private.Protect(kept)
		}
	}
	return kept, draft.Replace(old)
}

// soundRecords is every record but those that fail their checksum, which it logs.
func (s *Store) soundRecords(ctx context.Context) kv.Source {
	return func(yield func(key, value []byte) error) error {
		return s.db.Each(ctx, func(key, value []byte) error {
			if _, err := kv.Unseal(key, value); errors.Is(err, ErrDamaged) {
				s.log.Warn("left a damaged record out of the backup", "database", s.name, "key", fmt.Sprintf("%x", key))
				return nil
			}
			return yield(key, value)
		})
	}
}

// Verify checks every page and every record of a backup, or of a database file
// that is not in use. It never writes to the file.
func Verify(ctx context.Context, path string) error {
	file, err := openVerified(ctx, path)
	if err != nil {
		return err
	}
	return file.Close()
}

// openVerified returns a sound file, which nobody can change until it is closed.
func openVerified(ctx context.Context, path string) (*bolt.File, error) {
	path, err := filePath(path)
	if err != nil {
		return nil, err
	}
	file, err := bolt.LockShared(ctx, path)
	if err != nil {
		return nil, err
	}
	var total, damaged int
	err = file.Each(progress.WithStage(ctx, "Checking"), func(key, value []byte) error {
		total++
		if _, err := kv.Unseal(key, value); errors.Is(err, ErrDamaged) {
			damaged++
		}
		return nil
	})
	if err == nil && damaged > 0 {
		err = fmt.Errorf("%s is %w: the checksum is wrong in %d of %d records; "+
			"`memorybot backup` of this file copies the rest, or `memorybot restore` an earlier backup", path, ErrDamaged, damaged, total)
	}
	if err != nil {
		file.Close()
		return nil, err
	}
	return file, nil
}
