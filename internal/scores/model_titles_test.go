package scores_test

import (
	"maps"
	"slices"
	"time"

	"memorybot/internal/scores"
	"memorybot/internal/test/storetest"
)

// leagueSums adds up a player's points and times by week or by month.
func leagueSums(facts []fact, nameOf func(time.Time) string) map[string]fact {
	sums := map[string]fact{}
	for _, f := range facts {
		if f.by == scores.ByLeague {
			sum, begun := sums[nameOf(f.at)]
			if f.took == 0 || begun && sum.took == 0 {
				f.took, sum.took = 0, 0
			}
			sums[nameOf(f.at)] = fact{value: sum.value + f.value, took: sum.took + f.took}
		}
	}
	return sums
}

// titles counts the finished seasons in which no rival beat a player. The least has
// everyone as a rival, and the most only those who were never withdrawn. In between it
// matters when a title becomes final, of which TestATitlePassesOnUntilItIsFinal has examples.
func (m *serverModel) titles(who scores.Person, nameOf func(time.Time) string, now time.Time) (least, most int) {
	everyone, neverWithdrawn := slices.Clone(m.deleted), [][]fact{}
	for rival, facts := range m.facts {
		if everyone = append(everyone, facts); !m.everExcluded[rival] {
			neverWithdrawn = append(neverWithdrawn, facts)
		}
	}
	unbeaten := func(rivals [][]fact) int {
		seasons := leagueSums(m.facts[who], nameOf)
		delete(seasons, nameOf(now.In(m.zone)))
		for _, rival := range rivals {
			theirs := leagueSums(rival, nameOf)
			maps.DeleteFunc(seasons, func(season string, own fact) bool {
				return own.value < theirs[season].value || own.value == theirs[season].value && quicker(theirs[season].took, own.took)
			})
		}
		return len(seasons)
	}
	if m.excluded[who] {
		return 0, 0
	}
	return unbeaten(everyone), unbeaten(neverWithdrawn)
}

func (m *serverModel) winners(q scores.Query, now time.Time) (w scores.Winners) {
	finished := map[scores.Person]time.Time{}
	for _, row := range m.table(q, now) {
		if w.Players++; row.Rank > 1 {
			continue
		}
		w.Score, w.Took, w.Tied = row.Score, row.Took, w.Tied+1
		for _, f := range m.facts[row.Person] {
			if f.countsFor(q, now.In(m.zone)) {
				finished[row.Person] = f.at
			}
		}
	}
	w.First = slices.SortedFunc(maps.Keys(finished), func(a, b scores.Person) int { return finished[a].Compare(finished[b]) })
	return w
}

func (s *simulation) compareTitles(m *serverModel, what string) {
	for n := range simulatedPlayers {
		who := member(n)
		check := func(got int, nameOf func(time.Time) string) {
			if least, most := m.titles(who, nameOf, s.now); got < least || got > most {
				s.T.Fatalf("%s: %s has %d titles, want %d to %d", what, who.Name, got, least, most)
			}
		}
		titles := s.stats(m.id, who, s.now).Titles
		check(titles.Weeks, weekOf)
		check(titles.Months, monthOf)
		if m.excluded[who] {
			storetest.Expect(s.T, what+", own row while excluded", s.page(m.id, scores.Query{}, "", who.ID, s.now).Own, scores.Row{})
		}
	}
	summary := s.summary(m.id, s.now)
	for q, got := range map[scores.Query]scores.Winners{
		{By: scores.ByDaily, Period: scores.Yesterday}:  summary.Yesterday,
		{By: scores.ByLeague, Period: scores.LastWeek}:  summary.LastWeek,
		{By: scores.ByLeague, Period: scores.LastMonth}: summary.LastMonth,
	} {
		got.From = 0
		storetest.Expect(s.T, what+", winners of "+string(q.Period), got, m.winners(q, s.now))
	}
}
