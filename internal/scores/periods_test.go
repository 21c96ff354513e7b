package scores_test

import (
	"testing"
	"time"

	"memorybot/internal/records"
	"memorybot/internal/scores"
	"memorybot/internal/settings"
	"memorybot/internal/test/storetest"
)

func TestPeriodsTurnAtLocalMidnight(t *testing.T) {
	// Each boundary is within a day of a change of the clocks, and is given in UTC.
	tests := []struct {
		name, zone, midnight string
		week, month          bool // whether one begins
	}{
		{"before a 23-hour day", "Europe/Berlin", "2024-03-30 23:00", false, false},
		{"after a 23-hour day", "Europe/Berlin", "2024-03-31 22:00", true, true},
		{"before a 25-hour day", "America/New_York", "2020-11-01 04:00", false, true},
		{"after a 25-hour day", "America/New_York", "2020-11-02 05:00", true, false},
		{"midnight is skipped", "America/Santiago", "2024-09-08 04:00", false, false},
		{"half an hour is lost", "Australia/Lord_Howe", "2023-10-01 13:00", true, false},
		{"a week spans the new year", "Asia/Kolkata", "2024-12-31 18:30", false, true},
	}
	onBothBackends(t, func(t *testing.T, f fixture) {
		for i, test := range tests {
			guild := records.GuildID(1 + i)
			midnight, err := time.Parse("2006-01-02 15:04", test.midnight)
			f.OK(err)
			eve := midnight.Add(-time.Nanosecond)
			f.setZone(guild, test.zone, eve.AddDate(0, 0, -7))
			day := settings.Server{Timezone: test.zone}.Today(eve)
			f.score(guild, ann, 2, eve)
			f.Do(func(w records.Writer) error {
				return scores.RecordDaily(w, guild, ann, scores.Daily{Day: day, Turns: 18, Par: 15, Streak: 1})
			})
			storetest.Expect(t, test.name+": daily on the eve", f.rows(guild, scores.Query{By: scores.ByDaily}, eve), []scores.Row{{ann, 1, 3, 0}})
			storetest.Expect(t, test.name+": daily at midnight", f.rows(guild, scores.Query{By: scores.ByDaily}, midnight), nil)

			f.score(guild, ann, 1, midnight)
			for period, begins := range map[scores.Period]bool{scores.AllTime: false, scores.ThisWeek: test.week, scores.ThisMonth: test.month} {
				want := 3
				if begins {
					want = 1
				}
				storetest.Expect(t, test.name+": "+string(period), f.rows(guild, scores.Query{Period: period}, midnight), []scores.Row{{ann, 1, want, 0}})
			}
		}
	})
}

func TestAFirstZoneTakesTheDateBackOnlyWhereNobodyHasScored(t *testing.T) {
	onBothBackends(t, func(t *testing.T, f fixture) {
		evening := time.Date(2025, time.June, 12, 2, 0, 0, 0, time.UTC)
		f.score(home, ann, 1, evening)
		for guild, want := range map[records.GuildID]string{home: "2025-06-12", home + 1: "2025-06-11"} {
			f.setZone(guild, "America/Chicago", evening)
			today, err := settings.Today(f.Reader(), guild, evening)
			f.OK(err)
			storetest.Expect(t, "the date", today.String(), want)
		}
	})
}

func TestASlowClockCannotWipeTheNewWeek(t *testing.T) {
	onBothBackends(t, func(t *testing.T, f fixture) {
		monday := time.Date(2025, time.June, 9, 0, 0, 0, 0, time.UTC)
		f.score(home, ann, 2, monday)
		f.score(home, ann, 1, monday.Add(-time.Second))
		storetest.Expect(t, "this week", f.rows(home, scores.Query{Period: scores.ThisWeek}, monday), []scores.Row{{ann, 1, 3, 0}})
	})
}
