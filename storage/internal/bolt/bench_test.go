package bolt

import (
	"fmt"
	"math/rand/v2"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"go.etcd.io/bbolt"

	"memorybot/internal/records/kv"
)

// BenchmarkUpdate reads and rewrites one game, as a move does.
func BenchmarkUpdate(b *testing.B) {
	for _, c := range []struct {
		games, writers int
		fsync          time.Duration // added to each of a commit's two
	}{
		{1, 1, 0},
		{100_000, 1, 0},
		{256, 256, 0},
		{100_000, 256, 0},
		{100_000, 256, 4 * time.Millisecond},
	} {
		b.Run(fmt.Sprintf("games=%d/writers=%d/fsync=+%v", c.games, c.writers, c.fsync), func(b *testing.B) {
			d := open(b, newFile(b, c.games))
			d.checking.Wait()
			commits := 0
			d.commit = func(tx *bbolt.Tx) error {
				commits++
				time.Sleep(2 * c.fsync)
				return tx.Commit()
			}
			var wg sync.WaitGroup
			var started atomic.Int64
			b.ReportAllocs()
			b.ResetTimer()
			for range c.writers {
				wg.Go(func() {
					for started.Add(1) <= int64(b.N) {
						n := rand.IntN(c.games)
						key, value := gameKey(n), gameValue(n)
						if err := d.Update(b.Context(), key, nil, func(w kv.Writer) error {
							_, err := w.Get(key)
							w.Put(key, value)
							return err
						}); err != nil {
							b.Error(err)
						}
					}
				})
			}
			wg.Wait()
			b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "updates/s")
			b.ReportMetric(float64(b.N)/float64(commits), "updates/commit")
		})
	}
}

func BenchmarkOpen(b *testing.B) {
	for _, games := range []int{0, 10_000, 100_000} {
		b.Run(fmt.Sprintf("games=%d", games), func(b *testing.B) {
			path := newFile(b, games)
			for b.Loop() {
				d, err := Open(b.Context(), path, quiet())
				must(b, err)
				must(b, d.Close())
			}
		})
	}
}
