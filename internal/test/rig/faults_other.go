//go:build !linux

package rig

import "memorybot/internal/test/testkit"

// Pause skips the test, since it works only on Linux.
func (b *Bot) Pause() { testkit.Skip(b.rig.t, "pausing a process needs Linux") }

// Resume has nothing to undo.
func (b *Bot) Resume() {}

// FillDisk skips the test, since it works only on Linux.
func (b *Bot) FillDisk() (free func()) {
	testkit.Skip(b.rig.t, "limiting another process's files needs Linux")
	return nil
}
