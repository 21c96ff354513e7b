package calendar_test

import (
	"fmt"
	"testing"
	"time"
	_ "time/tzdata"

	"memorybot/internal/calendar"
	"memorybot/internal/test/testkit"
)

func day(t *testing.T, date string) calendar.Day {
	at, err := time.Parse(time.DateOnly, date)
	testkit.Must(t, err)
	return calendar.DayOf(at)
}

func TestWeeksBeginOnMondayAndMonthsOnTheFirst(t *testing.T) {
	for date, want := range map[string]string{ // this week, last week, this month, last month
		"2025-06-09": "2025-06-09 2025-06-02 2025-06-01 2025-05-01",
		"2024-03-31": "2024-03-25 2024-03-18 2024-03-01 2024-02-01",
		"2025-01-01": "2024-12-30 2024-12-23 2025-01-01 2024-12-01",
	} {
		d := day(t, date)
		if got := fmt.Sprint(d.WeekStart(), d.LastWeekStart(), d.MonthStart(), d.LastMonthStart()); got != want {
			t.Errorf("%s: got %s, want %s", date, got, want)
		}
	}
}

func TestADayBeginsEvenWhereMidnightIsSkipped(t *testing.T) {
	for name, want := range map[string]string{"America/Santiago": "2024-09-08 04:00:00", "Asia/Kolkata": "2024-09-07 18:30:00"} {
		zone, err := time.LoadLocation(name)
		testkit.Must(t, err)
		if got := day(t, "2024-09-08").Begins(zone).UTC().Format(time.DateTime); got != want {
			t.Errorf("%s: got %s, want %s", name, got, want)
		}
	}
}

func TestASkippedMinuteComesLaterAndARepeatedOneOnce(t *testing.T) {
	for _, c := range []struct {
		zone, date string
		minute     int
		want       string
	}{
		{"America/New_York", "2027-03-14", 2*60 + 30, "03-14 03:30"},
		{"America/New_York", "2027-11-07", 60 + 30, "11-07 01:30"},
		{"Europe/Berlin", "2027-03-28", 2*60 + 30, "03-28 03:30"},
		{"Europe/Berlin", "2027-10-31", 2*60 + 30, "10-31 02:30"},
		{"Australia/Lord_Howe", "2027-10-03", 2*60 + 15, "10-03 02:45"},
		{"Australia/Lord_Howe", "2027-04-04", 60 + 45, "04-04 01:45"},
		{"America/Santiago", "2024-09-08", 0, "09-08 01:00"},
		{"America/Santiago", "2024-04-06", 23*60 + 30, "04-06 23:30"},
	} {
		zone, err := time.LoadLocation(c.zone)
		testkit.Must(t, err)
		if got := day(t, c.date).At(c.minute, zone).Format("01-02 15:04"); got != c.want {
			t.Errorf("%v: got %s", c, got)
		}
	}
}
