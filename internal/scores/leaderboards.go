package scores

import (
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"slices"

	"memorybot/game"
	"memorybot/internal/calendar"
	"memorybot/internal/scores/rank"
)

// By is what a leaderboard ranks, and so what a [Row]'s Score means.
type By string

// The leaderboards. By par and by daily, a lower score is better. By daily and by league, less time breaks a tie.
const (
	ByPoints By = "points" // pairs found
	ByRating By = "rating" // Elo, from games between people
	ByPar    By = "par"    // mean turns over par in recent solo games, in hundredths
	ByDaily  By = "daily"  // turns over par on today's board, or yesterday's
	ByStreak By = "streak" // daily boards in a row, up to today or yesterday
	ByLeague By = "league" // the sum of [Daily.LeaguePoints]
	ByEvents By = "events" // what final places at events have scored
)

// Period is the time that a leaderboard covers, in the server's time zone.
type Period string

// The periods. A week begins on Monday.
const (
	AllTime   Period = "all"
	ThisMonth Period = "month"
	ThisWeek  Period = "week"
	LastMonth Period = "last-month"
	LastWeek  Period = "last-week"
	Yesterday Period = "yesterday"
)

// start returns the first day of the period, or 0 if it has none.
func (p Period) start(today calendar.Day) calendar.Day {
	switch p {
	case ThisMonth:
		return today.MonthStart()
	case ThisWeek:
		return today.WeekStart()
	case LastMonth:
		return today.LastMonthStart()
	case LastWeek:
		return today.LastWeekStart()
	case Yesterday:
		return today - 1
	default:
		return 0
	}
}

// Query chooses a leaderboard. The zero Query is by points, for all time, on
// all sizes. The league is for this week unless a Period is given.
type Query struct {
	By     By
	Period Period
	Size   game.Size
}

var (
	// ErrNoPeriod means that a Query has a period that its leaderboard lacks.
	// Points, the league and events have weeks and months, and daily has yesterday.
	ErrNoPeriod = errors.New("that leaderboard has no such period")
	// ErrNoSize means that a Query has a size, which only points and par have.
	ErrNoSize = errors.New("only the leaderboards by points and by par have sizes")
)

// WithDefaults returns the query with an empty By or Period filled in.
func (q Query) WithDefaults() Query {
	if q.By == ByLeague {
		q.Period = cmp.Or(q.Period, ThisWeek)
	}
	return Query{cmp.Or(q.By, ByPoints), cmp.Or(q.Period, AllTime), q.Size}
}

// Validate reports whether there is such a leaderboard. It fails with
// [ErrNoPeriod] or [ErrNoSize] where an option does not apply, and with
// another error for an unknown value.
func (q Query) Validate() error {
	q = q.WithDefaults()
	sized := q.Size != game.Size{}
	switch {
	case measures[q.By] == nil:
		return fmt.Errorf("there is no leaderboard by %q", q.By)
	case !slices.Contains([]Period{AllTime, ThisMonth, ThisWeek, LastMonth, LastWeek, Yesterday}, q.Period):
		return fmt.Errorf("there is no period %q", q.Period)
	case sized && !slices.Contains(game.Sizes(), q.Size):
		return fmt.Errorf("there is no board of %v", q.Size)
	case measures[q.By][q.Period] == 0:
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
	measureLeague      measure = 'L'
	measureMonthLeague measure = 'M'
	measureWeekLeague  measure = 'W'
	measureEvents      measure = 'E'
	measureMonthEvents measure = 'F'
	measureWeekEvents  measure = 'G'
	measureEventWon    measure = 'V' // a day's winners, for the recap
)

// measures lists every leaderboard, with the periods that it has.
var measures = map[By]map[Period]measure{
	ByPoints: {
		AllTime:   measurePoints,
		ThisMonth: measureMonthPoints, LastMonth: measureMonthPoints,
		ThisWeek: measureWeekPoints, LastWeek: measureWeekPoints,
	},
	ByLeague: {
		AllTime:   measureLeague,
		ThisMonth: measureMonthLeague, LastMonth: measureMonthLeague,
		ThisWeek: measureWeekLeague, LastWeek: measureWeekLeague,
	},
	ByEvents: {
		AllTime:   measureEvents,
		ThisMonth: measureMonthEvents, LastMonth: measureMonthEvents,
		ThisWeek: measureWeekEvents, LastWeek: measureWeekEvents,
	},
	ByDaily:  {AllTime: measureDaily, Yesterday: measureDaily},
	ByRating: {AllTime: measureRating},
	ByPar:    {AllTime: measurePar},
	ByStreak: {AllTime: measureStreak},
}

// A table is a leaderboard as package rank keeps it. Those of a period are named
// by its first day.
type table struct {
	measure measure
	size    sizeCode
	from    calendar.Day
}

// table returns the table that answers a valid query today.
func (q Query) table(today calendar.Day) table {
	q = q.WithDefaults()
	t := table{measure: measures[q.By][q.Period], size: codeOf(q.Size), from: q.Period.start(today)}
	if q.Period == AllTime && (q.By == ByDaily || q.By == ByStreak) {
		t.from = today
	}
	return t
}

func tableNamed(name rank.Table) table {
	return table{measure(name[0]), sizeCode(name[1]), calendar.Day(int32(binary.BigEndian.Uint32(name[2:])))}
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

// entries returns everywhere that a player is listed. It is part of the stored
// format: a record must keep the entries that it was saved with, so a new entry
// may come only from a new field.
func (p *player) entries() []rank.Entry {
	entries := make([]rank.Entry, 0, 6*len(p.Boards)+10)
	timed := func(when bool, t table, score int, took playTime) {
		if when {
			entries = append(entries, rank.Entry{Table: t.name(), Value: t.order(int32(score)), Tie: took, ID: uint64(p.id)})
		}
	}
	list := func(when bool, t table, score int) { timed(when, t, score, 0) }
	for _, s := range p.League.seasons() {
		if p.excluded {
			s.table = s.table.hidden()
		}
		timed(s.Points > 0, s.table, s.Points, s.Took)
	}
	if p.excluded {
		return entries
	}
	timed(p.League.Points > 0, table{measure: measureLeague}, p.League.Points, p.League.Took)
	monthBefore, weekBefore := p.Month.LastMonthStart(), p.Week.LastWeekStart()
	for _, b := range p.Boards {
		list(b.Points > 0, table{measure: measurePoints, size: b.Size}, b.Points)
		list(b.MonthPoints > 0, table{measureMonthPoints, b.Size, p.Month}, b.MonthPoints)
		list(b.WeekPoints > 0, table{measureWeekPoints, b.Size, p.Week}, b.WeekPoints)
		list(b.MonthBeforePoints > 0, table{measureMonthPoints, b.Size, monthBefore}, b.MonthBeforePoints)
		list(b.WeekBeforePoints > 0, table{measureWeekPoints, b.Size, weekBefore}, b.WeekBeforePoints)
		list(len(b.Recent) >= GamesToRank, table{measure: measurePar, size: b.Size}, meanHundredths(b.Recent))
	}
	list(p.Versus != Tally{}, table{measure: measureRating}, p.rating())
	p.Events.list(list)
	daily := p.Daily
	for _, day := range []calendar.Day{daily.Day, daily.Day - 1} {
		if result := daily.on(day); result != nil {
			timed(true, table{measure: measureDaily, from: day}, result.OverPar, result.Took)
		}
	}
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
