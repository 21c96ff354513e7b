package engine

import (
	"bytes"
	"context"
	"io"
	"log/slog"
	"math/rand/v2"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"memorybot/internal/discord"
	"memorybot/internal/i18n"
	"memorybot/internal/match"
	"memorybot/internal/metrics"
	"memorybot/internal/render"
	"memorybot/internal/test/testkit"
	"memorybot/storage"
)

// unplugged is an engine that gets its interactions from the test, and serves
// each by the route of its command's name. Nothing listens at its address, so
// the answers are all that it can send.
func unplugged(t *testing.T, log io.Writer, routes map[string]Route) *Engine {
	store, err := storage.Open(t.Context(), filepath.Join(t.TempDir(), "memory.db"), storage.Options{})
	testkit.Must(t, err)
	client, err := discord.NewClient(discord.ClientOptions{APIURL: "http://127.0.0.1:0", Token: "unused"})
	testkit.Must(t, err)
	texts, err := i18n.Load()
	testkit.Must(t, err)
	e := New(Options{
		DB: store.Records(), Draw: render.Match, Client: client, Texts: texts, Metrics: metrics.New(nil), Log: slog.New(slog.NewTextHandler(log, nil)), Now: time.Now,
		Route: func(in *discord.Interaction) (Route, error) { return routes[in.Command], nil },
	})
	t.Cleanup(func() {
		e.Stop()
		store.Close()
	})
	return e
}

func idAt(at time.Time) discord.InteractionID {
	return discord.InteractionID(at.Sub(discord.InteractionID(0).Time()).Milliseconds()<<22 + rand.Int64N(1<<22))
}

// ask returns the answer. The interaction claims to arrive in an hour, so that a stalled machine defers nothing.
func (e *Engine) ask(command string) discord.Response {
	responses := make(chan discord.Response, 1)
	in := &discord.Interaction{
		ID: idAt(time.Now()), Token: "token", Kind: discord.KindCommand, Command: command, Received: time.Now().Add(time.Hour),
		Guild: 1, Channel: 2, User: discord.User{ID: 3, Name: "Ada"},
	}
	e.Receive(in, func(_ context.Context, r discord.Response) (discord.Receipt, error) {
		responses <- r
		return discord.Receipt{Message: 1, Confirmed: true}, nil
	})
	return <-responses
}

var start = Route{Room: match.RoomID{Guild: 1, Channel: 2}, Move: func(s *match.Step) (match.Answer, error) { return s.Start(match.Plan{}, "") }}

func TestAPanicEndsOneRequestAndChangesNothing(t *testing.T) {
	var log bytes.Buffer
	e := unplugged(t, &log, map[string]Route{
		"start": start,
		"move": {Room: start.Room, Move: func(s *match.Step) (match.Answer, error) {
			_, _ = start.Move(s)
			panic("in a move")
		}},
		"query": {Query: func(context.Context) (discord.Response, error) { panic("in a query") }},
	})
	for _, where := range []string{"move", "query"} {
		if m := e.ask(where).Message; !m.Private || m.Content != e.Texts.For(i18n.English).Trouble() {
			t.Errorf("the member got %+v", m)
		}
		if !strings.Contains(log.String(), "in a "+where) || !strings.Contains(log.String(), "engine_test.go") {
			t.Errorf("the log lacks the panic in a %s:\n%s", where, &log)
		}
	}
	if m := e.ask("start").Message; m.Private {
		t.Errorf("the next start got %q", m.Content)
	}
}

func TestAnIdleGameHoldsNoMemory(t *testing.T) {
	e := unplugged(t, io.Discard, map[string]Route{"start": start})
	e.ask("start")
	testkit.Eventually(t, "the queue ends", func() bool {
		e.queues.mu.Lock()
		defer e.queues.mu.Unlock()
		return len(e.queues.byRoom) == 0
	})
	if !e.ask("start").Message.Private {
		t.Error("the game went with its queue")
	}
}

func TestAnInteractionsAgeAllowsForAWrongClock(t *testing.T) {
	for _, wrong := range []time.Duration{0, -time.Hour, 2 * time.Second, time.Hour} {
		var a ages
		sent := time.Now().Truncate(time.Millisecond)
		if first := idAt(sent); a.of(first, sent.Add(wrong)) >= deferAfter {
			a.accepted(first, sent.Add(wrong))
		}
		for _, delay := range []time.Duration{0, 9 * time.Second} {
			if got := a.of(idAt(sent), sent.Add(wrong+delay)); got != delay {
				t.Errorf("with a clock %v ahead, a delay of %v seems to be %v", wrong, delay, got)
			}
		}
	}
}
