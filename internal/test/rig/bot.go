package rig

import (
	"context"
	"encoding/base64"
	"errors"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"time"

	"memorybot/bot"
	"memorybot/internal/host/httpserve"
	"memorybot/internal/test/child"
	"memorybot/internal/test/testkit"
	"memorybot/storage"
)

// Bot is one run of the bot. It is stopped when the test ends.
type Bot struct {
	// URL serves /healthz, and /interactions for the HTTP transport.
	URL string
	// MetricsURL is the whole address of the metrics.
	MetricsURL string
	// Store is the open database of a bot inside the test, and nil for a child.
	Store *storage.Store
	// Process is nil for a bot inside the test.
	Process *child.Process

	rig      *Rig
	log      *child.Log
	stop     func()
	done     <-chan struct{}
	wait     func() error // returns why it ended
	endpoint string
	expected atomic.Bool // its end is the test's own to judge
}

// Launch starts one more bot with the rig's Options, and waits until it can
// play. Replicas share a PostgreSQL database, and either shards or HTTP.
func (r *Rig) Launch() *Bot {
	r.t.Helper()
	logins := r.Stats().Identifies + max(len(r.Options.ShardIDs), 1)
	b := r.Spawn()
	b.await("listens", func() bool {
		if b.Process != nil {
			b.URL, b.MetricsURL = b.Process.URLs()
		}
		return b.URL != "" && b.MetricsURL != ""
	})
	if r.Options.Transport == bot.HTTP {
		b.await("is healthy", b.Healthy)
		b.endpoint = b.URL + "/interactions"
		r.route(b.endpoint, true)
	} else {
		b.await("has logged in", func() bool { return r.Stats().Identifies >= logins })
	}
	b.await("is ready", func() bool {
		return r.Ready() || len(r.Options.ShardIDs) > 0 && len(r.Commands(nil)) > 0
	})
	return b
}

// Spawn starts a bot without waiting for it, as for one that is meant to fail.
func (r *Rig) Spawn() *Bot {
	r.t.Helper()
	b := &Bot{rig: r}
	start := b.startInside
	if r.Options.Process {
		start = b.startChild
	}
	if err := start(r.Options); err != nil {
		r.t.Fatal(err)
	}
	r.t.Cleanup(func() {
		b.Stop()
		b.checkLog()
	})
	return b
}

func (b *Bot) startInside(o Options) error {
	b.log = new(child.Log)
	log := slog.New(slog.NewTextHandler(b.log, &slog.HandlerOptions{Level: slog.LevelDebug}))
	store, err := storage.Open(b.rig.Context(), o.Database, storage.Options{Logger: log})
	if err != nil {
		return err
	}
	running, err := bot.New(store, bot.Options{
		Token: b.rig.Token, APIURL: b.rig.URL, Logger: log,
		Now:         func() time.Time { return b.rig.Clock.Now().Add(o.ClockError) },
		RevealDelay: o.RevealDelay, TurnTimeout: o.TurnTimeout, RateLimit: o.RateLimit, DeckStorage: o.DeckStorage,
		Transport: o.Transport, ShardCount: o.ShardCount, ShardIDs: o.ShardIDs, ForgetServersAfter: o.ForgetServersAfter,
	})
	if err != nil {
		return errors.Join(err, store.Close())
	}
	routes := http.NewServeMux()
	routes.Handle("POST /interactions", running.Interactions())
	routes.Handle("GET /metrics", running.Metrics())
	health := httpserve.Health
	if o.Transport == bot.HTTP {
		health = httpserve.PublicHealth
	}
	routes.Handle("GET "+httpserve.HealthPath, health(running.Health))
	server := httptest.NewServer(routes)
	ctx, cancel := context.WithCancel(context.Background())
	b.URL, b.MetricsURL, b.Store, b.stop = server.URL, server.URL+"/metrics", store, cancel
	done := make(chan struct{})
	var result error
	b.done, b.wait = done, func() error { <-done; return result }
	go func() {
		defer close(done)
		err := running.Run(ctx)
		server.Close()
		result = errors.Join(err, store.Close())
	}()
	return nil
}

func (b *Bot) await(what string, holds func() bool) {
	b.rig.t.Helper()
	b.rig.Poll("the new bot "+what, func() bool {
		select {
		case <-b.done:
			b.rig.t.Fatalf("the bot ended while the test waited until it %s: %v", what, b.wait())
		default:
		}
		return holds()
	})
}

// Healthy reports whether /healthz answers 200.
func (b *Bot) Healthy() bool {
	return httpserve.Probe(context.Background(), strings.TrimPrefix(b.URL, "http://")) == nil
}

// Stop ends the bot as SIGTERM does, and fails the test unless it ends cleanly.
func (b *Bot) Stop() {
	b.rig.t.Helper()
	if b.expected.Load() {
		return
	}
	b.stop()
	if err := b.Wait(); err != nil {
		b.rig.t.Errorf("the bot did not stop cleanly: %v", err)
	}
}

// Wait returns why the bot ended: Run's error, or a child's exit status.
func (b *Bot) Wait() error {
	b.rig.t.Helper()
	b.expected.Store(true)
	select {
	case <-b.done:
	case <-time.After(testkit.Patience):
		b.stop()
		b.rig.t.Fatal("the bot did not end")
	}
	b.leave()
	return b.wait()
}

// leave takes an ended bot out of the rotation, as a load balancer would.
func (b *Bot) leave() {
	if b.endpoint != "" {
		b.rig.route(b.endpoint, false)
	}
}

// Log returns all that the bot has logged, at debug level.
func (b *Bot) Log() string { return b.log.String() }

func (b *Bot) checkLog() {
	t, log := b.rig.t, b.Log()
	for what, sign := range map[string]string{
		"a panic":                "panic:",
		"a recovered panic":      "recovered from",
		"a crash":                "fatal error:",
		"a data race":            "DATA RACE",
		"the bot's token":        b.rig.Token,
		"an interaction's token": base64.RawURLEncoding.EncodeToString([]byte("interaction:")),
	} {
		if strings.Contains(log, sign) {
			t.Errorf("the bot's log holds %s", what)
		}
	}
	if t.Failed() {
		t.Logf("the end of the bot's log:\n%s", b.log.Tail())
	}
}
