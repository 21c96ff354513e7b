// Package zones finds IANA time zones by what people type: a name, an
// abbreviation such as EST, or an offset such as GMT+2.
package zones

import (
	_ "embed"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"
	_ "time/tzdata" // a minimal image has no zone files
)

//go:generate go run ./generate

// names lists every zone, which package time cannot do.
//
//go:embed names.txt
var names string

// maxSuggestions is as many as Discord shows.
const maxSuggestions = 25

// Suggestion is a zone to offer.
type Suggestion struct {
	Value string // the zone's IANA name
	Label string // with its local time, as in "Europe/Berlin (18:30, UTC+1)"
}

// Find returns the IANA name of the zone that is meant, unless that is unknown
// or ambiguous.
func Find(typed string) (string, bool) {
	if offset, ok := parseOffset(typed); ok {
		return zoneAt(offset)
	}
	typed = fold(typed)
	if places := abbreviations[typed]; len(places) == 1 {
		return places[0], true
	}
	for name := range strings.FieldsSeq(names) {
		if strings.EqualFold(name, typed) {
			return name, true
		}
	}
	return "", false
}

// Suggest lists the zones that could be meant, the likeliest first.
func Suggest(typed string, now time.Time) []Suggestion {
	var found []string
	if name, ok := Find(typed); ok {
		found = append(found, name)
	}
	if offset, ok := parseOffset(typed); ok {
		found = append(found, placesAt(offset, now)...)
	} else {
		found = slices.Concat(found, abbreviations[fold(typed)], namesWith(fold(typed)))
	}
	var suggestions []Suggestion
	for i, name := range found {
		if slices.Index(found, name) == i && len(suggestions) < maxSuggestions {
			suggestions = append(suggestions, Suggestion{name, label(name, now)})
		}
	}
	return suggestions
}

// Name is what to call a zone. Etc/GMT-2 is called UTC+2, since IANA's name for
// a fixed offset has the sign reversed.
func Name(zone string) string {
	if hours, err := strconv.Atoi(strings.TrimPrefix(zone, "Etc/GMT")); err == nil {
		return fmt.Sprintf("UTC%+d", -hours)
	}
	return zone
}

func label(name string, now time.Time) string {
	zone, err := time.LoadLocation(name)
	if err != nil {
		return name
	}
	local := now.In(zone)
	clock, offset := local.Format("15:04"), showOffset(local)
	if name == "UTC" || strings.HasPrefix(name, "Etc/GMT") {
		return fmt.Sprintf("%s (%s)", offset, clock)
	}
	return fmt.Sprintf("%s (%s, %s)", name, clock, offset)
}

// namesWith puts first the names with a part that begins with the text.
func namesWith(text string) []string {
	var best, rest []string
	for name := range strings.FieldsSeq(names) {
		switch folded := fold(name); {
		case abbreviations[folded] != nil: // Find would turn it into a place
		case strings.Contains("/"+folded, "/"+text):
			best = append(best, name)
		case strings.Contains(folded, text):
			rest = append(rest, name)
		}
	}
	return append(best, rest...)
}

var locations = sync.OnceValue(func() map[string]*time.Location {
	all := map[string]*time.Location{}
	for name := range strings.FieldsSeq(names) {
		if zone, err := time.LoadLocation(name); err == nil {
			all[name] = zone
		}
	}
	return all
})

func fold(name string) string {
	return strings.ToLower(strings.Join(strings.Fields(name), "_"))
}
