// Package rig runs the real bot against the stand-in for Discord, inside a test
// or as a child process. Whatever else it checks, a test then fails if the bot
// breaks a rule of Discord's, misses an answer, panics, races or logs a token.
package rig

import (
	"cmp"
	"context"
	"path/filepath"
	"slices"
	"sync"
	"testing"
	"time"

	"memorybot/bot"
	"memorybot/internal/clock"
	"memorybot/internal/fakediscord"
	"memorybot/internal/test/fakediscordtest"
	"memorybot/internal/test/rig/play"
	"memorybot/internal/test/testkit"
)

// Options describe a rig and its bots. The zero value is ready to use.
type Options struct {
	Discord fakediscord.Options

	// Process runs the real binary as a child, which needs Main.
	Process bool
	// Program is the child's path. The default is built from this source.
	Program string
	// Env adds to a child's environment, and overrides what the rig sets.
	Env []string

	// ClockError is how far ahead of Discord's the clock of a bot inside the test is.
	ClockError time.Duration

	Database    string        // a path or a URL; the default is a new file
	RevealDelay time.Duration // the default is 200 ms
	TurnTimeout time.Duration // the default is a minute; a child needs a second or more
	RateLimit   int           // zero is no limit
	DeckStorage int64         // for a bot inside the test
	Transport   bot.Transport
	ShardCount  int
	ShardIDs    []int

	ForgetServersAfter time.Duration // for a bot inside the test
}

// Rig is a stand-in with one server, and the bots that talk to it.
type Rig struct {
	*fakediscord.Server
	Guild *fakediscord.Guild
	// Bot is the one that Start or Restart launched last.
	Bot *Bot
	// Clock is the time for the stand-in and for bots inside the test. It starts
	// at noon UTC, far from a change of date. With Options.Process it is the real
	// time, and must be left alone.
	Clock *clock.Movable
	// Options apply to the next launch, and may be changed before it.
	Options Options

	t testing.TB
	*shared
}

// shared is what a rig has in common with its copies for subtests.
type shared struct {
	mu        sync.Mutex
	endpoints []string
	excused   int
}

// For returns a copy of the rig that reports to a subtest.
func (r *Rig) For(t testing.TB) *Rig {
	sub := *r
	sub.t = t
	return &sub
}

// Start returns a rig whose bot is ready to play.
func Start(t testing.TB, options Options) *Rig {
	t.Helper()
	r := New(t, options)
	r.Bot = r.Launch()
	return r
}

// New returns a rig with no bot yet.
func New(t testing.TB, options Options) *Rig {
	t.Helper()
	if options.Database == "" {
		options.Database = filepath.Join(t.TempDir(), "memory.db")
	}
	options.RevealDelay = cmp.Or(options.RevealDelay, 200*time.Millisecond)
	options.TurnTimeout = cmp.Or(options.TurnTimeout, time.Minute)
	now := new(clock.Movable)
	if !options.Process {
		const day = 24 * time.Hour
		now.Advance(time.Until(time.Now().Truncate(day).Add(day + day/2)))
	}
	options.Discord.Now = now.Now
	r := &Rig{Server: fakediscordtest.Start(t, options.Discord), Clock: now, Options: options, t: t, shared: new(shared)}
	r.Guild = r.NewGuild(fakediscord.GuildOptions{})
	t.Cleanup(func() {
		r.mu.Lock()
		defer r.mu.Unlock()
		if failed := r.Stats().Failed; failed > r.excused {
			t.Errorf("%d interactions failed, and at most %d may", failed, r.excused)
		}
	})
	return r
}

// ExcuseFailures allows n more interactions to go unanswered.
func (r *Rig) ExcuseFailures(n int) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.excused += n
}

// Restart stops the bot cleanly, unless it has ended already, and launches another.
func (r *Rig) Restart() {
	r.t.Helper()
	r.Bot.Stop()
	r.Bot = r.Launch()
}

// route adds or removes one of the URLs among which interactions are shared.
func (r *Rig) route(url string, open bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.endpoints = slices.DeleteFunc(slices.Clone(r.endpoints), func(other string) bool { return other == url })
	if open {
		r.endpoints = append(r.endpoints, url)
	}
	r.SetEndpoints(r.endpoints...)
}

// Context ends after testkit.Patience, or with the test.
func (r *Rig) Context() context.Context {
	ctx, cancel := context.WithTimeout(r.t.Context(), testkit.Patience)
	r.t.Cleanup(cancel)
	return ctx
}

// Channel adds a channel to the rig's server.
func (r *Rig) Channel() *fakediscord.Channel { return r.Guild.NewChannel("general") }

// Member adds a user with everyday permissions.
func (r *Rig) Member(name string) *fakediscord.User {
	return r.NewUser(fakediscord.Profile{Name: name})
}

// Answer waits for an interaction's answer, visible or silent, or ends the test.
// The member then looks at it, so that their next press is no double tap.
func (r *Rig) Answer(i *fakediscord.Interaction) fakediscord.Answer {
	r.t.Helper()
	defer r.Glance()
	return fakediscordtest.Answer(r.t, i)
}

// Visible is Answer, but waits past a silent acknowledgement.
func (r *Rig) Visible(i *fakediscord.Interaction) fakediscord.Answer {
	r.t.Helper()
	defer r.Glance()
	return fakediscordtest.Visible(r.t, i)
}

// Await waits for a condition on the stand-in's state, or ends the test.
func (r *Rig) Await(what string, holds func() bool) {
	r.t.Helper()
	if err := r.Until(r.Context(), holds); err != nil {
		r.t.Fatalf("waiting until %s: %v", what, err)
	}
}

// Poll is Await for a condition on anything else.
func (r *Rig) Poll(what string, holds func() bool) {
	r.t.Helper()
	testkit.Eventually(r.t, what, holds)
}

// Follow watches the game that an interaction is answered with, or ends the test.
func (r *Rig) Follow(i *fakediscord.Interaction) *play.Game {
	r.t.Helper()
	g, err := play.Follow(r.Visible(i).Message)
	if err != nil {
		r.t.Fatal(err)
	}
	return g
}

// Settle waits until a game's channel keeps the reveal rules and shows the
// current board, which it returns.
func (r *Rig) Settle(g *play.Game) fakediscord.Message {
	r.t.Helper()
	if err := g.Settle(r.Context(), r.Server); err != nil {
		r.t.Fatal(err)
	}
	return g.Message
}
