package retention

import (
	"fmt"
	"testing"
	"time"

	"memorybot/internal/calendar"
	"memorybot/internal/records"
	"memorybot/internal/records/kv"
	"memorybot/internal/settings"
	"memorybot/internal/test/storetest"
)

func TestAServerKeepsItsDateUntilItIsForgottenWhole(t *testing.T) {
	storetest.Both.Run(t, func(t *testing.T, s storetest.Store) {
		const servers = records.Batch + 1
		noon := time.Date(2025, time.June, 11, 12, 0, 0, 0, time.UTC)
		keeper := &Keeper{DB: s.DB}
		for guild := range records.GuildID(servers + 1) { // and direct messages
			keeper.Note(guild, noon)
		}
		keeper.save(t.Context())
		storetest.Expect(t, "dates", s.Census().Records["last_played"], servers)

		s.FromLater(settings.Key(2))
		s.OK(s.Erase(records.Key{Guild: 1}, noon))
		storetest.ExpectFailure(t, s.Erase(records.Key{Guild: 2}, noon), kv.ErrNewer)
		s.Spoil(lastPlayed.Raw(records.Key{Guild: 3}))
		for guild, want := range map[records.GuildID]calendar.Day{1: 0, 2: calendar.DayOf(noon), 3: 0} {
			got, err := lastPlayed.Get(s.Reader(), records.Key{Guild: guild})
			s.OK(err)
			storetest.Expect(t, fmt.Sprint("the date of server ", guild), got.Day, want)
		}
	})
}

func TestALookLeavesNoDateOfAServerThatIsForgottenMeanwhile(t *testing.T) {
	storetest.Both.Run(t, func(t *testing.T, s storetest.Store) {
		const kept, forgotten, today = 1, 2, calendar.Day(20_000)
		s.FromLater(settings.Key(kept))
		keeper := &Keeper{DB: s.DB, Now: time.Now}
		s.OK(keeper.startCount(t.Context(), today, []records.GuildID{kept, forgotten}))
		for guild, want := range map[records.GuildID]calendar.Day{kept: today, forgotten: 0} {
			got, err := lastPlayed.Get(s.Reader(), records.Key{Guild: guild})
			s.OK(err)
			storetest.Expect(t, fmt.Sprint("the date of server ", guild), got.Day, want)
		}
	})
}
