package discord

import (
	"context"
	"fmt"
	"time"

	"golang.org/x/sync/semaphore"

	"memorybot/internal/clock"
)

// logins paces identifies. Discord allows max_concurrency of them in five
// seconds, and resets the token of a bot that spends its 1,000 for the day.
// It uses Discord's count of them, which includes other processes and crash loops.
type logins struct {
	client  *Client
	leases  Leases // may be nil
	gap     time.Duration
	buckets []*semaphore.Weighted

	budget  *semaphore.Weighted // guards the fields below
	info    GatewayInfo
	fetched time.Time
}

func newLogins(client *Client, leases Leases, info GatewayInfo, gap time.Duration) *logins {
	l := &logins{client: client, leases: leases, gap: gap, budget: semaphore.NewWeighted(1), info: info, fetched: time.Now()}
	for range info.MaxConcurrency {
		l.buckets = append(l.buckets, semaphore.NewWeighted(1))
	}
	return l
}

// acquire waits until the shard may log in, and returns the gateway's address.
// The caller calls release once, when the login has succeeded or failed.
func (l *logins) acquire(ctx context.Context, shard int) (address string, release func(), err error) {
	number := shard % len(l.buckets)
	bucket, name := l.buckets[number], fmt.Sprint("login/", number)
	if err := bucket.Acquire(ctx, 1); err != nil {
		return "", nil, err
	}
	address, err = l.spend(ctx)
	// Twice the gap covers the login itself, should this process die during it.
	for err == nil && !l.lease(ctx, name, 2*l.gap) {
		err = clock.Sleep(ctx, l.gap/10)
	}
	if err != nil {
		bucket.Release(1)
		return "", nil, err
	}
	return address, func() {
		go func() {
			l.lease(ctx, name, l.gap)
			time.AfterFunc(l.gap, func() { bucket.Release(1) })
		}()
	}, nil
}

// lease keeps other processes from logging in to a bucket. If it cannot ask, it
// lets the login go ahead: at worst Discord refuses one, which is tried again,
// while a bot that is not connected cannot even tell players what is wrong.
func (l *logins) lease(ctx context.Context, name string, length time.Duration) bool {
	if l.leases == nil {
		return true
	}
	taken, err := l.leases.Lease(ctx, name, length)
	if err != nil && ctx.Err() == nil {
		l.client.log.Warn("cannot pace this login with other processes", "error", err)
	}
	return taken || err != nil
}

// spend waits until the day's budget can spare one login.
func (l *logins) spend(ctx context.Context) (address string, err error) {
	if err := l.budget.Acquire(ctx, 1); err != nil {
		return "", err
	}
	defer l.budget.Release(1)
	for {
		if err := l.refresh(ctx); err != nil {
			return "", err
		}
		delay, allowed := loginDelay(l.info)
		if !allowed {
			delay = max(delay, l.gap)
		}
		if delay > 0 {
			l.client.log.Warn("waiting to log in: the bot has logged in very often today, and at the limit Discord "+
				"would reset its token; look for a crash loop or a second copy",
				"logins_left", l.info.LoginsRemaining, "wait", delay.Round(time.Second))
		}
		if err := clock.Sleep(ctx, delay); err != nil {
			return "", err
		}
		if allowed {
			l.info.LoginsRemaining--
			return l.info.URL, nil
		}
	}
}

// refresh asks Discord once for each round of logins, not for each shard.
func (l *logins) refresh(ctx context.Context) error {
	if time.Since(l.fetched) < l.gap {
		return nil
	}
	info, err := Persist(ctx, l.client.log, unreachable, l.client.GatewayBot)
	if err == nil {
		l.info, l.fetched = info, time.Now()
	}
	return err
}

// loginDelay gives the first half of the day's logins freely, and spreads the
// rest over the time until the count resets. It never touches the last 2%,
// which cover logins that Discord has not counted yet.
func loginDelay(info GatewayInfo) (wait time.Duration, allowed bool) {
	spare := info.LoginsRemaining - info.LoginsTotal/50
	switch {
	case spare <= 0:
		return info.LoginsResetIn, false
	case info.LoginsRemaining < info.LoginsTotal/2:
		return info.LoginsResetIn / time.Duration(spare), true
	default:
		return 0, true
	}
}
