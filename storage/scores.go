package storage

import (
	"context"
	"time"

	"memorybot/game"
	"memorybot/internal/records"
	"memorybot/internal/scores"
)

// The names of a leaderboard's parts. Package internal/scores describes their fields.
type (
	GuildID   = records.GuildID
	ChannelID = records.ChannelID
	Person    = scores.Person
	Query     = scores.Query
	Cursor    = scores.Cursor
	Page      = scores.Page
	Row       = scores.Row
)

// What a [Query] can rank by.
const (
	ByPoints = scores.ByPoints
	ByRating = scores.ByRating
	ByPar    = scores.ByPar
	ByDaily  = scores.ByDaily
	ByStreak = scores.ByStreak
	ByLeague = scores.ByLeague
)

// RoomID names a channel in which people play.
type RoomID struct {
	Guild   GuildID
	Channel ChannelID
}

// Tx is one transaction. It is valid only during the callback that received it.
type Tx struct{ w records.Writer }

// Update runs fn in a transaction on the scores of a room's server, and returns nil only
// once the changes are durable. If fn fails, nothing changes. fn may run more than once and
// on another goroutine, so it must do no I/O, call no method of the Store, and set its results afresh.
func (s *Store) Update(ctx context.Context, room RoomID, fn func(*Tx) error) error {
	return s.db.Update(ctx, scores.Lock(records.Key{Guild: room.Guild}), nil, func(w records.Writer) error { return fn(&Tx{w}) })
}

// AddPoint gives a person the point for one pair.
func (tx *Tx) AddPoint(guild GuildID, who Person, size game.Size, now time.Time) error {
	return scores.AddPoint(tx.w, guild, who, size, now)
}

// Page reads up to ten rows of a leaderboard, and the caller's own. The empty cursor is the top.
func (s *Store) Page(ctx context.Context, guild GuildID, q Query, at Cursor, caller game.Player, now time.Time) (Page, error) {
	return scores.ReadPage(ctx, s.db, guild, q, at, caller, now)
}
