package engine

import (
	"sync"
	"time"

	"memorybot/internal/discord"
)

// ages tells how long an interaction was on its way, as when the process was
// paused. Its id holds the time by Discord's clock, so the host's clock is
// corrected by the shortest delay seen: a host whose clock is wrong still plays.
type ages struct {
	mu      sync.Mutex
	offset  time.Duration // how far the host's clock is ahead of Discord's
	trusted time.Time     // when an interaction last seemed prompt by that offset
}

func (a *ages) of(id discord.InteractionID, now time.Time) time.Duration {
	a.mu.Lock()
	defer a.mu.Unlock()
	delay := now.Sub(id.Time())
	a.offset = min(a.offset, delay)
	if delay-a.offset < deferAfter {
		a.trusted = now
	}
	return delay - a.offset
}

// accepted learns from Discord's taking an answer to an interaction that seemed
// old. If it cannot have been that old, or all have seemed so, the clock is wrong.
func (a *ages) accepted(id discord.InteractionID, arrived time.Time) {
	a.mu.Lock()
	defer a.mu.Unlock()
	if delay := arrived.Sub(id.Time()); delay-a.offset >= discord.AnswerWindow || arrived.Sub(a.trusted) > time.Minute {
		a.offset, a.trusted = delay, arrived
	}
}
