package storage

import (
	"testing"

	"memorybot/internal/records/kv"
)

func (f fixture) servers() (all []LastPlayed) {
	f.t.Helper()
	f.ok(f.EachServer(f.t.Context(), func(batch []LastPlayed) error { all = append(all, batch...); return nil }))
	return all
}

func TestEachServerFindsEveryServerButNotDirectMessages(t *testing.T) {
	onBothBackends(t, func(t *testing.T, f fixture) {
		var guilds []GuildID
		var want []LastPlayed
		for guild := GuildID(1); guild <= playedBatch+60; guild++ {
			guilds, want = append(guilds, guild), append(want, LastPlayed{guild, 9})
		}
		f.ok(f.SetLastPlayed(t.Context(), 9, guilds...))
		f.score(0, ann, 1, noon)
		f.score(home, ann, 1, noon)
		f.addDeck(away, Deck{1, "Words", 1}, "un\tone\n")
		f.spoil(playedKey(1))
		want[0].Day = 0
		expect(t, "servers", f.servers(), append(want, LastPlayed{home, 0}, LastPlayed{away, 0}))
	})
}

func TestAServerKeepsItsDateUntilItIsForgottenWhole(t *testing.T) {
	onBothBackends(t, func(t *testing.T, f fixture) {
		f.ok(f.SetLastPlayed(t.Context(), 9, home, away))
		f.overwrite(settingsKey(away), kv.SealAs(kv.Format+1, settingsKey(away), []byte("later")))
		f.ok(f.PurgeGuild(t.Context(), home))
		expectFailure(t, f.PurgeGuild(t.Context(), away), ErrNewer)
		expect(t, "servers", f.servers(), []LastPlayed{{away, 9}})
	})
}

// BenchmarkEachServer is the daily walk over 100,000 servers.
func BenchmarkEachServer(b *testing.B) {
	guilds := make([]GuildID, 100_000)
	for i := range guilds {
		guilds[i] = GuildID(i + 1)
	}
	for _, name := range []string{"bbolt", "postgres"} {
		b.Run(name, func(b *testing.B) {
			f := newFixture(b, locations[name](b))
			f.ok(f.SetLastPlayed(b.Context(), 9, guilds...))
			for b.Loop() {
				expect(b, "servers", len(f.servers()), len(guilds))
			}
		})
	}
}
