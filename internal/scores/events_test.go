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
		place("Quiz", day-1, scores.Placing{cyd, 10, true})
		place("Quiz", day, scores.Placing{ann, 10, true}, scores.Placing{bob, 10, true}, scores.Placing{cyd, 6, false})
		place("Brunch", day, scores.Placing{ann, 10, true})
		place("Brunch", day+1, scores.Placing{ann, 10, true}) // before the recap is posted
		brunch := scores.EventWinners{"Brunch", []scores.Person{ann}}
		expect("at first", brunch, scores.EventWinners{"Quiz", []scores.Person{ann, bob}})

		place("Quiz", day, scores.Placing{ann, -2, false})
		expect("once she has lost a place", brunch, scores.EventWinners{"Quiz", []scores.Person{bob}})
		_, err := scores.SetExcluded(t.Context(), f.DB, home, bob.ID, true)
		f.OK(err)
		expect("once he is excluded", brunch)

		f.reset(home, cyd.ID)
		place("Quiz", day, scores.Placing{cyd, -6, false})
		storetest.Expect(t, "a loss after a reset", f.rows(home, scores.Query{By: scores.ByEvents}, noon), []scores.Row{{ann, 1, 28, 0}})
	})
}
