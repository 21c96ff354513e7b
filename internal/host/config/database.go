package config

import (
	"errors"
	"strings"

	"memorybot/internal/dburl"
)

// Database is the path of a bbolt file or a PostgreSQL URL. Its String method
// drops the password; string(d) keeps it.
type Database string

func parseDatabase(text string) (Database, error) {
	if d := Database(text); d.IsPostgres() {
		return d, nil
	}
	if dburl.Like(text) {
		return "", errors.New("want the path of a file, or a URL such as postgres://user:password@host/database")
	}
	path, err := parsePath(text)
	return Database(path), err
}

// IsPostgres reports whether d is a URL rather than a file.
func (d Database) IsPostgres() bool {
	return strings.HasPrefix(string(d), "postgres://") || strings.HasPrefix(string(d), "postgresql://")
}

func (d Database) String() string { return dburl.Mask(string(d)) }
