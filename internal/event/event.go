// Package event runs a server's game nights: races that the bot posts at set times.
//
// Each post is claimed in the store before it is made, in the transaction that
// opens its round. So any process can take over at any point, and none posts twice.
package event

import (
	"cmp"
	"time"

	"memorybot/game"
	"memorybot/internal/calendar"
	"memorybot/internal/cards"
	"memorybot/internal/clock"
	"memorybot/internal/discord"
	"memorybot/internal/event/when"
	"memorybot/internal/i18n"
	"memorybot/internal/match"
	"memorybot/internal/race"
	"memorybot/internal/records"
	"memorybot/internal/records/kv"
	"memorybot/internal/settings"
)

// The limits of an event.
const (
	MaxEvents = 10
	MaxRounds = 10
	MaxLength = 7 * clock.Day
	// MaxUnplayed is how many starts in a row may find no player. Discord forbids posts that only keep a server active.
	MaxUnplayed = 3
)

// ID tells an event from its server's others. It is that of the interaction that added it.
type ID uint64

// Event is what an admin chose, and how far the bot has got.
type Event struct {
	Name    string            `cbor:"1,keyasint"`
	Channel records.ChannelID `cbor:"2,keyasint"`
	Parent  records.ChannelID `cbor:"3,keyasint,omitempty"` // of a thread
	Role    discord.RoleID    `cbor:"4,keyasint,omitempty"`
	Locale  i18n.Locale       `cbor:"5,keyasint,omitempty"` // the server's own, when it was added
	Starts  when.Starts       `cbor:"6,keyasint"`
	Rounds  int               `cbor:"7,keyasint"`
	Length  time.Duration     `cbor:"8,keyasint"` // of each
	// What these leave open follows the server's settings at each start.
	Size   game.Size    `cbor:"9,keyasint,omitzero"`
	Deck   string       `cbor:"10,keyasint,omitempty"`
	Lesson cards.Lesson `cbor:"11,keyasint,omitzero"`

	Day      calendar.Day    `cbor:"12,keyasint,omitempty"` // of the start that is next or under way; zero if none is left
	Tonight  tonight         `cbor:"13,keyasint,omitzero"`
	Unplayed int             `cbor:"14,keyasint,omitempty"` // starts in a row
	Problem  Problem         `cbor:"15,keyasint,omitempty"` // with the last post
	Due      records.Instant `cbor:"16,keyasint,omitempty"` // zero is never
	// Rezoned is when the server's zone last changed. A start that this put in the past has not been waiting in line.
	Rezoned records.Instant `cbor:"17,keyasint,omitempty"`
}

// tonight is how far one start has come.
type tonight struct {
	Round   match.ID        `cbor:"1,keyasint,omitempty"` // the latest that has been posted
	Break   records.Instant `cbor:"2,keyasint,omitempty"` // when the one after that is due
	Claim   claim           `cbor:"3,keyasint,omitzero"`
	Failing records.Instant `cbor:"4,keyasint,omitempty"` // since when its post has been
}

// claim is a round whose post may have been sent, and is not known to have landed.
type claim struct {
	Round match.ID        `cbor:"1,keyasint"`
	Since records.Instant `cbor:"2,keyasint"`
	Tries int             `cbor:"3,keyasint"` // those that may have landed
}

// Problem is why a round was not posted.
type Problem int

// The problems. They are stored, so add to the end.
const (
	Fine Problem = iota
	Missed
	ChannelGone
	Forbidden
	ThreadLocked
	Refused // as for the event's name
	Barred  // the server allows no games in the channel
	NoDeck
)

// Paused reports whether the event waits for an admin to resume it.
func (e Event) Paused() bool { return e.Unplayed >= MaxUnplayed }

// Running reports whether an evening is under way.
func (e Event) Running() bool { return e.latestRound() != 0 }

// Lasts is the time from a start to the end of its last round.
func (e Event) Lasts() time.Duration {
	return time.Duration(e.Rounds)*(e.Length+race.Break) - race.Break
}

func (e Event) latestRound() match.ID { return cmp.Or(e.Tonight.Claim.Round, e.Tonight.Round) }

// Records holds the events. Its job is [Host.Serve].
var Records *records.Kind[Event]

func init() {
	Records = records.Declare(records.Spec[Event]{
		Name: "events", Key: "E{server}{id}",
		Stage: records.Early - 1, // before the rooms, in which it would open another round
		Lock:  func(key records.Key) []byte { return ofServer(key.Guild).From },
		Due:   func(e Event) time.Time { return e.Due.Time() },
	})
	settings.ZoneChanged.Listen(func(w records.Writer, moved settings.ZoneChange) error {
		all, err := hold(w, moved.Guild)
		for i := 0; i < len(all) && err == nil; i++ {
			all[i].Value.Rezoned = records.InstantOf(moved.At)
			err = wake(w, all[i])
		}
		return err
	})
}

func ofServer(guild records.GuildID) kv.Range {
	return Records.Under(records.Key{Guild: guild}, records.Server)
}

// wake stores an event for its job to work out when it is due.
func wake(w records.Writer, e Stored) error {
	e.Value.Due = records.FirstInLine
	return Records.Put(w, e.Key, e.Value)
}
