package storage

import (
	"fmt"
	"testing"
	"time"

	"memorybot/game"
	"memorybot/internal/records/kv"
	"memorybot/internal/scores/rank"
)

// crowdPoints gives the nth of so many players 5,000 points at the top, down
// to a lower half who are all tied on one.
func crowdPoints(n, players int) int { return max(1, 5000-10000*n/players) }

// crowd fills one leaderboard. It writes records directly, since a million
// players' points would take billions of moves.
func (f fixture) crowd(players int) {
	const batch = 1000
	for first := 0; first < players; first += batch {
		f.ok(f.db.Update(f.t.Context(), scoresLock(home, 0), nil, func(w kv.Writer) error {
			var entries []rank.Entry
			for n := first; n < first+batch; n++ {
				who := member(n)
				record := playerRecord{Name: who.Name, Boards: []boardRecord{{Points: crowdPoints(n, players)}}}
				if err := save(w, playerKey(home, who.ID), record); err != nil {
					return err
				}
				entries = append(entries, (&player{playerRecord: record, id: who.ID}).entries()...)
			}
			return tablesOf(home).Replace(w, nil, entries)
		}))
	}
}

func BenchmarkLeaderboard(b *testing.B) {
	for _, players := range []int{1000, 1_000_000} {
		b.Run(fmt.Sprint(players), func(b *testing.B) {
			f := newFixture(b, fileLocation(b))
			f.crowd(players)
			scattered := func(i int) int { return i * 7919 % (players - pageSize) }
			b.Run("top page and own rank", func(b *testing.B) {
				for i := 0; b.Loop(); i++ {
					page, err := f.Page(b.Context(), home, Query{}, "", member(scattered(i)).ID, noon)
					if err != nil || page.Own.Rank == 0 || page.Total != players {
						b.Fatal(page, err)
					}
				}
			})
			b.Run("any page", func(b *testing.B) {
				for i := 0; b.Loop(); i++ {
					n := scattered(i)
					at := cursorAt(cursorAfter, rank.Entry{Value: int32(-crowdPoints(n, players)), ID: uint64(member(n).ID)})
					page, err := f.Page(b.Context(), home, Query{}, at, 0, noon)
					if err != nil || page.Rows[0].Person != member(n+1) {
						b.Fatal(page, err)
					}
				}
			})
			b.Run("point", func(b *testing.B) {
				for i := 0; b.Loop(); i++ {
					fixture{f.Store, b}.score(home, member(scattered(i%100)), 1, noon)
				}
			})
		})
	}
}

func BenchmarkMove(b *testing.B) {
	for points := range 2 {
		b.Run(fmt.Sprint(points, " points"), func(b *testing.B) {
			f := newFixture(b, fileLocation(b))
			room := Room{State: make([]byte, 600), Running: true, Members: []game.Player{ann.ID}}
			b.ReportAllocs()
			for b.Loop() {
				room.Due = time.Now().Add(time.Minute)
				f.do(func(tx *Tx) error {
					if err := addPoints(tx, home, ann, points, noon); err != nil {
						return err
					}
					return tx.SetRoom(room)
				})
			}
		})
	}
}
