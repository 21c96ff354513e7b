// Package dburl tells a database's URL from the path of its file.
package dburl

import (
	"regexp"
	"strings"
)

const driveLetter = len("c:")

// telltale is a scheme, or a keyword of a connection string.
var telltale = regexp.MustCompile(`(?i)://|^postgres(ql)?:|password\s*=|(^|[\s;])(host|dbname|user)\s*=`)

// Like reports whether a location is meant as a URL, even a mistyped one. Such
// a location must not be taken for a path: paths are printed, password and all.
func Like(location string) bool {
	credentials := location[:max(0, strings.LastIndex(location, "@"))]
	return telltale.MatchString(location) || strings.LastIndex(credentials, ":") >= driveLetter
}
