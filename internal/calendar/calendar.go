// Package calendar counts days, weeks and months.
package calendar

import (
	"time"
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

// OfMonth returns the day of the month, from 1.
func (d Day) OfMonth() int { return d.midnight().Day() }

func (d Day) midnight() time.Time { return time.Unix(int64(d)*secondsPerDay, 0).UTC() }

// OverEverywhere returns when the day ends in the last time zone, twelve hours behind UTC.
func (d Day) OverEverywhere() time.Time { return (d + 1).midnight().Add(12 * time.Hour) }

// WeekStart returns the Monday on or before d.
func (d Day) WeekStart() Day { return d - Day(d.midnight().Weekday()+6)%7 }

// MonthStart returns the first day of d's month.
func (d Day) MonthStart() Day { return d - Day(d.OfMonth()-1) }

// LastWeekStart returns the first day of the week before d's.
func (d Day) LastWeekStart() Day { return (d.WeekStart() - 1).WeekStart() }

// LastMonthStart returns the first day of the month before d's.
func (d Day) LastMonthStart() Day { return (d.MonthStart() - 1).MonthStart() }

// Begins returns the moment at which the day begins in a time zone.
func (d Day) Begins(zone *time.Location) time.Time { return d.At(0, zone) }

// At returns a minute of the day in a time zone. One that the clocks skip comes as much later as they jump.
func (d Day) At(minute int, zone *time.Location) time.Time {
	year, month, date := d.Date()
	at := time.Date(year, month, date, 0, minute, 0, 0, zone)
	shown := int(DayOf(at)-d)*24*60 + at.Hour()*60 + at.Minute()
	return at.Add(time.Duration(max(0, minute-shown)) * time.Minute)
}

// Date returns the year, the month and the day of that.
func (d Day) Date() (year int, month time.Month, date int) { return d.midnight().Date() }

// OfWeek returns the day of the week, from 1 for Monday.
func (d Day) OfWeek() int { return int(d-d.WeekStart()) + 1 }

// MarshalText writes the date for an export.
func (d Day) MarshalText() ([]byte, error) { return []byte(d.String()), nil }
