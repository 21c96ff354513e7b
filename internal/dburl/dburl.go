// Package dburl tells a database's URL from the path of its file, and keeps its password out of sight.
package dburl

import (
	"errors"
	"net/url"
	"regexp"
	"strings"
)

// ErrMalformed quotes nothing: in a broken URL, any part may be the password.
var ErrMalformed = errors.New("the database URL is malformed (it is not shown, as it may hold a password); " +
	"write it as postgres://USER:PASSWORD@HOST:5432/NAME, and within a part write " +
	"@ as %40, / as %2F, ? as %3F, # as %23, & as %26, % as %25 and a space as %20")

const driveLetter = len("c:")

// telltale is a scheme, or a keyword of a connection string.
var telltale = regexp.MustCompile(`(?i)://|^postgres(ql)?:|password\s*=|(^|[\s;])(host|dbname|user)\s*=`)

// Like reports whether a location is meant as a URL, even a mistyped one. Such
// a location must not be taken for a path: paths are printed, password and all.
func Like(location string) bool {
	credentials := location[:max(0, strings.LastIndex(location, "@"))]
	return telltale.MatchString(location) || strings.LastIndex(credentials, ":") >= driveLetter
}

// Parse refuses a URL in which a password may have spilled into another part, as
// one with an unescaped "/", "?", "#" or "&" does. It fails with [ErrMalformed].
func Parse(location string) (*url.URL, error) {
	u, err := url.Parse(strings.TrimSpace(location))
	if err != nil || u.Scheme != "postgres" && u.Scheme != "postgresql" || !strings.Contains(location, "://") ||
		u.Opaque != "" || strings.Contains(location, "#") || strings.Contains(u.EscapedPath()+u.RawQuery, "@") ||
		strings.Contains(u.Host+u.Path, "=") {
		return nil, ErrMalformed
	}
	if _, err := url.ParseQuery(u.RawQuery); err != nil {
		return nil, ErrMalformed
	}
	for option := range strings.SplitSeq(u.RawQuery, "&") {
		if option != "" && !strings.Contains(option, "=") {
			return nil, ErrMalformed
		}
	}
	return u, nil
}

// Mask makes a location safe to show. A path stays as it is, a URL loses its
// password and its options, and a malformed one is hidden whole.
func Mask(location string) string {
	if !Like(location) {
		return location
	}
	u, err := Parse(location)
	if err != nil {
		return "********"
	}
	shown := url.URL{Scheme: u.Scheme, Host: u.Host, Path: u.Path}
	if u.User != nil {
		shown.User = url.User(u.User.Username())
	}
	return shown.String()
}
