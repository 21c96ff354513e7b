// Package when reads the times at which an event starts, as people type them.
package when

import (
	"fmt"
	"strings"
	"time"

	"memorybot/internal/calendar"
	"memorybot/internal/clock"
	"memorybot/internal/i18n"
)

// Every is how often an event repeats. The values are stored, and are those of the option every.
type Every string

// The repeats.
const (
	Once  Every = ""
	Day   Every = "day"
	Week  Every = "week"
	Month Every = "month"
)

// Holds reports whether something that takes so long ends by its next start.
func (e Every) Holds(length time.Duration) bool {
	shortest := map[Every]time.Duration{Day: clock.Day, Week: 7 * clock.Day, Month: 28 * clock.Day}
	return e == Once || length <= shortest[e]
}

// Starts are by the clock on the wall, so they keep their hour when the clocks or the server's zone change.
type Starts struct {
	First  calendar.Day `cbor:"1,keyasint"`
	Minute int          `cbor:"2,keyasint"` // of the day
	Every  Every        `cbor:"3,keyasint,omitempty"`
	// Shift moves the first start to the other time that the clocks show it, for "now" in the hour that they repeat.
	Shift time.Duration `cbor:"4,keyasint,omitempty"`
}

// On returns the start on a day, and the zero time for day zero.
func (s Starts) On(day calendar.Day, zone *time.Location) time.Time {
	switch day {
	case 0:
		return time.Time{}
	case s.First:
		return day.At(s.Minute, zone).Add(s.Shift)
	default:
		return day.At(s.Minute, zone)
	}
}

// After returns the day of the start that follows a day's, or zero. A month that is too short has it on its last day.
func (s Starts) After(day calendar.Day) calendar.Day {
	switch s.Every {
	case Day:
		return day + 1
	case Week:
		return day + 7
	case Month:
		const longest = 31
		month := (day.MonthStart() + longest).MonthStart()
		return min(month+calendar.Day(s.First.OfMonth()), (month+longest).MonthStart()) - 1
	default:
		return 0
	}
}

// Label writes the first start and the repeat without markup, in a way that Parse reads back.
func (s Starts) Label(say *i18n.Printer) string {
	label := weekdayName(say, s.First) + " " + s.digits()
	if repeat, repeats := map[Every]sense{Day: daily, Week: weekly, Month: monthly}[s.Every]; repeats {
		word, _, _ := strings.Cut(lists[repeat](say), "/")
		label += ", " + word
	}
	return label
}

func (s Starts) digits() string {
	return fmt.Sprintf("%v %02d:%02d", s.First, s.Minute/60, s.Minute%60)
}
