package discord

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"
)

// GatewayOptions choose the shards that a process opens.
type GatewayOptions struct {
	ShardCount int    // zero means as many as Discord recommends
	ShardIDs   []int  // empty means all; needs ShardCount
	Leases     Leases // nil means that no other process logs in
}

// Leases let the processes of one bot take turns.
type Leases interface {
	// Lease gives this process a name for a time from now, or reports false if
	// another has it. The holder can call it again to change the time.
	Lease(ctx context.Context, name string, length time.Duration) (bool, error)
}

func (o GatewayOptions) check() error {
	if o.ShardCount < 0 {
		return fmt.Errorf("the shard count is %d: it cannot be negative", o.ShardCount)
	}
	for _, id := range o.ShardIDs {
		if id < 0 || id >= o.ShardCount {
			return fmt.Errorf("there is no shard %d of %d: set the shard count, and number the shards from 0", id, o.ShardCount)
		}
	}
	return nil
}

func (o GatewayOptions) ids(count int) []int {
	if len(o.ShardIDs) > 0 {
		return slices.Compact(slices.Sorted(slices.Values(o.ShardIDs)))
	}
	ids := make([]int, count)
	for id := range ids {
		ids[id] = id
	}
	return ids
}

// Gateway receives interactions over Discord's websocket.
type Gateway struct {
	client *Client
	opts   GatewayOptions

	loginGap     time.Duration // between two logins in one of Discord's buckets
	readyTimeout time.Duration // from dialling until Discord accepts the session

	shards atomic.Pointer[[]*shard] // nil unless running
}

// NewGateway returns a gateway that is not yet connected.
func NewGateway(client *Client, opts GatewayOptions) *Gateway {
	return &Gateway{client: client, opts: opts, loginGap: 5 * time.Second, readyTimeout: 20 * time.Second}
}

// Run keeps the shards connected and passes their interactions to handle. It
// returns nil soon after ctx ends, or an error that reconnecting cannot fix,
// such as [ErrTokenRejected]. It never calls handle after it has returned.
func (g *Gateway) Run(ctx context.Context, handle Handler) error {
	if err := g.opts.check(); err != nil {
		return err
	}
	if err := g.run(ctx, handle); ctx.Err() == nil {
		return err
	}
	return nil
}

func (g *Gateway) run(ctx context.Context, handle Handler) error {
	info, err := Persist(ctx, g.client.log, unreachable, g.client.GatewayBot)
	if err != nil {
		return err
	}
	group, ctx := errgroup.WithContext(ctx)

	// discordgo's goroutines outlive their connection by a moment, so Run waits for
	// the handlers under way and lets no new one start.
	var handling sync.RWMutex
	untilStopped := func(in *Interaction, respond Responder) {
		handling.RLock()
		defer handling.RUnlock()
		if ctx.Err() == nil {
			handle(in, respond)
		}
	}

	count := cmp.Or(g.opts.ShardCount, info.Shards)
	logins := newLogins(g.client, g.opts.Leases, info, g.loginGap)
	var shards []*shard
	for _, id := range g.opts.ids(count) {
		s := &shard{
			id: id, count: count, client: g.client, log: g.client.log.With("shard", id),
			logins: logins, handle: untilStopped, readyTimeout: g.readyTimeout,
		}
		shards = append(shards, s)
		group.Go(func() error { return s.run(ctx) })
	}
	g.shards.Store(&shards)
	defer g.shards.Store(nil)
	err = group.Wait()
	handling.Lock()
	defer handling.Unlock()
	return err
}

// Healthy returns nil while every shard is connected and its heartbeats are answered.
func (g *Gateway) Healthy() error {
	shards := g.shards.Load()
	if shards == nil {
		return errors.New("not connected to Discord's gateway")
	}
	for _, s := range *shards {
		if current := s.connection.Load(); current == nil || !current.healthy() {
			return fmt.Errorf("shard %d is not connected to Discord's gateway", s.id)
		}
	}
	return nil
}
