package storage

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"

	"memorybot/internal/ops/dburl"
	"memorybot/storage/internal/bolt"
	"memorybot/storage/internal/kv"
	"memorybot/storage/internal/postgres"
)

// Options adjusts Open. The zero value is ready to use.
type Options struct {
	// Logger hears which database is in use, and of damage. Nil is silent.
	Logger *slog.Logger
	// MustExist makes a missing database an fs.ErrNotExist, not a new one.
	MustExist bool
}

// Store is an open database. It is safe for concurrent use.
type Store struct {
	db    backend
	name  string
	log   *slog.Logger
	zones *zoneCache
}

type backend interface {
	kv.DB
	Ping(context.Context) error
	Each(ctx context.Context, yield func(key, value []byte) error) error
}

// Open opens the database at location, which is the path of a bbolt file, or a
// postgres:// or postgresql:// URL. It fails with ErrInUse, ErrDamaged or
// ErrNewer without changing anything. No error holds the URL's password.
func Open(ctx context.Context, location string, options Options) (*Store, error) {
	s := &Store{log: cmp.Or(options.Logger, slog.New(slog.DiscardHandler)), zones: newZoneCache()}
	open := s.openFile
	if dburl.Like(location) {
		open = s.openServer
	}
	created, err := open(ctx, location, options.MustExist)
	if err != nil {
		return nil, err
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
	if !mustExist {
		if created, err = bolt.CreateIfMissing(s.name); err != nil {
			return false, err
		}
	}
	s.db, err = bolt.Open(ctx, s.name, s.log)
	return created, err
}

func (s *Store) openServer(ctx context.Context, url string, mustExist bool) (created bool, err error) {
	db, err := postgres.Open(ctx, url, mustExist)
	if err != nil {
		return false, err
	}
	s.db, s.name = db, db.String()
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
