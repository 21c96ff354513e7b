package storage

import (
	"errors"
	"testing"
	"time"
)

func TestSettingsAreKeptOrRefusedWhole(t *testing.T) {
	onBothBackends(t, func(t *testing.T, f fixture) {
		set := func(guild GuildID, to Settings) error {
			return f.UpdateSettings(t.Context(), guild, noon, func(s *Settings) error {
				*s = to
				return nil
			})
		}
		check := func(guild GuildID, want Settings) {
			t.Helper()
			got, err := f.Settings(t.Context(), guild)
			f.ok(err)
			expect(t, "settings", got, want)
		}
		chosen := Settings{RevealDelay: time.Second, Timezone: "Asia/Tokyo", Language: "ja", Channels: []ChannelID{4, 2}}
		f.ok(set(home, chosen))
		for _, zone := range []string{"Mars/Olympus", "Local", "../etc"} {
			expect(t, zone+" is unknown", errors.Is(set(home, Settings{Timezone: zone}), ErrUnknownTimezone), true)
		}
		expect(t, "guild 0 is refused", errors.Is(set(0, chosen), ErrNoGuild), true)
		check(home, chosen)
		check(away, Settings{})

		f.spoil(settingsKey(home))
		check(home, Settings{Damaged: true})
		f.score(home, ann, 1, noon)
		f.ok(set(home, chosen))
		check(home, chosen)
	})
}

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
			guild := GuildID(1 + i)
			midnight, err := time.Parse("2006-01-02 15:04", test.midnight)
			f.ok(err)
			eve := midnight.Add(-time.Nanosecond)
			f.setZone(guild, test.zone, eve.AddDate(0, 0, -7))
			day := Settings{Timezone: test.zone}.Today(eve)
			f.score(guild, ann, 2, eve)
			f.do(func(tx *Tx) error { return tx.RecordDaily(guild, ann, Daily{Day: day, Turns: 18, Par: 15, Streak: 1}) })
			expect(t, test.name+": daily on the eve", f.rows(guild, Query{By: ByDaily}, eve), []Row{{ann, 1, 3}})
			expect(t, test.name+": daily at midnight", f.rows(guild, Query{By: ByDaily}, midnight), nil)

			f.score(guild, ann, 1, midnight)
			for period, begins := range map[Period]bool{AllTime: false, ThisWeek: test.week, ThisMonth: test.month} {
				want := 3
				if begins {
					want = 1
				}
				expect(t, test.name+": "+string(period), f.rows(guild, Query{Period: period}, midnight), []Row{{ann, 1, want}})
			}
		}
	})
}

func TestChangingZoneNeverTakesTodayBack(t *testing.T) {
	onBothBackends(t, func(t *testing.T, f fixture) {
		today := func(now time.Time) string {
			settings, err := f.Settings(t.Context(), home)
			f.ok(err)
			return settings.Today(now).String()
		}
		f.setZone(home, "Pacific/Kiritimati", noon)
		expect(t, "14 hours ahead", today(noon), "2025-06-12")
		f.setZone(home, "Pacific/Honolulu", noon)
		f.setZone(home, "Pacific/Pago_Pago", noon)
		expect(t, "11 hours behind", today(noon), "2025-06-12")
		expect(t, "a day later", today(noon.AddDate(0, 0, 1)), "2025-06-12")
		expect(t, "two days later", today(noon.AddDate(0, 0, 2)), "2025-06-13")
	})
}

func TestAFirstZoneTakesTheDateBackOnlyWhereNobodyHasScored(t *testing.T) {
	onBothBackends(t, func(t *testing.T, f fixture) {
		evening := time.Date(2025, time.June, 12, 2, 0, 0, 0, time.UTC)
		f.score(home, ann, 1, evening)
		for guild, want := range map[GuildID]string{home: "2025-06-12", home + 1: "2025-06-11"} {
			f.setZone(guild, "America/Chicago", evening)
			settings, err := f.Settings(t.Context(), guild)
			f.ok(err)
			expect(t, "the date", settings.Today(evening).String(), want)
		}
	})
}

func TestASlowClockCannotWipeTheNewWeek(t *testing.T) {
	onBothBackends(t, func(t *testing.T, f fixture) {
		monday := time.Date(2025, time.June, 9, 0, 0, 0, 0, time.UTC)
		f.score(home, ann, 2, monday)
		f.score(home, ann, 1, monday.Add(-time.Second))
		expect(t, "this week", f.rows(home, Query{Period: ThisWeek}, monday), []Row{{ann, 1, 3}})
	})
}
