package msgsync

import (
	"fmt"
	"slices"
	"time"

	"memorybot/internal/discord"
)

// world is a Set, the processes that serve it, and a model of Discord.
type world struct {
	set  Set
	now  time.Time
	next time.Time
	// flights are calls that are stored as begun. Each process's first is on the wire.
	flights []*flight

	messages map[discord.MessageID]*shown
	tokens   map[discord.Token]discord.MessageID // of answered interactions
	issued   int
	calls    []Action
}

type shown struct {
	revision Revision
	deleted  bool
	refusal  bool // a private answer that is none of the game's
}

type flight struct {
	Job
	process int
	began   time.Time
	dead    bool // its process no longer waits for it, but the request may still arrive
	report  *Report
}

func (f *flight) answers() bool { return f.Action == Post || f.Action == Update }

func newWorld() *world {
	return &world{
		now:      time.Date(2026, time.March, 1, 12, 0, 0, 0, time.UTC),
		messages: map[discord.MessageID]*shown{},
		tokens:   map[discord.Token]discord.MessageID{},
	}
}

func (w *world) token() discord.Token {
	w.issued++
	return discord.Token(fmt.Sprint("token-", w.issued))
}

// step is one transaction of a process.
func (w *world) step(process int, change func() []Job) {
	own := func(t Ticket) bool {
		return slices.ContainsFunc(w.flights, func(f *flight) bool { return f.Ticket == t && f.process == process && !f.dead })
	}
	w.set.Expire(w.now, own)
	var jobs, planned []Job
	if change != nil {
		jobs = change()
	}
	planned, w.next = w.set.Plan(w.now, own)
	for _, job := range append(jobs, planned...) {
		w.flights = append(w.flights, &flight{Job: job, process: process, began: w.now})
	}
}

func (w *world) post(process int, linger time.Duration) {
	w.step(process, func() []Job { return []Job{w.set.Post(w.token(), linger, w.now)} })
}

func (w *world) press(process int, id discord.MessageID) {
	w.step(process, func() []Job { return []Job{w.set.Press(id, w.token(), w.now)} })
}

func (w *world) touch() { w.step(0, func() []Job { w.set.Touch(); return nil }) }

// ready lists the flights that can go on: a queue shows one picture at a time.
func (w *world) ready() []*flight {
	var ready []*flight
	busy := map[int]bool{}
	for _, f := range w.flights {
		if f.dead || !f.Action.Shows() || !busy[f.process] {
			ready = append(ready, f)
		}
		busy[f.process] = busy[f.process] || f.Action.Shows() && !f.dead
	}
	return ready
}

// apply is Discord receiving a call.
func (w *world) apply(f *flight) Report {
	w.calls = append(w.calls, f.Action)
	r := Report{Job: f.Job, Verdict: Landed, Found: f.Message}
	switch {
	case f.answers() && w.tokens[f.Token] != 0:
		return Report{Job: f.Job, Verdict: Unsure} // as the engine reads "already answered"
	case f.Action == Post:
		r.Found = discord.MessageID(len(w.messages) + 1)
		w.messages[r.Found] = new(shown)
	case f.Action != Update:
		var known bool
		if r.Found, known = w.tokens[f.Token]; !known {
			return Report{Job: f.Job, Verdict: map[bool]Verdict{true: Forbidden, false: Disowned}[f.Token == ""]}
		}
	}
	m := w.messages[r.Found]
	if m.deleted {
		return Report{Job: f.Job, Verdict: Gone}
	}
	w.tokens[f.Token], r.FoundPrivate = r.Found, (m.refusal || w.set.Private) && f.Action == Locate
	m.deleted = f.Action == Delete
	if f.Action.Shows() {
		m.revision = f.Revision
	}
	return r
}

// finish ends a flight, and stores its report if its process lives.
func (w *world) finish(f *flight, r Report) {
	w.flights = slices.DeleteFunc(w.flights, func(other *flight) bool { return other == f })
	if !f.dead {
		r.At = w.now
		w.step(f.process, func() []Job { w.set.Settle(r); return nil })
	}
}

// hold tells a paint to wait for its turn.
func (w *world) hold(f *flight, wait time.Duration) {
	w.finish(f, Report{Job: f.Job, Verdict: Held, RetryAfter: wait})
}

// refuse is another replica answering a call's interaction first.
func (w *world) refuse(f *flight) {
	id := discord.MessageID(len(w.messages) + 1)
	w.messages[id], w.tokens[f.Token] = &shown{refusal: true}, id
}

// hand reports an answer as left with Discord, which may still take it or not.
func (w *world) hand(f *flight) {
	f.dead = true
	w.step(f.process, func() []Job { w.set.Settle(Report{Job: f.Job, Verdict: Handed, At: w.now}); return nil })
}

// land lets every call succeed, without time passing.
func (w *world) land() {
	for len(w.flights) > 0 {
		f := w.flights[0]
		if f.report == nil {
			f.report = new(w.apply(f))
		}
		w.finish(f, *f.report)
	}
}

func (w *world) wait(d time.Duration) {
	w.now = w.now.Add(d)
	w.step(0, nil)
}

// settle runs until the Set asks for nothing more, and reports whether it came to that.
func (w *world) settle() bool {
	for range 100 {
		if w.land(); w.next.IsZero() {
			return true
		}
		w.wait(max(w.next.Sub(w.now), 0))
	}
	return false
}

func (w *world) standing() []discord.MessageID {
	var ids []discord.MessageID
	for id, m := range w.messages {
		if !m.deleted && !m.refusal {
			ids = append(ids, id)
		}
	}
	slices.Sort(ids)
	return ids
}
