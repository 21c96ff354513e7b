// Package doctor checks an installation, and gives the next step for each
// thing that is wrong. It never logs in to the gateway or changes a command.
package doctor

import (
	"fmt"
	"io"
	"slices"
	"time"
)

// Report prints findings as they are made. The zero value needs only Out.
type Report struct {
	Out io.Writer
	// Anonymous hides whatever a finding quotes, but for counts, durations and
	// what is [Public]. The rest may hold a path, an address, a name or an id.
	Anonymous bool
	failures  int
}

// Public is a text that tells nothing about the host or anyone else.
type Public string

// hidden prints the same with every verb.
type hidden struct{}

func (hidden) Format(w fmt.State, _ rune) { fmt.Fprint(w, "[hidden]") }

// OK notes something that works.
func (r *Report) OK(check, format string, args ...any) { r.print("ok", check, format, args...) }

// Warn notes something that works but may not be what was meant.
func (r *Report) Warn(check, format string, args ...any) { r.print("warn", check, format, args...) }

// Skip notes a check that could not be made.
func (r *Report) Skip(check string, why Public) { r.print("skip", check, "%s", why) }

// Fail notes something that is broken. The text includes the next step.
func (r *Report) Fail(check, format string, args ...any) {
	r.failures++
	r.print("FAIL", check, format, args...)
}

func (r *Report) print(verdict, check, format string, args ...any) {
	args = slices.Clone(args)
	for i, arg := range args {
		switch arg.(type) {
		case Public, int, time.Duration:
		default:
			if r.Anonymous {
				args[i] = hidden{}
			}
		}
	}
	fmt.Fprintf(r.Out, "%-4s  %-8s  %s\n", verdict, check, fmt.Sprintf(format, args...))
}

// Err is nil if nothing has failed.
func (r *Report) Err() error {
	if r.failures == 0 {
		return nil
	}
	return fmt.Errorf("%d of the checks failed", r.failures)
}
