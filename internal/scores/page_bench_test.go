package scores_test

import (
	"fmt"
	"testing"

	"memorybot/internal/records"
	"memorybot/internal/scores"
	"memorybot/internal/scores/rank"
	"memorybot/internal/test/storetest"
)

// crowdPoints gives the nth of so many players 5,000 points at the top, down
// to a lower half who are all tied on one.
func crowdPoints(n, players int) int { return max(1, 5000-10000*n/players) }

func BenchmarkLeaderboard(b *testing.B) {
	for _, players := range []int{1000, 1_000_000} {
		b.Run(fmt.Sprint(players), func(b *testing.B) {
			f := fixture{storetest.New(b)}
			for first := 0; first < players; first += 1000 {
				points := map[scores.Person]int{}
				for n := first; n < first+1000; n++ {
					points[member(n)] = crowdPoints(n, players)
				}
				f.Do(func(w records.Writer) error { return scores.Crowd(w, home, points) })
			}
			scattered := func(i int) int { return i * 7919 % (players - 10) }
			b.Run("top page and own rank", func(b *testing.B) {
				for i := 0; b.Loop(); i++ {
					page, err := scores.ReadPage(b.Context(), f.DB, home, scores.Query{}, "", member(scattered(i)).ID, noon)
					if err != nil || page.Own.Rank == 0 || page.Total != players {
						b.Fatal(page, err)
					}
				}
			})
			b.Run("any page", func(b *testing.B) {
				for i := 0; b.Loop(); i++ {
					n := scattered(i)
					at := scores.CursorAfter(rank.Entry{Value: int32(-crowdPoints(n, players)), ID: uint64(member(n).ID)})
					page, err := scores.ReadPage(b.Context(), f.DB, home, scores.Query{}, at, 0, noon)
					if err != nil || page.Rows[0].Person != member(n+1) {
						b.Fatal(page, err)
					}
				}
			})
			b.Run("point", func(b *testing.B) {
				for i := 0; b.Loop(); i++ {
					f.score(home, member(scattered(i%100)), 1, noon)
				}
			})
		})
	}
}
