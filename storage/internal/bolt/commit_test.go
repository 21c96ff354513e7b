package bolt

import (
	"bytes"
	"errors"
	"runtime"
	"sync"
	"syscall"
	"testing"
	"testing/synctest"
	"time"

	"go.etcd.io/bbolt"

	"memorybot/internal/records/kv"
)

// inOneBatch queues the callbacks in order behind a busy committer, and returns
// what each Update does.
func inOneBatch(t *testing.T, d *DB, callbacks ...func(kv.Writer) error) []error {
	t.Helper()
	var wg sync.WaitGroup
	errs := make([]error, len(callbacks))
	busy, release := make(chan struct{}), make(chan struct{})
	wg.Go(func() {
		_ = d.Update(t.Context(), nil, nil, func(kv.Writer) error { close(busy); <-release; return nil })
	})
	<-busy
	for i, fn := range callbacks {
		wg.Go(func() { errs[i] = d.Update(t.Context(), nil, nil, fn) })
		eventually(t, "the request is queued", func() bool { return len(d.queue) == i+1 })
	}
	close(release)
	wg.Wait()
	return errs
}

func putting(n int) func(kv.Writer) error {
	return func(w kv.Writer) error { w.Put(gameKey(n), gameValue(n)); return nil }
}

func TestWaitingWritersShareOneCommitAndReadersCostNone(t *testing.T) {
	d, commits := open(t, newFile(t, 0)), 0
	d.commit = func(tx *bbolt.Tx) error { commits++; return tx.Commit() }
	must(t, errors.Join(inOneBatch(t, d, putting(1), putting(2), putting(3))...))
	must(t, putGames(d))
	if commits != 1 || !hasGame(t, d, 1) || !hasGame(t, d, 3) {
		t.Errorf("%d commits, want 1 that holds every game", commits)
	}
}

// The bubble's clock moves only while the committer gathers.
func TestOnlyACrowdIsMadeToWaitForMoreWriters(t *testing.T) {
	path := newFile(t, 0)
	synctest.Test(t, func(t *testing.T) {
		d, commits := open(t, path), 0
		d.commit = func(tx *bbolt.Tx) error { commits++; return tx.Commit() }
		alone := func() time.Duration {
			began := time.Now()
			for n := range 10 {
				must(t, putGames(d, n))
			}
			return time.Since(began)
		}
		if waited := alone(); waited != 0 {
			t.Errorf("a lone writer waited for %v", waited)
		}

		var wg sync.WaitGroup
		write := func(after time.Duration) {
			wg.Go(func() {
				time.Sleep(after)
				must(t, putGames(d, 1))
			})
		}
		commits = 0
		must(t, d.Update(t.Context(), nil, nil, func(w kv.Writer) error {
			write(0)
			synctest.Wait()
			return putting(1)(w)
		}))
		for n := range time.Duration(9) {
			write(n * gatherFor / 10)
		}
		if wg.Wait(); commits != 2 {
			t.Errorf("%d commits, want one for a pair, and one for all who trickled in after it", commits)
		}
		if waited := alone(); waited > loneCommits*gatherFor {
			t.Errorf("a lone writer waited for %v after the crowd had gone", waited)
		}
	})
}

func TestNobodyActsOnAWriteThatFailedToCommit(t *testing.T) {
	d := open(t, newFile(t, 0))
	d.commit = func(*bbolt.Tx) error { return syscall.ENOSPC }
	var saw []bool
	refusing := func(w kv.Writer) error {
		values, err := w.Get(gameKey(1))
		if saw = append(saw, values[0] != nil); values[0] != nil {
			return errors.New("a game is running already")
		}
		return err
	}
	errs := inOneBatch(t, d, putting(1), refusing, putting(2))
	if !errors.Is(errs[0], syscall.ENOSPC) || errs[1] != nil || !errors.Is(errs[2], syscall.ENOSPC) {
		t.Errorf("got %v", errs)
	}
	if !saw[0] || saw[len(saw)-1] || hasGame(t, d, 1) {
		t.Errorf("the write must be seen in its batch, and not after; it was seen %v", saw)
	}
}

func TestAnUnconfirmedCommitStopsTheDatabase(t *testing.T) {
	d := open(t, newFile(t, 0))
	d.commit = func(tx *bbolt.Tx) error { return errors.Join(tx.Commit(), syscall.EIO) }
	wantMention(t, putGames(d, 1), d.path, "restart")
	d.commit = (*bbolt.Tx).Commit
	wantMention(t, d.Ping(t.Context()), "restart")
}

func TestACallbackThatEndsItsGoroutineHangsNobody(t *testing.T) {
	d := open(t, newFile(t, 0))
	for i, err := range inOneBatch(t, d, putting(1), func(kv.Writer) error { runtime.Goexit(); return nil }) {
		if !errors.Is(err, errAbandoned) {
			t.Errorf("request %d: got %v", i, err)
		}
	}
	must(t, putGames(d, 2))
	if hasGame(t, d, 1) {
		t.Error("an abandoned write was saved")
	}
}

func TestEachSeesOneCommitWhileTheFileChurnsAndGrows(t *testing.T) {
	const games = 300
	d, seen := open(t, newFile(t, games)), 0
	must(t, d.Each(t.Context(), func(key, value []byte) error {
		if !bytes.Equal(key, gameKey(seen)) || !bytes.Equal(value, gameValue(seen)) {
			t.Errorf("record %d is %q", seen, key)
		}
		seen++
		return d.Update(t.Context(), nil, nil, func(w kv.Writer) error {
			w.Delete(gameKey(games - seen))
			w.Put(gameKey(games+seen), make([]byte, 5000))
			return nil
		})
	}))
	if seen != games {
		t.Errorf("saw %d records, want %d", seen, games)
	}
}
