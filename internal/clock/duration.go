package clock

import (
	"regexp"
	"strconv"
	"strings"
	"time"
)

// The defaults and bounds.
const (
	DefaultRevealDelay = 3 * time.Second
	MinRevealDelay     = 100 * time.Millisecond
	MaxRevealDelay     = time.Minute

	DefaultTurnTimeout = time.Minute
	MinTurnTimeout     = time.Second
	MaxTurnTimeout     = 10 * time.Minute
)

var (
	// Three digits after a comma could be thousands, so those are not read.
	decimalComma = regexp.MustCompile(`^(\d+),(\d{1,2})([a-z]*)$`)
	bareNumber   = regexp.MustCompile(`^[-+]?[\d.]+$`)
	wholeDays    = regexp.MustCompile(`^(\d{1,4})d$`)
)

// ParseDuration reads Go's durations, whole days, and a bare number as seconds, in any
// letter case and with a decimal point or comma.
func ParseDuration(text string) (time.Duration, error) {
	text = strings.ToLower(strings.Join(strings.Fields(text), ""))
	text = decimalComma.ReplaceAllString(text, "$1.$2$3")
	if bareNumber.MatchString(text) {
		text += "s"
	} else if match := wholeDays.FindStringSubmatch(text); match != nil {
		days, _ := strconv.Atoi(match[1])
		text = strconv.Itoa(24*days) + "h"
	}
	return time.ParseDuration(text)
}
