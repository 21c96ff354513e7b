// Package property runs property tests from a fixed seed. Pass -rapid.seed=0 for a fresh one.
package property

import (
	"flag"
	"testing"

	"pgregory.net/rapid"
)

func init() { _ = flag.Set("rapid.seed", "1") } // rapid has declared it, and the command line is read later

// Check is [rapid.Check].
func Check(t *testing.T, holds func(*rapid.T)) {
	t.Helper()
	rapid.Check(t, holds)
}
