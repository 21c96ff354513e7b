package postgres

import (
	"errors"
	"fmt"
	"sync"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"memorybot/internal/records/kv"
	"memorybot/internal/test/pgtest"
	"memorybot/internal/test/testkit"
)

// together runs callbacks as one batch, each under a lock of its own, and returns their results.
func together(t *testing.T, d *DB, callbacks ...func(kv.Writer) error) []error {
	requests, results := make([]*request, len(callbacks)), make([]error, len(callbacks))
	var wg sync.WaitGroup
	for i, fn := range callbacks {
		key := fmt.Append(nil, "room", i)
		r := &request{ctx: t.Context(), lock: lockOf(key), expected: [][]byte{key}, turn: make(chan *batch)}
		requests[i] = r
		wg.Go(func() {
			for again := true; again; {
				again, results[i] = (<-r.turn).join(r, fn)
			}
		})
	}
	d.newBatch(t.Context(), time.Now(), tryLocksSQL).run(requests, rehearsals)
	wg.Wait()
	return results
}

func increments(name string) func(kv.Writer) error {
	return func(w kv.Writer) error { return testkit.Increment(w, []byte(name)) }
}

func TestABatchSharesItsRoundTrips(t *testing.T) {
	proxy := pgtest.NewProxy(t, pgtest.URL(t))
	d := open(t, withOption(t, proxy.URL(), "pool_max_conns", "1"))
	must(t, count(d, nil)) // learns the statements' types
	// The first are expected. The others need further locks, and one of them is shared.
	for want, names := range map[int][]string{2: {"room0", "room1", "room2"}, 3: {"a", "b", "a"}} {
		before := proxy.Requests()
		must(t, errors.Join(together(t, d, increments(names[0]), increments(names[1]), increments(names[2]))...))
		if trips := proxy.Requests() - before; trips != want {
			t.Errorf("%v took %d round trips, want %d", names, trips, want)
		}
	}
	wantCount(t, d, "room2", 1)
	wantCount(t, d, "a", 2)
}

func TestATakenLockSendsBackOnlyTheUpdatesThatNeedIt(t *testing.T) {
	url := pgtest.URL(t)
	d := open(t, url)
	holder, err := d.pool.conns.Begin(t.Context())
	must(t, err)
	_, err = holder.Exec(t.Context(), waitForLocksSQL, []lockID{lockOf([]byte("room0")), lockOf([]byte("scores"))})
	must(t, err)
	writesUnread := func(w kv.Writer) error {
		w.Put([]byte("scores"), []byte("9"))
		return w.Lock([]byte("scores"))
	}
	results := together(t, d, increments("n"), increments("scores"), increments("n"), writesUnread, increments("n"))
	for i, sentBack := range []bool{true, true, false, true, false} {
		if errors.Is(results[i], errNotSaved) != sentBack || (results[i] == nil) == sentBack {
			t.Errorf("update %d: %v", i, results[i])
		}
	}
	must(t, holder.Rollback(t.Context()))
	must(t, d.Update(t.Context(), nil, nil, increments("scores")))
	wantCount(t, d, "scores", 1)
	wantCount(t, d, "n", 2)
}

// Its expected keys were read while another transaction could still change them.
func TestALockThatCameLateDoesNotCoverTheFirstRead(t *testing.T) {
	url := pgtest.URL(t)
	d := open(t, url)
	holder, err := d.pool.conns.Begin(t.Context())
	must(t, err)
	key := []byte("room2")
	_, err = holder.Exec(t.Context(), waitForLocksSQL, []lockID{lockOf(key)})
	must(t, err)
	_, err = holder.Exec(t.Context(), putSQL, [][]byte{key}, [][]byte{[]byte("1")})
	must(t, err)
	results := together(t, d,
		func(kv.Writer) error { return holder.Commit(t.Context()) },
		func(w kv.Writer) error { return w.Lock(key) },
		increments("room2"))
	must(t, results[0])
	if !errors.Is(results[2], errNotSaved) {
		t.Errorf("it was not sent back: %v", results[2])
	}
	must(t, d.Update(t.Context(), key, nil, increments("room2")))
	wantCount(t, d, "room2", 2)
}

func TestAFailedCommitFailsItsWholeBatch(t *testing.T) {
	url := pgtest.URL(t)
	d := open(t, url)
	pgtest.Exec(t, url, onWrite(true, `RAISE disk_full;`))
	onlyReads := func(w kv.Writer) error {
		_, err := w.Get([]byte("n"))
		return err
	}
	for _, err := range together(t, d, increments("n"), onlyReads) {
		wantMention(t, err, "room")
	}
}

// Each room scores in one of a few servers, as in play.
func TestCrowdedProcessesLoseNoUpdate(t *testing.T) {
	for route, newURL := range pgtest.Routes {
		t.Run(route, func(t *testing.T) {
			const rooms, servers, moves = 30, 3, 5
			url := newURL(t)
			processes := []*DB{open(t, url), open(t, url)}
			var group errgroup.Group
			for i := range 2 * rooms {
				room := fmt.Append(nil, "room", i/2)
				group.Go(func() (err error) {
					for range moves {
						err = errors.Join(err, processes[i%2].Update(t.Context(), room, [][]byte{room}, func(w kv.Writer) error {
							return errors.Join(testkit.Increment(w, room), testkit.Increment(w, fmt.Append(nil, "server", i/2%servers)))
						}))
					}
					return err
				})
			}
			must(t, group.Wait())
			for i := range rooms {
				wantCount(t, processes[0], fmt.Sprint("room", i), 2*moves)
			}
			for i := range servers {
				wantCount(t, processes[1], fmt.Sprint("server", i), 2*moves*rooms/servers)
			}
		})
	}
}
