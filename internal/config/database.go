package config

import (
	"errors"
	"net/url"
	"regexp"
	"strings"
)

// Database is the path of a bbolt file or a PostgreSQL URL. It prints without
// its password; convert it to a string for the real thing.
type Database string

// otherDSN matches connection strings that would otherwise become the name of
// a new file, password and all.
var otherDSN = regexp.MustCompile(`(?i)://|^postgres(ql)?:|(^|[\s;])(host|dbname|user|password)\s*=`)

// ParseDatabase reads a value of the database key.
func ParseDatabase(text string) (Database, error) {
	if d := Database(text); d.IsPostgres() {
		return d, nil
	}
	if otherDSN.MatchString(text) {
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
	if !d.IsPostgres() {
		return string(d)
	}
	u, err := url.Parse(string(d))
	// A password with an unescaped "/", "?" or "#" spills into the other parts.
	if err != nil || strings.Contains(u.Path+u.RawQuery+u.Fragment, "@") {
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
