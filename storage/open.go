package storage

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"path/filepath"

	"memorybot/storage/internal/bolt"
	"memorybot/storage/internal/kv"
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
	db      kv.DB
	backend backend // db again, with what only upkeep needs
	name    string
	log     *slog.Logger
}

type backend interface {
	kv.DB
	Ping(context.Context) error
	Each(ctx context.Context, yield func(key, value []byte) error) error
}

// Open opens the database at location.
func Open(ctx context.Context, location string, options Options) (*Store, error) {
	log := cmp.Or(options.Logger, slog.New(slog.DiscardHandler))
	if location == "" {
		return nil, errors.New("no database is named")
	}
	path, err := filepath.Abs(location)
	if err != nil {
		return nil, err
	}
	if !options.MustExist {
		if _, err := bolt.CreateIfMissing(path); err != nil {
			return nil, err
		}
	}
	db, err := bolt.Open(ctx, path, log)
	if err != nil {
		return nil, err
	}
	return &Store{db: db, backend: db, name: path, log: log}, nil
}

// Close waits for the transactions under way, and releases the database.
func (s *Store) Close() error { return s.db.Close() }

// String names the database: an absolute path, or a URL without its password.
func (s *Store) String() string { return s.name }

// Ping proves that the store can write now.
func (s *Store) Ping(ctx context.Context) error { return s.backend.Ping(ctx) }
