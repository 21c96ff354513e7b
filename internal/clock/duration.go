package clock

import (
	"regexp"
	"strconv"
	"strings"
	"time"
)

// The defaults and limits of the two durations that a host can set.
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
	wholeDays    = regexp.MustCompile(`^(\d{1,4})d(.*)$`)
	unitWord     = regexp.MustCompile(`(ms)ecs?|(m)illi(s)ec(?:ond)?s?|(s)ec(?:ond)?s?|(m)in(?:ute)?s?|(h)(?:ou)?rs?|(d)ays?`)
)

// ParseDuration reads Go's durations, which may begin with whole days, and a bare number as seconds.
// It takes any letter case, a decimal comma, and units as words: "3 sec".
func ParseDuration(text string) (time.Duration, error) {
	text = strings.ToLower(strings.Join(strings.Fields(text), ""))
	text = unitWord.ReplaceAllString(text, "$1$2$3$4$5$6$7")
	text = decimalComma.ReplaceAllString(text, "$1.$2$3")
	if bareNumber.MatchString(text) {
		text += "s"
	} else if match := wholeDays.FindStringSubmatch(text); match != nil {
		days, _ := strconv.Atoi(match[1])
		text = strconv.Itoa(24*days) + "h" + match[2]
	}
	return time.ParseDuration(text)
}
