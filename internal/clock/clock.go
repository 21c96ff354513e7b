// Package clock is how the bot deals with time: a clock that tests and the demo
// can move, durations as people type them, and pauses that end with a context.
package clock

import (
	"sync"
	"time"
)

// Movable is a clock that can be put forward, and stopped. The zero value runs
// with the real time. It is safe for concurrent use.
type Movable struct {
	mu      sync.Mutex
	ahead   time.Duration
	stopped time.Time // the real time at which Stop was called, or zero while it runs
}

// Now returns the time on this clock.
func (c *Movable) Now() time.Time {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.stopped.IsZero() {
		return time.Now().Add(c.ahead)
	}
	return c.stopped.Add(c.ahead)
}

// Advance puts the clock forward.
func (c *Movable) Advance(d time.Duration) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.ahead += d
}

// Stop holds the clock still until Resume, so that only Advance moves it.
func (c *Movable) Stop() {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.stopped.IsZero() {
		c.stopped = time.Now()
	}
}

// Resume lets a stopped clock run on from the time that it shows.
func (c *Movable) Resume() {
	c.mu.Lock()
	defer c.mu.Unlock()
	if !c.stopped.IsZero() {
		c.ahead -= time.Since(c.stopped)
		c.stopped = time.Time{}
	}
}
