package records_test

import (
	"slices"
	"time"

	"memorybot/game"
	"memorybot/internal/records"
	"memorybot/internal/test/storetest"
)

const (
	home, away    records.GuildID = 0x1111_2222_3333_4444, 0x5555_6666_7777_8888
	ann, bob, cyd game.Player     = 0x0a1a_2a3a_4a5a_6a7a, 0x0b1b_2b3b_4b5b_6b7b, 0x0c1c_2c3c_4c5c_6c7c
)

var noon = time.Date(2025, time.June, 11, 12, 0, 0, 0, time.UTC)

// A note is what every kind here holds.
type note struct {
	Text   string          `cbor:"1,keyasint,omitempty" json:"text"`
	Due    records.Instant `cbor:"2,keyasint,omitempty" json:"-"`
	Guests []game.Player   `cbor:"3,keyasint,omitempty" json:"-"`
}

func dueAt(at time.Time) note { return note{Due: records.InstantOf(at)} }

func (n note) due() time.Time { return n.Due.Time() }

var (
	mottos  = records.Declare(records.Spec[note]{Name: "mottos", Key: "g{server}A"})
	diaries = records.Declare(records.Spec[note]{Name: "diaries", Key: "B{user}{id}"})
	badges  = records.Declare(records.Spec[note]{Name: "badges", Key: "g{server}B{user}"})
	bans    = records.Declare(records.Spec[note]{Name: "bans", Key: "g{server}C{user}", Stays: true})
	duels   = records.Declare(records.Spec[note]{Name: "duels", Key: "g{server}D{user}{other}", Expires: note.due})
	friends = records.Declare(records.Spec[note]{Name: "friends", Key: "C{user}{other}"})
	files   = records.Declare(records.Spec[records.Bytes]{Name: "files", Key: "E{server}{hash}{offset}"})
	parties *records.Kind[note]
)

func init() {
	parties = records.Declare(records.Spec[note]{
		Name: "parties", Key: "g{server}E{channel}{user}", Due: note.due,
		Mentions: func(n note) []game.Player { return n.Guests },
		Export:   func(r records.Record[note], _ game.Player) note { return note{Text: "seen: " + r.Value.Text} },
		Erase: func(w records.Writer, e records.Erasure[note]) error {
			party, user := e.Records[0], e.Whose.User
			if user == game.Nobody || user == party.Key.User {
				return parties.Drop(w, party)
			}
			rest := party.Value
			rest.Guests = slices.DeleteFunc(slices.Clone(rest.Guests), func(guest game.Player) bool { return guest == user })
			return parties.Replace(w, party, rest)
		},
	})
}

func put[V any](s storetest.Store, kind *records.Kind[V], key records.Key, value V) {
	s.T.Helper()
	s.Do(func(w records.Writer) error { return kind.Put(w, key, value) })
}

func find[V any](s storetest.Store, kind *records.Kind[V], key records.Key) records.Record[V] {
	s.T.Helper()
	record, err := kind.Find(s.Reader(), key)
	s.OK(err)
	return record
}

func in(channel records.ChannelID) records.Key { return records.Key{Guild: home, Channel: channel} }
