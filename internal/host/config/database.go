package config

import (
	"errors"
	"net/url"
	"strings"

	"memorybot/internal/dburl"
)

// Database is the path of a bbolt file or a PostgreSQL URL. Its String method
// masks the password; string(d) keeps it.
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

func (d Database) String() string {
	if !dburl.Like(string(d)) {
		return string(d)
	}
	if !d.IsPostgres() {
		return mask // any part of it may be the password
	}
	u, err := url.Parse(string(d))
	// A password with an unescaped "/", "?" or "#" spills into the other parts,
	// as does an option after "&" in place of "?".
	if err != nil || strings.Contains(u.Path+u.RawQuery+u.Fragment, "@") || strings.Contains(u.Host+u.Path, "=") {
		return "postgres://" + mask
	}
	shown := u.Scheme + "://"
	if _, hasPassword := u.User.Password(); hasPassword {
		shown += u.User.Username() + ":" + mask + "@"
	} else if u.User != nil {
		shown += u.User.Username() + "@"
	}
	shown += u.Host + u.Path
	if u.RawQuery != "" {
		shown += "?" + mask
	}
	return shown
}
