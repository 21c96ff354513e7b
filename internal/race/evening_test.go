package race_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"memorybot/internal/clock"
	"memorybot/internal/markup"
	"memorybot/internal/match"
	"memorybot/internal/race"
	"memorybot/internal/records"
	"memorybot/internal/scores"
	"memorybot/internal/test/roomtest"
	"memorybot/internal/test/testkit"
)

func newEvening(t *testing.T, rounds int, length time.Duration) raceNight {
	return raceNight{roomtest.New(t).StartEvening(rounds, length)}
}

// follow posts a round of a minute after the one that was shown last.
func (n raceNight) follow() bool {
	return n.PostRound(race.Opening{Evening: n.Round().Evening, After: n.Shown.ID, Ends: n.Now.Add(time.Minute)})
}

// scored lists everyone's points from events, in order of id.
func (n raceNight) scored() (points []int) {
	testkit.Must(n.T, scores.Each(n.T.Context(), n.DB, guild, n.Now, func(s scores.Scores) error {
		points = append(points, s.Events.AllTime)
		return nil
	}))
	return points
}

func (n raceNight) expectScored(what string, want ...int) {
	n.T.Helper()
	roomtest.Expect(n.T, what, fmt.Sprint(n.scored()), fmt.Sprint(want))
}

func TestACrowdScoresInBatchesAndEachPlayerOnce(t *testing.T) {
	const players = 2*records.Batch + 50
	n := newEvening(t, 1, time.Minute)
	standings := make([]race.Score, players)
	for i := range standings {
		standings[i] = race.Score{Pairs: 6, Turns: 6 + i}
	}
	testkit.Must(t, race.StandAll(t.Context(), n.DB, records.Key{Guild: guild, Channel: n.ID.Channel, ID: uint64(n.Shown.ID)}, standings))
	n.Wait(time.Minute + time.Second)
	roomtest.Expect(t, "players in the first batch", len(n.scored()), records.Batch)
	n.Wait(3 * time.Minute)
	n.expectScored("points", append([]int{10, 8, 6, 5, 4, 3, 2}, slices.Repeat([]int{1}, players-7)...)...)
}

func TestOnlyAnEveningsFinalPlacesScoreAndTheyFollowThePodium(t *testing.T) {
	n := newEvening(t, 2, time.Minute)
	n.stand(ada, 6, 6, time.Second)
	n.stand(bea, 6, 7, time.Second)
	n.Wait(time.Minute + race.Break)
	n.expectScored("after the first round", 0) // Ada has the round's win
	n.follow()
	n.stand(bea, 6, 6, time.Second)
	n.stand(cato, 6, 7, time.Second)
	n.Wait(3 * time.Minute)
	roomtest.Expect(t, "podium", roomtest.Places(n.Round().Totals), "1 Bea 18, 2 Ada 10, 3 Cato 8")
	n.expectScored("at the end", 8, 10, 6)
	roomtest.Expect(t, "a third round", n.follow(), false)

	n.Exclude(bea, true)
	n.Wait(time.Minute)
	roomtest.Expect(t, "podium without Bea", roomtest.Places(n.Round().Totals), "1 Cato 10, 2 Ada 10")
	roomtest.Expect(t, "Ada's and Cato's points", fmt.Sprint(n.scored()[0], n.scored()[2]), "8 10")
	n.Exclude(bea, false)
	n.Wait(time.Minute)
	n.expectScored("after the undo", 8, 10, 6)

	n.Wait(time.Hour)
	n.Erase(records.Key{User: ada.ID})
	n.Wait(2 * clock.Day)
	n.expectScored("without Ada", 10, 8)
	roomtest.Expect(t, "what is left of the room", len(n.Stored().State), 0)
}

func TestAnEveningThatIsCutShortStillScores(t *testing.T) {
	conclude := func(n raceNight) {
		n.Amend(func(s *match.Step) error { race.Conclude(s, n.Shown.ID); return nil })
	}
	for name, cut := range map[string]func(raceNight){
		"in a round":            conclude,
		"in a break":            func(n raceNight) { n.Wait(time.Minute + race.Break); conclude(n) },
		"by an empty round":     func(n raceNight) { n.Wait(time.Minute + race.Break); n.follow(); n.Wait(time.Minute) },
		"since nothing follows": func(n raceNight) { n.Wait(clock.Day + time.Minute) },
		"by a post that fails": func(n raceNight) {
			n.Wait(time.Minute + race.Break)
			first := n.Shown
			n.follow()
			n.Amend(func(s *match.Step) error { return race.Withdraw(s, n.Shown.ID, first.ID) })
			n.Shown = first
			conclude(n)
		},
	} {
		t.Run(name, func(t *testing.T) {
			n := newEvening(t, 3, time.Minute)
			n.stand(ada, 6, 6, time.Second)
			cut(n)
			n.Wait(10 * time.Second)
			n.expectScored("points", 10)
			roomtest.Expect(t, n.Text(), strings.Contains(n.Text(), n.English().EventScored()), true)
			roomtest.Expect(t, "another round", n.follow(), false)
		})
	}
}

func TestARoundThatRunsOutBeforeItsPostFailsScoresNobodyTwice(t *testing.T) {
	for name, goOn := range map[string]func(raceNight){
		"posted again": func(n raceNight) { n.follow() },
		"given up":     func(n raceNight) { n.Amend(func(s *match.Step) error { race.Conclude(s, n.Shown.ID); return nil }) },
	} {
		t.Run(name, func(t *testing.T) {
			n := newEvening(t, 2, time.Minute)
			n.stand(ada, 6, 6, time.Second)
			n.Wait(time.Minute + race.Break)
			first := n.Shown
			n.PostRound(race.Opening{Evening: n.Round().Evening, After: first.ID, Ends: n.Now.Add(race.MinLength)})
			n.Wait(race.MinLength + 2*time.Second)
			n.expectScored("when it runs out", 10)
			n.Amend(func(s *match.Step) error { return race.Withdraw(s, n.Shown.ID, first.ID) })
			n.Shown = first
			goOn(n)
			n.Wait(2 * time.Minute)
			n.expectScored("at the end", 10)
		})
	}
}

func TestAWeeksRoundRestsUntilAMoveWakesIt(t *testing.T) {
	n := newEvening(t, 1, 7*clock.Day)
	n.Wait(3 * clock.Day)
	own := n.Join(bea)
	own.Score(bea)
	n.Pass(5 * time.Second)
	roomtest.Expect(t, "standings", roomtest.Places(n.Round().Leaders), "1 Bea")
	n.Wait(4 * clock.Day)
	own.Wait(4 * clock.Day)
	n.expectScored("points", 10)
	n.tells(bea, 1, 1, 10)
	if steps := n.Serial + own.Serial; steps > 2*7*24 {
		t.Errorf("%d steps, want about one an hour", steps)
	}
}

func TestAnEveningsRoundFitsOneMessageInEveryLanguage(t *testing.T) {
	line := race.Standing{Name: roomtest.LongestName, Place: 5, Points: 100, Score: race.Score{Pairs: 18, Turns: 48, Took: 7 * clock.Day}}
	board := race.Board{Players: 2000, Leaders: slices.Repeat([]race.Standing{line}, 8)}
	board.Leaders[0].ID = 1 // so that all are tied but for their times
	texts, shown := roomtest.Catalogue(t), &match.Snapshot{Setup: match.Setup{Deck: roomtest.LongestName}}
	for _, locale := range texts.Locales() {
		for _, round := range [][2]int{{1, 1}, {9, 10}, {10, 10}} {
			board.Round, board.Evening, board.Totals = round[0], race.Evening{Name: roomtest.LongestName, Rounds: round[1]}, board.Leaders[:min(8, round[0]-1)]
			for _, board.Over = range []bool{true, false} {
				if text := board.Draw(texts.For(locale), shown).Whole.Content; markup.Length(text) > markup.MaxMessage {
					t.Errorf("%s: %d characters in\n%s", locale, markup.Length(text), text)
				}
			}
		}
	}
}
