package scores_test

import (
	"bytes"
	"errors"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"memorybot/game"
	"memorybot/internal/records"
	"memorybot/internal/scores"
	"memorybot/internal/test/storetest"
)

func TestPagesTurnBothWaysThroughTies(t *testing.T) {
	onBothBackends(t, func(t *testing.T, f fixture) {
		f.score(home, ann, 3, noon)
		f.score(home, bob, 3, noon)
		f.score(home, cyd, 1, noon)
		want := []scores.Row{{ann, 1, 3, 0}, {bob, 1, 3, 0}}
		for n := range 27 {
			f.score(home, member(n), 2, noon)
			want = append(want, scores.Row{member(n), 3, 2, 0})
		}
		want = append(want, scores.Row{cyd, 30, 1, 0})

		turn := func(at scores.Cursor) scores.Page { return f.page(home, scores.Query{}, at, cyd.ID, noon) }
		first := turn("")
		second := turn(first.Next)
		third := turn(second.Next)
		storetest.Expect(t, "first", first, scores.Page{Rows: want[:10], Own: want[29], Total: 30, Next: first.Next})
		storetest.Expect(t, "second", second.Rows, want[10:20])
		storetest.Expect(t, "third", third, scores.Page{Rows: want[20:], Own: want[29], Total: 30, Previous: third.Previous})
		storetest.Expect(t, "back one", turn(third.Previous), second)
		storetest.Expect(t, "back two", turn(second.Previous), first)

		f.reset(home, game.Nobody)
		f.score(home, ann, 5, noon)
		for _, stale := range []scores.Cursor{second.Next, second.Previous} {
			storetest.Expect(t, "from before a reset", turn(stale), scores.Page{Rows: []scores.Row{{ann, 1, 5, 0}}, Total: 1})
		}
		for _, bad := range []scores.Cursor{"a", "x" + first.Next[1:], first.Next[:24], first.Next + "00", "b" + first.Next[2:] + "z"} {
			_, err := scores.ReadPage(t.Context(), f.DB, home, scores.Query{}, bad, 0, noon)
			storetest.Expect(t, string(bad)+" is refused", errors.Is(err, scores.ErrBadCursor), true)
		}
	})
}

func TestPagesTurnBothWaysThroughTimes(t *testing.T) {
	f := fixture{storetest.New(t)}
	var want []scores.Row
	for n := range 32 { // sixteen with a time, in fours that share one, and as many without
		row := scores.Row{member(n), 17, 0, 0}
		if n < 16 {
			row = scores.Row{member(100 - n/4*10 + n%4), 1 + n/4*4, 0, time.Duration(1+n/4) * time.Minute}
		}
		f.timed(row.Person, 0, row.Took, noon)
		want = append(want, row)
	}
	q := scores.Query{By: scores.ByDaily}
	storetest.Expect(t, "forwards", f.rows(home, q, noon), want)
	for page := f.page(home, q, "", 0, noon); page.Next != ""; {
		next := f.page(home, q, page.Next, 0, noon)
		storetest.Expect(t, "back", f.page(home, q, next.Previous, 0, noon), page)
		page = next
	}
}

func TestDirectMessagesShowOnlyOwnFigures(t *testing.T) {
	onBothBackends(t, func(t *testing.T, f fixture) {
		f.score(0, ann, 1, noon)
		f.score(0, bob, 2, noon)
		own := scores.Row{ann, 1, 1, 0}
		storetest.Expect(t, "a player's", f.page(0, scores.Query{}, "", ann.ID, noon), scores.Page{Rows: []scores.Row{own}, Own: own, Total: 1})
		storetest.Expect(t, "a stranger's", f.page(0, scores.Query{}, "", cyd.ID, noon), scores.Page{})
	})
}

func TestValidateSaysWhatDoesNotApply(t *testing.T) {
	for q, want := range map[scores.Query]error{
		{}:                                     nil,
		{Period: scores.ThisWeek, Size: small}: nil,
		{By: scores.ByPar, Size: small}:        nil,
		{By: scores.ByStreak, Period: scores.AllTime}:   nil,
		{By: scores.ByLeague, Period: scores.LastMonth}: nil,
		{By: scores.ByDaily, Period: scores.Yesterday}:  nil,
		{By: scores.ByDaily, Period: scores.LastWeek}:   scores.ErrNoPeriod,
		{By: scores.ByLeague, Period: scores.Yesterday}: scores.ErrNoPeriod,
		{Period: scores.Yesterday}:                      scores.ErrNoPeriod,
		{By: scores.ByLeague, Size: square}:             scores.ErrNoSize,
		{By: scores.ByPar, Period: scores.ThisMonth}:    scores.ErrNoPeriod,
		{By: scores.ByRating, Period: scores.ThisWeek}:  scores.ErrNoPeriod,
		{By: scores.ByRating, Size: square}:             scores.ErrNoSize,
		{By: scores.ByDaily, Size: game.Sizes()[0]}:     scores.ErrNoSize,
	} {
		if err := q.Validate(); !errors.Is(err, want) {
			t.Errorf("%+v gave %v, want %v", q, err, want)
		}
	}
	for _, q := range []scores.Query{{By: "luck"}, {Period: "year"}, {Size: game.Size{Rows: 9, Cols: 9}}} {
		if q.Validate() == nil {
			t.Errorf("%+v was accepted", q)
		}
	}
}

func TestDamageCostsOnlyOnePlayersScores(t *testing.T) {
	onBothBackends(t, func(t *testing.T, f fixture) {
		f.score(home, ann, 5, noon)
		f.score(home, bob, 3, noon)
		for _, pair := range f.Contents() {
			if bytes.HasPrefix(pair.Key, scores.TablesOf(home)) {
				f.Spoil(pair.Key)
			}
		}
		f.Spoil(scores.PlayerKey(home, ann.ID))
		storetest.Expect(t, "while damaged", f.rows(home, scores.Query{}, noon), []scores.Row{{scores.Person{ID: ann.ID}, 1, 5, 0}, {bob, 2, 3, 0}})
		f.score(home, ann, 1, noon)
		storetest.Expect(t, "after a point", f.rows(home, scores.Query{Period: scores.ThisWeek}, noon), []scores.Row{{bob, 1, 3, 0}, {ann, 2, 1, 0}})

		f.Spoil(scores.PlayerKey(home, bob.ID))
		f.reset(home, game.Nobody)
		storetest.Expect(t, "after a reset", f.Contents(), nil)
	})
}

func TestResetBesidePlayLeavesTrueTables(t *testing.T) {
	onBothBackends(t, func(t *testing.T, f fixture) {
		const players = 2*records.Batch + 10
		f.Do(func(w records.Writer) (err error) {
			for n := range players {
				err = errors.Join(err, scores.AddPoint(w, home, member(n), small, noon))
			}
			return err
		})
		var group errgroup.Group
		group.Go(func() error { return scores.Reset(t.Context(), f.DB, home, game.Nobody, noon) })
		for n := 0; n < players; n += 10 {
			group.Go(func() error {
				return f.DB.Update(t.Context(), []byte{byte(n % 4)}, nil, func(w records.Writer) error {
					return scores.AddPoint(w, home, member(n), square, noon)
				})
			})
		}
		f.OK(group.Wait())
		storetest.Expect(t, "points from before", f.rows(home, scores.Query{Size: small}, noon), nil)
		var want []scores.Row
		for n := 0; n < players; n += 10 {
			if f.stats(home, member(n), noon).Points > 0 {
				want = append(want, scores.Row{member(n), 1, 1, 0})
			}
		}
		storetest.Expect(t, "points from after", f.rows(home, scores.Query{}, noon), want)
	})
}
