package storage

import (
	"bytes"
	"errors"
	"testing"
	"time"

	"memorybot/game"
	"memorybot/internal/records/kv"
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
func (f fixture) finish(who Person, overPar int, dealt, finished time.Time) {
	f.t.Helper()
	f.do(func(tx *Tx) error {
		settings, err := tx.Settings(home)
		result := Daily{Day: settings.Today(dealt), Turns: 16 + overPar, Par: 16, Streak: 1, At: finished}
		return errors.Join(err, tx.RecordDaily(home, who, result), tx.CountGame(home, finished, who))
	})
}

func (f fixture) daily(who Person, overPar int, now time.Time) { f.finish(who, overPar, now, now) }

func (f fixture) league(period Period, now time.Time) []Row {
	f.t.Helper()
	return f.rows(home, Query{By: ByLeague, Period: period}, now)
}

func (f fixture) summary(guild GuildID, now time.Time) Summary {
	f.t.Helper()
	summary, err := view(f.t.Context(), f.Store, func(r kv.Reader) (Summary, error) {
		today, err := loadToday(r, f.zones, guild, now)
		f.ok(err)
		return loadSummary(r, guild, today)
	})
	f.ok(err)
	return summary
}

func (f fixture) exclude(who Person, excluded bool) (changed bool) {
	f.t.Helper()
	changed, err := f.SetExcluded(f.t.Context(), home, who.ID, excluded)
	f.ok(err)
	return changed
}

func TestAWeekEndsAtMidnightWhenTheClocksChange(t *testing.T) {
	for name, midnight := range map[string]string{"a short Sunday": "2025-03-30 22:00:00", "a long Sunday": "2025-10-26 23:00:00"} {
		t.Run(name, func(t *testing.T) {
			f, monday := newFixture(t, fileLocation(t)), utc(t, midnight)
			sunday := monday.Add(-time.Second)
			f.setZone(home, "Europe/Paris", monday.Add(-30*day))
			f.daily(ann, 3, sunday)
			expect(t, "titles on Sunday", f.stats(home, ann, sunday).Titles, Titles{})
			f.finish(bob, 0, sunday, monday)
			f.daily(cyd, 30, monday)

			expect(t, "last week", f.league(LastWeek, monday), []Row{{ann, 1, 7}})
			expect(t, "this week", f.league("", monday), []Row{{cyd, 1, 1}})
			expect(t, "yesterday", f.rows(home, Query{By: ByDaily, Period: Yesterday}, monday), []Row{{ann, 1, 3}})
			expect(t, "titles on Monday", f.stats(home, ann, monday).Titles, Titles{Weeks: 1})
			expect(t, "the late player's streak", f.stats(home, bob, monday).Streak, 1)
		})
	}
}

func TestAChangeOfZoneNeverReopensAWeek(t *testing.T) {
	f, now := newFixture(t, fileLocation(t)), utc(t, "2025-08-31 20:00:00") // a Sunday, and the month's last day
	f.daily(ann, 2, now)
	dealt := now
	f.setZone(home, "Asia/Tokyo", now)
	f.finish(bob, 0, dealt.Add(-6*time.Hour), now)
	expect(t, "titles once it is Monday", f.stats(home, ann, now).Titles, Titles{1, 1})

	f.setZone(home, "America/Los_Angeles", now)
	f.daily(cyd, 0, now)
	expect(t, "titles in a zone where it is Sunday", f.stats(home, ann, now).Titles, Titles{1, 1})
	expect(t, "last month", f.league(LastMonth, now), []Row{{ann, 1, 8}})
	expect(t, "this week", f.league(ThisWeek, now), []Row{{cyd, 1, 10}})
}

func TestTitlesAddUpWhileTheDatabaseStaysTheSameSize(t *testing.T) {
	f := newFixture(t, fileLocation(t))
	f.daily(cyd, 1, noon) // second, and never seen again
	var sizes []int
	for week := range 104 {
		now := noon.Add(time.Duration(week) * 7 * day)
		f.daily(ann, 0, now)
		f.daily(bob, 5*(week%2), now)
		if week%52 == 51 {
			sizes = append(sizes, len(f.contents()))
		}
	}
	later := noon.AddDate(5, 0, 0)
	expect(t, "always first", f.stats(home, ann, later).Titles, Titles{104, 25})
	expect(t, "level every other week", f.stats(home, bob, later).Titles.Weeks, 52)
	expect(t, "second to those who have moved on", f.stats(home, cyd, later).Titles, Titles{})
	if sizes[1] > sizes[0]+4 { // a few counts depend on the scores
		t.Errorf("%d records after one year, and %d after two", sizes[0], sizes[1])
	}
}

func TestACrowdOfChampionsIsNamedByEarliestFinish(t *testing.T) {
	onBothBackends(t, func(t *testing.T, f fixture) {
		const crowd = readBatch + 20
		f.daily(ann, 1, noon.Add(-time.Hour))
		f.do(func(tx *Tx) (err error) {
			for n := range crowd {
				err = errors.Join(err, tx.RecordDaily(home, member(n), Daily{Day: DayOf(noon), At: noon.Add(-time.Duration(n) * time.Second)}))
			}
			return err
		})
		want := Winners{From: DayOf(noon) - 2, Players: crowd + 1, Score: 10, Tied: crowd}
		for n := range 10 {
			want.First = append(want.First, member(crowd-1-n))
		}
		expect(t, "champions", f.summary(home, noon.Add(7*day)).LastWeek, want)
		expect(t, "the last to finish", f.stats(home, member(0), noon.Add(7*day)).Titles, Titles{Weeks: 1})

		var seen []Scores
		f.ok(f.EachScore(t.Context(), home, noon.Add(7*day), func(s Scores) error {
			seen = append(seen, s)
			return nil
		}))
		expect(t, "players walked", len(seen), crowd+1)
		expect(t, "the last one's league", seen[crowd].League, Totals{AllTime: 9, ThisMonth: 9, LastWeek: 9})
	})
}

func TestAnExclusionOutlastsDeletionAndCanBeUndone(t *testing.T) {
	onBothBackends(t, func(t *testing.T, f fixture) {
		monday := noon.Add(5 * day)
		f.daily(ann, 0, noon)
		f.daily(bob, 1, noon)
		expect(t, "changed", []bool{f.exclude(ann, true), f.exclude(ann, true)}, []bool{true, false})
		expect(t, "champions", f.summary(home, monday).LastWeek.First, []Person{bob})
		f.exclude(ann, false)
		expect(t, "champions after the undo", f.summary(home, monday).LastWeek.First, []Person{ann})

		f.exclude(ann, true)
		f.ok(f.PurgeUser(t.Context(), ann.ID))
		f.ok(f.ResetGuild(t.Context(), home))
		expect(t, "records with her name", f.mentions([]byte(ann.Name)), 0)
		export, err := f.Export(t.Context(), ann.ID)
		f.ok(err)
		expect(t, "her export tells of it", bytes.Contains(export, []byte("excluded_in")), true)
		f.score(home, ann, 3, monday)
		f.score(away, ann, 1, monday)
		expect(t, "points there", f.rows(home, Query{}, monday), nil)
		expect(t, "points elsewhere", f.rows(away, Query{}, monday), []Row{{ann, 1, 1}})
		excluded, err := view(t.Context(), f.Store, func(r kv.Reader) (map[game.Player]bool, error) {
			return loadExcluded(r, home, []game.Player{ann.ID, bob.ID})
		})
		f.ok(err)
		expect(t, "who is excluded", []bool{excluded[ann.ID], excluded[bob.ID]}, []bool{true, false})

		f.ok(f.PurgeGuild(t.Context(), home))
		expect(t, "records of a forgotten server", f.mentions(key(nil).guild(home)), 0)
	})
}

func TestAnUndoGivesNoTitleForAWeekThatTheWinnerHasLeft(t *testing.T) {
	f := newFixture(t, fileLocation(t))
	f.daily(bob, 1, noon)
	f.exclude(bob, true)
	for week := range 3 {
		f.daily(ann, 0, noon.AddDate(0, 0, 7*week))
	}
	f.exclude(bob, false)
	expect(t, "the runner-up's titles", f.stats(home, bob, noon.Add(14*day)).Titles, Titles{})
}

func TestAnExclusionThatIsUndoneLeavesTheServersStreakWhole(t *testing.T) {
	f := newFixture(t, fileLocation(t))
	first := utc(t, "2025-03-03 12:00:00")
	f.daily(bob, 0, first)
	f.exclude(bob, true)
	f.daily(bob, 0, first.Add(day))
	f.exclude(bob, false)
	f.daily(bob, 0, first.Add(2*day))
	expect(t, "streak", f.summary(home, first.Add(3*day)).Streak, 3)
}

func TestTheServersStreakAndUsage(t *testing.T) {
	f := newFixture(t, fileLocation(t))
	on := func(days int) time.Time { return noon.Add(time.Duration(days) * day) }
	f.daily(ann, 0, on(0))
	f.daily(bob, 0, on(1))
	f.daily(ann, 0, on(1))
	f.do(func(tx *Tx) error { return tx.CountGame(home, on(1), ann, cyd) })
	expect(t, "streak before anyone has played today", f.summary(home, on(2)).Streak, 2)
	f.daily(ann, 0, on(2))
	expect(t, "and after", f.summary(home, on(2)).Streak, 2)
	f.finish(ann, 0, on(3), on(4))
	f.daily(bob, 0, on(4))
	expect(t, "after a day with only a late try", f.summary(home, on(4)).Streak, 0)
	expect(t, "begun again", f.summary(home, on(5)).Streak, 1)

	usage, err := f.Usage(t.Context(), home, on(56))
	f.ok(err)
	first := DayOf(on(1))
	expect(t, "days", len(usage), 56)
	expect(t, "the oldest days", usage[:4], []Usage{{first, 3, 3}, {first + 1, 1, 1}, {first + 2, 0, 0}, {first + 3, 2, 2}})
}

// The new tables come from new fields alone, so nothing needs converting.
func TestFormat1ScoresCarryOn(t *testing.T) {
	onBothBackends(t, func(t *testing.T, f fixture) {
		f.replaceContents(f.format1Records())

		f.daily(ann, 4, noon.Add(day))
		expect(t, "yesterday", f.summary(home, noon.Add(day)).Yesterday, Winners{DayOf(noon), 1, 1, 1, []Person{ann}})
		expect(t, "the league", f.league("", noon.Add(day)), []Row{{ann, 1, 6}})
		nextWeek := noon.Add(7 * day)
		f.score(home, ann, 1, nextWeek)
		expect(t, "last week's points", f.rows(home, Query{Period: LastWeek}, nextWeek), []Row{{ann, 1, 2}, {bob, 2, 1}})
		f.exclude(bob, true)
		f.ok(f.ResetPlayer(t.Context(), home, ann.ID))
		tables := inGuild(home, kindTables)
		expect(t, "entries and counts left behind", f.mentions(tables), 0)
	})
}
