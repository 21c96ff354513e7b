package postgres

import (
	"context"
	"errors"
	"fmt"
	"testing"

	"memorybot/internal/records/kv"
	"memorybot/internal/test/pgtest"
	"memorybot/internal/test/testkit"
)

func TestNothingComesOfARunThatGuessed(t *testing.T) {
	d := open(t, pgtest.URL(t))
	must(t, count(d, nil))
	ifMissing := func(act func(kv.Writer) error) func(kv.Writer) error {
		return func(w kv.Writer) error {
			if values, err := w.Get([]byte("n")); err != nil || values[0] != nil {
				return err
			}
			return act(w)
		}
	}
	must(t, errors.Join(together(t, d,
		ifMissing(func(w kv.Writer) error { w.Put([]byte("n"), []byte("9")); return nil }),
		ifMissing(func(kv.Writer) error { return errors.New("there is no such record") }),
		ifMissing(func(kv.Writer) error { panic("there is no such record") }))...))
	wantCount(t, d, "n", 1)
}

func TestAValueThatWasReadBeforeALockIsReadAgainAfterIt(t *testing.T) {
	url := pgtest.URL(t)
	d, other := open(t, url), open(t, url)
	must(t, count(d, nil))
	overtaken := false
	must(t, together(t, d, func(w kv.Writer) error {
		if values, err := w.Get([]byte("n")); err != nil || values[0] == nil {
			return err
		} else if !overtaken {
			overtaken = true
			must(t, count(other, nil))
		}
		return testkit.Increment(w, []byte("n"))
	})[0])
	wantCount(t, d, "n", 3)
}

func TestAScanThatCountsSeesWhatIsStoredAndWhatTheBatchWrote(t *testing.T) {
	d := open(t, pgtest.URL(t))
	must(t, errors.Join(together(t, d, increments("room7"), increments("n"))...))
	var found [2]int
	scans := func(i int, before, after func(kv.Writer) error) func(kv.Writer) error {
		return func(w kv.Writer) error {
			errBefore := before(w)
			span := kv.Prefix([]byte("room"))
			span.Limit = 10
			pairs, err := w.Scan(span)
			found[i] = len(pairs)
			return errors.Join(errBefore, err, after(w))
		}
	}
	nothing := func(kv.Writer) error { return nil }
	must(t, errors.Join(together(t, d, increments("room0"), scans(0, increments("n"), nothing), scans(1, nothing, increments("n")))...))
	if found != [2]int{2, 2} {
		t.Errorf("found %v records after a guess and before one, want 2", found)
	}
	wantCount(t, d, "n", 3)
}

func TestAScanWithNoLimitHoldsUpNoBatch(t *testing.T) {
	d := open(t, pgtest.URL(t))
	scans := func(w kv.Writer) error {
		_, err := w.Scan(kv.Prefix([]byte("room")))
		return errors.Join(err, testkit.Increment(w, []byte("n")))
	}
	if results := together(t, d, scans, increments("n")); !errors.Is(results[0], errTooLong) || results[1] != nil {
		t.Fatalf("the scan was not the only one to be sent back: %v", results)
	}
	must(t, d.Update(t.Context(), nil, nil, scans))
	wantCount(t, d, "n", 2)
}

func TestAChainOfReadsMayBeLongerThanTheRehearsals(t *testing.T) {
	const links = 2 * rehearsals
	d := open(t, pgtest.URL(t))
	must(t, d.Update(t.Context(), nil, nil, func(w kv.Writer) error {
		for i := range links {
			w.Put(fmt.Append(nil, i), fmt.Append(nil, i+1))
		}
		return nil
	}))
	runs := 0
	follows := func(w kv.Writer) error {
		runs++
		for key := []byte("0"); ; {
			values, err := w.Get(key)
			if err != nil || values[0] == nil {
				return errors.Join(err, testkit.Increment(w, append([]byte("after "), key...)))
			}
			key = values[0]
		}
	}
	must(t, errors.Join(together(t, d, follows, follows)...))
	if wantCount(t, d, fmt.Sprint("after ", links), 2); runs != 2*(rehearsals+1) {
		t.Errorf("two callbacks ran %d times", runs)
	}
}

func TestALinkThatBreaksAfterARehearsalSendsTheWholeBatchBack(t *testing.T) {
	url := pgtest.URL(t)
	proxy := pgtest.NewProxy(t, url)
	d := open(t, proxy.URL())
	for i, err := range together(t, d, increments("room0"), increments("n"), func(kv.Writer) error { proxy.Cut(); return nil }) {
		if !errors.Is(err, errNotSaved) {
			t.Errorf("update %d: %v", i, err)
		}
	}
	d = open(t, url)
	must(t, d.Update(t.Context(), []byte("room0"), nil, increments("room0")))
	wantCount(t, d, "room0", 1)
}

// Its next turn and the cancellation come together, so either may win.
func TestACallerWhoCancelsInARehearsalLearnsWhatWasSaved(t *testing.T) {
	d, saved := open(t, pgtest.URL(t)), 0
	for range 5 {
		ctx, cancel := context.WithCancel(t.Context())
		err := d.Update(ctx, nil, nil, func(w kv.Writer) error { cancel(); return increments("n")(w) })
		if err == nil {
			saved++
		} else if !errors.Is(err, context.Canceled) {
			t.Error(err)
		}
		must(t, count(d, nil))
	}
	wantCount(t, d, "n", 5+saved)
}
