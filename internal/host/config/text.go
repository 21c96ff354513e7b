package config

import (
	"fmt"
	"io"
	"os"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"github.com/agnivade/levenshtein"
	"golang.org/x/text/encoding"
	textunicode "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"memorybot/internal/dburl"
)

const (
	maxFileSize = 1 << 20
	mask        = "********"
)

var (
	wholeToken = regexp.MustCompile(`^[\w-]{20,}\.[\w-]{5,8}\.[\w-]{25,}$`)
	// harmless matches text that can be shown: too short to be a token, and
	// without the @ or = of a URL that holds a password.
	harmless = regexp.MustCompile(`^[^@=]{0,23}$`)
	// docker --env-file and systemd pass a line's comment on as part of the value.
	trailingComment = regexp.MustCompile(`(^|\s+)#.*$`)
)

// readText reads a file in UTF-8 or, if its byte order mark says so, UTF-16.
func readText(path string) (string, error) {
	f, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer f.Close()
	if info, err := f.Stat(); err == nil && info.IsDir() {
		return "", fmt.Errorf("%s is a folder, not a file; Docker makes one when the file to be mounted does not exist", path)
	}
	raw, err := io.ReadAll(io.LimitReader(f, maxFileSize+1))
	if err != nil {
		return "", err
	}
	if len(raw) > maxFileSize {
		return "", fmt.Errorf("%s is larger than 1 MB: check that it is the right file", path)
	}
	text, _, err := transform.String(transform.Chain(textunicode.BOMOverride(transform.Nop), encoding.UTF8Validator), string(raw))
	if err != nil {
		return "", fmt.Errorf("%s is in another encoding: save it as UTF-8", path)
	}
	return text, nil
}

// unwrap removes what pasting leaves around a value: spaces, line ends,
// invisible characters, and the quotes that an env file passes on.
func unwrap(text string) string {
	return strings.TrimFunc(text, func(r rune) bool {
		return unicode.IsSpace(r) || unicode.In(r, unicode.Quotation_Mark, unicode.Cf) || r == '`'
	})
}

func withoutComment(text string) string {
	return unwrap(trailingComment.ReplaceAllString(unwrap(text), ""))
}

// quote shows the admin's text in a message, unless it could be a secret that
// was pasted in the wrong place.
func quote(text string) string {
	if !harmless.MatchString(text) {
		return "(text not shown, in case it is a secret)"
	}
	return strconv.Quote(text)
}

// Mask hides text that is a token, and the password of a database URL.
func Mask(text string) string {
	if wholeToken.MatchString(text) {
		return mask
	}
	return dburl.Mask(text)
}

// nearest returns the name within two typing mistakes of typed, or "".
func nearest(typed string, names []string) string {
	best, fewest := "", 3
	for _, name := range names {
		if len(typed) > len(name)+fewest { // the distance of a huge key would be slow to find
			continue
		}
		if n := levenshtein.ComputeDistance(typed, name); n < fewest {
			best, fewest = name, n
		}
	}
	return best
}
