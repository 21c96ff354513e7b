package settings_test

import (
	"cmp"
	"errors"
	"testing"
	"time"

	"memorybot/game"
	"memorybot/internal/records"
	"memorybot/internal/scores"
	"memorybot/internal/settings"
	"memorybot/internal/test/storetest"
)

const home, away records.GuildID = 1, 2

var noon = time.Date(2025, time.June, 11, 12, 0, 0, 0, time.UTC)

func change(f storetest.Store, guild records.GuildID, fn func(*settings.Server)) error {
	return f.Try(func(w records.Writer) error {
		return settings.Change(w, guild, noon, false, func(s *settings.Server) error { fn(s); return nil })
	})
}

func TestSettingsAreKeptOrRefusedWhole(t *testing.T) {
	storetest.Both.Run(t, func(t *testing.T, f storetest.Store) {
		set := func(guild records.GuildID, to settings.Server) error {
			return change(f, guild, func(s *settings.Server) { *s = to })
		}
		check := func(guild records.GuildID, want settings.Server) {
			t.Helper()
			got, err := settings.Of(f.Reader(), guild)
			f.OK(err)
			storetest.Expect(t, "settings", got, want)
		}
		chosen := settings.Server{RevealDelay: time.Second, Timezone: "Asia/Tokyo", Language: "ja", Channels: []records.ChannelID{4, 2}}
		f.OK(set(home, chosen))
		for _, zone := range []string{"Mars/Olympus", "Local", "../etc"} {
			storetest.Expect(t, zone+" is unknown", errors.Is(set(home, settings.Server{Timezone: zone}), settings.ErrUnknownTimezone), true)
		}
		storetest.ExpectFailure(t, set(0, chosen), nil, "direct messages")
		check(home, chosen)
		check(away, settings.Server{})

		f.Spoil(settings.Key(home))
		check(home, settings.Server{Damaged: true})
		f.Do(func(w records.Writer) error {
			return scores.AddPoint(w, home, scores.Person{ID: 10}, game.Sizes()[0], noon)
		})
		f.OK(set(home, chosen))
		check(home, chosen)
	})
}

func TestChangingZoneNeverTakesTodayBack(t *testing.T) {
	storetest.Both.Run(t, func(t *testing.T, f storetest.Store) {
		today := func(now time.Time) string {
			day, err := settings.Today(f.Reader(), home, now)
			f.OK(err)
			return day.String()
		}
		f.OK(change(f, home, func(s *settings.Server) { s.Timezone = "Pacific/Kiritimati" }))
		storetest.Expect(t, "14 hours ahead", today(noon), "2025-06-12")
		f.OK(change(f, home, func(s *settings.Server) { s.Timezone = "Pacific/Honolulu" }))
		f.OK(change(f, home, func(s *settings.Server) { s.Timezone = "Pacific/Pago_Pago" }))
		storetest.Expect(t, "11 hours behind", today(noon), "2025-06-12")
		storetest.Expect(t, "a day later", today(noon.AddDate(0, 0, 1)), "2025-06-12")
		storetest.Expect(t, "two days later", today(noon.AddDate(0, 0, 2)), "2025-06-13")
	})
}

func TestAMemberFollowsTheServerUntilTheyChoose(t *testing.T) {
	f := storetest.New(t)
	var plain, withCards settings.Server
	withCards.Set(settings.DisplayName, string(settings.Cards))
	for _, chosen := range []settings.Display{settings.Cards, settings.Words, settings.Board, ""} {
		f.Do(func(w records.Writer) error { return settings.Prefer(w, 1, chosen) })
		got, err := settings.PreferencesOf(f.Reader(), 1)
		f.OK(err)
		storetest.Expect(t, "where the server has not chosen", got.Display(plain), cmp.Or(chosen, settings.Board))
		storetest.Expect(t, "where it has", got.Display(withCards), cmp.Or(chosen, settings.Cards))
	}
	storetest.Expect(t, "what the default leaves", f.Contents(), nil)
}
