package scores

import (
	"cmp"
	"math"
	"slices"
	"time"

	"memorybot/internal/calendar"
	"memorybot/internal/records"
	"memorybot/internal/scores/rank"
)

// namedWinners is how many of those who share a first place are named.
const namedWinners = 10

// Winners are the players at the top of a finished day, week or month.
type Winners struct {
	From    calendar.Day  // its first day, which is set even if nobody played
	Players int           // everyone on its table
	Score   int           // turns over par for a day, or else league points
	Took    time.Duration // zero if it is not known
	Tied    int           // how many have that score and time
	First   []Person      // up to ten of those, earliest finish first
}

// Summary is how a server's last day, week and month ended. Excluded players
// are on none of its tables.
type Summary struct {
	Yesterday, LastWeek, LastMonth Winners
	Events                         []EventWinners // that ended yesterday

	// Streak is the days in a row, up to yesterday, on which somebody finished
	// the daily board in time.
	Streak int
}

// Summarize takes time that grows only with the number of tied winners.
func Summarize(r records.Reader, guild records.GuildID, today calendar.Day) (s Summary, err error) {
	if s.Yesterday, err = loadWinners(r, guild, Query{By: ByDaily, Period: Yesterday}.table(today)); err != nil {
		return Summary{}, err
	}
	if s.LastWeek, err = loadWinners(r, guild, Query{By: ByLeague, Period: LastWeek}.table(today)); err != nil {
		return Summary{}, err
	}
	if s.LastMonth, err = loadWinners(r, guild, Query{By: ByLeague, Period: LastMonth}.table(today)); err != nil {
		return Summary{}, err
	}
	if s.Events, err = loadEventWinners(r, guild, today-1); err != nil {
		return Summary{}, err
	}
	activity, err := activities.Get(r, records.Key{Guild: guild})
	if s.Yesterday.Players > 0 {
		s.Streak = max(1, activity.streakOn(today-1)) // format 1 listed players, but kept no streak
	}
	return s, err
}

func loadWinners(r records.Reader, guild records.GuildID, t table) (Winners, error) {
	winners, index := Winners{From: t.from}, tablesOf(guild)
	top, err := index.Top(r, t.name(), 1)
	if err != nil || len(top) == 0 {
		return winners, err
	}
	if _, winners.Players, err = index.Ranks(r, t.name(), nil); err != nil {
		return winners, err
	}
	winners.Score, winners.Took = int(t.order(top[0].Value)), durationOf(top[0].Tie)
	var first []player
	for from := (rank.Entry{Table: t.name(), Value: top[0].Value, Tie: top[0].Tie}); ; {
		tied, err := index.TiedAfter(r, from, records.Batch)
		if err != nil {
			return winners, err
		}
		players, err := loadPlayers(r, guild, usersOf(tied)...)
		if err != nil {
			return winners, err
		}
		winners.Tied += len(tied)
		first = append(first, players...)
		slices.SortStableFunc(first, func(a, b player) int { return cmp.Compare(a.finished(t), b.finished(t)) })
		if first = first[:min(len(first), namedWinners)]; len(tied) < records.Batch {
			break
		}
		from = tied[len(tied)-1]
	}
	for _, p := range first {
		winners.First = append(winners.First, Person{p.id, p.Name})
	}
	return winners, nil
}

// finished returns when a player reached their score on a daily or league table.
func (p *playerRecord) finished(t table) records.Instant {
	for _, s := range p.League.seasons() {
		if s.table == t {
			return s.Finished
		}
	}
	if result := p.Daily.on(t.from); result != nil {
		return result.Finished
	}
	return math.MaxInt64 // the record is damaged
}
