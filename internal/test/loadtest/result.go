package loadtest

import (
	"errors"
	"fmt"
	"os"
	"strings"
	"time"

	"github.com/prometheus/procfs"
)

const megabyte = 1e6

// Result is what a run measured. A move is one card turned up, and bears its
// share of the deals and the cleanup.
type Result struct {
	StartUp time.Duration // from the program's launch until it can play
	Stored  int           // the games that it then had, by its own metrics

	DatabaseRoundTrip time.Duration // the mean that was really added

	Play
	Bystanders Play
	Usage
	Samples []Sample
}

// Play is how a group of players fared.
type Play struct {
	Elapsed      time.Duration
	Moves, Games int
	Edits        int           // PATCH calls, refused or not; not counted for bystanders
	P50, P99     time.Duration // from a move until its board shows
	Failed       int           // "This interaction failed", in the warm-up too
	Wrong        int           // refused, or answered with an impossible board
	FirstError   error
}

// EditsAMove includes the edits of a race's own message.
func (p Play) EditsAMove() float64 { return float64(p.Edits) / float64(max(p.Moves, 1)) }

// Usage is what the run cost, with the bystanders.
type Usage struct {
	// CPU is the bot's, over all replicas. The machine's includes the bot, the
	// generator and any database server.
	CPU, GeneratorCPU, MachineCPU time.Duration
	Calls                         int // to Discord's REST API
	Refused                       int // of those, for a channel's limit on edits
	// PeakMemory is in bytes, over all replicas, and includes the database's
	// mapped pages. OwnMemory is what they held at the end without those.
	PeakMemory, OwnMemory uint64
}

func (f *fleet) usage() (u Usage, err error) {
	stats := f.discord.Stats()
	u.Refused = stats.OverChannelEdits
	for _, calls := range stats.Calls {
		u.Calls += calls
	}
	for _, p := range f.processes {
		cpu, status, err := inspect(p.Pid)
		if err != nil {
			return u, err
		}
		u.CPU, u.PeakMemory, u.OwnMemory = u.CPU+cpu, u.PeakMemory+status.VmHWM, u.OwnMemory+status.RssAnon
	}
	if u.GeneratorCPU, _, err = inspect(os.Getpid()); err != nil {
		return u, err
	}
	proc, err := procfs.NewDefaultFS()
	if err != nil {
		return u, err
	}
	machine, err := proc.Stat()
	busy := machine.CPUTotal
	u.MachineCPU = seconds(busy.User + busy.Nice + busy.System + busy.IRQ + busy.SoftIRQ)
	return u, err
}

func inspect(pid int) (cpu time.Duration, status procfs.ProcStatus, err error) {
	proc, err := procfs.NewProc(pid)
	if err != nil {
		return 0, status, fmt.Errorf("read a process's figures, which needs Linux and a live bot: %w", err)
	}
	stat, statErr := proc.Stat()
	status, err = proc.NewStatus()
	return seconds(stat.CPUTime()), status, errors.Join(statErr, err)
}

func seconds(s float64) time.Duration { return time.Duration(s * float64(time.Second)) }

func (u Usage) since(before Usage) Usage {
	u.CPU -= before.CPU
	u.GeneratorCPU -= before.GeneratorCPU
	u.MachineCPU -= before.MachineCPU
	u.Calls -= before.Calls
	u.Refused -= before.Refused
	return u
}

func (r Result) String() string {
	moves := max(r.Moves+r.Bystanders.Moves, 1)
	each := func(cpu time.Duration) int64 { return cpu.Microseconds() / int64(moves) }
	var out strings.Builder
	fmt.Fprintf(&out, "start-up        %.1f ms, with %d games stored\n", 1000*r.StartUp.Seconds(), r.Stored)
	fmt.Fprintf(&out, "moves a second  %.0f (%d moves and %d whole games in %v)\n",
		float64(r.Moves)/r.Elapsed.Seconds(), r.Moves, r.Games, r.Elapsed.Round(time.Second))
	fmt.Fprintf(&out, "p50, p99        %.1f ms, %.1f ms\n", 1000*r.P50.Seconds(), 1000*r.P99.Seconds())
	fmt.Fprintf(&out, "failed          %d, and %d refused or wrong\n", r.Failed, r.Wrong)
	if b := r.Bystanders; b.Moves > 0 {
		fmt.Fprintf(&out, "bystanders      %.1f ms, %.1f ms (%d moves, %d failed or wrong)\n", 1000*b.P50.Seconds(), 1000*b.P99.Seconds(), b.Moves, b.Failed+b.Wrong)
	}
	if r.DatabaseRoundTrip > 0 {
		fmt.Fprintf(&out, "database        %.1f ms added to a round trip\n", 1000*r.DatabaseRoundTrip.Seconds())
	}
	fmt.Fprintf(&out, "edits a move    %.2f (%d edits, and %d calls over a channel's limit)\n", r.EditsAMove(), r.Edits, r.Refused)
	fmt.Fprintf(&out, "calls a move    %.2f\n", float64(r.Calls)/float64(moves))
	fmt.Fprintf(&out, "CPU a move      %d µs (generator %d µs, whole machine %d µs)\n", each(r.CPU), each(r.GeneratorCPU), each(r.MachineCPU))
	fmt.Fprintf(&out, "peak memory     %.1f MB (%.1f MB at the end, without mapped files)\n",
		float64(r.PeakMemory)/megabyte, float64(r.OwnMemory)/megabyte)
	return out.String()
}
