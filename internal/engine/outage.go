package engine

import (
	"sync"
	"time"
)

// stall is how long the bot may be stuck before that counts as an outage.
const stall = 2 * time.Second

// outages remembers when members last could not move, so that nobody runs out
// of time meanwhile. A start, a paused process, a lost gateway and a failing
// store all count.
type outages struct {
	now func() time.Time

	mu      sync.Mutex
	checked time.Time // by the real clock: when all was last seen to work
	last    time.Time
}

// note says that members cannot move now.
func (o *outages) note() {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.last = o.now()
}

// working says that members can move now. Unless it is called more often than
// stall, the time between counts as an outage.
func (o *outages) working() {
	o.latest()
	o.mu.Lock()
	defer o.mu.Unlock()
	o.checked = time.Now()
}

func (o *outages) latest() time.Time {
	o.mu.Lock()
	defer o.mu.Unlock()
	if time.Since(o.checked) > stall {
		o.last = o.now()
	}
	return o.last
}
