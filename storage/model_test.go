package storage

import (
	"cmp"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"memorybot/game"
	"memorybot/internal/records/kv"
)

// A fact is one thing that a player did. The model keeps them all, and works
// every leaderboard out from them with none of the store's code.
type fact struct {
	by    By
	at    time.Time // in the server's zone
	size  game.Size
	value int // turns over par, rating gained, or the streak
	quit  bool
}

type meeting struct {
	a, b Person
	at   time.Time
}

type serverModel struct {
	id       GuildID
	zone     *time.Location
	facts    map[Person][]fact
	meetings []meeting
	excluded map[Person]bool
	final    map[string]int // the winning score of each week and month that is settled
}

func (m *serverModel) add(who Person, f fact) {
	f.at = f.at.In(m.zone)
	m.facts[who] = append(m.facts[who], f)
}

func (m *serverModel) remove(who Person) {
	delete(m.facts, who)
	m.meetings = slices.DeleteFunc(m.meetings, func(x meeting) bool { return x.a == who || x.b == who })
}

func sameDate(a, b time.Time) bool { return a.Format(time.DateOnly) == b.Format(time.DateOnly) }

func daysAgo(now time.Time, days int) time.Time {
	return time.Date(now.Year(), now.Month(), now.Day()-days, 12, 0, 0, 0, time.UTC)
}

func weekOf(t time.Time) string  { return fmt.Sprint(t.ISOWeek()) }
func monthOf(t time.Time) string { return t.Format("2006-01") }

func (f fact) countsFor(q Query, now time.Time) bool {
	switch {
	case f.by != q.By, q.Size != game.Size{} && f.size != q.Size:
		return false
	case q.Period == Yesterday:
		return sameDate(f.at, daysAgo(now, 1))
	case q.By == ByDaily:
		return sameDate(f.at, now)
	case q.By == ByStreak:
		return sameDate(f.at, now) || sameDate(f.at, daysAgo(now, 1))
	case q.Period == ThisWeek, q.By == ByLeague && q.Period == "":
		return weekOf(f.at) == weekOf(now)
	case q.Period == LastWeek:
		return weekOf(f.at) == weekOf(daysAgo(now, 7))
	case q.Period == ThisMonth:
		return monthOf(f.at) == monthOf(now)
	case q.Period == LastMonth:
		return monthOf(f.at) == monthOf(daysAgo(now, now.Day()))
	}
	return true
}

func (m *serverModel) score(who Person, q Query, now time.Time) (score int, listed bool) {
	var values []int
	for _, f := range m.facts[who] {
		if f.countsFor(q, now.In(m.zone)) {
			if f.quit {
				f.value = slices.Max(append([]int{f.value}, values...))
			}
			if values = append(values, f.value); q.By == ByPar && len(values) > 20 {
				values = values[1:]
			}
		}
	}
	for _, v := range values {
		score += v
	}
	switch {
	case q.By == ByRating:
		score += 1000
	case len(values) == 0:
	case q.By == ByPar:
		return int(math.Round(100 * float64(score) / float64(len(values)))), len(values) >= 5
	case q.By == ByDaily:
		score = values[0]
	case q.By == ByStreak:
		score = values[len(values)-1]
	}
	return score, len(values) > 0
}

func (m *serverModel) table(q Query, now time.Time) (rows []Row) {
	sign := -1
	if q.By == ByPar || q.By == ByDaily {
		sign = 1
	}
	for who := range m.facts {
		if score, listed := m.score(who, q, now); listed && !m.excluded[who] {
			rows = append(rows, Row{who, 1, score})
		}
	}
	for i := range rows {
		for _, other := range rows {
			if sign*other.Score < sign*rows[i].Score {
				rows[i].Rank++
			}
		}
	}
	slices.SortFunc(rows, func(a, b Row) int { return cmp.Or(a.Rank-b.Rank, cmp.Compare(a.ID, b.ID)) })
	return rows
}

// versus rates a game from each player's own side.
func (m *serverModel) versus(standings []Standing, now time.Time) {
	merit := func(s Standing) int {
		if s.Forfeited {
			return s.Points - 100
		}
		return s.Points
	}
	gains := map[Person]int{}
	var met []meeting
	for _, me := range standings {
		for _, you := range standings {
			if me == you {
				continue
			}
			earlier := 0
			for _, x := range m.meetings {
				if x.a == me.Person && x.b == you.Person && now.Sub(x.at) < 24*time.Hour {
					earlier++
				}
			}
			mine, _ := m.score(me.Person, Query{By: ByRating}, now)
			yours, _ := m.score(you.Person, Query{By: ByRating}, now)
			myStrength, yourStrength := math.Pow(10, float64(mine)/400), math.Pow(10, float64(yours)/400)
			result := []float64{0, 0.5, 1}[1+cmp.Compare(merit(me), merit(you))]
			k := []float64{32, 16, 8, 0}[min(earlier, 3)] / float64(len(standings)-1)
			gains[me.Person] += int(math.Round(k * (result - myStrength/(myStrength+yourStrength))))
			met = append(met, meeting{me.Person, you.Person, now})
		}
	}
	m.meetings = append(m.meetings, met...)
	for who, gain := range gains {
		m.add(who, fact{by: ByRating, at: now, value: gain})
	}
}

// A simulation does the same random things to a store and to the model.
type simulation struct {
	fixture
	*rand.Rand
	servers []*serverModel
	now     time.Time
}

const simulatedPlayers = 14 // more than a page

func (s *simulation) step() {
	s.now = s.now.Add(time.Duration(s.ExpFloat64() * float64(3*time.Hour)))
	m := s.servers[s.IntN(len(s.servers))]
	who := member(min(s.IntN(simulatedPlayers), s.IntN(simulatedPlayers)))
	size := []game.Size{small, square}[s.IntN(2)]
	switch roll := s.IntN(300); {
	case roll < 70:
		s.do(func(tx *Tx) error { return tx.AddPoint(m.id, who, size, s.now) })
		m.add(who, fact{by: ByPoints, at: s.now, size: size, value: 1})
	case roll < 110:
		for range 1 + s.IntN(8) {
			s.solo(m, who, size)
		}
	case roll < 240:
		s.daily(m, who)
	case roll < 255:
		m.excluded[who] = s.IntN(3) == 0
		_, err := s.SetExcluded(s.t.Context(), m.id, who.ID, m.excluded[who])
		s.ok(err)
	case roll < 288:
		s.rated(m)
	case roll < 294:
		s.ok(s.ResetPlayer(s.t.Context(), m.id, who.ID))
		m.remove(who)
	case roll < 299:
		s.ok(s.PurgeUser(s.t.Context(), who.ID))
		for _, m := range s.servers {
			delete(m.facts, who) // their meetings still limit what friends can gain
		}
	default:
		s.ok(s.ResetGuild(s.t.Context(), m.id))
		m.facts, m.meetings = map[Person][]fact{}, nil
	}
}

func (s *simulation) solo(m *serverModel, who Person, size game.Size) {
	result := Solo{Size: size, Turns: 10 + s.IntN(6), Par: 12}
	overPar := result.Turns - 12
	if s.IntN(10) == 0 {
		result.PairsLeft = 1 + s.IntN(3)
		overPar = result.Turns + 2*result.PairsLeft - size.Pairs()
	}
	s.do(func(tx *Tx) error { return tx.RecordSolo(m.id, who, result) })
	m.add(who, fact{ByPar, s.now, size, overPar, result.PairsLeft > 0})
}

func (s *simulation) daily(m *serverModel, who Person) {
	began, late := s.now.In(m.zone), s.IntN(8) == 0
	if late {
		began = began.AddDate(0, 0, -1)
	}
	overPar := []int{-1, 0, 0, 1, 2, 12}[s.IntN(6)]
	result := Daily{Day: DayOf(began), Turns: 16 + overPar, Par: 16, Streak: 1 + s.IntN(3), At: s.now}
	s.do(func(tx *Tx) error { return tx.RecordDaily(m.id, who, result) })
	if slices.ContainsFunc(m.facts[who], func(f fact) bool { return f.by == ByStreak && DayOf(f.at) >= result.Day }) {
		return
	}
	// Only the latest streak counts, even if it is late.
	m.facts[who] = slices.DeleteFunc(m.facts[who], func(f fact) bool { return f.by == ByStreak })
	m.add(who, fact{by: ByStreak, at: began, value: result.Streak})
	if !late {
		m.add(who, fact{by: ByDaily, at: s.now, value: overPar})
		m.settle(who, s.now.In(m.zone))
		m.add(who, fact{by: ByLeague, at: s.now, value: map[int]int{-1: 10, 0: 10, 1: 9, 2: 8, 12: 1}[overPar]})
	}
}

func (s *simulation) rated(m *serverModel) {
	var standings []Standing
	best := 0
	for seat, n := range s.Perm(simulatedPlayers)[:2+s.IntN(5)] {
		standing := Standing{Person: member(n), Points: s.IntN(4), Forfeited: seat > 0 && s.IntN(5) == 0}
		if standings = append(standings, standing); !standing.Forfeited {
			best = max(best, standing.Points)
		}
	}
	for i, standing := range standings {
		standings[i].Winner = !standing.Forfeited && standing.Points == best
	}
	for range 1 + s.IntN(2)*s.IntN(5) {
		s.versus(m.id, s.now, standings...)
		m.versus(standings, s.now)
	}
}

func (s *simulation) compare(seed uint64) {
	queries := []Query{{By: ByRating}, {By: ByDaily}, {By: ByDaily, Period: Yesterday}, {By: ByStreak}, {By: ByLeague}}
	periods := []Period{AllTime, ThisMonth, ThisWeek, LastMonth, LastWeek}
	for _, period := range periods {
		queries = append(queries, Query{By: ByLeague, Period: period})
	}
	for _, size := range []game.Size{{}, small, square} {
		queries = append(queries, Query{By: ByPar, Size: size})
		for _, period := range periods {
			queries = append(queries, Query{ByPoints, period, size})
		}
	}
	for _, m := range s.servers {
		for _, q := range queries {
			what := fmt.Sprintf("seed %d, %v, %v", seed, s.now, q)
			want := m.table(q, s.now)
			expect(s.t, what, s.rows(m.id, q, s.now), want)
			if len(want) > 0 {
				own := want[s.IntN(len(want))]
				expect(s.t, what+", own row", s.page(m.id, q, "", own.ID, s.now).Own, own)
			}
		}
		s.compareTitles(m, fmt.Sprintf("seed %d, %v", seed, s.now))
	}
}

func TestTablesEqualANaiveRecount(t *testing.T) {
	onBothBackends(t, func(t *testing.T, f fixture) {
		seeds := uint64(3)
		if strings.HasSuffix(t.Name(), "postgres") {
			seeds = 1 // every step waits for the server
		}
		for seed := range seeds {
			// 800 steps are some fourteen weeks, across the autumn's changes of clock.
			s := simulation{fixture: f, Rand: rand.New(rand.NewPCG(seed, 0)), now: time.Date(2025, time.October, 1, 0, 0, 0, 0, time.UTC)}
			for id, name := range []string{"Europe/London", "Australia/Sydney"} {
				zone, err := time.LoadLocation(name)
				f.ok(err)
				s.servers = append(s.servers, &serverModel{
					id: GuildID(1 + id), zone: zone,
					facts: map[Person][]fact{}, excluded: map[Person]bool{}, final: map[string]int{},
				})
				f.setZone(GuildID(1+id), name, noon)
			}
			for step := 1; step <= 800; step++ {
				if s.step(); step%50 == 0 {
					s.compare(seed)
				}
			}
			for _, m := range s.servers {
				f.ok(f.PurgeGuild(t.Context(), m.id))
			}
			f.ok(f.DropLapsed(t.Context(), s.now.Add(48*time.Hour)))
			expect(t, "what is left but the secret", slices.DeleteFunc(f.contents(), func(p kv.Pair) bool { return p.Key[0] == spaceSecret }), []kv.Pair{})
		}
	})
}
