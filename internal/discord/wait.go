package discord

import (
	"context"
	"errors"
	"log/slog"
	"time"

	"memorybot/internal/clock"
)

// persist repeats a call that the bot cannot do without. Only a rejected token
// is final: a proxy or a firewall can say anything else for a while.
func persist[T any](ctx context.Context, log *slog.Logger, call func(context.Context) (T, error)) (T, error) {
	retry := clock.Backoff{}
	for {
		result, err := call(ctx)
		if err == nil || errors.Is(err, ErrTokenRejected) || ctx.Err() != nil {
			return result, err
		}
		pause := max(retry.Next(), RetryAfter(err))
		log.Warn("cannot reach Discord; will try again", "error", err, "in", pause.Round(time.Millisecond))
		if err := clock.Sleep(ctx, pause); err != nil {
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
