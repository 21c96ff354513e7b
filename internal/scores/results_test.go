package scores_test

import (
	"errors"
	"testing"
	"time"

	"memorybot/game"
	"memorybot/internal/calendar"
	"memorybot/internal/records"
	"memorybot/internal/scores"
	"memorybot/internal/test/storetest"
)

func TestBeatingOneFriendSoonCountsForNothing(t *testing.T) {
	onBothBackends(t, func(t *testing.T, f fixture) {
		// By hand: 32 × 0.5, 16 × 0.454, 8 × 0.434.
		for hour, want := range []int{1016, 1023, 1026, 1026, 1026} {
			changes := f.beat(home, ann, bob, noon.Add(time.Duration(hour)*time.Hour))
			storetest.Expect(t, "ratings", [2]int{changes[0].After, changes[1].After}, [2]int{want, 2000 - want})
		}
		storetest.Expect(t, "a new opponent", f.beat(home, ann, cyd, noon), []scores.RatingChange{{1026, 1041}, {1000, 985}})
		storetest.Expect(t, "another server", f.beat(away, ann, bob, noon), []scores.RatingChange{{1000, 1016}, {1000, 984}})
		storetest.Expect(t, "after a day's rest", f.beat(home, ann, bob, noon.Add(28*time.Hour)), []scores.RatingChange{{1041, 1054}, {974, 961}})
	})
}

func TestLeavingLosesToEveryoneWhoStayed(t *testing.T) {
	onBothBackends(t, func(t *testing.T, f fixture) {
		changes := f.versus(home, noon,
			scores.Standing{Person: ann, Points: 6, Forfeited: true},
			scores.Standing{Person: bob, Points: 0},
			scores.Standing{Person: cyd, Points: 2, Winner: true})
		storetest.Expect(t, "changes", changes, []scores.RatingChange{{1000, 984}, {1000, 1000}, {1000, 1016}})
	})
}

func TestAResultNamesEachPersonOnce(t *testing.T) {
	onBothBackends(t, func(t *testing.T, f fixture) {
		for _, other := range []scores.Person{ann, {ID: game.Computer}} {
			err := f.Try(func(w records.Writer) error {
				_, err := scores.RecordVersus(w, home, []scores.Standing{{Person: ann, Winner: true}, {Person: other}}, noon)
				return err
			})
			storetest.Expect(t, "refused", errors.Is(err, scores.ErrBadPlayers), true)
		}
	})
}

func TestQuittingNeverImprovesAMean(t *testing.T) {
	onBothBackends(t, func(t *testing.T, f fixture) {
		for _, result := range []scores.Solo{
			{Size: square, Turns: 3, PairsLeft: 8},  // 3 + 16 - 8
			{Size: square, Turns: 32, Par: 12},      // a bad game
			{Size: square, Turns: 1, PairsLeft: 8},  // as bad as that one
			{Size: square, Turns: 13, Par: 13},      // a perfect one
			{Size: square, Turns: 40, PairsLeft: 1}, // 40 + 2 - 8
		} {
			storetest.Expect(t, "ranked too soon", f.rows(home, scores.Query{By: scores.ByPar}, noon), nil)
			f.Do(func(w records.Writer) error { return scores.RecordSolo(w, home, ann, result) })
		}
		storetest.Expect(t, "turns over par", f.stats(home, ann, noon).Recent, []int{11, 20, 20, 0, 34})
		storetest.Expect(t, "by par", f.rows(home, scores.Query{By: scores.ByPar}, noon), []scores.Row{{ann, 1, 1700, 0}})
	})
}

func TestStatsCoverEveryKindOfGame(t *testing.T) {
	onBothBackends(t, func(t *testing.T, f fixture) {
		storetest.Expect(t, "a stranger's", f.stats(home, ann, noon), scores.Stats{})
		f.score(home, ann, 3, noon)
		f.beat(home, ann, bob, noon)
		f.versus(home, noon, scores.Standing{Person: ann, Winner: true}, scores.Standing{Person: cyd, Winner: true})
		f.Do(func(w records.Writer) error {
			daily := scores.Daily{Day: calendar.DayOf(noon), Turns: 20, Par: 16, Streak: 4}
			return errors.Join(
				scores.RecordSolo(w, home, ann, scores.Solo{Size: small, Turns: 12, Par: 9}),
				scores.RecordSolo(w, home, ann, scores.Solo{Size: small, Turns: 11, Par: 9}),
				scores.RecordSolo(w, home, ann, scores.Solo{Size: square, Turns: 2, PairsLeft: 7}),
				scores.RecordComputer(w, home, ann, game.Easy, scores.Won),
				scores.RecordComputer(w, home, ann, game.Perfect, scores.Lost),
				scores.RecordOpen(w, home, []scores.Standing{{Person: ann, Winner: true}}),
				scores.RecordOpen(w, home, []scores.Standing{{Person: ann, Winner: true}, {Person: bob}}),
				scores.RecordDaily(w, home, ann, daily),
				scores.RecordDaily(w, home, ann, daily))
		})
		want := scores.Stats{
			Name: ann.Name, Games: 10, Wins: 3, Points: 3, Rating: 1015, Versus: scores.Tally{Won: 1, Drew: 1},
			Computer: map[game.Level]scores.Tally{game.Easy: {Won: 1}, game.Perfect: {Lost: 1}},
			Solo:     map[game.Size]scores.SoloStats{small: {Finished: 2, Best: 2, Mean: 2.5}, square: {Abandoned: 1, Mean: 8}},
			Recent:   []int{3, 2, 8}, Dailies: 1, Streak: 4, BestStreak: 4,
		}
		storetest.Expect(t, "the next day", f.stats(home, ann, noon.AddDate(0, 0, 1)), want)
		want.Streak = 0
		storetest.Expect(t, "after a missed day", f.stats(home, ann, noon.AddDate(0, 0, 2)), want)
	})
}

func TestSeenRenamesOnlyPlayers(t *testing.T) {
	onBothBackends(t, func(t *testing.T, f fixture) {
		f.OK(scores.Rename(t.Context(), f.DB, home, ann))
		f.Do(func(w records.Writer) error { return scores.RefreshName(w, home, ann) })
		storetest.Expect(t, "stored of an onlooker", f.Contents(), nil)

		f.score(home, ann, 1, noon)
		f.OK(scores.Rename(t.Context(), f.DB, home, scores.Person{ann.ID, "Nan"}))
		f.score(home, scores.Person{ID: ann.ID}, 1, noon)
		storetest.Expect(t, "name", f.stats(home, ann, noon).Name, "Nan")
		f.Do(func(w records.Writer) error {
			return scores.RefreshName(w, home, scores.Person{ann.ID, "cut \xe2\x82"})
		})
		storetest.Expect(t, "rows", f.rows(home, scores.Query{}, noon), []scores.Row{{scores.Person{ann.ID, "cut \uFFFD"}, 1, 2, 0}})
	})
}

func TestAnInvitationPingsOnceAnHour(t *testing.T) {
	onBothBackends(t, func(t *testing.T, f fixture) {
		storetest.Expect(t, "the first", f.invite(ann, bob, noon), true)
		storetest.Expect(t, "again", f.invite(ann, bob, noon.Add(59*time.Minute)), false)
		storetest.Expect(t, "in return", f.invite(bob, ann, noon), true)
		storetest.Expect(t, "someone else", f.invite(ann, cyd, noon), true)
		storetest.Expect(t, "an hour on", f.invite(ann, bob, noon.Add(time.Hour)), true)
	})
}

func TestRecordsDoNotPileUpWithTime(t *testing.T) {
	f := fixture{storetest.New(t)}
	playFor := func(days int, from time.Time) int {
		for day := range days {
			now := from.AddDate(0, 0, day)
			f.score(home, ann, 1, now)
			f.invite(ann, member(day), now)
			f.Do(func(w records.Writer) error {
				return scores.RecordDaily(w, home, ann, scores.Daily{Day: calendar.DayOf(now), Streak: 1})
			})
			f.Expire(now)
		}
		return len(f.Contents())
	}
	atFirst := playFor(40, noon) // by when there is a last week and a last month
	storetest.Expect(t, "records after 91 more days", playFor(91, noon.AddDate(0, 0, 40)), atFirst)
}

func TestAContactGoesOnceItHasNoEffect(t *testing.T) {
	onBothBackends(t, func(t *testing.T, f fixture) {
		f.invite(ann, bob, noon)
		f.Expire(noon.Add(59 * time.Minute))
		storetest.Expect(t, "a second ping within the hour", f.invite(ann, bob, noon.Add(59*time.Minute)), false)
		f.Expire(noon.Add(time.Hour))
		storetest.Expect(t, "what is left", f.Contents(), nil)
	})
}

func TestDeletingLiftsNoLimitBetweenTwoPlayers(t *testing.T) {
	f := fixture{storetest.New(t)}
	f.invite(ann, bob, noon)
	f.OK(f.Erase(records.Key{User: ann.ID}, noon))
	storetest.Expect(t, "a second ping after her deletion", f.invite(ann, bob, noon), false)
	storetest.Expect(t, "one in return", f.invite(bob, ann, noon), true)
}
