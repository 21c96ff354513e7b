// Package zones finds IANA time zones by what people type. Package time can
// load a zone by its exact name, but cannot list them.
package zones

import (
	_ "embed"
	"strings"
)

//go:generate go run ./generate

//go:embed names.txt
var names string

// Find returns the exact name of a zone given in any letter case.
func Find(typed string) (string, bool) {
	typed = fold(typed)
	for name := range strings.FieldsSeq(names) {
		if strings.EqualFold(name, typed) {
			return name, true
		}
	}
	return "", false
}

// Suggest lists the zones whose names contain what was typed, first those with
// a part that begins so.
func Suggest(typed string) []string {
	typed = fold(typed)
	var best, rest []string
	for name := range strings.FieldsSeq(names) {
		switch folded := fold(name); {
		case folded == typed:
			best = append([]string{name}, best...)
		case strings.Contains("/"+folded, "/"+typed):
			best = append(best, name)
		case strings.Contains(folded, typed):
			rest = append(rest, name)
		}
	}
	return append(best, rest...)
}

func fold(name string) string {
	return strings.ToLower(strings.Join(strings.Fields(name), "_"))
}
