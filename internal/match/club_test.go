package match_test

import (
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"memorybot/game"
	"memorybot/internal/discord"
	"memorybot/internal/match"
	"memorybot/internal/msgsync"
	"memorybot/internal/ui/i18n"
	"memorybot/storage"
)

const (
	guild       storage.GuildID = 100
	revealDelay                 = 3 * time.Second
	turnTimeout                 = time.Minute
)

var (
	ada  = match.Caller{ID: 11, Name: "Ada", Guild: guild}
	bea  = match.Caller{ID: 12, Name: "Bea", Guild: guild}
	cato = match.Caller{ID: 13, Name: "Cato", Guild: guild}
	noon = time.Date(2026, time.March, 10, 12, 0, 0, 0, time.UTC)
)

type action func(*match.Step) (match.Answer, error)

// club plays one room of a real store by a clock that the test moves. Every
// call to Discord succeeds at once, unless holding is set.
type club struct {
	t     testing.TB
	store *storage.Store
	room  storage.RoomID

	now, due time.Time
	holding  bool
	calls    []match.Call
	serial   int
	shown    match.Scene // by the latest call
	faces    map[game.Card]game.Face
}

func newClub(t testing.TB) *club { return openClub(t, filepath.Join(t.TempDir(), "memory.db")) }

func openClub(t testing.TB, path string) *club {
	store, err := storage.Open(t.Context(), path, storage.Options{})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { store.Close() })
	return (&club{t: t, store: store, now: noon}).in(storage.RoomID{Guild: guild, Channel: 1})
}

func (c *club) in(room storage.RoomID) *club {
	return &club{t: c.t, store: c.store, room: room, now: c.now, serial: c.serial, faces: map[game.Card]game.Face{}}
}

// try runs one step, and returns the cause of its refusal or zero.
func (c *club) try(caller match.Caller, act action) (answer match.Answer, cause string) {
	c.t.Helper()
	c.serial++
	caller.Token, caller.Channel, caller.Locale = discord.Token(fmt.Sprint("token-", c.serial)), c.room.Channel, "en-US"
	own := func(match.ID, msgsync.Ticket) bool { return true }
	err := c.store.Update(c.t.Context(), c.room, func(tx *storage.Tx) error {
		stored, err := tx.Room()
		if err != nil {
			return err
		}
		s := &match.Step{Tx: tx, Now: c.now, Caller: caller}
		s.Luck = match.Luck{Table: match.ID(c.serial), Deal: game.Seed{byte(c.serial)}, Memory: game.Seed{1}}
		if s.Room, err = match.Decode(stored); err != nil {
			return err
		}
		if s.Settings, err = tx.Settings(caller.Guild); err != nil {
			return err
		}
		s.Pace = match.Pace{RevealDelay: revealDelay, TurnTimeout: turnTimeout}
		c.deliver(s)
		if err := s.Advance(own); err != nil {
			return err
		}
		answer, err = act(s)
		if refusal, refused := errors.AsType[*i18n.Refusal](err); refused {
			cause = refusal.Error()
		} else if err != nil {
			return err
		}
		if answer.Table != nil {
			call, _ := answer.Table.Call(answer.Job)
			c.calls, c.shown = append(c.calls, call), call.Scene
		}
		calls, due, err := s.Save(own)
		c.calls, c.due = append(c.calls, calls...), due
		return err
	})
	if err != nil {
		c.t.Fatal(err)
	}
	return answer, cause
}

func (c *club) deliver(s *match.Step) {
	if c.holding {
		return
	}
	for _, call := range c.calls {
		report := msgsync.Report{Job: call.Job, Verdict: msgsync.Landed, At: c.now}
		if call.Action == msgsync.Post {
			report.Found = discord.MessageID(call.Ticket)
		}
		if call.Action == msgsync.Paint {
			c.shown = call.Scene
		}
		s.Table(call.Table).Settle(report)
	}
	c.calls = nil
}

func (c *club) do(caller match.Caller, act action) match.Answer {
	c.t.Helper()
	answer, cause := c.try(caller, act)
	if cause != "" {
		c.t.Fatalf("%s was refused with %q", caller.Name, cause)
	}
	c.wait(0)
	return answer
}

func (c *club) refused(caller match.Caller, act action, want string) {
	c.t.Helper()
	if _, got := c.try(caller, act); !strings.Contains(got, want) {
		c.t.Fatalf("%s got %q, want %q", caller.Name, got, want)
	}
}

// wait lets time pass, with a step only where the room asked for one.
func (c *club) wait(d time.Duration) {
	c.t.Helper()
	end := c.now.Add(d)
	for {
		if len(c.calls) == 0 || c.holding {
			if c.due.IsZero() || c.due.After(end) {
				c.now = end
				return
			}
			c.now = c.due
		}
		c.try(match.Caller{Guild: c.room.Guild}, func(*match.Step) (match.Answer, error) { return match.Answer{}, nil })
	}
}

func start(setup match.Setup) action {
	setup.Size = game.Size{Rows: 3, Cols: 4}
	return func(s *match.Step) (match.Answer, error) { return s.Start(setup, "Rival") }
}

// at acts on the table that was shown last.
func (c *club) at(act func(*match.Step, match.ID) (match.Answer, error)) action {
	id := c.shown.ID
	return func(s *match.Step) (match.Answer, error) { return act(s, id) }
}

func pick(cards ...game.Card) action {
	return func(s *match.Step) (match.Answer, error) {
		return s.Type(func(game.Size) ([]game.Card, error) { return cards, nil })
	}
}

func (c *club) versus(players ...match.Caller) {
	c.t.Helper()
	c.do(players[0], start(match.Setup{Mode: match.Versus}))
	for _, p := range players[1:] {
		c.do(p, c.at((*match.Step).Join))
	}
	c.do(players[0], c.at((*match.Step).Begin))
}

// flip turns the card that a perfect memory would.
func (c *club) flip(caller match.Caller) {
	c.t.Helper()
	view := c.shown.View
	first, firstUp := view.First()
	var known, unseen []game.Card
	for _, cell := range view.Cells {
		if cell.State == game.Found || cell.State == game.Gone || firstUp && cell.Card == first {
			continue
		}
		face, seen := c.faces[cell.Card]
		if !seen {
			unseen = append(unseen, cell.Card)
		}
		for other, otherFace := range c.faces {
			if seen && other != cell.Card && face == otherFace && (!firstUp || other == first) {
				known = append(known, cell.Card)
			}
		}
	}
	card := append(known, unseen...)[0]
	c.do(caller, pick(card))
	c.faces[card] = c.shown.View.At(card).Face
}

func (c *club) finish(caller match.Caller) {
	c.t.Helper()
	for !c.shown.View.Over() {
		c.flip(caller)
	}
	clear(c.faces)
}

func (c *club) miss(caller match.Caller) {
	c.t.Helper()
	for len(c.shown.View.Showing) == 0 {
		c.flip(caller)
	}
}

func (c *club) stats(in storage.GuildID, who match.Caller) storage.Stats {
	c.t.Helper()
	stats, err := c.store.Stats(c.t.Context(), in, who.ID, c.now)
	if err != nil {
		c.t.Fatal(err)
	}
	return stats
}

func (c *club) stored() storage.Room {
	c.t.Helper()
	room, err := c.store.Room(c.t.Context(), c.room)
	if err != nil {
		c.t.Fatal(err)
	}
	return room
}

func expect[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Fatalf("%s: got %v, want %v", what, got, want)
	}
}
