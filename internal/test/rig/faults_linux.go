package rig

import (
	"golang.org/x/sys/unix"

	"memorybot/internal/test/testkit"
)

// Pause stops a child as a suspended machine does, until Resume.
func (b *Bot) Pause() {
	b.rig.t.Helper()
	testkit.Must(b.rig.t, b.Process.Signal(unix.SIGSTOP))
	// The signal is only sent so far. Waiting makes sure that every thread has stopped.
	testkit.Must(b.rig.t, unix.Waitid(unix.P_PID, b.Process.Pid, new(unix.Siginfo), unix.WSTOPPED|unix.WNOWAIT, nil))
}

// Resume lets a paused child go on.
func (b *Bot) Resume() {
	b.rig.t.Helper()
	testkit.Must(b.rig.t, b.Process.Signal(unix.SIGCONT))
}

// FillDisk fails a child's writes to files, as a full disk does, until free is called.
func (b *Bot) FillDisk() (free func()) {
	b.rig.t.Helper()
	var limit unix.Rlimit
	testkit.Must(b.rig.t, unix.Prlimit(b.Process.Pid, unix.RLIMIT_FSIZE, nil, &limit))
	testkit.Must(b.rig.t, unix.Prlimit(b.Process.Pid, unix.RLIMIT_FSIZE, &unix.Rlimit{Max: limit.Max}, nil))
	return func() { testkit.Must(b.rig.t, unix.Prlimit(b.Process.Pid, unix.RLIMIT_FSIZE, &limit, nil)) }
}
