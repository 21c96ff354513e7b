package discord

import (
	"cmp"
	"context"
	"errors"
	"io"
	"net"
	"net/http"
	"strings"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"
	"github.com/tidwall/gjson"
)

// The names under which events leave a connection; see hideFromDecoder.
const (
	eventReady       = "READY"
	eventResumed     = "resumed"
	eventInteraction = "interaction_create"
)

// session is one login to the gateway, which may span several connections. discordgo
// identifies, sends heartbeats, tracks the sequence, resumes and dispatches.
type session struct {
	client  *Client
	handle  Handler
	discord *discordgo.Session

	address       string
	resumeAddress atomic.Pointer[string] // nil until READY
}

func newSession(client *Client, shard, shards int, address string, handle Handler) *session {
	d, _ := discordgo.New("Bot " + string(client.token)) // it has no way to fail
	d.ShardID, d.ShardCount = shard, shards
	d.Identify.Intents = discordgo.IntentsNone
	d.StateEnabled = false
	d.SyncEvents = true                 // or events overtake each other
	d.Compress = false                  // the connection reads the frames
	d.ShouldReconnectOnError = false    // it would retry a rejected token for ever
	d.LogLevel = discordgo.LogError - 1 // silent: its log is global, and quotes payloads
	d.Client = &http.Client{Transport: gatewayLocator{}}

	s := &session{client: client, handle: handle, discord: d, address: address}
	d.AddHandler(s.onEvent)
	return s
}

// runOver connects through c, and returns when c has ended.
func (s *session) runOver(c *connection, onReady func(resumed bool)) {
	defer s.discord.AddHandler(func(_ *discordgo.Session, event *discordgo.Event) {
		switch event.Type {
		case eventReady:
			s.resumeAddress.Store(new(cmp.Or(gjson.GetBytes(event.RawData, "resume_gateway_url").Str, s.address)))
		case eventResumed:
		default:
			return
		}
		onReady(event.Type == eventResumed)
		c.markReady()
	})()

	address := *cmp.Or(s.resumeAddress.Load(), &s.address)
	c.run(address, func(pipe net.Conn) error {
		s.discord.Dialer = &websocket.Dialer{
			NetDialContext: func(context.Context, string, string) (net.Conn, error) { return pipe, nil },
			ReadBufferSize: frameBufferSize,
		}
		return s.discord.Open()
	})
}

func (s *session) resumable() bool { return s.resumeAddress.Load() != nil }

// prepareResume waits for discordgo to finish closing, which takes it a second.
func (s *session) prepareResume(ctx context.Context) {
	closed := make(chan struct{})
	go func() {
		defer close(closed)
		_ = s.discord.Close() // its connection has ended already
	}()
	select {
	case <-closed:
	case <-ctx.Done():
	}
}

func (s *session) onEvent(_ *discordgo.Session, event *discordgo.Event) {
	if event.Type != eventInteraction {
		return
	}
	in, err := decodeInteraction(event.RawData, time.Now())
	if err != nil {
		s.client.log.Warn("ignored an event from Discord", "error", err)
		return
	}
	s.client.deliver(s.handle, in, func(ctx context.Context, response Response) (Receipt, error) {
		receipt, err := s.client.respond(ctx, in, response)
		if errors.Is(err, ErrAlreadyAnswered) {
			s.client.warnSecondCopy.Do(func() {
				s.client.log.Warn("something else answered an interaction first (code 40060): a second copy of the bot " +
					"may be running with the same token; stop it, or reset the token in the developer portal")
			})
		}
		return receipt, err
	})
}

// gatewayLocator answers the one REST call that a session makes, for the address
// of the gateway. Any address will do, because the dialer always returns the pipe.
type gatewayLocator struct{}

func (gatewayLocator) RoundTrip(*http.Request) (*http.Response, error) {
	return &http.Response{StatusCode: http.StatusOK, Body: io.NopCloser(strings.NewReader(`{"url":"ws://link.invalid"}`))}, nil
}
