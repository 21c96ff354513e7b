package kv

import (
	"context"
	"sync"
)

// Gate lets a backend close only after its callers have left. The zero Gate is open.
type Gate struct {
	mu     sync.Mutex // guards shut, and additions to inside
	shut   bool
	inside sync.WaitGroup
}

// Enter admits a caller, who must then Leave. A shut gate gives ErrClosed.
func (g *Gate) Enter(ctx context.Context) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.shut {
		return ErrClosed
	}
	g.inside.Add(1)
	return nil
}

// Leave ends what Enter began.
func (g *Gate) Leave() { g.inside.Done() }

// Shut admits nobody more, and waits for those inside. It reports whether the
// gate was open.
func (g *Gate) Shut() (wasOpen bool) {
	g.mu.Lock()
	wasOpen, g.shut = !g.shut, true
	g.mu.Unlock()
	g.inside.Wait()
	return wasOpen
}
