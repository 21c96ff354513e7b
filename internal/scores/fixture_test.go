package scores_test

import (
	"errors"
	"strconv"
	"testing"
	"time"

	"memorybot/game"
	"memorybot/internal/records"
	"memorybot/internal/scores"
	"memorybot/internal/settings"
	"memorybot/internal/test/storetest"
)

const (
	home records.GuildID = 0x1111_2222_3333_4444
	away records.GuildID = 0x5555_6666_7777_8888
)

var (
	ann = scores.Person{0x0a1a_2a3a_4a5a_6a7a, "Annabel"}
	bob = scores.Person{0x0b1b_2b3b_4b5b_6b7b, "Bobbington"}
	cyd = scores.Person{0x0c1c_2c3c_4c5c_6c7c, "Cydney"}

	small  = game.Size{Rows: 3, Cols: 4}
	square = game.Size{Rows: 4, Cols: 4}
	noon   = time.Date(2025, time.June, 11, 12, 0, 0, 0, time.UTC)
)

type fixture struct{ storetest.Store }

func onBothBackends(t *testing.T, test func(*testing.T, fixture)) {
	storetest.Both.Run(t, func(t *testing.T, store storetest.Store) { test(t, fixture{store}) })
}

func (f fixture) score(guild records.GuildID, who scores.Person, points int, now time.Time) {
	f.T.Helper()
	f.Do(func(w records.Writer) (err error) {
		for range points {
			err = errors.Join(err, scores.AddPoint(w, guild, who, square, now))
		}
		return err
	})
}

func (f fixture) versus(guild records.GuildID, now time.Time, standings ...scores.Standing) (changes []scores.RatingChange) {
	f.T.Helper()
	f.Do(func(w records.Writer) (err error) {
		changes, err = scores.RecordVersus(w, guild, standings, now)
		return err
	})
	return changes
}

func (f fixture) beat(guild records.GuildID, winner, loser scores.Person, now time.Time) []scores.RatingChange {
	f.T.Helper()
	return f.versus(guild, now, scores.Standing{Person: winner, Points: 5, Winner: true}, scores.Standing{Person: loser, Points: 3})
}

func (f fixture) invite(from, to scores.Person, now time.Time) (first bool) {
	f.T.Helper()
	f.Do(func(w records.Writer) (err error) {
		first, err = scores.FirstInvite(w, home, from.ID, to.ID, now)
		return err
	})
	return first
}

func (f fixture) setZone(guild records.GuildID, zone string, now time.Time) {
	f.T.Helper()
	f.Do(func(w records.Writer) error {
		scored, err := scores.Any(w, guild)
		return errors.Join(err, settings.Change(w, guild, now, scored, func(s *settings.Server) error { s.Timezone = zone; return nil }))
	})
}

func (f fixture) reset(guild records.GuildID, user game.Player) {
	f.T.Helper()
	f.OK(scores.Reset(f.T.Context(), f.DB, guild, user, noon))
}

func (f fixture) page(guild records.GuildID, q scores.Query, at scores.Cursor, caller game.Player, now time.Time) scores.Page {
	f.T.Helper()
	page, err := scores.ReadPage(f.T.Context(), f.DB, guild, q, at, caller, now)
	f.OK(err)
	return page
}

// rows returns a whole leaderboard, by turning its pages.
func (f fixture) rows(guild records.GuildID, q scores.Query, now time.Time) (rows []scores.Row) {
	f.T.Helper()
	for at := scores.Cursor(""); ; {
		page := f.page(guild, q, at, 0, now)
		rows = append(rows, page.Rows...)
		if at = page.Next; at == "" {
			storetest.Expect(f.T, "total", page.Total, len(rows))
			return rows
		}
	}
}

func (f fixture) stats(guild records.GuildID, who scores.Person, now time.Time) scores.Stats {
	f.T.Helper()
	stats, err := scores.StatsOf(f.T.Context(), f.DB, guild, who.ID, now)
	f.OK(err)
	return stats
}

func member(n int) scores.Person {
	return scores.Person{game.Player(1000 + n), "member " + strconv.Itoa(n)}
}
