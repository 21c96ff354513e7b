// Package match is what happens around a game of Memory in a chat: who may do
// what, what waits for how long, and what counts towards the scores.
//
// A Room is the stored state of one channel, or of one user's daily board. It
// changes only inside a storage transaction, through a Step, and neither reads
// a clock nor calls Discord. Its fields are exported for the codec's sake: draw
// from a Scene, which holds no hidden face.
package match

import (
	"slices"
	"time"

	"github.com/fxamacker/cbor/v2"

	"memorybot/game"
	"memorybot/internal/msgsync"
	"memorybot/internal/ui/i18n"
	"memorybot/internal/ui/markup"
	"memorybot/storage"
)

// ID tells a table from every other, so that an old button cannot move a new game.
type ID uint64

// Phase is how far a table has come. The values are stored.
type Phase uint8

// The phases. A challenge or a lobby may close without a game.
const (
	Inviting Phase = iota + 1
	Gathering
	Playing
	Closed
)

// Closing is why a table closed, where its game does not say. The values are stored.
type Closing uint8

// The reasons.
const (
	Declined  Closing = iota + 1
	Withdrawn         // by its starter or a moderator, before the deal
	Lapsed            // nobody answered in time
	Abandoned         // nobody has played for days
)

// Table is one game, from the invitation until its last message is in order.
type Table struct {
	ID      ID          `cbor:"1,keyasint"`
	Setup   Setup       `cbor:"2,keyasint"`
	Phase   Phase       `cbor:"3,keyasint"`
	Closing Closing     `cbor:"4,keyasint,omitempty"`
	Starter game.Player `cbor:"5,keyasint"`
	People  []Person    `cbor:"6,keyasint"` // in seat order
	Game    *game.Game  `cbor:"7,keyasint,omitempty"`
	Seed    game.Seed   `cbor:"8,keyasint,omitzero"` // of the computer's memory

	Guild  storage.GuildID `cbor:"9,keyasint,omitempty"` // whose scores it counts for
	Locale i18n.Locale     `cbor:"10,keyasint"`
	Mirror msgsync.Set     `cbor:"11,keyasint"`

	Active   time.Time `cbor:"12,keyasint"`          // when a person last moved
	Deadline time.Time `cbor:"13,keyasint,omitzero"` // of the turn, lobby or challenge
	Pause    pause     `cbor:"14,keyasint,omitzero"`
	// Retired is what format 1 kept of the last press. It is read and dropped.
	Retired cbor.RawMessage `cbor:"15,keyasint,omitempty"`

	Quitting  game.Player `cbor:"16,keyasint,omitempty"` // who has yet to confirm
	QuitUntil time.Time   `cbor:"17,keyasint,omitzero"`
	Farewell  game.Player `cbor:"18,keyasint,omitempty"` // who has just quit

	Day    storage.Day `cbor:"19,keyasint,omitempty"`
	Streak int         `cbor:"20,keyasint,omitempty"`

	FinishBy time.Time `cbor:"21,keyasint,omitzero"` // of a solo game
	// DiscardAt is when the board of a game that nobody played is deleted.
	DiscardAt time.Time `cbor:"22,keyasint,omitzero"`
	// Retold means that the board was brought down after its last move, so "you" would be anyone.
	Retold bool `cbor:"23,keyasint,omitempty"`
}

// Person is someone whom a table mentions.
type Person struct {
	ID     game.Player `cbor:"1,keyasint"`
	Name   string      `cbor:"2,keyasint"`
	Played bool        `cbor:"3,keyasint,omitempty"` // has turned a card
	Rating int         `cbor:"4,keyasint,omitempty"` // after a rated game
	Gain   int         `cbor:"5,keyasint,omitempty"` // what that game added to it
}

func (p Person) stored() storage.Person { return storage.Person{ID: p.ID, Name: p.Name} }

// holdsChannel reports whether the table keeps others from starting a game.
func (t *Table) holdsChannel() bool { return t.Phase == Gathering || t.Phase == Playing }

// person returns nil for someone whom the table does not know.
func (t *Table) person(id game.Player) *Person {
	if i := slices.IndexFunc(t.People, func(p Person) bool { return p.ID == id }); i >= 0 {
		return &t.People[i]
	}
	return nil
}

func (t *Table) nameOf(id game.Player) string {
	if p := t.person(id); p != nil {
		return p.Name
	}
	return ""
}

// named is a sentence about one of the table's people.
func (t *Table) named(sentence func(*i18n.Printer, string) string, id game.Player) i18n.Text {
	name := t.nameOf(id)
	return func(say *i18n.Printer) string { return sentence(say, markup.Name(say, name)) }
}

func (t *Table) played() bool {
	return slices.ContainsFunc(t.People, func(p Person) bool { return p.Played })
}

func (t *Table) remove(id game.Player) {
	t.People = slices.DeleteFunc(t.People, func(p Person) bool { return p.ID == id })
}

// deal begins the game with the people who are there.
func (t *Table) deal(s *Step, seed game.Seed) error {
	rules := t.Setup.rules()
	if t.Setup.Mode != Open {
		for _, p := range t.People {
			rules.Seats = append(rules.Seats, p.ID)
		}
	}
	if t.Setup.Mode == Computer {
		rules.Seats, t.Seed = append(rules.Seats, game.Computer), s.Luck.Memory
	}
	dealt, err := game.New(rules, seed)
	if err != nil {
		return err
	}
	t.Game, t.Phase, t.Active = dealt, Playing, s.Now
	if t.Setup.Mode == Solo {
		t.FinishBy = s.Now.Add(soloLimit)
	}
	t.await(s, dealt.View())
	return nil
}

func (t *Table) close(s *Step, why Closing) {
	t.Phase, t.Closing, t.Active = Closed, why, s.Now
	t.Deadline, t.FinishBy, t.Quitting, t.QuitUntil = time.Time{}, time.Time{}, game.Nobody, time.Time{}
}
