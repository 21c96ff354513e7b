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

// The names under which events leave a link; see hideFromDecoder.
const (
	eventReady       = "READY"
	eventResumed     = "resumed"
	eventInteraction = "interaction_create"
)

// session is one login to the gateway, which may span several links. discordgo
// identifies, sends heartbeats, tracks the sequence, resumes and dispatches.
type session struct {
	client  *Client
	handle  Handler
	discord *discordgo.Session

	address       string
	resumeAddress atomic.Pointer[string]    // nil until READY
	lostAt        atomic.Pointer[time.Time] // nil unless it awaits the end of a replay
}

func newSession(client *Client, shard, shards int, address string, handle Handler) *session {
	d, _ := discordgo.New("Bot " + string(client.token)) // it has no way to fail
	d.ShardID, d.ShardCount = shard, shards
	d.Identify.Intents = discordgo.IntentsNone
	d.StateEnabled = false
	d.SyncEvents = true                 // or events overtake each other
	d.Compress = false                  // the link reads the frames
	d.ShouldReconnectOnError = false    // it would retry a rejected token for ever
	d.LogLevel = discordgo.LogError - 1 // silent: its log is global, and quotes payloads
	d.Client = &http.Client{Transport: linkLocator{}}

	s := &session{client: client, handle: handle, discord: d, address: address}
	d.AddHandler(s.onEvent)
	return s
}

// runOver connects through l, and returns when l has ended.
func (s *session) runOver(l *link, onReady func(resumed bool)) {
	defer s.discord.AddHandler(func(_ *discordgo.Session, event *discordgo.Event) {
		switch event.Type {
		case eventReady:
			s.resumeAddress.Store(new(cmp.Or(gjson.GetBytes(event.RawData, "resume_gateway_url").Str, s.address)))
		case eventResumed:
			s.lostAt.Store(nil)
		default:
			return
		}
		onReady(event.Type == eventResumed)
		l.markReady()
	})()

	address := *cmp.Or(s.resumeAddress.Load(), &s.address)
	l.run(address, func(pipe net.Conn) error {
		s.discord.Dialer = &websocket.Dialer{
			NetDialContext: func(context.Context, string, string) (net.Conn, error) { return pipe, nil },
			ReadBufferSize: frameBufferSize,
		}
		return s.discord.Open()
	})
	if !l.heardAt.IsZero() {
		s.lostAt.CompareAndSwap(nil, &l.heardAt) // a silent link was lost long before that is noticed
	}
}

func (s *session) resumable() bool { return s.resumeAddress.Load() != nil }

// prepareResume waits for discordgo to finish closing, which takes it a second.
func (s *session) prepareResume(ctx context.Context) {
	closed := make(chan struct{})
	go func() {
		defer close(closed)
		_ = s.discord.Close() // its link has ended already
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
	if lostAt := s.lostAt.Load(); lostAt != nil {
		in.Received = backdate(in, *lostAt)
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

// backdate estimates when a replayed interaction would have arrived, since its
// three seconds began then. The bounds limit the harm of a wrong clock.
func backdate(in *Interaction, lostAt time.Time) time.Time {
	const discordEpoch, timeShift = 1420070400000, 22
	created := time.UnixMilli(int64(in.ID>>timeShift) + discordEpoch)
	age := min(in.Received.Sub(created), in.Received.Sub(lostAt))
	return in.Received.Add(-max(age, 0))
}

// linkLocator answers the one REST call that a session makes, for the address
// of the gateway. Any will do, because its dialer always leads to the link.
type linkLocator struct{}

func (linkLocator) RoundTrip(*http.Request) (*http.Response, error) {
	return &http.Response{StatusCode: http.StatusOK, Body: io.NopCloser(strings.NewReader(`{"url":"ws://link.invalid"}`))}, nil
}
