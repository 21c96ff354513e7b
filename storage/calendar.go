package storage

import (
	"fmt"
	"sync"
	"time"
	_ "time/tzdata" // a minimal image has no zone files
)

// Day is a date in no particular zone, counted from 1 January 1970.
type Day int

const secondsPerDay = 24 * 60 * 60

// DayOf returns the date that t has in its own location.
func DayOf(t time.Time) Day {
	year, month, day := t.Date()
	return Day(time.Date(year, month, day, 0, 0, 0, 0, time.UTC).Unix() / secondsPerDay)
}

// String returns the date in the form 2006-01-02.
func (d Day) String() string { return d.midnight().Format(time.DateOnly) }

func (d Day) midnight() time.Time { return time.Unix(int64(d)*secondsPerDay, 0).UTC() }

// weekStart returns the Monday on or before d.
func (d Day) weekStart() Day { return d - Day(d.midnight().Weekday()+6)%7 }

func (d Day) monthStart() Day { return d - Day(d.midnight().Day()-1) }

// zones remembers time.LoadLocation, which parses a file at every call. It
// holds only real zones, and no entry ever changes.
var zones sync.Map

func loadZone(name string) (*time.Location, error) {
	if name == "" {
		return time.UTC, nil
	}
	if zone, ok := zones.Load(name); ok {
		return zone.(*time.Location), nil
	}
	zone, err := time.LoadLocation(name)
	if err != nil || zone == time.Local { // the host's zone could differ between processes
		return nil, fmt.Errorf("%w: %q", ErrUnknownTimezone, name)
	}
	zones.Store(name, zone)
	return zone, nil
}
