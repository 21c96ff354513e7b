package clock

import (
	"math"
	"regexp"
	"strconv"
	"strings"
	"time"
)

// The units of a span.
const (
	Day  = 24 * time.Hour
	Year = 365 * Day
)

// A bare "m" is left out, since it could be minutes or months.
var spanPart = regexp.MustCompile(`^(\d{1,6}(?:[.,]\d{1,2})?)(?:(h)(?:ours?|rs?)?|(d)(?:ays?)?|(w)(?:eeks?|ks?)?|(m)o(?:nths?|s)?|(y)(?:ears?|rs?)?)`)

var spanHours = map[string]float64{"h": 1, "d": 24, "w": 7 * 24, "m": 365 * 24 / 12, "y": 365 * 24}

// ParseSpan reads a long time, such as "90d", "1y" or "1 year 6 months". A
// month is a twelfth of a year. One that is too long for a Duration gives the longest.
func ParseSpan(text string) (span time.Duration, ok bool) {
	text = strings.ToLower(strings.Join(strings.Fields(text), ""))
	var hours float64
	for {
		part := spanPart.FindStringSubmatch(text)
		if part == nil {
			return 0, false
		}
		count, _ := strconv.ParseFloat(strings.Replace(part[1], ",", ".", 1), 64)
		hours += count * spanHours[strings.Join(part[2:], "")]
		if text = text[len(part[0]):]; text == "" {
			return time.Duration(min(math.Round(hours), float64(math.MaxInt64/time.Hour))) * time.Hour, true
		}
	}
}

// Format writes a duration as people type it, such as "7d" or "1h 30m".
func Format(d time.Duration) string {
	var parts []string
	for i, unit := range []time.Duration{Day, time.Hour, time.Minute, time.Second} {
		if count := int(d / unit); count > 0 {
			parts, d = append(parts, strconv.Itoa(count)+"dhms"[i:i+1]), d%unit
		}
	}
	return strings.Join(parts, " ")
}
