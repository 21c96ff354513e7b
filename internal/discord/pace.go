package discord

import (
	"context"
	"time"
)

const (
	// The rate and the burst add up to Discord's limit of 50 requests in any second.
	globalRate, globalBurst = 40, 10
	backgroundRate          = globalRate / 2
)

// backgroundKey's value says whether a call has yet to wait for its turn.
type backgroundKey struct{}

// Background marks calls for which no player is waiting. They queue for half of
// the global rate, and are the first to be held back when Discord refuses many.
func Background(ctx context.Context) context.Context {
	return context.WithValue(ctx, backgroundKey{}, true)
}

// AwaitTurn is [Background] for one call that must not grow stale in the queue: it does the waiting beforehand.
func (c *Client) AwaitTurn(ctx context.Context) (context.Context, error) {
	return context.WithValue(ctx, backgroundKey{}, false), c.background.Wait(ctx)
}

func inBackground(ctx context.Context) bool { return ctx.Value(backgroundKey{}) != nil }

// waitInBackground comes before a call's own time limit, since the queue may be long.
func (c *Client) waitInBackground(ctx context.Context, r *request) error {
	if waits, _ := ctx.Value(backgroundKey{}).(bool); !waits || !r.asBot() || c.background.Wait(ctx) == nil {
		return nil
	}
	return heldBack(ctx, r, "behind other background work", defaultRetryAfter)
}

// waitToSend waits until the request may be sent.
func (c *Client) waitToSend(ctx context.Context, r *request) error {
	if err := ctx.Err(); err != nil {
		return notSent(r.op, err)
	}
	allowance := 1.0
	if inBackground(ctx) {
		allowance = refusalBurst / 2
	}
	if wait := c.breakers.of(r).wait(allowance); wait > 0 {
		const why = "because Discord has refused so many that it might ban this address"
		c.warnHeldBack.Do(func() { c.log.Warn("calls are held back "+why, "call", r.op) })
		return heldBack(ctx, r, why, wait)
	}
	if !r.asBot() {
		return nil
	}
	wait := defaultRetryAfter
	if until := c.pausedUntil.Load(); until != nil && time.Now().Before(*until) {
		wait = max(time.Until(*until), time.Millisecond)
	} else if c.global.Wait(ctx) == nil {
		return nil
	}
	return heldBack(ctx, r, "by the global rate limit", wait)
}

func heldBack(ctx context.Context, r *request, why string, wait time.Duration) *Error {
	return &Error{Op: r.op, Detail: "held back " + why, RetryAfter: wait, cause: ctx.Err(), noEffect: true}
}
