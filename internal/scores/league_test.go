package scores_test

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"testing"
	"time"

	"memorybot/game"
	"memorybot/internal/calendar"
	"memorybot/internal/records"
	"memorybot/internal/scores"
	"memorybot/internal/settings"
	"memorybot/internal/test/storetest"
)

const day = 24 * time.Hour

func utc(t testing.TB, text string) time.Time {
	at, err := time.Parse(time.DateTime, text)
	if err != nil {
		t.Fatal(err)
	}
	return at
}

// finish records a daily board in home that was dealt at one time and finished at another.
func (f fixture) finish(who scores.Person, overPar int, dealt, finished time.Time) {
	f.T.Helper()
	f.Do(func(w records.Writer) error {
		day, err := settings.Today(w, home, dealt)
		result := scores.Daily{Day: day, Turns: 16 + overPar, Par: 16, Streak: 1, At: finished}
		return errors.Join(err, scores.RecordDaily(w, home, who, result), scores.CountGame(w, home, finished, who))
	})
}

func (f fixture) daily(who scores.Person, overPar int, now time.Time) {
	f.finish(who, overPar, now, now)
}

// timed records a daily board in home with its time, of which zero is unknown.
func (f fixture) timed(who scores.Person, overPar int, took time.Duration, now time.Time) {
	f.T.Helper()
	f.Do(func(w records.Writer) error {
		return scores.RecordDaily(w, home, who, scores.Daily{Day: calendar.DayOf(now), Turns: 16 + overPar, Par: 16, Took: took, At: now})
	})
}

func (f fixture) league(period scores.Period, now time.Time) []scores.Row {
	f.T.Helper()
	return f.rows(home, scores.Query{By: scores.ByLeague, Period: period}, now)
}

func (f fixture) summary(guild records.GuildID, now time.Time) scores.Summary {
	f.T.Helper()
	today, errToday := settings.Today(f.Reader(), guild, now)
	summary, err := scores.Summarize(f.Reader(), guild, today)
	f.OK(errors.Join(errToday, err))
	return summary
}

func (f fixture) exclude(who scores.Person, excluded bool) (changed bool) {
	f.T.Helper()
	changed, err := scores.SetExcluded(f.T.Context(), f.DB, home, who.ID, excluded)
	f.OK(err)
	return changed
}

func TestAWeekEndsAtMidnightWhenTheClocksChange(t *testing.T) {
	for name, midnight := range map[string]string{"a short Sunday": "2025-03-30 22:00:00", "a long Sunday": "2025-10-26 23:00:00"} {
		t.Run(name, func(t *testing.T) {
			f, monday := fixture{storetest.New(t)}, utc(t, midnight)
			sunday := monday.Add(-time.Second)
			f.setZone(home, "Europe/Paris", monday.Add(-30*day))
			f.daily(ann, 3, sunday)
			storetest.Expect(t, "titles on Sunday", f.stats(home, ann, sunday).Titles, scores.Titles{})
			f.finish(bob, 0, sunday, monday)
			f.daily(cyd, 30, monday)

			storetest.Expect(t, "last week", f.league(scores.LastWeek, monday), []scores.Row{{ann, 1, 7, 0}})
			storetest.Expect(t, "this week", f.league("", monday), []scores.Row{{cyd, 1, 1, 0}})
			storetest.Expect(t, "yesterday", f.rows(home, scores.Query{By: scores.ByDaily, Period: scores.Yesterday}, monday), []scores.Row{{ann, 1, 3, 0}})
			storetest.Expect(t, "titles on Monday", f.stats(home, ann, monday).Titles, scores.Titles{Weeks: 1})
			storetest.Expect(t, "the late player's streak", f.stats(home, bob, monday).Streak, 1)
		})
	}
}

func TestAChangeOfZoneNeverReopensAWeek(t *testing.T) {
	f, now := fixture{storetest.New(t)}, utc(t, "2025-08-31 20:00:00") // a Sunday, and the month's last day
	f.daily(ann, 2, now)
	dealt := now
	f.setZone(home, "Asia/Tokyo", now)
	f.finish(bob, 0, dealt.Add(-6*time.Hour), now)
	storetest.Expect(t, "titles once it is Monday", f.stats(home, ann, now).Titles, scores.Titles{1, 1})

	f.setZone(home, "America/Los_Angeles", now)
	f.daily(cyd, 0, now)
	storetest.Expect(t, "titles in a zone where it is Sunday", f.stats(home, ann, now).Titles, scores.Titles{1, 1})
	storetest.Expect(t, "last month", f.league(scores.LastMonth, now), []scores.Row{{ann, 1, 8, 0}})
	storetest.Expect(t, "this week", f.league(scores.ThisWeek, now), []scores.Row{{cyd, 1, 10, 0}})
}

func TestTitlesAddUpWhileTheDatabaseStaysTheSameSize(t *testing.T) {
	f := fixture{storetest.New(t)}
	f.daily(cyd, 1, noon) // second, and never seen again
	var sizes []int
	for week := range 104 {
		now := noon.Add(time.Duration(week) * 7 * day)
		f.daily(ann, 0, now)
		f.daily(bob, 5*(week%2), now)
		if week%52 == 51 {
			sizes = append(sizes, len(f.Contents()))
		}
	}
	later := noon.AddDate(5, 0, 0)
	storetest.Expect(t, "always first", f.stats(home, ann, later).Titles, scores.Titles{104, 25})
	storetest.Expect(t, "level every other week", f.stats(home, bob, later).Titles.Weeks, 52)
	storetest.Expect(t, "second to those who have moved on", f.stats(home, cyd, later).Titles, scores.Titles{})
	if sizes[1] > sizes[0]+4 { // a few counts depend on the scores
		t.Errorf("%d records after one year, and %d after two", sizes[0], sizes[1])
	}
}

func TestLessTimeBreaksATieAndAnUnknownTimeLosesIt(t *testing.T) {
	onBothBackends(t, func(t *testing.T, f fixture) {
		const minute = time.Minute
		dan, tomorrow := member(1), noon.Add(day)
		f.timed(ann, 0, 0, noon)
		f.timed(bob, 0, 2*minute, noon)
		f.timed(cyd, 0, minute, noon)
		f.timed(dan, 1, time.Second, noon)
		storetest.Expect(t, "the day", f.rows(home, scores.Query{By: scores.ByDaily}, noon),
			[]scores.Row{{cyd, 1, 0, minute}, {bob, 2, 0, 2 * minute}, {ann, 3, 0, 0}, {dan, 4, 1, time.Second}})

		f.timed(ann, 1, time.Second, tomorrow)
		f.timed(bob, 1, minute, tomorrow)
		f.timed(cyd, 1, 3*minute, tomorrow)
		f.timed(dan, 0, 0, tomorrow)
		for _, period := range []scores.Period{scores.ThisWeek, scores.ThisMonth, scores.AllTime} {
			storetest.Expect(t, string(period), f.league(period, tomorrow),
				[]scores.Row{{bob, 1, 19, 3 * minute}, {cyd, 2, 19, 4 * minute}, {dan, 3, 19, 0}, {ann, 3, 19, 0}})
		}
		storetest.Expect(t, "yesterday's winners", f.summary(home, tomorrow).Yesterday.First, []scores.Person{cyd})
		storetest.Expect(t, "champions", f.summary(home, noon.Add(7*day)).LastWeek,
			scores.Winners{From: calendar.DayOf(noon) - 2, Players: 4, Score: 19, Took: 3 * minute, Tied: 1, First: []scores.Person{bob}})
	})
}

func TestAWinningTimeStandsOnceItsPlayerHasLeftTheTable(t *testing.T) {
	f := fixture{storetest.New(t)}
	players := []scores.Person{ann, bob, cyd, member(1)}
	for i, took := range []time.Duration{time.Minute, time.Minute, time.Minute + time.Millisecond, 0} {
		f.timed(players[i], 0, took, noon)
	}
	for i, who := range players { // two later weeks, with the worst of scores, push the first out of a record
		for week := 1; week <= 2; week++ {
			f.timed(member(2), 0, time.Minute, noon.AddDate(0, 0, 7*week))
			f.timed(who, 30, time.Minute, noon.AddDate(0, 0, 7*week))
		}
		for j, who := range players {
			storetest.Expect(t, fmt.Sprint(who.Name, "'s titles, after ", i), f.stats(home, who, noon.Add(21*day)).Titles.Weeks, []int{1, 1, 0, 0}[j])
		}
	}
}

func TestATitlePassesOnUntilItIsFinal(t *testing.T) {
	t.Parallel()
	withdrawals := map[string]func(fixture){
		"excluded": func(f fixture) { f.exclude(ann, true) },
		"reset":    func(f fixture) { f.reset(home, ann.ID) },
		"deleted":  func(f fixture) { f.OK(f.Erase(records.Key{User: ann.ID}, noon)) },
	}
	// On Wednesday 11 June, Ann is first, Bob second and Cyd third.
	for _, test := range []struct {
		what  string
		who   scores.Person
		plays []string
		want  scores.Titles // Bob's, once Ann is withdrawn
	}{
		{"nobody plays on", cyd, nil, scores.Titles{1, 1}},
		{"twice in one later week", cyd, []string{"06-16", "06-22"}, scores.Titles{1, 0}}, // which also wins Cyd the month
		{"in two later weeks", cyd, []string{"06-22", "06-23"}, scores.Titles{0, 0}},
		{"in two later weeks of one later month", cyd, []string{"07-01", "07-31"}, scores.Titles{0, 1}},
		{"in two later months", cyd, []string{"07-31", "08-01"}, scores.Titles{1, 0}},
		{"in two later weeks and months", ann, []string{"07-01", "08-01"}, scores.Titles{0, 0}},
		{"a newcomer does so", member(1), []string{"07-01", "08-01"}, scores.Titles{1, 1}},
	} {
		for how, withdraw := range withdrawals {
			f := fixture{storetest.New(t)}
			for place, who := range []scores.Person{ann, bob, cyd} {
				f.daily(who, place, noon)
			}
			for _, date := range test.plays {
				f.daily(test.who, 0, utc(t, "2025-"+date+" 12:00:00"))
			}
			withdraw(f)
			storetest.Expect(t, test.what+", and Ann is "+how, f.stats(home, bob, noon.AddDate(1, 0, 0)).Titles, test.want)
		}
	}
}

func TestACrowdOfChampionsIsNamedByEarliestFinish(t *testing.T) {
	onBothBackends(t, func(t *testing.T, f fixture) {
		const crowd = records.Batch + 20
		f.daily(ann, 1, noon.Add(-time.Hour))
		f.Do(func(w records.Writer) (err error) {
			for n := range crowd {
				err = errors.Join(err, scores.RecordDaily(w, home, member(n), scores.Daily{Day: calendar.DayOf(noon), At: noon.Add(-time.Duration(n) * time.Second)}))
			}
			return err
		})
		want := scores.Winners{From: calendar.DayOf(noon) - 2, Players: crowd + 1, Score: 10, Tied: crowd}
		for n := range 10 {
			want.First = append(want.First, member(crowd-1-n))
		}
		storetest.Expect(t, "champions", f.summary(home, noon.Add(7*day)).LastWeek, want)
		storetest.Expect(t, "the last to finish", f.stats(home, member(0), noon.Add(7*day)).Titles, scores.Titles{Weeks: 1})

		var seen []scores.Scores
		f.OK(scores.Each(t.Context(), f.DB, home, noon.Add(7*day), func(s scores.Scores) error {
			seen = append(seen, s)
			return nil
		}))
		storetest.Expect(t, "players walked", len(seen), crowd+1)
		storetest.Expect(t, "the last one's league", seen[crowd].League, scores.Totals{AllTime: 9, ThisMonth: 9, LastWeek: 9})
	})
}

func TestAnExclusionOutlastsDeletionAndCanBeUndone(t *testing.T) {
	onBothBackends(t, func(t *testing.T, f fixture) {
		monday := noon.Add(5 * day)
		f.daily(ann, 0, noon)
		f.daily(bob, 1, noon)
		storetest.Expect(t, "changed", []bool{f.exclude(ann, true), f.exclude(ann, true)}, []bool{true, false})
		storetest.Expect(t, "champions", f.summary(home, monday).LastWeek.First, []scores.Person{bob})
		f.exclude(ann, false)
		storetest.Expect(t, "champions after the undo", f.summary(home, monday).LastWeek.First, []scores.Person{ann})

		f.exclude(ann, true)
		f.OK(f.Erase(records.Key{User: ann.ID}, noon))
		f.reset(home, game.Nobody)
		storetest.Expect(t, "records with her name", f.Mentions([]byte(ann.Name)), 0)
		export, err := records.Export(t.Context(), f.DB, ann.ID)
		f.OK(err)
		storetest.Expect(t, "her export tells of it", bytes.Contains(export, []byte("excluded_from_leaderboards")), true)
		f.score(home, ann, 3, monday)
		f.score(away, ann, 1, monday)
		storetest.Expect(t, "points there", f.rows(home, scores.Query{}, monday), nil)
		storetest.Expect(t, "points elsewhere", f.rows(away, scores.Query{}, monday), []scores.Row{{ann, 1, 1, 0}})
		excluded, err := scores.Excluded(f.Reader(), home, ann.ID, bob.ID)
		f.OK(err)
		storetest.Expect(t, "who is excluded", []bool{excluded[ann.ID], excluded[bob.ID]}, []bool{true, false})

		f.OK(f.Erase(records.Key{Guild: home}, noon))
		storetest.Expect(t, "records of a forgotten server", f.Mentions(binary.BigEndian.AppendUint64(nil, uint64(home))), 0)
	})
}

func TestAnUndoGivesNoTitleForAWeekThatTheWinnerHasLeft(t *testing.T) {
	f := fixture{storetest.New(t)}
	f.daily(bob, 1, noon)
	f.exclude(bob, true)
	for week := range 3 {
		f.daily(ann, 0, noon.AddDate(0, 0, 7*week))
	}
	f.exclude(bob, false)
	storetest.Expect(t, "the runner-up's titles", f.stats(home, bob, noon.Add(14*day)).Titles, scores.Titles{})
}

func TestAnExclusionThatIsUndoneLeavesTheServersStreakWhole(t *testing.T) {
	f := fixture{storetest.New(t)}
	first := utc(t, "2025-03-03 12:00:00")
	f.daily(bob, 0, first)
	f.exclude(bob, true)
	f.daily(bob, 0, first.Add(day))
	f.exclude(bob, false)
	f.daily(bob, 0, first.Add(2*day))
	storetest.Expect(t, "streak", f.summary(home, first.Add(3*day)).Streak, 3)
}

func TestTheServersStreakAndUsage(t *testing.T) {
	f := fixture{storetest.New(t)}
	on := func(days int) time.Time { return noon.Add(time.Duration(days) * day) }
	f.daily(ann, 0, on(0))
	f.daily(bob, 0, on(1))
	f.daily(ann, 0, on(1))
	f.Do(func(w records.Writer) error { return scores.CountGame(w, home, on(1), ann, cyd) })
	storetest.Expect(t, "streak before anyone has played today", f.summary(home, on(2)).Streak, 2)
	f.daily(ann, 0, on(2))
	storetest.Expect(t, "and after", f.summary(home, on(2)).Streak, 2)
	f.finish(ann, 0, on(3), on(4))
	f.daily(bob, 0, on(4))
	storetest.Expect(t, "after a day with only a late try", f.summary(home, on(4)).Streak, 0)
	storetest.Expect(t, "begun again", f.summary(home, on(5)).Streak, 1)

	usage, err := scores.UsageOf(t.Context(), f.DB, home, on(56))
	f.OK(err)
	first := calendar.DayOf(on(1))
	storetest.Expect(t, "days", len(usage), 56)
	storetest.Expect(t, "the oldest days", usage[:4], []scores.Usage{{first, 3, 3}, {first + 1, 1, 1}, {first + 2, 0, 0}, {first + 3, 2, 2}})
}
