package storage

import (
	"errors"
	"testing"

	"memorybot/game"
)

func TestPagesTurnBothWaysThroughTies(t *testing.T) {
	onBothBackends(t, func(t *testing.T, f fixture) {
		f.score(home, ann, 3, noon)
		f.score(home, bob, 3, noon)
		f.score(home, cyd, 1, noon)
		want := []Row{{ann, 1, 3}, {bob, 1, 3}}
		for n := range 27 {
			f.score(home, member(n), 2, noon)
			want = append(want, Row{member(n), 3, 2})
		}
		want = append(want, Row{cyd, 30, 1})

		turn := func(at Cursor) Page { return f.page(home, Query{}, at, cyd.ID, noon) }
		first := turn("")
		second := turn(first.Next)
		third := turn(second.Next)
		expect(t, "first", first, Page{Rows: want[:10], Own: want[29], Total: 30, Next: first.Next})
		expect(t, "second", second.Rows, want[10:20])
		expect(t, "third", third, Page{Rows: want[20:], Own: want[29], Total: 30, Previous: third.Previous})
		expect(t, "back one", turn(third.Previous), second)
		expect(t, "back two", turn(second.Previous), first)

		f.ok(f.ResetGuild(t.Context(), home))
		f.score(home, ann, 5, noon)
		for _, stale := range []Cursor{second.Next, second.Previous} {
			expect(t, "from before a reset", turn(stale), Page{Rows: []Row{{ann, 1, 5}}, Total: 1})
		}
		for _, bad := range []Cursor{"a", "x" + first.Next[1:], first.Next[:24], first.Next + "00", "b" + first.Next[2:] + "z"} {
			_, err := f.Page(t.Context(), home, Query{}, bad, 0, noon)
			expect(t, string(bad)+" is refused", errors.Is(err, ErrBadCursor), true)
		}
	})
}

func TestDirectMessagesShowOnlyOwnFigures(t *testing.T) {
	onBothBackends(t, func(t *testing.T, f fixture) {
		f.score(0, ann, 1, noon)
		f.score(0, bob, 2, noon)
		own := Row{ann, 1, 1}
		expect(t, "a player's", f.page(0, Query{}, "", ann.ID, noon), Page{Rows: []Row{own}, Own: own, Total: 1})
		expect(t, "a stranger's", f.page(0, Query{}, "", cyd.ID, noon), Page{})
	})
}

func TestValidateSaysWhatDoesNotApply(t *testing.T) {
	for q, want := range map[Query]error{
		{}:                                   nil,
		{Period: ThisWeek, Size: small}:      nil,
		{By: ByPar, Size: small}:             nil,
		{By: ByStreak, Period: AllTime}:      nil,
		{By: ByLeague, Period: LastMonth}:    nil,
		{By: ByDaily, Period: Yesterday}:     nil,
		{By: ByDaily, Period: LastWeek}:      ErrNoPeriod,
		{By: ByLeague, Period: Yesterday}:    ErrNoPeriod,
		{Period: Yesterday}:                  ErrNoPeriod,
		{By: ByLeague, Size: square}:         ErrNoSize,
		{By: ByPar, Period: ThisMonth}:       ErrNoPeriod,
		{By: ByRating, Period: ThisWeek}:     ErrNoPeriod,
		{By: ByRating, Size: square}:         ErrNoSize,
		{By: ByDaily, Size: game.Sizes()[0]}: ErrNoSize,
	} {
		if err := q.Validate(); !errors.Is(err, want) {
			t.Errorf("%+v gave %v, want %v", q, err, want)
		}
	}
	for _, q := range []Query{{By: "luck"}, {Period: "year"}, {Size: game.Size{Rows: 9, Cols: 9}}} {
		if q.Validate() == nil {
			t.Errorf("%+v was accepted", q)
		}
	}
}

func TestDamageCostsOnlyOnePlayersScores(t *testing.T) {
	onBothBackends(t, func(t *testing.T, f fixture) {
		f.score(home, ann, 5, noon)
		f.score(home, bob, 3, noon)
		for _, pair := range f.contents() {
			if len(pair.Key) > 1+idSize && pair.Key[0] == spaceGuild && pair.Key[1+idSize] == kindTables {
				f.spoil(pair.Key)
			}
		}
		f.spoil(playerKey(home, ann.ID))
		expect(t, "while damaged", f.rows(home, Query{}, noon), []Row{{Person{ID: ann.ID}, 1, 5}, {bob, 2, 3}})
		f.score(home, ann, 1, noon)
		expect(t, "after a point", f.rows(home, Query{Period: ThisWeek}, noon), []Row{{bob, 1, 3}, {ann, 2, 1}})

		f.spoil(playerKey(home, bob.ID))
		f.ok(f.ResetGuild(t.Context(), home))
		expect(t, "after a reset", f.contents(), nil)
	})
}
