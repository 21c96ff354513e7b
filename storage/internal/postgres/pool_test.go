package postgres

import (
	"errors"
	"sync"
	"testing"
	"time"

	"github.com/jackc/pgx/v5/pgxpool"
	"golang.org/x/sync/errgroup"

	"memorybot/internal/records/kv"
	"memorybot/internal/test/pgtest"
)

// impatient is a silence limit that keeps a stall far shorter than replyWait.
const impatient = 50 * time.Millisecond

// openWith returns a DB behind a proxy, whose pool has n idle connections and room for size.
func openWith(t *testing.T, n int, size string) (*DB, *pgtest.Proxy) {
	t.Helper()
	proxy := pgtest.NewProxy(t, pgtest.URL(t))
	d := open(t, withOption(t, withOption(t, proxy.URL(), "pool_max_conns", size), "pool_max_conn_idle_time", "1h"))
	for _, conn := range hold(t, d, n) {
		conn.Release()
	}
	return d, proxy
}

func hold(t *testing.T, d *DB, n int) []*pgxpool.Conn {
	t.Helper()
	conns := make([]*pgxpool.Conn, n)
	for i := range conns {
		var err error
		conns[i], err = d.pool.conns.Acquire(t.Context())
		must(t, err)
	}
	return conns
}

func read(t *testing.T, d *DB) error {
	return d.View(t.Context(), func(r kv.Reader) error {
		_, err := r.Get([]byte("n"))
		return err
	})
}

// crowd makes 20 moves and 20 reads at once, and wants each to end with want.
func crowd(t *testing.T, d *DB, want error) {
	t.Helper()
	results := make([]error, 40)
	var wg sync.WaitGroup
	for i := range len(results) / 2 {
		wg.Go(func() { results[2*i] = count(d, nil) })
		wg.Go(func() { results[2*i+1] = read(t, d) })
	}
	wg.Wait()
	for _, err := range results {
		if !errors.Is(err, want) {
			t.Fatalf("got %v, want %v", err, want)
		}
	}
}

func awaitIdle(t *testing.T, d *DB, n int32) {
	t.Helper()
	eventually(t, "the connections are idle", func() bool { return d.pool.conns.Stat().IdleConns() == n })
}

func TestAStallCostsNoConnection(t *testing.T) {
	d, proxy := openWith(t, 4, "4")
	d.silence = impatient
	proxy.Stall()
	crowd(t, d, errSilent)
	crowd(t, d, errSilent)
	proxy.Heal()
	awaitIdle(t, d, 4)
	d.silence = patience
	crowd(t, d, nil)
	wantCount(t, d, "n", 20) // none of those that were refused
	if made := proxy.Connections(); made != 4 {
		t.Errorf("%d connections were made", made)
	}
}

func TestAPoolDoesNotGrowWhileTheServerBehindAPoolerIsSilent(t *testing.T) {
	back := pgtest.NewProxy(t, pgtest.URL(t))
	front := pgtest.NewProxy(t, pgtest.Pooled(t, back.URL()))
	d := open(t, front.URL())
	d.silence = 5 * impatient // time for several logins
	back.Stall()
	defer back.Heal()
	crowd(t, d, errSilent)
	crowd(t, d, errSilent)
	if made := front.Connections(); made > 2 {
		t.Errorf("%d connections were made", made)
	}
}

func TestOneLoginAtATimeOutlivesThoseWhoGaveUpOnIt(t *testing.T) {
	d, proxy := openWith(t, 1, "16")
	d.pool.conns.Reset()
	d.silence = impatient
	proxy.Stall()
	crowd(t, d, errSilent)
	crowd(t, d, errSilent)
	proxy.Heal()
	awaitIdle(t, d, 1)
	if made := proxy.Connections(); made != 2 {
		t.Errorf("%d connections were made, with the one from before the stall", made)
	}
}

// Here a login takes longer than a move waits in silence.
func TestAFarServerIsReachedAgainWhilePlayGoesOn(t *testing.T) {
	d, proxy := openWith(t, 1, "16")
	d.silence = 150 * time.Millisecond
	proxy.SetRoundTrip(100 * time.Millisecond)
	proxy.Cut()
	proxy.Heal()
	eventually(t, "a move is served", func() bool { return count(d, nil) == nil })
}

func TestConnectionsThatVanishedAreReplacedTogether(t *testing.T) {
	t.Parallel()
	d, proxy := openWith(t, 8, "16")
	proxy.Forget()
	d.silence = impatient
	wantMention(t, count(d, nil), errSilent.Error())
	if idle := d.pool.conns.Stat().IdleConns(); idle > 0 {
		t.Errorf("%d silent connections wait for the next moves", idle)
	}
	d.silence = patience
	must(t, count(d, nil))
}

func TestAPoolFullOfVanishedConnectionsMakesRoom(t *testing.T) {
	t.Parallel()
	d, proxy := openWith(t, 1, "1")
	proxy.Forget()
	must(t, count(d, nil)) // its patience outlasts replyWait
	if made := proxy.Connections(); made != 2 {
		t.Errorf("%d connections were made", made)
	}
}

func TestAServerThatTakesNoMoreConnectionsStillServes(t *testing.T) {
	d, proxy := openWith(t, 1, "16")
	proxy.Fill()
	held, done := hold(t, d, 1)[0], make(chan error, 1)
	go func() { done <- count(d, nil) }()
	eventually(t, "a login is turned away", func() bool { return proxy.Connections() > 2 || len(done) > 0 })
	d.pool.release(held)
	must(t, <-done)
}

func TestMovesThatWaitForAConnectionShareATransaction(t *testing.T) {
	d, proxy := openWith(t, 1, "1")
	must(t, count(d, nil)) // learns the statements' types
	held, before := hold(t, d, 1)[0], proxy.Requests()
	var moves errgroup.Group
	for range 6 {
		moves.Go(func() error { return count(d, nil) })
		time.Sleep(batchWait)
	}
	d.pool.release(held)
	must(t, moves.Wait())
	if trips := proxy.Requests() - before; trips > 6 {
		t.Errorf("%d round trips", trips)
	}
}

func TestConnectionsThatABurstLeftAreGivenUp(t *testing.T) {
	t.Parallel()
	d := open(t, pgtest.URL(t))
	for _, conn := range hold(t, d, 8) {
		conn.Release()
	}
	eventually(t, "the pool shrinks", func() bool {
		must(t, read(t, d))
		return d.pool.conns.Stat().TotalConns() <= 4
	})
}

func TestConnectionsToAStandbyAreReplaced(t *testing.T) {
	url := pgtest.URL(t)
	// A standby turns a transaction down as it asks for its id. Here each
	// connection does so that was made while the setting was on.
	alter := func(setting string) string {
		return `DO $$ BEGIN EXECUTE format('ALTER DATABASE %I SET ` + setting + `', current_database()); END $$;`
	}
	pgtest.Exec(t, url, alter(`search_path = public, pg_catalog`)+alter(`test.standby = on`)+`
		CREATE FUNCTION public.pg_current_xact_id() RETURNS xid8 LANGUAGE plpgsql AS $$ BEGIN
			IF current_setting('test.standby') = 'on' THEN RAISE read_only_sql_transaction; END IF;
			RETURN pg_catalog.pg_current_xact_id();
		END $$`)
	d := open(t, url)
	wantMention(t, count(d, nil), "primary")
	pgtest.Exec(t, url, alter(`test.standby = off`))
	eventually(t, "a move is served", func() bool { return count(d, nil) == nil })
}
