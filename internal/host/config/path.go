package config

import (
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"unicode"
)

var (
	placeholder = regexp.MustCompile(`\$[{(]|\$[A-Z_]{2}|^\$\w|%[A-Z_]{3,}%|\{\{|^<.*>$|^~($|\\)|^(undefined|null|None)$`)
	assignment  = regexp.MustCompile(`^[A-Z_]{4,}=`)
)

func parsePath(text string) (string, error) {
	switch {
	case strings.ContainsFunc(text, unicode.IsControl):
		return "", errors.New(`the path holds a line break or a control character: check the next line's indent, and put a path with \ in single quotes`)
	case strings.HasPrefix(text, "~/"):
		return "", errors.New("only a shell knows what ~ means: write the whole path")
	case wholeToken.MatchString(text):
		return "", errors.New("this is a token, not a path: put it in discord.token")
	}
	return text, nil
}

// mangled says how a path was spoilt on its way here, or returns nil. Nearly any
// text can name a file, so the data would go to the wrong place in silence.
func mangled(path string) error {
	switch {
	case trailingComment.MatchString(path):
		return errors.New("the value seems to end in a # comment: put the comment on a line of its own")
	case placeholder.MatchString(path):
		return errors.New("the value holds a variable or placeholder that nothing has filled in: write the value itself")
	case assignment.MatchString(path):
		return errors.New("the value starts with NAME=: write only what follows the =")
	}
	return nil
}

// alreadyNamed reports whether the odd part of a path names something that
// exists, and so may hold a running host's data.
func alreadyNamed(path string) bool {
	if _, err := os.Stat(path); err == nil {
		return true
	}
	folder := filepath.Dir(path)
	return mangled(filepath.Base(path)) == nil && mangled(folder) != nil && alreadyNamed(folder)
}
