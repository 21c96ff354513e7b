package config

import (
	"errors"
	"os"
	"path/filepath"
	"regexp"

	"memorybot/internal/dburl"
)

var (
	// docker --env-file and systemd pass a line's comment on as part of the value.
	trailingComment = regexp.MustCompile(`(^|\s+)#.*$`)
	placeholder     = regexp.MustCompile(`\$[{(]|\$[A-Z_]{2}|^\$\w|%[A-Z_]{3,}%|\{\{|^<.*>$|^~($|\\)|^(undefined|null|None)$`)
	assignment      = regexp.MustCompile(`^[A-Z_]{4,}=`)
)

// mangled says how a value was spoilt on its way here, or returns nil.
func mangled(text string) error {
	switch {
	case trailingComment.MatchString(text):
		return errors.New("the value seems to end in a # comment: put the comment on a line of its own")
	case placeholder.MatchString(text):
		return errors.New("the value holds a variable or placeholder that nothing has filled in: write the value itself")
	case assignment.MatchString(text):
		return errors.New("the value starts with NAME=: write only what follows the =")
	}
	return nil
}

// apply sets a value and notes its origin. An empty value sets nothing, since
// compose files pass on variables that were never filled in.
func (c *Config) apply(s setting, text, origin string) error {
	text = unwrap(text)
	// In a path, # could be part of a name.
	isPath := s.takesPath && !dburl.Like(text)
	if !isPath {
		text = withoutComment(text)
	}
	if text == "" {
		return nil
	}
	c.origins[s.key] = origin
	err, damage := s.set(text), mangled(text)
	switch {
	case damage == nil || s.key == tokenKey: // only some commands need the token: see findToken
		return err
	case err != nil || isPath && !alreadyNamed(text):
		return damage
	}
	c.warn("%s (from %s) is used as it is, but %v", s.key, origin, damage)
	return nil
}

func withoutComment(text string) string {
	return unwrap(trailingComment.ReplaceAllString(unwrap(text), ""))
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
