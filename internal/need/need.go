// Package need lets a test say that the machine lacks something.
package need

import (
	"os"
	"testing"
)

// Skip skips a test and says what is missing. In CI a skip would hide a gap,
// so there it fails the test instead.
func Skip(t testing.TB, missing string) {
	t.Helper()
	if os.Getenv("CI") != "" {
		t.Fatalf("CI may skip nothing: %s", missing)
	}
	t.Skip(missing)
}
