package storage

import (
	"context"
	"time"

	"memorybot/game"
	"memorybot/internal/records/kv"
)

// readBatch is how many players a walk over many holds in memory.
const readBatch = 256

// Scores are one player's line in a server's records.
type Scores struct {
	ID game.Player
	Stats
	Excluded     bool
	PeriodPoints Totals
	League       Totals
}

// Totals are a score over each period.
type Totals struct{ AllTime, ThisMonth, LastMonth, ThisWeek, LastWeek int }

// EachScore hands visit every player of a server in order of id, until it fails.
// It reads a few at a time and holds nothing open while visit runs, so a slow
// reader delays no move. Damaged records are left out. For guild 0 it fails
// with [ErrNoGuild].
func (s *Store) EachScore(ctx context.Context, guild GuildID, now time.Time, visit func(Scores) error) error {
	if guild == 0 {
		return ErrNoGuild
	}
	settings, err := s.Settings(ctx, guild)
	if err != nil {
		return err
	}
	span := inGuild(guild, kindPlayer).everything()
	span.Limit = readBatch
	for {
		var users []game.Player
		batch, err := view(ctx, s, func(r kv.Reader) (_ []Scores, err error) {
			if users, err = scanKeys(r, span, func(k key) game.Player { return game.Player(k.fromEnd(1)) }); err != nil {
				return nil, err
			}
			return loadScores(r, guild, users, settings.Today(now))
		})
		if err != nil {
			return err
		}
		for _, scores := range batch {
			if err := visit(scores); err != nil {
				return err
			}
		}
		if len(users) < readBatch {
			return nil
		}
		span.From = justAfter(playerKey(guild, users[len(users)-1]))
	}
}

func loadScores(r kv.Reader, guild GuildID, users []game.Player, today Day) ([]Scores, error) {
	players, err := loadPlayers(r, guild, users...)
	if err != nil {
		return nil, err
	}
	batch, judge := make([]Scores, 0, len(players)), newJudge(r, guild)
	for _, p := range players {
		if p.found != intact {
			continue
		}
		scores := Scores{ID: p.id, Stats: p.stats(today), Excluded: p.excluded}
		if scores.Titles, err = judge.titles(&p, today); err != nil {
			return nil, err
		}
		scores.PeriodPoints, scores.League = p.totals(ByPoints, today), p.totals(ByLeague, today)
		batch = append(batch, scores)
	}
	return batch, nil
}

// totals reads what the leaderboards would list for a player who is not excluded.
func (p *playerRecord) totals(by By, today Day) Totals {
	entries := (&player{playerRecord: *p}).entries()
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
