// Package bot plays Memory on Discord.
//
// Every interaction, from the gateway or over HTTP, takes one path. It is
// admitted or refused at once, and joins its channel's lane. There it becomes
// one transaction, which stores the move, its point, and every call to Discord
// that will follow from it. Only then does the answer go out. Whatever is left
// to do is in the store, so a restart or another replica simply carries on.
package bot

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"
	"golang.org/x/time/rate"

	"memorybot/internal/clock"
	"memorybot/internal/discord"
	"memorybot/internal/ops/metrics"
	"memorybot/internal/ui/i18n"
	"memorybot/storage"
)

// drainTime is how long a stop waits for the work under way.
const drainTime = 4 * time.Second

// Transport is how interactions reach the bot.
type Transport int

// The transports.
const (
	Gateway Transport = iota // Discord's websocket
	HTTP                     // Discord's signed requests to Bot.Interactions
)

// Options configure a Bot. Only Token is required.
type Options struct {
	Token   string // without the "Bot " prefix
	APIURL  string // of a REST proxy or a stand-in, without /api; the default is Discord
	GuildID uint64 // registers the commands in one server instead of globally

	RevealDelay time.Duration // how long a miss stays up; the default is 3 s
	TurnTimeout time.Duration // the default is a minute
	RateLimit   int           // commands and presses a second for each member; zero is no limit

	Transport  Transport
	ShardCount int   // zero is as many as Discord recommends
	ShardIDs   []int // the shards that this process opens; none is all

	Logger *slog.Logger // nil is silent

	// Now tells the time by which games are played, so that a test can move it.
	// The default is time.Now.
	Now func() time.Time
}

// transport is the gateway or the HTTP endpoint.
type transport interface {
	Run(context.Context, discord.Handler) error
	Healthy() error
}

// Bot is one Discord application's Memory bot.
type Bot struct {
	options   Options
	store     *storage.Store
	client    *discord.Client
	transport transport
	texts     *i18n.Catalogue
	log       *slog.Logger
	metrics   *metrics.Metrics

	door    *door
	lanes   *lanes
	tasks   tasks
	ages    ages
	outages outages
	// storeTrouble keeps an outage from flooding the log.
	storeTrouble rate.Sometimes
	once         sync.Once
}

// New returns a bot that keeps its games in store. It makes no request until Run.
func New(store *storage.Store, options Options) (*Bot, error) {
	if options.Token == "" {
		return nil, errors.New("a bot token is required")
	}
	if options.RevealDelay < 0 || options.TurnTimeout < 0 || options.RateLimit < 0 {
		return nil, errors.New("the reveal delay, turn timeout and rate limit cannot be negative")
	}
	if options.Now == nil {
		options.Now = time.Now
	}
	options.RevealDelay = cmp.Or(options.RevealDelay, clock.DefaultRevealDelay)
	options.TurnTimeout = cmp.Or(options.TurnTimeout, clock.DefaultTurnTimeout)
	texts, err := i18n.Load()
	if err != nil {
		return nil, err
	}
	b := &Bot{
		options:      options,
		store:        store,
		texts:        texts,
		log:          cmp.Or(options.Logger, slog.New(slog.DiscardHandler)),
		door:         newDoor(options.RateLimit),
		outages:      outages{now: options.Now},
		storeTrouble: rate.Sometimes{Interval: 10 * time.Second},
	}
	b.lanes = newLanes(b)
	b.metrics = metrics.New(b.survey)
	b.client, err = discord.NewClient(discord.ClientOptions{
		APIURL: options.APIURL, Token: discord.Token(options.Token), Log: b.log,
		OnError: b.metrics.DiscordError, OnReconnect: b.metrics.Reconnect,
	})
	if err != nil {
		return nil, err
	}
	switch options.Transport {
	case Gateway:
		b.transport = discord.NewGateway(b.client, discord.GatewayOptions{ShardCount: options.ShardCount, ShardIDs: options.ShardIDs})
	case HTTP:
		b.transport = discord.NewEndpoint(b.client)
	default:
		return nil, fmt.Errorf("unknown transport %d", options.Transport)
	}
	return b, nil
}

// Run registers the commands and plays until ctx ends. It then finishes the
// answers under way and returns nil, after which the store may be closed.
// It keeps trying while Discord is unreachable, and fails only for what an admin
// must fix, such as a rejected token. A Bot runs once.
func (b *Bot) Run(ctx context.Context) error {
	err := errors.New("the bot has already run")
	b.once.Do(func() { err = b.run(ctx) })
	if ctx.Err() != nil && errors.Is(err, ctx.Err()) {
		return nil
	}
	return err
}

func (b *Bot) run(ctx context.Context) error {
	defer b.client.Close()
	app, err := b.client.AwaitApplication(ctx)
	if err != nil {
		return err
	}
	b.log.Info("add the bot to a server with its invite link", "application", app.Name, "link", discord.InviteURL(app.ID))
	if app.EndpointURL != "" && b.options.Transport == Gateway {
		b.log.Warn("Discord sends nothing over the gateway while the application has an Interactions Endpoint URL: " +
			"clear it in the developer portal, or set discord.transport to http")
	}

	b.tasks.open()
	defer b.drain()
	group, ctx := errgroup.WithContext(ctx)
	group.Go(func() error { return b.transport.Run(ctx, b.receive) })
	group.Go(func() error { return b.register(ctx) })
	group.Go(func() error { b.sweep(ctx); return nil })
	return group.Wait()
}

// drain finishes what has begun. What it leaves is in the store.
func (b *Bot) drain() {
	b.door.shut()
	b.lanes.stop()
	b.tasks.close(drainTime)
}

// Health returns nil while the bot can hear Discord and write to its store.
func (b *Bot) Health(ctx context.Context) error {
	return errors.Join(b.transport.Healthy(), b.store.Ping(ctx))
}

// Metrics serves the bot's metrics in Prometheus's format.
func (b *Bot) Metrics() http.Handler { return b.metrics.Handler() }

// Interactions serves Discord's signed requests, for the HTTP transport. With
// the gateway it answers 404.
func (b *Bot) Interactions() http.Handler {
	if endpoint, ok := b.transport.(*discord.Endpoint); ok {
		return endpoint
	}
	return http.NotFoundHandler()
}

func (b *Bot) logStoreTrouble(err error) {
	b.storeTrouble.Do(func() { b.log.Error("the database failed; moves are refused until it works again", "error", err) })
}
