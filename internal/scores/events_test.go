package scores_test

import (
	"testing"

	"memorybot/internal/calendar"
	"memorybot/internal/records"
	"memorybot/internal/scores"
	"memorybot/internal/test/storetest"
)

func TestADaysEventWinnersFollowTheirPlacesAndExclusions(t *testing.T) {
	onBothBackends(t, func(t *testing.T, f fixture) {
		day := calendar.DayOf(noon)
		place := func(name string, day calendar.Day, placings ...scores.Placing) {
			f.Do(func(w records.Writer) error { return scores.RecordEvent(w, home, scores.Event{name, day}, placings) })
		}
		expect := func(what string, want ...scores.EventWinners) {
			t.Helper()
			summary, err := scores.Summarize(f.Reader(), home, day+1)
			f.OK(err)
			storetest.Expect(t, what, summary.Events, want)
		}
		place("Quiz", day-1, scores.Placing{cyd, 10, true, false})
		place("Quiz", day, scores.Placing{ann, 10, true, false}, scores.Placing{bob, 10, true, false}, scores.Placing{cyd, 6, false, false})
		place("Brunch", day, scores.Placing{ann, 10, true, false})
		place("Brunch", day+1, scores.Placing{ann, 10, true, false}) // before the recap is posted
		brunch := scores.EventWinners{"Brunch", []scores.Person{ann}}
		expect("at first", brunch, scores.EventWinners{"Quiz", []scores.Person{ann, bob}})

		place("Brunch", day, scores.Placing{ann, 8, false, false})
		expect("after a second evening of that name", brunch, scores.EventWinners{"Quiz", []scores.Person{ann, bob}})
		place("Quiz", day, scores.Placing{ann, -2, false, true})
		expect("once she has lost a place", brunch, scores.EventWinners{"Quiz", []scores.Person{bob}})
		_, err := scores.SetExcluded(t.Context(), f.DB, home, bob.ID, true)
		f.OK(err)
		expect("once he is excluded", brunch)

		f.reset(home, cyd.ID)
		place("Quiz", day, scores.Placing{cyd, -6, false, false})
		storetest.Expect(t, "a loss after a reset", f.rows(home, scores.Query{By: scores.ByEvents}, noon), []scores.Row{{ann, 1, 36, 0}})
	})
}
