package storage

import (
	"context"
	"time"

	"memorybot/game"
	"memorybot/internal/records/kv"
)

// RaceID names one round of a race within its channel.
type RaceID uint64

// Racer is a player's standing in one round. Each has a record of its own,
// so that the players of a race never wait for one another.
type Racer struct {
	Person
	Playing      bool // has turned a card in this round
	Pairs, Turns int
	Took         time.Duration // from their first card to their latest pair
	// Points and Place are their running total before this round, and its rank.
	Points, Place int
}

type racerRecord struct {
	Name    string        `cbor:"1,keyasint,omitempty"`
	Playing bool          `cbor:"2,keyasint,omitempty"`
	Pairs   int           `cbor:"3,keyasint,omitempty"`
	Turns   int           `cbor:"4,keyasint,omitempty"`
	Took    time.Duration `cbor:"5,keyasint,omitempty"`
	Points  int           `cbor:"6,keyasint,omitempty"`
	Place   int           `cbor:"7,keyasint,omitempty"`
}

func (r racerRecord) racer(user game.Player) Racer {
	return Racer{Person{user, r.Name}, r.Playing, r.Pairs, r.Turns, r.Took, r.Points, r.Place}
}

// entrant is one user in one round.
type entrant struct {
	room RoomID // the channel's
	race RaceID
	user game.Player
}

func racesIn(room RoomID) key { return inGuild(room.Guild, kindRacer).id(uint64(room.Channel)) }

func (e entrant) key() key { return racesIn(e.room).id(uint64(e.race)).user(e.user) }

func (e entrant) indexKey() key {
	return space(spaceRacesOf).user(e.user).id(uint64(e.race)).room(e.room)
}

func (e entrant) delete(w kv.Writer) {
	w.Delete(e.key())
	w.Delete(e.indexKey())
}

func entrantOf(guild GuildID, k key) entrant {
	return entrant{RoomID{Guild: guild, Channel: ChannelID(k.fromEnd(3))}, RaceID(k.fromEnd(2)), game.Player(k.fromEnd(1))}
}

func entriesOf(r kv.Reader, user game.Player) ([]entrant, error) {
	return scanKeys(r, space(spaceRacesOf).user(user).everything(), func(k key) entrant {
		return entrant{k.lastRoom(), RaceID(k.fromEnd(4)), user}
	})
}

func (tx *Tx) channel() RoomID { return RoomID{Guild: tx.id.Guild, Channel: tx.id.Channel} }

// Racer returns a user's standing in a race of the transaction's channel. One
// that is missing or damaged has only its ID.
func (tx *Tx) Racer(race RaceID, user game.Player) (Racer, error) {
	record, _, err := load[racerRecord](tx.w, entrant{tx.channel(), race, user}.key())
	return record.racer(user), err
}

// SetRacer stores a standing in a race of the transaction's channel. It takes no
// lock: once a round has begun, only its player's own room may write it.
func (tx *Tx) SetRacer(race RaceID, r Racer) error {
	e := entrant{tx.channel(), race, r.ID}
	mark(tx.w, e.indexKey())
	return save(tx.w, e.key(), racerRecord{r.Name, r.Playing, r.Pairs, r.Turns, r.Took, r.Points, r.Place})
}

// Racers lists the standings of a race in the transaction's channel, in the
// order of their ids, in one round trip. It leaves out what it cannot read.
func (tx *Tx) Racers(race RaceID) ([]Racer, error) {
	pairs, err := tx.w.Scan(racesIn(tx.channel()).id(uint64(race)).everything())
	racers := make([]Racer, 0, len(pairs))
	for _, pair := range pairs {
		if record, found, _ := decode[racerRecord](pair.Key, pair.Value); found == intact {
			racers = append(racers, record.racer(game.Player(key(pair.Key).fromEnd(1))))
		}
	}
	return racers, err
}

// DeleteRacer removes one standing from a race of the transaction's channel.
func (tx *Tx) DeleteRacer(race RaceID, user game.Player) {
	entrant{tx.channel(), race, user}.delete(tx.w)
}

// DeleteRacesExcept removes the standings of every other race in the transaction's
// channel, and so also those that a damaged room has left behind.
func (tx *Tx) DeleteRacesExcept(keep map[RaceID]bool) error {
	entrants, err := scanKeys(tx.w, racesIn(tx.channel()).everything(), func(k key) entrant { return entrantOf(tx.id.Guild, k) })
	for _, e := range entrants {
		if !keep[e.race] {
			e.delete(tx.w)
		}
	}
	return err
}

// RacesOf lists the channels' rooms in whose races the user has a standing.
func (s *Store) RacesOf(ctx context.Context, user game.Player) ([]RoomID, error) {
	return view(ctx, s, func(r kv.Reader) ([]RoomID, error) {
		return scanKeys(r, space(spaceRacesOf).user(user).everything(), key.lastRoom)
	})
}

func (s *Store) purgeRacer(ctx context.Context, user game.Player) error {
	return s.db.Update(ctx, space(spaceRacesOf).user(user), nil, func(w kv.Writer) error {
		entries, err := entriesOf(w, user)
		for _, e := range entries {
			e.delete(w)
		}
		return err
	})
}

func (s *Store) purgeRaces(ctx context.Context, guild GuildID) error {
	return inBatches[racerRecord](ctx, s, guild, kindRacer, func(w kv.Writer, keys []key) error {
		for _, k := range keys {
			entrantOf(guild, k).delete(w)
		}
		return nil
	})
}

type exportRace struct {
	Guild   GuildID   `json:"server_id,string"`
	Channel ChannelID `json:"channel_id,string"`
	Name    string    `json:"name"`
	Playing bool      `json:"played_this_round"`
	Pairs   int       `json:"pairs"`
	Turns   int       `json:"turns"`
	Seconds float64   `json:"seconds"`
	Points  int       `json:"points_before"`
	Place   int       `json:"place_before,omitempty"`
}

func exportRaces(r kv.Reader, user game.Player) (races []exportRace, err error) {
	entries, err := entriesOf(r, user)
	for _, e := range entries {
		s, _, err := load[racerRecord](r, e.key())
		if err != nil {
			return nil, err
		}
		races = append(races, exportRace{e.room.Guild, e.room.Channel, s.Name, s.Playing, s.Pairs, s.Turns, s.Took.Seconds(), s.Points, s.Place})
	}
	return races, err
}
