package storage

import (
	"context"
	"errors"
	"time"

	"memorybot/internal/records/kv"
)

var (
	// ErrUnknownTimezone means that a name is not in the IANA database.
	ErrUnknownTimezone = errors.New("unknown time zone")
	// ErrNoGuild means that something meant for one server was asked of guild 0.
	ErrNoGuild = errors.New("a server's id is needed, and 0 is not one")
)

// Settings are a server's own choices. A zero field means the default.
type Settings struct {
	RevealDelay time.Duration
	Timezone    string // an IANA name in its exact spelling; the default is UTC
	Language    string
	Channels    []ChannelID // where games may be played; the default is anywhere

	// Damaged says that the stored settings could not be read, and that these
	// are the defaults. The next update clears it.
	Damaged bool

	others   map[string]string // the settings that have no field of their own
	earliest Day               // the server's date when its time zone last changed
	zones    *zoneCache        // the store's, if there is a zone to look up
}

type settingsRecord struct {
	RevealDelay time.Duration     `cbor:"1,keyasint,omitempty"`
	Timezone    string            `cbor:"2,keyasint,omitempty"`
	Language    string            `cbor:"3,keyasint,omitempty"`
	Channels    []ChannelID       `cbor:"4,keyasint,omitempty"`
	Earliest    Day               `cbor:"5,keyasint,omitempty"`
	Others      map[string]string `cbor:"6,keyasint,omitempty"`
}

// Get returns a setting as text, by the name of its option in /memory-admin
// settings. It is empty if the server has not chosen.
func (s Settings) Get(name string) string {
	switch {
	case name == "reveal_delay" && s.RevealDelay != 0:
		return s.RevealDelay.String()
	case name == "timezone":
		return s.Timezone
	case name == "language":
		return s.Language
	default:
		return s.others[name]
	}
}

// Set changes what Get returns. The empty value clears a setting.
func (s *Settings) Set(name, value string) {
	switch {
	case name == "reveal_delay":
		s.RevealDelay, _ = time.ParseDuration(value) // anything else is the default
	case name == "timezone":
		s.Timezone = value
	case name == "language":
		s.Language = value
	case value == "":
		delete(s.others, name)
	case s.others == nil:
		s.others = map[string]string{name: value}
	default:
		s.others[name] = value
	}
}

// Today returns the server's date. A change of time zone never takes it back:
// the date stays until the new zone has caught up. Only the first choice of a
// server without scores applies at once.
func (s Settings) Today(now time.Time) Day { return max(s.earliest, DayOf(now.In(s.zone()))) }

// Midnight returns the moment at which a day begins in the server's time zone.
func (s Settings) Midnight(day Day) time.Time {
	year, month, date := day.midnight().Date()
	begins := time.Date(year, month, date, 0, 0, 0, 0, s.zone())
	if DayOf(begins) < day { // the clocks skipped midnight
		_, begins = begins.ZoneBounds()
	}
	return begins
}

func (s Settings) zone() *time.Location {
	zone, err := s.zones.load(s.Timezone)
	if err != nil {
		return time.UTC // a host with newer zone data stored it
	}
	return zone
}

func loadSettings(r kv.Reader, zones *zoneCache, guild GuildID) (Settings, error) {
	record, found, err := load[settingsRecord](r, settingsKey(guild))
	settings := Settings{
		RevealDelay: record.RevealDelay,
		Timezone:    record.Timezone,
		Language:    record.Language,
		Channels:    record.Channels,
		Damaged:     found == damaged,
		others:      record.Others,
		earliest:    record.Earliest,
	}
	if settings.Timezone != "" {
		settings.zones = zones
	}
	return settings, err
}

func loadToday(r kv.Reader, zones *zoneCache, guild GuildID, now time.Time) (Day, error) {
	settings, err := loadSettings(r, zones, guild)
	return settings.Today(now), err
}

// Settings returns a guild's settings. Guild 0 always has the defaults.
func (tx *Tx) Settings(guild GuildID) (Settings, error) {
	return loadSettings(tx.w, tx.zones, guild)
}

// Settings reads settings as [Tx.Settings] does, without waiting for writers.
func (s *Store) Settings(ctx context.Context, guild GuildID) (Settings, error) {
	return view(ctx, s, func(r kv.Reader) (Settings, error) { return loadSettings(r, s.zones, guild) })
}

// UpdateSettings saves what change makes of a server's settings. As with
// [Store.Update], change may run more than once. It fails with [ErrNoGuild],
// [ErrUnknownTimezone] or change's own error, and then saves nothing.
func (s *Store) UpdateSettings(ctx context.Context, guild GuildID, now time.Time, change func(*Settings) error) error {
	if guild == 0 {
		return ErrNoGuild
	}
	k := settingsKey(guild)
	return s.db.Update(ctx, k, [][]byte{k}, func(w kv.Writer) error {
		old, err := loadSettings(w, s.zones, guild)
		if err != nil {
			return err
		}
		next := old
		if err := change(&next); err != nil {
			return err
		}
		earliest := old.earliest
		if next.Timezone != old.Timezone {
			if _, err := s.zones.load(next.Timezone); err != nil {
				return err
			}
			if earliest, err = leaveZone(w, guild, old, now); err != nil {
				return err
			}
		}
		return save(w, k, settingsRecord{next.RevealDelay, next.Timezone, next.Language, next.Channels, earliest, next.others})
	})
}

// leaveZone returns the date before which a server may not go in its new zone.
func leaveZone(w kv.Writer, guild GuildID, old Settings, now time.Time) (earliest Day, err error) {
	scored, err := anyUnder(w, inGuild(guild, kindPlayer))
	if err != nil {
		return 0, err
	}
	if scored || old.Timezone != "" {
		return old.Today(now), wakeRecap(w, guild)
	}
	// A new server west of UTC that is set up in the evening must not be held to
	// tomorrow. Nor must its recap, which has had nothing to tell.
	return old.earliest, reviseRecap(w, guild, func(r *Recap) { r.Done = RecapDates{}; r.Wake() })
}
