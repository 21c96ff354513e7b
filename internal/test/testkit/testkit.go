// Package testkit holds the small helpers that tests in any package need.
package testkit

import (
	"os"
	"strconv"
	"testing"
	"time"
)

// Patience bounds every wait. It is far more than a busy machine needs.
const Patience = 45 * time.Second

// T is the part of testing.TB that a property test has too.
type T interface {
	Helper()
	Fatalf(format string, args ...any)
}

// Must ends the test on an error.
func Must(t T, err error) {
	t.Helper()
	if err != nil {
		t.Fatalf("%v", err)
	}
}

// Eventually waits until a condition holds, or ends the test saying what did not happen.
func Eventually(t T, what string, holds func() bool) {
	t.Helper()
	if !Within(Patience, holds) {
		t.Fatalf("gave up waiting until %s", what)
	}
}

// Within reports whether a condition comes to hold in the given time. It looks
// often at first, and then less often, since a look may be costly.
func Within(limit time.Duration, holds func() bool) bool {
	for began := time.Now(); !holds(); {
		waited := time.Since(began)
		if waited > limit {
			return false
		}
		time.Sleep(min(time.Millisecond+waited/8, 100*time.Millisecond))
	}
	return true
}

// Skip skips a test and says what the machine lacks. In CI a skip would hide a
// gap, so there it fails the test.
func Skip(t testing.TB, missing string) {
	t.Helper()
	if os.Getenv("CI") != "" {
		t.Fatalf("CI may skip nothing: %s", missing)
	}
	t.Skip(missing)
}

// Writer is the part of a key-value transaction that Increment needs.
type Writer interface {
	Lock(name []byte) error
	Get(keys ...[]byte) ([][]byte, error)
	Put(key, value []byte)
}

// Increment locks a decimal counter and adds one to it. A missing counter is zero.
func Increment(w Writer, key []byte) error {
	if err := w.Lock(key); err != nil {
		return err
	}
	values, err := w.Get(key)
	if err != nil {
		return err
	}
	n, _ := strconv.Atoi(string(values[0]))
	w.Put(key, []byte(strconv.Itoa(n+1)))
	return nil
}
