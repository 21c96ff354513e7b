package postgres

import (
	"errors"
	"fmt"
	"sync"
	"testing"
	"time"

	"memorybot/internal/records/kv"
	"memorybot/internal/test/pgtest"
)

func TestAnOutageFailsBeforeTheCallbackAndHeals(t *testing.T) {
	for name, begin := range map[string]func(*pgtest.Proxy){"down": (*pgtest.Proxy).Cut, "silent": (*pgtest.Proxy).Stall} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			proxy := pgtest.NewProxy(t, pgtest.URL(t))
			d := open(t, proxy.URL())
			must(t, count(d, nil))
			d.silence = silenceLimit
			begin(proxy)
			var wg sync.WaitGroup
			began := time.Now()
			for range 2 * defaultPoolSize {
				wg.Go(func() {
					wantMention(t, count(d, func() { t.Error("the callback ran") }), d.String())
				})
			}
			wg.Go(func() {
				wantMention(t, d.View(t.Context(), func(r kv.Reader) error {
					_, err := r.Get([]byte("n"))
					return err
				}), d.String())
			})
			wg.Wait()
			t.Logf("all were refused after %v", time.Since(began))

			proxy.Heal()
			eventually(t, "the link works", func() bool { return d.Ping(t.Context()) == nil })
			d.silence = patience
			must(t, count(d, nil))
			wantCount(t, d, "n", 2)
		})
	}
}

func TestADeadConnectionIsReplacedUnnoticed(t *testing.T) {
	proxy := pgtest.NewProxy(t, pgtest.URL(t))
	d := open(t, proxy.URL())
	restart := func() { proxy.Cut(); proxy.Heal() }
	must(t, count(d, nil))
	restart()
	must(t, count(d, nil))
	restart()
	wantCount(t, d, "n", 2)
	must(t, count(d, sync.OnceFunc(restart))) // just before the commit
	wantCount(t, d, "n", 3)
}

// throughProxy runs a test whose link to the server can be broken: directly,
// and behind a pooler, which then reports the break in its own way.
func throughProxy(t *testing.T, test func(t *testing.T, d *DB, proxy *pgtest.Proxy, url string)) {
	for _, pooled := range []bool{false, true} {
		t.Run(fmt.Sprint("pooled=", pooled), func(t *testing.T) {
			t.Parallel()
			url := pgtest.URL(t)
			proxy := pgtest.NewProxy(t, url)
			route := proxy.URL()
			if pooled {
				route = pgtest.Pooled(t, route)
			}
			test(t, open(t, route), proxy, url)
		})
	}
}

func TestACommitWhoseAnswerIsLostCountsOnce(t *testing.T) { throughProxy(t, loseACommitsAnswer) }

func loseACommitsAnswer(t *testing.T, d *DB, proxy *pgtest.Proxy, url string) {
	direct := open(t, url)
	// The commit stops at a gate, and ignores the client's attempt to cancel it.
	pgtest.Exec(t, url, `CREATE TABLE gate ();`+onWrite(true, `
		WHILE NOT EXISTS (SELECT FROM gate) LOOP
			BEGIN PERFORM pg_sleep(0.5); EXCEPTION WHEN query_canceled THEN NULL; END;
		END LOOP;`))
	runs, done := 0, make(chan error)
	go func() { done <- count(d, func() { runs++ }) }()
	eventually(t, "the commit is at the gate", func() (waiting bool) {
		must(t, direct.pool.conns.QueryRow(t.Context(), `SELECT EXISTS (SELECT FROM pg_stat_activity
			WHERE datname = current_database() AND wait_event = 'PgSleep')`).Scan(&waiting))
		return waiting
	})
	proxy.Cut()
	pgtest.Exec(t, url, `INSERT INTO gate DEFAULT VALUES`)
	proxy.Heal()
	must(t, <-done)
	wantCount(t, direct, "n", 1)
	if runs != 1 {
		t.Errorf("the callback ran %d times", runs)
	}
}

func TestAVanishedHolderLosesItsLock(t *testing.T) { throughProxy(t, vanishWithALock) }

func vanishWithALock(t *testing.T, vanishing *DB, proxy *pgtest.Proxy, url string) {
	other := open(t, url)
	var otherErr error
	err := count(vanishing, sync.OnceFunc(func() {
		proxy.Stall()
		began := time.Now()
		otherErr = count(other, nil)
		t.Logf("the lock was free after %v", time.Since(began))
		proxy.Heal()
	}))
	must(t, errors.Join(err, otherErr))
	wantCount(t, other, "n", 2) // the holder came back, and had to read again
}

func TestOpenGivesUpOnASilentServerBehindAPooler(t *testing.T) {
	t.Parallel()
	proxy := pgtest.NewProxy(t, pgtest.URL(t))
	pooled := pgtest.Pooled(t, proxy.URL())
	must(t, open(t, pooled).Close())
	proxy.Stall()
	defer proxy.Heal()
	_, err := Open(t.Context(), pooled, true)
	wantMention(t, err, "check that the server is running")
}
