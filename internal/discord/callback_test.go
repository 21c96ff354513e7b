package discord

import (
	"errors"
	"net/http"
	"sync/atomic"
	"testing"
	"time"

	"memorybot/internal/fakediscord"
)

func TestACallbackSurvivesOneFault(t *testing.T) {
	t.Parallel()
	for name, fault := range map[string]fakediscord.Fault{
		"500":                         {Status: 500},
		"502 after taking effect":     {Status: 502, After: true},
		"429":                         {Status: 429, RetryAfter: 100 * time.Millisecond},
		"429 in HTML":                 {Status: 429, Body: "<html>Slow down</html>"},
		"dropped":                     {Drop: true},
		"dropped after taking effect": {Drop: true, After: true},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			f := newFixture(t, fakediscord.Options{})
			f.connectGateway()
			var failed atomic.Bool
			f.discord.Intercept(func(call fakediscord.Call) fakediscord.Fault {
				if call.Route == fakediscord.Callback && !failed.Swap(true) {
					return fault
				}
				return fakediscord.Fault{}
			})
			_, receipt, answer := f.answer(f.start(), Response{Kind: Reply, Message: testBoard(), NeedID: true})
			want := Receipt{Message: MessageID(answer.ID), Confirmed: true}
			if fault.After {
				want = Receipt{}
			}
			if receipt != want || len(f.channel.History()) != 1 {
				t.Errorf("got %+v, want %+v, with %d messages", receipt, want, len(f.channel.History()))
			}
		})
	}
}

func TestAFailedCallbackSaysWhetherItMayHaveLanded(t *testing.T) {
	t.Parallel()
	late := scripted{404, `{"code":10062}`}
	for name, c := range map[string]struct {
		age      time.Duration
		script   []scripted
		noEffect bool
		is       error
	}{
		"too late":                   {0, []scripted{late}, true, ErrUnknownInteraction},
		"answered by another":        {0, []scripted{{400, `{"code":40060}`}}, true, ErrAlreadyAnswered},
		"limited past the deadline":  {0, []scripted{{429, `{"retry_after":10}`}}, true, nil},
		"failed, then too late":      {0, []scripted{{502, ""}, late}, false, nil},
		"failed with no time to try": {AnswerWindow, []scripted{{502, ""}}, false, nil},
	} {
		t.Run(name, func(t *testing.T) {
			var calls atomic.Int64
			client, _ := clientOf(t, func(w http.ResponseWriter, r *http.Request) {
				c.script[min(int(calls.Add(1)), len(c.script))-1].ServeHTTP(w, r)
			})
			in := &Interaction{ID: 1, Token: testCallToken, Received: time.Now().Add(-c.age)}
			_, err := client.respond(t.Context(), in, Response{Kind: DeferUpdate})
			if err == nil || NoEffect(err) != c.noEffect || c.is != nil && !errors.Is(err, c.is) || int(calls.Load()) != len(c.script) {
				t.Errorf("after %d calls: %v (no effect: %t)", calls.Load(), err, NoEffect(err))
			}
		})
	}
}
