package scores

import (
	"context"
	"slices"
	"time"

	"memorybot/game"
	"memorybot/internal/calendar"
	"memorybot/internal/records"
	"memorybot/internal/settings"
)

// Scores are one player's line in a server's records.
type Scores struct {
	ID game.Player
	Stats
	Excluded     bool
	PeriodPoints Totals
	League       Totals
	Events       Totals
}

// Totals are a score over each period.
type Totals struct{ AllTime, ThisMonth, LastMonth, ThisWeek, LastWeek int }

// Each hands visit every player of a server in order of id, until it fails.
// It reads a few at a time and holds nothing open while visit runs, so a slow
// reader delays no move. Damaged records are left out.
func Each(ctx context.Context, db records.DB, guild records.GuildID, now time.Time, visit func(Scores) error) error {
	r := records.Latest(ctx, db)
	today, err := settings.Today(r, guild, now)
	if err != nil {
		return err
	}
	judge := newJudge(r, guild)
	return playerRecords.Walk(r, playerRecords.Under(records.Key{Guild: guild}, records.Server), func(found []records.Record[playerRecord]) error {
		found = slices.DeleteFunc(found, func(record records.Record[playerRecord]) bool { return record.Damaged })
		excluded, err := Excluded(r, guild, records.Users(found)...)
		for i := 0; i < len(found) && err == nil; i++ {
			p := player{playerRecord: &found[i].Value, id: found[i].Key.User, excluded: excluded[found[i].Key.User]}
			line := Scores{p.id, p.stats(today), p.excluded, p.totals(ByPoints, today), p.totals(ByLeague, today), p.totals(ByEvents, today)}
			if line.Titles, err = judge.titles(&p, today); err == nil {
				err = visit(line)
			}
		}
		return err
	})
}

// totals reads what the leaderboards would list for a player who is not excluded.
func (p *playerRecord) totals(by By, today calendar.Day) Totals {
	entries := (&player{playerRecord: p}).entries()
	in := func(period Period) int {
		t := Query{By: by, Period: period}.table(today)
		for _, e := range entries {
			if e.Table == t.name() {
				return int(t.order(e.Value))
			}
		}
		return 0
	}
	return Totals{in(AllTime), in(ThisMonth), in(LastMonth), in(ThisWeek), in(LastWeek)}
}
