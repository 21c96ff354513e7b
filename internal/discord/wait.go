package discord

import (
	"context"
	"errors"
	"log/slog"
	"math/rand/v2"
	"time"
)

// backoff yields pauses that double up to a limit, each shortened by a random
// part so that processes that failed together do not retry together.
type backoff struct {
	next, limit time.Duration
}

func newBackoff() backoff { return backoff{next: 250 * time.Millisecond, limit: time.Minute} }

func (b *backoff) pause() time.Duration {
	pause := b.next - rand.N(b.next/4)
	b.next = min(2*b.next, b.limit)
	return pause
}

func sleep(ctx context.Context, d time.Duration) error {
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

// persist repeats a call that the bot cannot do without. Only a rejected token
// is final: a proxy or a firewall can say anything else for a while.
func persist[T any](ctx context.Context, log *slog.Logger, call func(context.Context) (T, error)) (T, error) {
	retry := newBackoff()
	for {
		result, err := call(ctx)
		if err == nil || errors.Is(err, ErrTokenRejected) || ctx.Err() != nil {
			return result, err
		}
		pause := max(retry.pause(), RetryAfter(err))
		log.Warn("cannot reach Discord; will try again", "error", err, "in", pause.Round(time.Millisecond))
		if err := sleep(ctx, pause); err != nil {
			return result, err
		}
	}
}

// turnstile is a lock for which a waiter can give up.
type turnstile chan struct{}

func (t turnstile) enter(ctx context.Context) error {
	select {
	case t <- struct{}{}:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (t turnstile) leave() { <-t }
