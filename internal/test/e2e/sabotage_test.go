package e2e

import (
	"context"
	"net/http"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"memorybot/internal/fakediscord"
)

// sabotage is a fault that strikes a number of calls.
type sabotage struct {
	p    *party
	want int

	mu      sync.Mutex
	strikes []time.Time
}

// sabotage makes the next n calls on these routes, in the party's channel, go wrong.
func (p *party) sabotage(n int, fault fakediscord.Fault, routes ...fakediscord.Route) *sabotage {
	s := &sabotage{p: p, want: n}
	p.Intercept(func(call fakediscord.Call) fakediscord.Fault {
		s.mu.Lock()
		defer s.mu.Unlock()
		if call.Channel != p.here || !slices.Contains(routes, call.Route) || len(s.strikes) == n {
			return fakediscord.Fault{}
		}
		s.strikes = append(s.strikes, p.Clock.Now())
		return fault
	})
	return s
}

func (s *sabotage) awaitStrikes() (times []time.Time) {
	s.p.t.Helper()
	s.p.Poll("the fault has struck", func() bool {
		s.mu.Lock()
		defer s.mu.Unlock()
		times = slices.Clone(s.strikes)
		return len(times) == s.want
	})
	return times
}

// onCalls lets fate decide each call on a route, counted from 1.
func (p *party) onCalls(route fakediscord.Route, fate func(n int32) fakediscord.Fault) {
	var calls atomic.Int32
	p.Intercept(func(call fakediscord.Call) fakediscord.Fault {
		if call.Route != route {
			return fakediscord.Fault{}
		}
		return fate(calls.Add(1))
	})
}

// heldEdit is one edit that is kept on its way to the channel.
type heldEdit struct {
	p            *party
	release      func()
	held, served atomic.Bool
}

// holdNextEdit holds up the bot's next edit in the party's channel until release.
func (p *party) holdNextEdit() *heldEdit {
	released, release := context.WithCancel(p.t.Context())
	h := &heldEdit{p: p, release: release}
	p.Intercept(func(call fakediscord.Call) fakediscord.Fault {
		if call.Channel == p.here && call.Route == fakediscord.EditByToken && !h.held.Swap(true) {
			<-released.Done()
			// A request's context ends once it has been served.
			context.AfterFunc(call.Context, func() { h.served.Store(true) })
		}
		return fakediscord.Fault{}
	})
	return h
}

func (h *heldEdit) awaitHeld() {
	h.p.t.Helper()
	h.p.Poll("the edit is held up", h.held.Load)
}

func (h *heldEdit) awaitServed() {
	h.p.t.Helper()
	h.p.Poll("the stand-in has served the held edit", h.served.Load)
}

// slowAnswers delays every first answer on its way to the channel.
func (p *party) slowAnswers(lag time.Duration) {
	p.Intercept(func(call fakediscord.Call) fakediscord.Fault {
		if call.Route == fakediscord.Callback {
			return fakediscord.Fault{Delay: lag}
		}
		return fakediscord.Fault{}
	})
}

// failCleanup fails the bot's edits and deletions until Intercept(nil).
func (p *party) failCleanup() {
	p.Intercept(func(call fakediscord.Call) fakediscord.Fault {
		if call.Route == fakediscord.EditByToken || call.Route == fakediscord.DeleteByToken {
			return fakediscord.Fault{Status: http.StatusServiceUnavailable}
		}
		return fakediscord.Fault{}
	})
}
