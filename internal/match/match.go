// Package match is what happens around a game of Memory in a chat: who may do
// what, what waits for how long, and what counts towards the scores.
//
// A Room is what is stored for a channel or a member, and holds its matches.
// It changes only in Run, inside a storage transaction, and neither reads a
// clock nor calls Discord. A Match's fields are exported so that they can be
// stored; draw from a Snapshot, which holds no hidden face.
package match

import (
	"slices"
	"time"

	"github.com/fxamacker/cbor/v2"

	"memorybot/game"
	"memorybot/internal/cards"
	"memorybot/internal/i18n"
	"memorybot/internal/markup"
	"memorybot/internal/msgsync"
	"memorybot/storage"
)

// ID tells a match from every other, so that an old button cannot move a new game.
type ID uint64

// Phase is how far a match has come. The values are stored.
type Phase uint8

// The phases. A challenge or a lobby may close without a game.
const (
	Inviting  Phase = iota + 1 // a challenge waits for its opponent
	Gathering                  // a lobby waits for players
	Playing
	Closed
	Racing // a race's public message, until its standings are no longer kept
)

// Closing is why a match closed, where its game does not say. The values are stored.
type Closing uint8

// The reasons.
const (
	Declined  Closing = iota + 1
	Withdrawn         // by its starter or a moderator, before the deal
	Lapsed            // nobody answered in time
	Abandoned         // nobody has played for days
)

// Match is one game, from the invitation until its last message is in order.
type Match struct {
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
	Sync   msgsync.Set     `cbor:"11,keyasint"`

	Active   time.Time `cbor:"12,keyasint"`          // when a person last moved
	Deadline time.Time `cbor:"13,keyasint,omitzero"` // of the turn, lobby or challenge
	Pause    pause     `cbor:"14,keyasint,omitzero"`
	// Retired is what format 1 kept of the last press. It is read and dropped.
	Retired cbor.RawMessage `cbor:"15,keyasint,omitempty"`

	Quitting  game.Player `cbor:"16,keyasint,omitempty"` // who has yet to confirm
	QuitUntil time.Time   `cbor:"17,keyasint,omitzero"`
	Farewell  game.Player `cbor:"18,keyasint,omitempty"` // who has just quit

	Race *race `cbor:"40,keyasint,omitempty"` // while Racing
	Try  *try  `cbor:"41,keyasint,omitempty"` // of one player in a race
	// Podium outlasts Race, for a repaint that is still owed.
	Podium *RaceBoard `cbor:"42,keyasint,omitempty"`

	Day storage.Day `cbor:"19,keyasint,omitempty"`
	// How a finished daily board counts in the server where it was last shown.
	Streak    int       `cbor:"20,keyasint,omitempty"`
	League    *int      `cbor:"50,keyasint,omitempty"` // 0 after midnight, and nil after a reset
	CountsAt  time.Time `cbor:"51,keyasint,omitzero"`  // if its day has yet to come there
	NextReady bool      `cbor:"52,keyasint,omitempty"` // its day is over there

	// Void means that the game ended before anyone turned a card, and counts for nothing.
	Void  bool      `cbor:"28,keyasint,omitempty"`
	Names nameCheck `cbor:"29,keyasint,omitzero"`

	FinishBy time.Time `cbor:"21,keyasint,omitzero"` // where the mode has a TimeLimit
	// DiscardAt is when the board of a game that nobody played is deleted.
	DiscardAt time.Time `cbor:"22,keyasint,omitzero"`
	// Retold means that the board was brought down after its last move, so "you" would be anyone.
	Retold bool `cbor:"23,keyasint,omitempty"`
	// UsedIn is where the board was last shown, since a private one may roam.
	UsedIn storage.ChannelID `cbor:"24,keyasint,omitempty"`
	// Earlier is the turns before the last that a player by ear has yet to hear of.
	Earlier []Turn `cbor:"25,keyasint,omitempty"`
	// A private board with a first card up has no turn timer. It is PutAway while
	// it can still be edited, or it could show that card after it has gone down.
	PutAwayAt time.Time `cbor:"26,keyasint,omitzero"`
	PutAway   bool      `cbor:"27,keyasint,omitempty"`

	// Hand is the pairs that were drawn from Setup.Deck, which is never read again.
	Hand *cards.Hand `cbor:"30,keyasint,omitempty"`
}

// Person is someone whom a match mentions.
type Person struct {
	ID     game.Player `cbor:"1,keyasint"`
	Name   string      `cbor:"2,keyasint"`
	Played bool        `cbor:"3,keyasint,omitempty"` // has turned a card
	Rating int         `cbor:"4,keyasint,omitempty"` // after a rated game
	Gain   int         `cbor:"5,keyasint,omitempty"` // what that game added to it
	Words  bool        `cbor:"6,keyasint,omitempty"` // prefers sentences to a drawing
	Used   time.Time   `cbor:"7,keyasint,omitzero"`  // when they were last answered with the match
}

func (p Person) stored() storage.Person { return storage.Person{ID: p.ID, Name: p.Name} }

// holdsChannel reports whether the match keeps others from starting a game.
func (m *Match) holdsChannel() bool {
	return m.Phase == Gathering || m.Phase == Playing && m.Try == nil
}

// person returns nil for someone whom the match does not know.
func (m *Match) person(id game.Player) *Person {
	if i := slices.IndexFunc(m.People, func(p Person) bool { return p.ID == id }); i >= 0 {
		return &m.People[i]
	}
	return nil
}

func (m *Match) nameOf(id game.Player) string {
	if p := m.person(id); p != nil {
		return p.Name
	}
	return ""
}

// named is a sentence about one of the match's people.
func (m *Match) named(sentence func(*i18n.Printer, string) string, id game.Player) i18n.Text {
	name := m.nameOf(id)
	return func(say *i18n.Printer) string { return sentence(say, markup.Name(say, name)) }
}

func (m *Match) played() bool {
	return slices.ContainsFunc(m.People, func(p Person) bool { return p.Played })
}

func (m *Match) remove(id game.Player) {
	m.People = slices.DeleteFunc(m.People, func(p Person) bool { return p.ID == id })
}

// deal begins the game with the people who are there.
func (m *Match) deal(s *Step, seed game.Seed) error {
	rules, mode := m.Setup.rules(), m.Setup.Mode.Traits()
	if !mode.AnyoneMoves {
		for _, p := range m.People {
			rules.Seats = append(rules.Seats, p.ID)
		}
	}
	if mode.HasComputer {
		rules.Seats, m.Seed = append(rules.Seats, game.Computer), s.Seeds.Memory
	}
	dealt, err := m.newGame(rules, seed)
	if err != nil {
		return err
	}
	m.Game, m.Phase, m.Active = dealt, Playing, s.Now
	if mode.TimeLimit > 0 {
		m.FinishBy = s.Now.Add(mode.TimeLimit)
	}
	m.await(s, dealt.View())
	return nil
}

// abandon ends a game that has been left lying.
func (m *Match) abandon(s *Step) error {
	_ = m.Game.Stop() // cannot fail while Playing
	err := m.moved(s)
	m.Closing = Abandoned
	m.Sync.Touch()
	return err
}

func (m *Match) close(s *Step, why Closing) {
	if m.Phase == Playing {
		s.endings = append(s.endings, Ended{m.Setup.Mode, m.Game.View().Ending})
	}
	m.Phase, m.Closing, m.Active = Closed, why, s.Now
	m.Deadline, m.FinishBy = time.Time{}, time.Time{}
	m.dropQuitQuestion()
	m.PutAway, m.PutAwayAt = false, time.Time{}
}
