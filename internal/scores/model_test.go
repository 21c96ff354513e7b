package scores_test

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
	"memorybot/internal/calendar"
	"memorybot/internal/records"
	"memorybot/internal/records/kv"
	"memorybot/internal/scores"
	"memorybot/internal/test/storetest"
)

// A fact is one thing that a player did. The model keeps them all, and works
// every leaderboard out from them with none of the store's code.
type fact struct {
	by    scores.By
	at    time.Time // in the server's zone
	size  game.Size
	value int // points, turns over par, rating gained, or the streak
	quit  bool
	took  time.Duration // of a daily board; zero is unknown
}

type meeting struct {
	a, b scores.Person
	at   time.Time
}

type serverModel struct {
	id       records.GuildID
	zone     *time.Location
	facts    map[scores.Person][]fact
	meetings []meeting
	excluded map[scores.Person]bool
	// Titles need these two.
	everExcluded map[scores.Person]bool
	deleted      [][]fact
}

func (m *serverModel) add(who scores.Person, f fact) {
	f.at = f.at.In(m.zone)
	m.facts[who] = append(m.facts[who], f)
}

func (m *serverModel) deleteScores(who scores.Person) {
	m.deleted = append(m.deleted, m.facts[who])
	delete(m.facts, who)
}

func (m *serverModel) remove(who scores.Person) {
	m.deleteScores(who)
	m.meetings = slices.DeleteFunc(m.meetings, func(x meeting) bool { return x.a == who || x.b == who })
}

func sameDate(a, b time.Time) bool { return a.Format(time.DateOnly) == b.Format(time.DateOnly) }

func daysAgo(now time.Time, days int) time.Time {
	return time.Date(now.Year(), now.Month(), now.Day()-days, 12, 0, 0, 0, time.UTC)
}

func weekOf(t time.Time) string  { return fmt.Sprint(t.ISOWeek()) }
func monthOf(t time.Time) string { return t.Format("2006-01") }

func (f fact) countsFor(q scores.Query, now time.Time) bool {
	switch {
	case f.by != q.By, q.Size != game.Size{} && f.size != q.Size:
		return false
	case q.Period == scores.Yesterday:
		return sameDate(f.at, daysAgo(now, 1))
	case q.By == scores.ByDaily:
		return sameDate(f.at, now)
	case q.By == scores.ByStreak:
		return sameDate(f.at, now) || sameDate(f.at, daysAgo(now, 1))
	case q.Period == scores.ThisWeek, q.By == scores.ByLeague && q.Period == "":
		return weekOf(f.at) == weekOf(now)
	case q.Period == scores.LastWeek:
		return weekOf(f.at) == weekOf(daysAgo(now, 7))
	case q.Period == scores.ThisMonth:
		return monthOf(f.at) == monthOf(now)
	case q.Period == scores.LastMonth:
		return monthOf(f.at) == monthOf(daysAgo(now, now.Day()))
	}
	return true
}

func (m *serverModel) score(who scores.Person, q scores.Query, now time.Time) (score int, listed bool) {
	var values []int
	for _, f := range m.facts[who] {
		if f.countsFor(q, now.In(m.zone)) {
			if f.quit {
				f.value = slices.Max(append([]int{f.value}, values...))
			}
			if values = append(values, f.value); q.By == scores.ByPar && len(values) > 20 {
				values = values[1:]
			}
		}
	}
	for _, v := range values {
		score += v
	}
	switch {
	case q.By == scores.ByRating:
		score += 1000
	case len(values) == 0:
	case q.By == scores.ByPar:
		return int(math.Round(100 * float64(score) / float64(len(values)))), len(values) >= 5
	case q.By == scores.ByDaily:
		score = values[0]
	case q.By == scores.ByStreak:
		score = values[len(values)-1]
	}
	return score, len(values) > 0
}

// took adds up the times of a player's boards, unless one of them has none.
func (m *serverModel) took(who scores.Person, q scores.Query, now time.Time) (sum time.Duration) {
	for _, f := range m.facts[who] {
		if f.countsFor(q, now.In(m.zone)) {
			if sum += f.took; f.took == 0 {
				return 0
			}
		}
	}
	return sum
}

func quicker(a, b time.Duration) bool { return a != 0 && (b == 0 || a < b) }

func (m *serverModel) table(q scores.Query, now time.Time) (rows []scores.Row) {
	sign := -1
	if q.By == scores.ByPar || q.By == scores.ByDaily {
		sign = 1
	}
	for who := range m.facts {
		if score, listed := m.score(who, q, now); listed && !m.excluded[who] {
			rows = append(rows, scores.Row{who, 1, score, m.took(who, q, now)})
		}
	}
	for i := range rows {
		for _, other := range rows {
			if sign*other.Score < sign*rows[i].Score || other.Score == rows[i].Score && quicker(other.Took, rows[i].Took) {
				rows[i].Rank++
			}
		}
	}
	slices.SortFunc(rows, func(a, b scores.Row) int { return cmp.Or(a.Rank-b.Rank, cmp.Compare(a.ID, b.ID)) })
	return rows
}

// versus rates a game from each player's own side.
func (m *serverModel) versus(standings []scores.Standing, now time.Time) {
	merit := func(s scores.Standing) int {
		if s.Forfeited {
			return s.Points - 100
		}
		return s.Points
	}
	gains := map[scores.Person]int{}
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
			mine, _ := m.score(me.Person, scores.Query{By: scores.ByRating}, now)
			yours, _ := m.score(you.Person, scores.Query{By: scores.ByRating}, now)
			myStrength, yourStrength := math.Pow(10, float64(mine)/400), math.Pow(10, float64(yours)/400)
			result := []float64{0, 0.5, 1}[1+cmp.Compare(merit(me), merit(you))]
			k := []float64{32, 16, 8, 0}[min(earlier, 3)] / float64(len(standings)-1)
			gains[me.Person] += int(math.Round(k * (result - myStrength/(myStrength+yourStrength))))
			met = append(met, meeting{me.Person, you.Person, now})
		}
	}
	m.meetings = append(m.meetings, met...)
	for who, gain := range gains {
		m.add(who, fact{by: scores.ByRating, at: now, value: gain})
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
	case roll < 20:
		event, points := scores.Event{Day: calendar.DayOf(s.now.In(m.zone))}, 1+s.IntN(10)
		for _, gain := range []int{10, points - 10} { // as when another's exclusion is undone
			s.Do(func(w records.Writer) error {
				return scores.RecordEvent(w, m.id, event, []scores.Placing{{Person: who, Gain: gain, Won: gain == 10}})
			})
		}
		m.add(who, fact{by: scores.ByEvents, at: s.now, value: points})
	case roll < 70:
		s.Do(func(w records.Writer) error { return scores.AddPoint(w, m.id, who, size, s.now) })
		m.add(who, fact{by: scores.ByPoints, at: s.now, size: size, value: 1})
	case roll < 110:
		for range 1 + s.IntN(8) {
			s.solo(m, who, size)
		}
	case roll < 240:
		s.daily(m, who)
	case roll < 255:
		m.excluded[who] = s.IntN(3) == 0
		m.everExcluded[who] = m.everExcluded[who] || m.excluded[who]
		_, err := scores.SetExcluded(s.T.Context(), s.DB, m.id, who.ID, m.excluded[who])
		s.OK(err)
	case roll < 288:
		s.rated(m)
	case roll < 294:
		s.reset(m.id, who.ID)
		m.remove(who)
	case roll < 299:
		s.OK(s.Erase(records.Key{User: who.ID}, noon))
		for _, m := range s.servers {
			m.deleteScores(who) // their meetings still limit what friends can gain
		}
	default:
		s.reset(m.id, game.Nobody)
		m.facts, m.meetings, m.deleted = map[scores.Person][]fact{}, nil, nil
	}
}

func (s *simulation) solo(m *serverModel, who scores.Person, size game.Size) {
	result := scores.Solo{Size: size, Turns: 10 + s.IntN(6), Par: 12}
	overPar := result.Turns - 12
	if s.IntN(10) == 0 {
		result.PairsLeft = 1 + s.IntN(3)
		overPar = result.Turns + 2*result.PairsLeft - size.Pairs()
	}
	s.Do(func(w records.Writer) error { return scores.RecordSolo(w, m.id, who, result) })
	m.add(who, fact{scores.ByPar, s.now, size, overPar, result.PairsLeft > 0, 0})
}

func (s *simulation) daily(m *serverModel, who scores.Person) {
	began, late := s.now.In(m.zone), s.IntN(8) == 0
	if late {
		began = began.AddDate(0, 0, -1)
	}
	overPar := []int{-1, 0, 0, 1, 2, 12}[s.IntN(6)]
	took := []time.Duration{0, time.Minute, time.Minute, time.Minute + time.Millisecond, time.Hour}[s.IntN(5)]
	result := scores.Daily{Day: calendar.DayOf(began), Turns: 16 + overPar, Par: 16, Took: took, Streak: 1 + s.IntN(3), At: s.now}
	s.Do(func(w records.Writer) error { return scores.RecordDaily(w, m.id, who, result) })
	if slices.ContainsFunc(m.facts[who], func(f fact) bool { return f.by == scores.ByStreak && calendar.DayOf(f.at) >= result.Day }) {
		return
	}
	// Only the latest streak counts, even if it is late.
	m.facts[who] = slices.DeleteFunc(m.facts[who], func(f fact) bool { return f.by == scores.ByStreak })
	m.add(who, fact{by: scores.ByStreak, at: began, value: result.Streak})
	if !late {
		m.add(who, fact{by: scores.ByDaily, at: s.now, took: took, value: overPar})
		m.add(who, fact{by: scores.ByLeague, at: s.now, took: took, value: map[int]int{-1: 10, 0: 10, 1: 9, 2: 8, 12: 1}[overPar]})
	}
}

func (s *simulation) rated(m *serverModel) {
	var standings []scores.Standing
	best := 0
	for seat, n := range s.Perm(simulatedPlayers)[:2+s.IntN(5)] {
		standing := scores.Standing{Person: member(n), Points: s.IntN(4), Forfeited: seat > 0 && s.IntN(5) == 0}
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
	queries := []scores.Query{{By: scores.ByRating}, {By: scores.ByDaily}, {By: scores.ByDaily, Period: scores.Yesterday}, {By: scores.ByStreak}, {By: scores.ByLeague}}
	periods := []scores.Period{scores.AllTime, scores.ThisMonth, scores.ThisWeek, scores.LastMonth, scores.LastWeek}
	for _, period := range periods {
		queries = append(queries, scores.Query{By: scores.ByLeague, Period: period}, scores.Query{By: scores.ByEvents, Period: period})
	}
	for _, size := range []game.Size{{}, small, square} {
		queries = append(queries, scores.Query{By: scores.ByPar, Size: size})
		for _, period := range periods {
			queries = append(queries, scores.Query{scores.ByPoints, period, size})
		}
	}
	for _, m := range s.servers {
		for _, q := range queries {
			what := fmt.Sprintf("seed %d, %v, %v", seed, s.now, q)
			want := m.table(q, s.now)
			storetest.Expect(s.T, what, s.rows(m.id, q, s.now), want)
			if len(want) > 0 {
				own := want[s.IntN(len(want))]
				storetest.Expect(s.T, what+", own row", s.page(m.id, q, "", own.ID, s.now).Own, own)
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
				f.OK(err)
				s.servers = append(s.servers, &serverModel{
					id: records.GuildID(1 + id), zone: zone,
					facts: map[scores.Person][]fact{}, excluded: map[scores.Person]bool{}, everExcluded: map[scores.Person]bool{},
				})
				f.setZone(records.GuildID(1+id), name, noon)
			}
			for step := 1; step <= 800; step++ {
				if s.step(); step%50 == 0 {
					s.compare(seed)
				}
			}
			for _, m := range s.servers {
				f.OK(f.Erase(records.Key{Guild: m.id}, noon))
			}
			f.Expire(s.now.Add(48 * time.Hour))
			storetest.Expect(t, "what is left but the secret", slices.DeleteFunc(f.Contents(), func(p kv.Pair) bool { return p.Key[0] == 's' }), []kv.Pair{})
		}
	})
}
