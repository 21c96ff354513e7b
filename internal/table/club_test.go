package table_test

import (
	"errors"
	"fmt"
	"path/filepath"
	"testing"
	"time"

	"memorybot/game"
	"memorybot/internal/discord"
	"memorybot/internal/mirror"
	"memorybot/internal/table"
	"memorybot/storage"
)

const (
	guild       storage.GuildID = 100
	revealDelay                 = 3 * time.Second
	turnTimeout                 = time.Minute
)

var (
	ada  = table.Caller{ID: 11, Name: "Ada", Guild: guild}
	bea  = table.Caller{ID: 12, Name: "Bea", Guild: guild}
	cato = table.Caller{ID: 13, Name: "Cato", Guild: guild}
	noon = time.Date(2026, time.March, 10, 12, 0, 0, 0, time.UTC)
)

type action func(*table.Step) (table.Answer, error)

// club plays one room of a real store by a clock that the test moves. Every
// call to Discord succeeds at once, unless holding is set.
type club struct {
	t     testing.TB
	store *storage.Store
	room  storage.RoomID

	now, due time.Time
	holding  bool
	calls    []table.Call
	serial   int
	shown    table.Scene // by the latest call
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
func (c *club) try(caller table.Caller, act action) (answer table.Answer, cause table.Cause) {
	c.t.Helper()
	c.serial++
	caller.Token, caller.Channel, caller.Locale = discord.Token(fmt.Sprint("token-", c.serial)), c.room.Channel, "en-US"
	own := func(table.ID, mirror.Ticket) bool { return true }
	err := c.store.Update(c.t.Context(), c.room, func(tx *storage.Tx) error {
		stored, err := tx.Room()
		if err != nil {
			return err
		}
		s := &table.Step{Tx: tx, Now: c.now, TurnTimeout: turnTimeout, Caller: caller}
		s.Luck = table.Luck{Table: table.ID(c.serial), Deal: game.Seed{byte(c.serial)}, Memory: game.Seed{1}}
		if s.Room, err = table.Decode(stored); err != nil {
			return err
		}
		if s.Settings, err = tx.Settings(caller.Guild); err != nil {
			return err
		}
		s.Settings.RevealDelay = revealDelay
		c.deliver(s)
		if err := s.Advance(own); err != nil {
			return err
		}
		answer, err = act(s)
		if refusal, refused := errors.AsType[*table.Refusal](err); refused {
			cause = refusal.Cause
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

func (c *club) deliver(s *table.Step) {
	if c.holding {
		return
	}
	for _, call := range c.calls {
		report := mirror.Report{Job: call.Job, Verdict: mirror.Landed, At: c.now}
		if call.Action == mirror.Post {
			report.Found = discord.MessageID(call.Ticket)
		}
		if call.Action == mirror.Paint {
			c.shown = call.Scene
		}
		s.Table(call.Table).Settle(report)
	}
	c.calls = nil
}

func (c *club) do(caller table.Caller, act action) table.Answer {
	c.t.Helper()
	answer, cause := c.try(caller, act)
	if cause != 0 {
		c.t.Fatalf("%s was refused with cause %d", caller.Name, cause)
	}
	c.wait(0)
	return answer
}

func (c *club) refused(caller table.Caller, act action, want table.Cause) {
	c.t.Helper()
	if _, got := c.try(caller, act); got != want {
		c.t.Fatalf("%s got cause %d, want %d", caller.Name, got, want)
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
		c.try(table.Caller{Guild: c.room.Guild}, func(*table.Step) (table.Answer, error) { return table.Answer{}, nil })
	}
}

func start(setup table.Setup) action {
	setup.Size = game.Size{Rows: 3, Cols: 4}
	return func(s *table.Step) (table.Answer, error) { return s.Start(setup, "Rival") }
}

// at acts on the table that was shown last.
func (c *club) at(act func(*table.Step, table.ID) (table.Answer, error)) action {
	id := c.shown.ID
	return func(s *table.Step) (table.Answer, error) { return act(s, id) }
}

func pick(cards ...game.Card) action {
	return func(s *table.Step) (table.Answer, error) {
		return s.Type(func(game.Size) ([]game.Card, error) { return cards, nil })
	}
}

func (c *club) versus(players ...table.Caller) {
	c.t.Helper()
	c.do(players[0], start(table.Setup{Mode: table.Versus}))
	for _, p := range players[1:] {
		c.do(p, c.at((*table.Step).Join))
	}
	c.do(players[0], c.at((*table.Step).Begin))
}

// flip turns the card that a perfect memory would.
func (c *club) flip(caller table.Caller) {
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

func (c *club) finish(caller table.Caller) {
	c.t.Helper()
	for !c.shown.View.Over() {
		c.flip(caller)
	}
	clear(c.faces)
}

func (c *club) miss(caller table.Caller) {
	c.t.Helper()
	for len(c.shown.View.Showing) == 0 {
		c.flip(caller)
	}
}

func (c *club) stats(in storage.GuildID, who table.Caller) storage.Stats {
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
