// Package need lets a test say that the machine lacks something.
package need

import (
	"fmt"
	"os"
	"syscall"
	"testing"
)

// Skip skips a test and says what is missing. In CI a skip would hide a gap,
// so there it fails the test instead.
func Skip(t testing.TB, missing string) {
	t.Helper()
	if os.Getenv("CI") != "" {
		t.Fatalf("CI may skip nothing: %s", missing)
	}
	if !testing.Verbose() {
		announce(fmt.Sprintf("skip\t%s: %s\n", t.Name(), missing))
	}
	t.Skip(missing)
}

// announce writes past the go command, which without -v drops all that a
// passing package prints: to its standard error where Linux shows that, and
// otherwise to the terminal. A file is left alone, since the go command would
// write over the line.
func announce(line string) {
	for _, path := range []string{fmt.Sprintf("/proc/%d/fd/2", os.Getppid()), "/dev/tty"} {
		if info, err := os.Stat(path); err != nil || info.Mode().IsRegular() {
			continue
		}
		if out, err := os.OpenFile(path, os.O_WRONLY|syscall.O_NONBLOCK, 0); err == nil {
			_, _ = out.WriteString(line)
			_ = out.Close()
			return
		}
	}
}
