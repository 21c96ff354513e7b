package storage

import (
	"maps"
	"slices"
	"time"
)

// seasons adds up a player's league points by week or by month.
func (m *serverModel) seasons(who Person, nameOf func(time.Time) string) (names []string, points map[string]int) {
	points = map[string]int{}
	for _, f := range m.facts[who] {
		if f.by == ByLeague {
			names = append(names, nameOf(f.at))
			points[nameOf(f.at)] += f.value
		}
	}
	return slices.Compact(names), points
}

func (m *serverModel) winningScore(season string, nameOf func(time.Time) string) int {
	best, settled := m.final[season]
	for who := range m.facts {
		if _, points := m.seasons(who, nameOf); !settled && !m.excluded[who] {
			best = max(best, points[season])
		}
	}
	return best
}

// settle follows the documented rule: a title is final once one of that
// season's players scores in a second later one.
func (m *serverModel) settle(who Person, now time.Time) {
	for _, nameOf := range []func(time.Time) string{weekOf, monthOf} {
		names, _ := m.seasons(who, nameOf)
		if n := len(names); n >= 2 && names[n-1] != nameOf(now) {
			m.final[names[n-2]] = m.winningScore(names[n-2], nameOf)
		}
	}
}

func (m *serverModel) titles(who Person, nameOf func(time.Time) string, now time.Time) (titles int) {
	_, points := m.seasons(who, nameOf)
	for season, own := range points {
		if !m.excluded[who] && season != nameOf(now.In(m.zone)) && own >= m.winningScore(season, nameOf) {
			titles++
		}
	}
	return titles
}

func (m *serverModel) winners(q Query, now time.Time) (w Winners) {
	finished := map[Person]time.Time{}
	for _, row := range m.table(q, now) {
		if w.Players++; row.Rank > 1 {
			continue
		}
		w.Score, w.Tied = row.Score, w.Tied+1
		for _, f := range m.facts[row.Person] {
			if f.countsFor(q, now.In(m.zone)) {
				finished[row.Person] = f.at
			}
		}
	}
	w.First = slices.SortedFunc(maps.Keys(finished), func(a, b Person) int { return finished[a].Compare(finished[b]) })
	return w
}

func (s *simulation) compareTitles(m *serverModel, what string) {
	for n := range simulatedPlayers {
		who := member(n)
		want := Titles{m.titles(who, weekOf, s.now), m.titles(who, monthOf, s.now)}
		expect(s.t, what+", titles of "+who.Name, s.stats(m.id, who, s.now).Titles, want)
		if m.excluded[who] {
			expect(s.t, what+", own row while excluded", s.page(m.id, Query{}, "", who.ID, s.now).Own, Row{})
		}
	}
	summary := s.summary(m.id, s.now)
	for q, got := range map[Query]Winners{
		{By: ByDaily, Period: Yesterday}:  summary.Yesterday,
		{By: ByLeague, Period: LastWeek}:  summary.LastWeek,
		{By: ByLeague, Period: LastMonth}: summary.LastMonth,
	} {
		got.From = 0
		expect(s.t, what+", winners of "+string(q.Period), got, m.winners(q, s.now))
	}
}
