package race

import (
	"cmp"
	"slices"
	"time"

	"memorybot/game"
	"memorybot/internal/match"
	"memorybot/internal/records"
)

// racer is a player's standing in one round. Each has a record of its own, which
// only that player's room writes once the round has begun, and so needs no lock.
type racer struct {
	Name    string        `cbor:"1,keyasint,omitempty" json:"name"`
	Playing bool          `cbor:"2,keyasint,omitempty" json:"played_this_round"`
	Pairs   int           `cbor:"3,keyasint,omitempty" json:"pairs"`
	Turns   int           `cbor:"4,keyasint,omitempty" json:"turns"`
	Took    time.Duration `cbor:"5,keyasint,omitempty" json:"nanoseconds"`
	// Points and Place are their running total before this round, and its rank.
	Points int `cbor:"6,keyasint,omitempty" json:"points_before"`
	Place  int `cbor:"7,keyasint,omitempty" json:"place_before,omitempty"`
}

func (r racer) score() Score { return Score{r.Pairs, r.Turns, r.Took} }

var racers *records.Kind[racer]

func init() {
	racers = records.Declare(records.Spec[racer]{
		Name: "races", Key: "g{server}n{channel}{id}{user}", Stage: records.Early, Erase: eraseRacers,
		Lock: func(key records.Key) []byte { return match.Records.LockOf(channelOf(key).Key()) },
	})
}

func channelOf(key records.Key) match.RoomID {
	return match.RoomAt(key).Public()
}

func racerKey(s *match.Step, id match.ID, user game.Player) records.Key {
	return records.Key{Guild: s.At.Guild, Channel: s.At.Channel, ID: uint64(id), User: user}
}

// eraseRacers has the rounds count again, since they keep every player's place.
func eraseRacers(w records.Writer, e records.Erasure[racer]) (err error) {
	if user := e.Whose.User; user != game.Nobody {
		err = match.Amend(w, channelOf(e.Records[0].Key), e.Now, func(s *match.Step) error { return s.Forget(user) })
	}
	return cmp.Or(err, racers.Drop(w, e.Records...))
}

// racers reads the round's standings in one round trip. A damaged one is empty.
func (r *round) racers(s *match.Step) ([]records.Record[racer], error) {
	return racers.Scan(s.Tx, racers.Under(racerKey(s, r.m.ID, 0), records.ID))
}

// deleteOldStandings also removes those that a damaged room has left behind.
func deleteOldStandings(s *match.Step) error {
	all, err := racers.Scan(s.Tx, racers.Under(racerKey(s, 0, 0), records.Channel))
	kept := map[uint64]bool{}
	for _, r := range match.Parts[*round](s.Room) {
		kept[uint64(r.m.ID)] = true
	}
	return cmp.Or(err, racers.Drop(s.Tx, slices.DeleteFunc(all, func(r records.Record[racer]) bool { return kept[r.Key.ID] })...))
}
