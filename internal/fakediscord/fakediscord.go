// Package fakediscord is a stand-in for Discord on a loopback port, for the demo
// and for tests. A bot reaches it over real sockets, by gateway, REST or signed
// HTTP, while Go code plays the members:
//
//	general := discord.NewGuild(fakediscord.GuildOptions{}).NewChannel("general")
//	player := discord.NewUser(fakediscord.Profile{Name: "Player"})
//	board, err := player.Type(general, "/memory start").Wait(ctx)
//	turned, err := player.Press(board.Message, "2,3").Wait(ctx)
//
// It holds the bot to Discord's deadlines and limits, and shares no wire type
// with it, so that one mistake cannot be made on both sides. Everything here is
// safe for concurrent use.
package fakediscord

import (
	"cmp"
	"context"
	"crypto/ed25519"
	"crypto/rand"
	"encoding/base64"
	"fmt"
	"net"
	"net/http"
	"sync"
	"time"
)

// Options adjust a stand-in. The zero value behaves as Discord does for a small
// bot that has no channel permissions.
type Options struct {
	// Heartbeat is the interval that the gateway asks for: 41.25 s by default.
	Heartbeat time.Duration
	// Deadline is how long the bot has for its first answer: 3 s by default.
	Deadline time.Duration
	// Shards and MaxConcurrency are what /gateway/bot recommends: 1 by default.
	Shards, MaxConcurrency int
	// Keep bounds memory on long runs. If it is positive, each channel remembers
	// that many messages and tokens, older tokens act as expired, and neither
	// deleted messages nor earlier versions are kept.
	Keep int
	// GlobalRate, if set, is how many calls the bot token may make in any second.
	// Discord allows 50, and answers the rest with 429.
	GlobalRate int
	// ChannelEdits, if set, is how many edits and follow-ups a channel takes in any
	// EditWindow, which is a minute by default and goes by Now. The rest get a 429.
	// First answers, deletions and the bot's own posts do not count.
	ChannelEdits int
	EditWindow   time.Duration
	// Activities gives the application an Entry Point command, which it must keep.
	Activities bool
	// Now is Discord's clock, for ids, the times of messages, the life of tokens
	// and Date headers: time.Now by default. Deadline and signatures use real time.
	Now func() time.Time
}

// Server is a running stand-in.
type Server struct {
	// URL is what the bot takes as its API address.
	URL string
	// Token is the one bot token that is accepted.
	Token string
	// AppID identifies both the application and its bot user.
	AppID ID

	opts   Options
	ids    idSource
	key    ed25519.PrivateKey
	http   *http.Server
	client *http.Client // for deliveries to endpoints
	ctx    context.Context
	cancel context.CancelFunc

	mu           sync.Mutex // guards what follows, and all users, channels and sessions
	changed      chan struct{}
	guilds       []*Guild
	users        map[ID]*User
	channels     map[ID]*Channel
	commands     map[ID][]Command // by guild; 0 holds the global ones
	usages       map[ID][]Usage   // the same, flattened
	interactions map[ID]*interactionState
	emoji        map[ID]*Guild
	nonces       map[Scalar]*Message
	uploads      []File
	botCalls     []time.Time // those of the last second
	links        map[*link]struct{}
	sessions     []*session
	logins       []Login
	loginsLeft   int
	endpoints    []string
	deliveries   int
	faults       faults
	stats        Stats
	violations   []Violation
}

// Start opens a stand-in on a free loopback port.
func Start(opts Options) (*Server, error) {
	opts.Heartbeat = cmp.Or(opts.Heartbeat, 41250*time.Millisecond)
	opts.Deadline = cmp.Or(opts.Deadline, 3*time.Second)
	opts.EditWindow = cmp.Or(opts.EditWindow, time.Minute)
	opts.Shards = cmp.Or(opts.Shards, 1)
	opts.MaxConcurrency = cmp.Or(opts.MaxConcurrency, 1)
	if opts.Now == nil {
		opts.Now = time.Now
	}

	_, key, err := ed25519.GenerateKey(nil)
	if err != nil {
		return nil, fmt.Errorf("make the stand-in's signing key: %w", err)
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return nil, fmt.Errorf("open a port for the stand-in: %w", err)
	}
	s := &Server{
		URL:          "http://" + listener.Addr().String(),
		opts:         opts,
		ids:          idSource{now: opts.Now},
		key:          key,
		client:       &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: 1024}},
		users:        map[ID]*User{},
		channels:     map[ID]*Channel{},
		commands:     map[ID][]Command{},
		usages:       map[ID][]Usage{},
		interactions: map[ID]*interactionState{},
		emoji:        map[ID]*Guild{},
		nonces:       map[Scalar]*Message{},
		links:        map[*link]struct{}{},
		loginsLeft:   dailyLogins,
		stats:        Stats{Calls: map[Route]int{}},
	}
	s.ctx, s.cancel = context.WithCancel(context.Background())
	s.AppID = s.ids.next()
	if opts.Activities {
		s.commands[0] = []Command{{ID: s.ids.next(), AppID: s.AppID, Type: entryPoint, Name: "launch", Description: "Launch an activity", Handler: 2}}
	}
	s.Token = base64.RawURLEncoding.EncodeToString([]byte(s.AppID.String())) +
		"." + rand.Text()[:6] + "." + (rand.Text() + rand.Text())[:38]
	s.http = &http.Server{Handler: s.handler(listener.Addr().String()), ReadHeaderTimeout: 10 * time.Second}
	go s.http.Serve(listener) //nolint:errcheck // it ends with ErrServerClosed
	return s, nil
}

// Close drops every connection and frees the port.
func (s *Server) Close() {
	s.cancel()
	s.http.Close()
	s.DropGateway(0)
	s.client.CloseIdleConnections()
}

// Changed returns a channel that is closed at the next change to messages,
// commands, sessions or counts. Take it before reading what it guards.
func (s *Server) Changed() <-chan struct{} {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.changed == nil {
		s.changed = make(chan struct{})
	}
	return s.changed
}

// unlock releases s.mu after a change, and wakes those who wait for one.
func (s *Server) unlock() {
	if s.changed != nil {
		close(s.changed)
		s.changed = nil
	}
	s.mu.Unlock()
}

// Until waits for a condition on the stand-in's state, checking at each change.
func (s *Server) Until(ctx context.Context, holds func() bool) error {
	for {
		changed := s.Changed()
		if holds() {
			return nil
		}
		select {
		case <-changed:
		case <-ctx.Done():
			return context.Cause(ctx)
		}
	}
}

// Ready reports whether the bot has registered commands and can be reached: it
// has either every shard connected, or an HTTP endpoint.
func (s *Server) Ready() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return len(s.usages) > 0 && (len(s.endpoints) > 0 || s.allShardsConnected())
}

// WaitReady waits until Ready is true.
func (s *Server) WaitReady(ctx context.Context) error {
	if err := s.Until(ctx, s.Ready); err != nil {
		return fmt.Errorf("wait for the bot to connect and register its commands: %w", err)
	}
	return nil
}

// sleep pauses for d, or until the stand-in closes.
func (s *Server) sleep(d time.Duration) {
	if d <= 0 {
		return
	}
	select {
	case <-time.After(d):
	case <-s.ctx.Done():
	}
}
