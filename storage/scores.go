package storage

import (
	"context"
	"time"

	"memorybot/game"
	"memorybot/internal/records"
	"memorybot/internal/scores"
)

type (
	// GuildID is a Discord server. Zero stands for every direct message.
	GuildID = records.GuildID
	// ChannelID is a Discord channel, thread or direct message.
	ChannelID = records.ChannelID
	// Person is a user's ID and Name.
	Person = scores.Person
	// Query chooses a leaderboard. The zero Query is by points, for all time, on all sizes.
	Query = scores.Query
	// Cursor is a place in a leaderboard.
	Cursor = scores.Cursor
	// Page has Rows, the caller's Own row, the Total of players, and the Previous and Next cursors.
	Page = scores.Page
	// Row is a Person with a Rank and a Score.
	Row = scores.Row
)

// What a [Query] can rank by.
const (
	ByPoints = scores.ByPoints
	ByRating = scores.ByRating
	ByPar    = scores.ByPar
	ByDaily  = scores.ByDaily
	ByStreak = scores.ByStreak
	ByLeague = scores.ByLeague
	ByEvents = scores.ByEvents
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
