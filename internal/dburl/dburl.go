// Package dburl tells a database's URL from the path of its file.
package dburl

import (
	"errors"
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
