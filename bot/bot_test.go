package bot

import (
	"bytes"
	"context"
	"log/slog"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"memorybot/internal/discord"
	"memorybot/internal/match"
	"memorybot/internal/ui/commands"
	"memorybot/storage"
)

// unplugged is a bot that gets its interactions from the test. Nothing listens
// at its address, so the answers are all that it can send.
func unplugged(t *testing.T, log *slog.Logger) *Bot {
	store, err := storage.Open(t.Context(), filepath.Join(t.TempDir(), "memory.db"), storage.Options{})
	if err != nil {
		t.Fatal(err)
	}
	b, err := New(store, Options{Token: "unused", APIURL: "http://127.0.0.1:0", Logger: log})
	if err != nil {
		t.Fatal(err)
	}
	b.tasks.open()
	t.Cleanup(func() {
		b.drain()
		store.Close()
	})
	return b
}

func command(id discord.InteractionID, name string) *discord.Interaction {
	return &discord.Interaction{
		ID: id + discord.InteractionID(time.Since(discord.InteractionID(0).Time()).Milliseconds()<<22), Token: "token", Kind: discord.KindCommand, Command: name, Received: time.Now(),
		Guild: 1, Channel: 2, User: discord.User{ID: 3, Name: "Ada"},
	}
}

func recorder() (discord.Responder, <-chan discord.Response) {
	responses := make(chan discord.Response, 1)
	return func(_ context.Context, r discord.Response) (discord.Receipt, error) {
		responses <- r
		return discord.Receipt{Message: 1, Confirmed: true}, nil
	}, responses
}

func (b *Bot) ask(in *discord.Interaction) discord.Message {
	respond, responses := recorder()
	b.receive(in, respond)
	return (<-responses).Message
}

func TestAPanicEndsOneInteractionAndChangesNothing(t *testing.T) {
	var log bytes.Buffer
	b := unplugged(t, slog.New(slog.NewTextHandler(&log, nil)))
	respond, responses := recorder()
	x := &exchange{Interaction: command(1, commands.Start), bot: b, respond: respond, sent: time.Now()}
	b.lanes.submit(channelRoom(x.Interaction), request{x, posts(func(s *match.Step) (match.Answer, error) {
		_, _ = start(x).move(s)
		panic("in a move")
	})})
	inMove := (<-responses).Message
	b.serve(t.Context(), &exchange{Interaction: command(2, commands.Help), bot: b, respond: respond, sent: time.Now()},
		func(context.Context, *exchange) (discord.Response, error) { panic("in a query") })

	for _, m := range []discord.Message{inMove, (<-responses).Message} {
		if !m.Private || m.Content != x.say().Trouble() {
			t.Errorf("the member got %+v", m)
		}
	}
	for _, want := range []string{"in a move", "in a query", "bot_test.go"} {
		if !strings.Contains(log.String(), want) {
			t.Errorf("the log lacks %q:\n%s", want, &log)
		}
	}
	if m := b.ask(command(3, commands.Start)); m.Private {
		t.Errorf("the next start got %q", m.Content)
	}
}

func TestAnIdleGameHoldsNoMemory(t *testing.T) {
	b := unplugged(t, nil)
	b.ask(command(1, commands.Start))
	for deadline := time.Now().Add(time.Minute); ; time.Sleep(10 * time.Millisecond) {
		b.lanes.mu.Lock()
		busy := len(b.lanes.byRoom)
		b.lanes.mu.Unlock()
		if busy == 0 {
			break
		}
		if time.Now().After(deadline) {
			t.Fatal("the lane never ended")
		}
	}
	if m := b.ask(command(2, commands.Start)); !m.Private {
		t.Error("the game went with its lane")
	}
}

func TestNewRefusesBadOptions(t *testing.T) {
	store := unplugged(t, nil).store
	for cause, options := range map[string]Options{
		"token":     {},
		"negative":  {Token: "unused", RevealDelay: -time.Second},
		"transport": {Token: "unused", Transport: 9},
	} {
		if _, err := New(store, options); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want an error that names the %s", err, cause)
		}
	}
}
