package storage

import (
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"slices"

	"memorybot/game"
	"memorybot/storage/internal/rank"
)

// By is what a leaderboard ranks, and so what a [Row]'s Score means.
type By string

// The leaderboards. By par and by daily, a lower score is better.
const (
	ByPoints By = "points" // pairs found
	ByRating By = "rating" // Elo, from games between people
	ByPar    By = "par"    // mean turns over par in recent solo games, in hundredths
	ByDaily  By = "daily"  // turns over par on today's board
	ByStreak By = "streak" // daily boards in a row, up to today or yesterday
)

// Period is the time that a leaderboard covers, in the server's time zone.
type Period string

// The periods. A week begins on Monday.
const (
	AllTime   Period = "all"
	ThisMonth Period = "month"
	ThisWeek  Period = "week"
)

// Query chooses a leaderboard. The zero Query is by points, for all time, on
// all sizes.
type Query struct {
	By     By
	Period Period
	Size   game.Size
}

var (
	// ErrNoPeriod means that a Query has a period, which only points have.
	ErrNoPeriod = errors.New("only the leaderboard by points has periods")
	// ErrNoSize means that a Query has a size, which only points and par have.
	ErrNoSize = errors.New("only the leaderboards by points and by par have sizes")
)

func (q Query) withDefaults() Query {
	return Query{cmp.Or(q.By, ByPoints), cmp.Or(q.Period, AllTime), q.Size}
}

// Validate reports whether there is such a leaderboard. It fails with
// [ErrNoPeriod] or [ErrNoSize] where an option does not apply, and with
// another error for an unknown value.
func (q Query) Validate() error {
	q = q.withDefaults()
	sized := q.Size != game.Size{}
	switch {
	case !slices.Contains([]By{ByPoints, ByRating, ByPar, ByDaily, ByStreak}, q.By):
		return fmt.Errorf("there is no leaderboard by %q", q.By)
	case !slices.Contains([]Period{AllTime, ThisMonth, ThisWeek}, q.Period):
		return fmt.Errorf("there is no period %q", q.Period)
	case sized && !slices.Contains(game.Sizes(), q.Size):
		return fmt.Errorf("there is no board of %v", q.Size)
	case q.Period != AllTime && q.By != ByPoints:
		return ErrNoPeriod
	case sized && q.By != ByPoints && q.By != ByPar:
		return ErrNoSize
	}
	return nil
}

// A measure is the stored name of what a leaderboard ranks.
type measure byte

const (
	measurePoints      measure = 'a'
	measureDaily       measure = 'd'
	measureMonthPoints measure = 'm'
	measurePar         measure = 'p'
	measureRating      measure = 'r'
	measureStreak      measure = 's'
	measureWeekPoints  measure = 'w'
)

// A table is a leaderboard as package rank keeps it. Those of a period are named
// by its first day.
type table struct {
	measure measure
	size    sizeCode
	from    Day
}

// table returns the table that answers a valid query today.
func (q Query) table(today Day) table {
	size := codeOf(q.Size)
	switch {
	case q.By == ByRating:
		return table{measure: measureRating}
	case q.By == ByPar:
		return table{measure: measurePar, size: size}
	case q.By == ByDaily:
		return table{measure: measureDaily, from: today}
	case q.By == ByStreak:
		return table{measure: measureStreak, from: today}
	case q.Period == ThisMonth:
		return table{measureMonthPoints, size, today.monthStart()}
	case q.Period == ThisWeek:
		return table{measureWeekPoints, size, today.weekStart()}
	default:
		return table{measure: measurePoints, size: size}
	}
}

func (t table) name() rank.Table {
	name := rank.Table{byte(t.measure), byte(t.size)}
	binary.BigEndian.PutUint32(name[2:], uint32(t.from))
	return name
}

// order turns a score into a value by which the best comes first, and back.
func (t table) order(score int32) int32 {
	if t.measure == measurePar || t.measure == measureDaily {
		return score
	}
	return -score
}

// entries returns everywhere that a record is listed. It is part of the stored
// format: a change to it must rebuild the leaderboards.
func (p *playerRecord) entries(user game.Player) []rank.Entry {
	entries := make([]rank.Entry, 0, 4*len(p.Boards)+4)
	list := func(when bool, t table, score int) {
		if when {
			entries = append(entries, rank.Entry{Table: t.name(), Value: t.order(int32(score)), ID: uint64(user)})
		}
	}
	for _, b := range p.Boards {
		list(b.Points > 0, table{measure: measurePoints, size: b.Size}, b.Points)
		list(b.MonthPoints > 0, table{measureMonthPoints, b.Size, p.Month}, b.MonthPoints)
		list(b.WeekPoints > 0, table{measureWeekPoints, b.Size, p.Week}, b.WeekPoints)
		list(len(b.Recent) >= GamesToRank, table{measure: measurePar, size: b.Size}, meanHundredths(b.Recent))
	}
	list(p.Versus != tallyRecord{}, table{measure: measureRating}, p.rating())
	daily := p.Daily
	list(daily.Played > 0, table{measure: measureDaily, from: daily.Day}, daily.OverPar)
	// A streak is alive until the next day ends, and then lapses with no write.
	list(daily.Streak > 0, table{measure: measureStreak, from: daily.Day}, daily.Streak)
	list(daily.Streak > 0, table{measure: measureStreak, from: daily.Day + 1}, daily.Streak)
	return entries
}

func meanHundredths(values []int) int {
	if len(values) == 0 {
		return 0
	}
	sum := 0
	for _, v := range values {
		sum += v
	}
	return int(math.Round(float64(100*sum) / float64(len(values))))
}
