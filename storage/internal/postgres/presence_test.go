package postgres

import (
	"errors"
	"testing"
	"time"

	"memorybot/internal/records/kv"
	"memorybot/internal/test/pgtest"
)

func noRecords(func(key, value []byte) error) error { return nil }

func TestALeaseHasOneHolderAtATime(t *testing.T) {
	url := pgtest.PooledURL(t)
	a, b := open(t, url), open(t, url)
	takes := func(d *DB, name string, length time.Duration) bool {
		taken, err := d.Lease(t.Context(), name, length)
		must(t, err)
		return taken
	}
	if !takes(a, "x", time.Hour) || takes(b, "x", time.Hour) || !takes(b, "y", time.Hour) || !takes(a, "x", time.Millisecond) {
		t.Fatal("a lease must go to the first who asks, and only its holder may change it")
	}
	eventually(t, "the shortened lease ends", func() bool { return takes(b, "x", time.Hour) })
	if takes(a, "x", time.Hour) {
		t.Error("the former holder took it back")
	}
}

func TestOnlyARunningWriterIsInUse(t *testing.T) {
	url := pgtest.PooledURL(t)
	want := func(when string, want bool) {
		t.Helper()
		if got, err := InUse(t.Context(), url); err != nil || got != want {
			t.Errorf("%s: in use is %v, %v", when, got, err)
		}
	}
	want("with no tables", false)
	d := open(t, url)
	want("with a reader", false)
	_, err := d.StartWriting(t.Context())
	must(t, err)
	want("with a writer", true)
	if _, err := Load(t.Context(), url, kv.Format, noRecords, nil); !errors.Is(err, kv.ErrInUse) {
		t.Errorf("a load beside a writer: %v", err)
	}
	must(t, d.Close())
	want("after it has closed", false)
}

func TestALoadOutwaitsAKilledProcess(t *testing.T) {
	url := pgtest.PooledURL(t)
	_, err := open(t, url).Lease(t.Context(), presenceName+"killed", time.Second)
	must(t, err)
	_, err = Load(t.Context(), url, kv.Format, noRecords, nil)
	must(t, err)
}

func TestNothingIsWrittenDuringALoad(t *testing.T) {
	url := pgtest.PooledURL(t)
	d := open(t, url) // it has no lease, like a bot that was paused for long
	_, err := Load(t.Context(), url, kv.Format, func(func(key, value []byte) error) error {
		wantMention(t, count(d, func() { t.Error("the callback ran") }), "restore")
		_, err := Open(t.Context(), url, false)
		wantMention(t, err, "restore")
		return nil
	}, nil)
	must(t, err)
	must(t, count(d, nil))
}
