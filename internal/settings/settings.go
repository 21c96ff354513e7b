// Package settings keeps what a server has chosen, and what a user prefers.
package settings

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"
	_ "time/tzdata" // a minimal image has no zone files

	"memorybot/internal/calendar"
	"memorybot/internal/records"
)

// ErrUnknownTimezone means that a name is not in the IANA database.
var ErrUnknownTimezone = errors.New("unknown time zone")

// Default is the value by which an admin clears a setting.
const Default = "default"

// The names of the settings that hold a server's default deck, and the lesson of it.
const (
	DeckName   = "deck"
	LessonName = "lesson"
)

// Server is a server's own choices. A zero field means the default.
type Server struct {
	RevealDelay time.Duration       `cbor:"1,keyasint,omitempty"`
	Timezone    string              `cbor:"2,keyasint,omitempty"` // an IANA name in its exact spelling; the default is UTC
	Language    string              `cbor:"3,keyasint,omitempty"`
	Channels    []records.ChannelID `cbor:"4,keyasint,omitempty"` // where games may be played; the default is anywhere
	Earliest    calendar.Day        `cbor:"5,keyasint,omitempty"` // the server's date when its time zone last changed
	Others      map[string]string   `cbor:"6,keyasint,omitempty"` // the settings that have no field of their own

	// Damaged says that the stored settings could not be read, and that these are the defaults.
	Damaged bool `cbor:"-"`
}

var servers = records.Declare(records.Spec[Server]{Name: "settings", Key: "g{server}s"})

// Of returns a server's settings. Direct messages always have the defaults.
func Of(r records.Reader, guild records.GuildID) (Server, error) {
	record, err := servers.Find(r, records.Key{Guild: guild})
	record.Value.Damaged = record.Damaged
	return record.Value, err
}

// Key is what [Of] reads, for a transaction to fetch with its lock.
func Key(guild records.GuildID) []byte { return servers.Raw(records.Key{Guild: guild}) }

// Today returns a server's date.
func Today(r records.Reader, guild records.GuildID, now time.Time) (calendar.Day, error) {
	s, err := Of(r, guild)
	return s.Today(now), err
}

// Get returns a setting as text, by the name of its option in /memory-admin
// settings. It is empty if the server has not chosen.
func (s Server) Get(name string) string {
	switch {
	case name == "reveal_delay" && s.RevealDelay != 0:
		return s.RevealDelay.String()
	case name == "timezone":
		return s.Timezone
	case name == "language":
		return s.Language
	default:
		return s.Others[name]
	}
}

// Set changes what Get returns. The empty value clears a setting.
func (s *Server) Set(name, value string) {
	switch {
	case name == "reveal_delay":
		s.RevealDelay, _ = time.ParseDuration(value) // anything else is the default
	case name == "timezone":
		s.Timezone = value
	case name == "language":
		s.Language = value
	case value == "":
		delete(s.Others, name)
	case s.Others == nil:
		s.Others = map[string]string{name: value}
	default:
		s.Others[name] = value
	}
}

// Allows reports whether the bot may post in a channel, or in the thread's parent.
func (s Server) Allows(channel, parent records.ChannelID) bool {
	return len(s.Channels) == 0 || slices.Contains(s.Channels, channel) || slices.Contains(s.Channels, parent)
}

// Today returns the server's date. A change of time zone never takes it back:
// the date stays until the new zone has caught up.
func (s Server) Today(now time.Time) calendar.Day {
	return max(s.Earliest, calendar.DayOf(now.In(s.Zone())))
}

// Midnight returns the moment at which a day begins in the server.
func (s Server) Midnight(day calendar.Day) time.Time { return day.Begins(s.Zone()) }

// Zone returns the server's time zone, or UTC if a host with newer zone data stored it.
func (s Server) Zone() *time.Location { return cmp.Or(loadZone(s.Timezone), time.UTC) }

// loaded remembers the zones, since loading one reads a file. It holds only real ones, and so stays small.
var loaded sync.Map

// loadZone gives nil for an unknown name.
func loadZone(name string) *time.Location {
	if zone, known := loaded.Load(name); known {
		return zone.(*time.Location)
	}
	zone, err := time.LoadLocation(name)
	if err != nil || zone == time.Local { // the host's zone could differ between processes
		return nil
	}
	loaded.Store(name, zone)
	return zone
}

// ZoneChange is a server's move to another time zone.
type ZoneChange struct {
	Guild records.GuildID
	// First is the first choice of a server without scores. Only that can take the date
	// back, since a new server west of UTC must not be held to tomorrow in the evening.
	First bool
	At    time.Time
}

// ZoneChanged is sent once the new zone is stored.
var ZoneChanged records.Signal[ZoneChange]

// Change stores what change makes of a server's settings. scored says whether anyone
// has scores there. It fails with [ErrUnknownTimezone], or with change's own error.
func Change(w records.Writer, guild records.GuildID, now time.Time, scored bool, change func(*Server) error) error {
	if guild == 0 {
		return errors.New("direct messages have no settings")
	}
	key := records.Key{Guild: guild}
	old, err := servers.Hold(w, key)
	next := old
	if err != nil {
		return err
	} else if err := change(&next); err != nil {
		return err
	} else if next.Timezone == old.Timezone {
		return servers.Put(w, key, next)
	} else if loadZone(next.Timezone) == nil {
		return fmt.Errorf("%w: %q", ErrUnknownTimezone, next.Timezone)
	}
	first := !scored && old.Timezone == ""
	if !first {
		next.Earliest = old.Today(now)
	}
	return cmp.Or(servers.Put(w, key, next), ZoneChanged.Send(w, ZoneChange{guild, first, now}))
}
