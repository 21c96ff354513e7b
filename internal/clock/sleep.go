package clock

import (
	"cmp"
	"context"
	"math/rand/v2"
	"time"
)

// Sleep returns nil once d has passed, or ctx's error if that ends first.
func Sleep(ctx context.Context, d time.Duration) error {
	if d <= 0 {
		return ctx.Err()
	}
	select {
	case <-time.After(d):
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

// Backoff yields pauses that double, each shortened by a random part so that
// processes that failed together do not retry together.
type Backoff struct {
	First, Limit time.Duration // zero means 250 ms and a minute
	last         time.Duration
}

// Next returns the next pause.
func (b *Backoff) Next() time.Duration {
	b.last = min(cmp.Or(2*b.last, b.First, 250*time.Millisecond), cmp.Or(b.Limit, time.Minute))
	return b.last - rand.N(b.last/4)
}
