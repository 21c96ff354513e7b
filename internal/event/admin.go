package event

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"memorybot/internal/deck"
	"memorybot/internal/match"
	"memorybot/internal/race"
	"memorybot/internal/records"
	"memorybot/internal/settings"
)

// Stored is an event with its key.
type Stored = records.Record[Event]

// The ways in which an admin's change can fail.
var (
	ErrFull      = errors.New("the server has all the events that it may have")
	ErrNameTaken = errors.New("another event has that name")
	ErrUnknown   = errors.New("there is no such event")
)

// List returns a server's events, oldest first.
func List(r records.Reader, guild records.GuildID) ([]Stored, error) {
	all, err := Records.Scan(r, ofServer(guild))
	return slices.DeleteFunc(all, func(e Stored) bool { return e.Damaged }), err
}

// Named finds an event whatever the letter case and the spaces, or fails with [ErrUnknown].
func Named(all []Stored, name string) (Stored, error) {
	if i := slices.IndexFunc(all, func(e Stored) bool { return deck.Plain(e.Value.Name) == deck.Plain(deck.Tidy(name)) }); i >= 0 {
		return all[i], nil
	}
	return Stored{}, ErrUnknown
}

func hold(w records.Writer, guild records.GuildID) ([]Stored, error) {
	if err := w.Lock(Records.LockOf(records.Key{Guild: guild})); err != nil {
		return nil, err
	}
	return List(w, guild)
}

// Add stores an event. It takes the place of a namesake only if that would never start again.
func Add(ctx context.Context, db records.DB, key records.Key, e Event, zone *time.Location) error {
	e.Day, e.Due = e.Starts.First, records.InstantOf(e.Starts.On(e.Starts.First, zone))
	return Records.Update(ctx, db, key, func(w records.Writer) error {
		all, err := List(w, key.Guild)
		switch namesake, _ := Named(all, e.Name); {
		case err != nil, namesake.Key == key: // Discord has delivered the command twice
			return err
		case namesake.Found && !namesake.Value.Paused() && namesake.Value.Day != 0:
			return ErrNameTaken
		case !namesake.Found && len(all) >= MaxEvents:
			return ErrFull
		default:
			return cmp.Or(Records.Drop(w, namesake), Records.Put(w, key, e))
		}
	})
}

// Remove deletes an event, and ends its evening if one is under way.
func Remove(ctx context.Context, db records.DB, key records.Key, now time.Time) (removed Event, err error) {
	err = change(ctx, db, key, func(w records.Writer, e Stored) error {
		if removed = e.Value; !removed.Running() {
			return Records.Drop(w, e)
		}
		return cmp.Or(Records.Drop(w, e), match.Amend(w, roomOf(e), now, func(s *match.Step) error {
			race.Conclude(s, removed.latestRound())
			return nil
		}))
	})
	return removed, err
}

// Resume lets an event that is paused go on with its next start.
func Resume(ctx context.Context, db records.DB, key records.Key, now time.Time) error {
	return change(ctx, db, key, func(w records.Writer, stored Stored) error {
		e := &stored.Value
		server, err := settings.Of(w, key.Guild)
		if err != nil || !e.Paused() {
			return err
		}
		for e.Day != 0 && e.Starts.On(e.Day, server.Zone()).Before(now) {
			e.Day = e.Starts.After(e.Day)
		}
		e.Unplayed, e.Problem = 0, Fine
		return wake(w, stored)
	})
}

func change(ctx context.Context, db records.DB, key records.Key, fn func(records.Writer, Stored) error) error {
	return Records.Update(ctx, db, key, func(w records.Writer) error {
		e, err := Records.Find(w, key)
		if err != nil || !e.Sound() {
			return cmp.Or(err, ErrUnknown)
		}
		return fn(w, e)
	})
}

func roomOf(e Stored) match.RoomID { return match.RoomID{Guild: e.Key.Guild, Channel: e.Value.Channel} }
