package storage

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"runtime"

	"memorybot/internal/dburl"
	"memorybot/internal/private"
	"memorybot/internal/progress"
	"memorybot/internal/records"
	"memorybot/internal/records/kv"
	"memorybot/storage/internal/bolt"
	"memorybot/storage/internal/postgres"
)

// Options adjusts Open. The zero value is ready to use.
type Options struct {
	// Logger hears which database is in use, and of damage. Nil is silent.
	Logger *slog.Logger
	// MustExist makes a missing database an fs.ErrNotExist, not a new one.
	// It also leaves a database in an earlier format as it is until the first
	// change, so that a tool which only reads does not shut out that release.
	MustExist bool
	// CopyFolder takes the copy that is kept when a PostgreSQL database's format
	// is raised. The default is the working folder.
	CopyFolder string
}

// Store is an open database. It is safe for concurrent use.
type Store struct {
	db   *writeGuard
	name string
	log  *slog.Logger

	location   string // as given to Open, with any password
	copyFolder string
}

type backend interface {
	kv.DB
	Ping(context.Context) error
	StartWriting(context.Context) (raised bool, err error)
	Each(ctx context.Context, yield func(key, value []byte) error) error
}

// Open opens the database at location, which is the path of a bbolt file, or a
// postgres:// or postgresql:// URL. It fails with ErrInUse, ErrDamaged or
// ErrNewer without changing anything. No error holds the URL's password.
//
// A database in an earlier format is raised to this release's, after which
// earlier releases refuse it. A copy that they open is kept first, as
// NAME.formatN: see [UpgradeCopies]. If that fails, so does Open.
func Open(ctx context.Context, location string, options Options) (*Store, error) {
	s := &Store{log: cmp.Or(options.Logger, slog.New(slog.DiscardHandler))}
	s.db, s.location, s.copyFolder = &writeGuard{store: s}, location, options.CopyFolder
	open := s.openFile
	if dburl.Like(location) {
		open = s.openServer
	}
	created, err := open(ctx, location, options.MustExist)
	if err != nil {
		return nil, err
	}
	if !options.MustExist {
		if err := s.db.Upgrade(ctx); err != nil {
			return nil, errors.Join(err, s.Close())
		}
	}
	if created {
		s.log.Warn("created a new, empty database; if there should be games and scores, check the location and its volume",
			"database", s.name)
	} else {
		s.log.Info("opened the database", "database", s.name)
	}
	return s, nil
}

func (s *Store) openFile(ctx context.Context, location string, mustExist bool) (created bool, err error) {
	if s.name, err = filePath(location); err != nil {
		return false, err
	}
	s.location = s.name
	if !mustExist {
		if created, err = bolt.CreateIfMissing(s.name); err != nil {
			return false, err
		}
		if runtime.GOOS == "windows" { // the file may be an earlier release's, with no access list
			private.Protect(s.name)
		}
	}
	// Open checks the file in the background, which would draw over the caller's progress.
	s.db.backend, err = bolt.Open(progress.WithDisplay(ctx, nil), s.name, s.log)
	return created, err
}

func (s *Store) openServer(ctx context.Context, url string, mustExist bool) (created bool, err error) {
	db, err := postgres.Open(ctx, url, mustExist)
	if err != nil {
		return false, err
	}
	s.db.backend, s.name = db, db.String()
	return db.Created(), nil
}

// filePath makes a path absolute, so that messages say which file is meant.
func filePath(location string) (string, error) {
	switch {
	case location == "":
		return "", errors.New("the path is empty; name a file, such as memory.db")
	case dburl.Like(location):
		return "", errors.New("this works on a database file, not on a URL; give the file's path")
	case os.IsPathSeparator(location[len(location)-1]):
		return "", fmt.Errorf("%s names a folder; name a file in it, such as %smemory.db", location, location)
	}
	return filepath.Abs(location)
}

// Close waits for the transactions under way, and releases the database.
func (s *Store) Close() error { return s.db.Close() }

// String names the database: an absolute path, or a URL without its password.
func (s *Store) String() string { return s.name }

// Ping proves that the store can write now. After a write has failed for lack
// of room, Ping fails until there is room again.
func (s *Store) Ping(ctx context.Context) error { return s.db.Ping(ctx) }

// Records is how the bot's own packages reach the database.
func (s *Store) Records() records.DB { return s.db }
