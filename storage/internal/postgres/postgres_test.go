package postgres

import (
	"errors"
	"fmt"
	"io/fs"
	"sync"
	"sync/atomic"
	"testing"

	"golang.org/x/sync/errgroup"

	"memorybot/internal/records/kv"
	"memorybot/internal/test/pgtest"
	"memorybot/internal/test/testkit"
)

func TestProcessesStartTogetherAndShareLocks(t *testing.T) {
	url := pgtest.URL(t)
	var group errgroup.Group
	var created atomic.Int32
	for range 4 {
		group.Go(func() error {
			d, err := Open(t.Context(), url, false)
			if err != nil {
				return err
			}
			defer d.Close()
			d.silence = patience
			if d.Created() {
				created.Add(1)
			}
			for range 25 {
				err = errors.Join(err, count(d, nil))
			}
			return err
		})
	}
	must(t, group.Wait())
	if created.Load() != 1 {
		t.Errorf("%d processes created the schema", created.Load())
	}
	wantCount(t, open(t, url), "n", 100)
}

func TestOpenRefusesWhatItMustNotTouch(t *testing.T) {
	url := pgtest.URL(t)
	for range 2 { // the first time must not create it
		if _, err := Open(t.Context(), url, true); !errors.Is(err, fs.ErrNotExist) {
			t.Errorf("an unused database: got %v", err)
		}
	}
	must(t, open(t, url).Close())
	pgtest.Exec(t, url, `UPDATE memorybot_schema SET version = version + 1`)
	_, openErr := Open(t.Context(), url, false)
	_, loadErr := Load(t.Context(), url, kv.Format, nil, nil)
	if !errors.Is(openErr, kv.ErrNewer) || !errors.Is(loadErr, kv.ErrNewer) {
		t.Errorf("a newer schema: got %v, and %v", openErr, loadErr)
	}
}

func TestAMoveTakesTwoRoundTrips(t *testing.T) {
	proxy := pgtest.NewProxy(t, pgtest.URL(t))
	d := open(t, withOption(t, proxy.URL(), "pool_max_conns", "1"))
	must(t, count(d, nil)) // learns the statements' types
	before := proxy.Requests()
	must(t, count(d, nil))
	if trips := proxy.Requests() - before; trips != 2 {
		t.Errorf("%d round trips", trips)
	}
}

func TestADeadlockRerunsOneSide(t *testing.T) {
	url := pgtest.URL(t)
	var group errgroup.Group
	var bothHoldOne sync.WaitGroup
	var runs atomic.Int32
	bothHoldOne.Add(2)
	for first, second := range map[string]string{"a": "b", "b": "a"} {
		d, arrive := open(t, url), sync.OnceFunc(bothHoldOne.Done)
		group.Go(func() error {
			// Alone, since a batch never waits for a lock.
			return d.update(t.Context(), 0, []byte(first), nil, func(w kv.Writer) error {
				runs.Add(1)
				arrive()
				bothHoldOne.Wait()
				return errors.Join(testkit.Increment(w, []byte(first)), testkit.Increment(w, []byte(second)))
			})
		})
	}
	must(t, group.Wait())
	d := open(t, url)
	wantCount(t, d, "a", 2)
	wantCount(t, d, "b", 2)
	if runs.Load() < 3 {
		t.Error("there was no deadlock")
	}
}

func TestPingFailsUntilAFullServerHasRoom(t *testing.T) {
	url := pgtest.URL(t)
	d := open(t, url)
	pgtest.Exec(t, url, onWrite(false, `IF length(NEW.value) > 100 THEN RAISE disk_full; END IF;`))
	must(t, d.Ping(t.Context()))
	wantMention(t, d.Update(t.Context(), nil, nil, func(w kv.Writer) error {
		w.Put([]byte("game"), make([]byte, 200))
		return nil
	}), "room")
	wantMention(t, d.Ping(t.Context()), "room")
	pgtest.Exec(t, url, `DROP TRIGGER hook ON memorybot_records`)
	must(t, d.Ping(t.Context()))
}

// BenchmarkUpdate reads and rewrites one game, as a move does.
func BenchmarkUpdate(b *testing.B) {
	for _, writers := range []int{1, 64} {
		b.Run(fmt.Sprintf("writers=%d", writers), func(b *testing.B) {
			d := open(b, pgtest.URL(b))
			var group errgroup.Group
			var started atomic.Int64
			b.ResetTimer()
			for i := range writers {
				key, value := fmt.Append(nil, "game", i), make([]byte, 255)
				group.Go(func() (err error) {
					for err == nil && started.Add(1) <= int64(b.N) {
						err = d.Update(b.Context(), key, [][]byte{key}, func(w kv.Writer) error {
							_, err := w.Get(key)
							w.Put(key, value)
							return err
						})
					}
					return err
				})
			}
			must(b, group.Wait())
			b.StopTimer()
			b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "updates/s")
		})
	}
}
