// Package bot plays Memory on Discord.
//
// Each feature has a file here, which declares its commands and buttons beside
// their handlers. Package internal/engine takes every request from there to its
// answer.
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

	"memorybot/internal/clock"
	"memorybot/internal/deck"
	"memorybot/internal/discord"
	"memorybot/internal/engine"
	"memorybot/internal/gate"
	"memorybot/internal/i18n"
	"memorybot/internal/match"
	"memorybot/internal/metrics"
	"memorybot/internal/records"
	"memorybot/internal/render"
	"memorybot/internal/retention"
	"memorybot/internal/schedule"
	"memorybot/storage"
)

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
	DeckStorage int64         // bytes for all decks together; the default is 2 GB

	// ForgetServersAfter is how long a server that no longer has the bot is kept after
	// anyone last played there: a day or more, or [Never]. The default is a year.
	ForgetServersAfter time.Duration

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
	db        records.DB
	client    *discord.Client
	transport transport
	texts     *i18n.Catalogue
	log       *slog.Logger
	metrics   *metrics.Metrics
	engine    *engine.Engine
	gate      gate.Gate // for costly work
	heavyGate gate.Gate // for that which runs alone
	deckGate  gate.Gate // for dealing from large decks, which must not wait for either
	keeper    *retention.Keeper
	once      sync.Once
}

// New returns a bot that keeps its games in store. It makes no request until Run.
func New(store *storage.Store, options Options) (*Bot, error) {
	if options.Token == "" {
		return nil, errors.New("a bot token is required")
	}
	if options.RevealDelay < 0 || options.TurnTimeout < 0 || options.RateLimit < 0 || options.DeckStorage < 0 {
		return nil, errors.New("the reveal delay, turn timeout, rate limit and deck storage cannot be negative")
	}
	options.ForgetServersAfter = cmp.Or(options.ForgetServersAfter, retention.DefaultSpan)
	if span := options.ForgetServersAfter; span < retention.ShortestSpan && span != Never {
		return nil, fmt.Errorf("ForgetServersAfter is %v: choose a day or more, or bot.Never", span)
	}
	if options.Now == nil {
		options.Now = time.Now
	}
	options.RevealDelay = cmp.Or(options.RevealDelay, clock.DefaultRevealDelay)
	options.TurnTimeout = cmp.Or(options.TurnTimeout, clock.DefaultTurnTimeout)
	options.DeckStorage = cmp.Or(options.DeckStorage, deck.DefaultStorage)
	texts, err := i18n.Load()
	if err != nil {
		return nil, err
	}
	b := &Bot{options: options, store: store, db: store.Records(), texts: texts, log: cmp.Or(options.Logger, slog.New(slog.DiscardHandler))}
	b.heavyGate.AtOnce, b.deckGate.AtOnce = 1, 1
	b.metrics = metrics.New(func(ctx context.Context) (metrics.Stored, error) { return b.engine.Survey(ctx) })
	b.client, err = discord.NewClient(discord.ClientOptions{
		APIURL: options.APIURL, Token: discord.Token(options.Token), Log: b.log,
		OnError: b.metrics.DiscordError, OnReconnect: b.metrics.Reconnect,
	})
	if err != nil {
		return nil, err
	}
	b.keeper = &retention.Keeper{DB: b.db, Client: b.client, Log: b.log, Now: options.Now, Span: options.ForgetServersAfter}
	switch options.Transport {
	case Gateway:
		b.transport = discord.NewGateway(b.client, discord.GatewayOptions{ShardCount: options.ShardCount, ShardIDs: options.ShardIDs, Leases: b.db})
	case HTTP:
		b.transport = discord.NewEndpoint(b.client)
	default:
		return nil, fmt.Errorf("unknown transport %d", options.Transport)
	}
	b.engine = engine.New(engine.Options{
		DB: b.db, Draw: render.Match, Client: b.client, Texts: texts, Metrics: b.metrics, Log: b.log,
		Now: options.Now, Pace: match.Pace{RevealDelay: options.RevealDelay, TurnTimeout: options.TurnTimeout},
		RateLimit: options.RateLimit, Replicated: options.Transport == HTTP, Route: b.routeAndNotePlay, Connected: b.transport.Healthy,
	})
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

	b.keeper.Application = app.ID
	defer b.engine.Stop()
	group, ctx := errgroup.WithContext(ctx)
	group.Go(func() error { return b.transport.Run(ctx, b.engine.Receive) })
	group.Go(func() error { return b.register(ctx) })
	group.Go(func() error { b.runJobs(ctx); return nil })
	group.Go(func() error { b.store.ExpireCopies(ctx); return nil })
	group.Go(func() error { b.client.Refusals().Save(ctx, b.db); return nil })
	group.Go(func() error { b.keeper.Run(ctx); return nil })
	return group.Wait()
}

func (b *Bot) runJobs(ctx context.Context) {
	all := map[records.Timer]schedule.Job{match.Records: {Watch: b.engine.Sweep}}
	for kind, do := range jobs {
		all[kind] = schedule.Job{Do: func(ctx context.Context, key records.Key) error { return do(ctx, b, key) }}
	}
	schedule.Run(ctx, schedule.Options{DB: b.db, Log: b.log, Now: b.options.Now, Jobs: all})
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
