// Package match is what happens around a game of Memory in a chat: who may do
// what, what waits for how long, and what counts towards the scores.
//
// A Room is what is stored for a channel or a member, and holds its matches.
// It changes only in a Step, inside a transaction, and neither reads a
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
	"memorybot/internal/records"
	"memorybot/internal/scores"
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
	Hosting // it has no game, and its Part runs its message
)

// Closing is why a match closed, where its game does not say. The values are stored.
type Closing uint8

// The reasons.
const (
	Declined  Closing = iota + 1
	Withdrawn         // by its starter or a moderator, before the deal
	Lapsed            // nobody answered in time
	Abandoned         // nobody has played for days
	OutOfTime         // its Part's time is up, which cuts a game short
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

	Guild  records.GuildID `cbor:"9,keyasint,omitempty"` // whose scores it counts for
	Locale i18n.Locale     `cbor:"10,keyasint"`
	Sync   msgsync.Set     `cbor:"11,keyasint"`

	Active   time.Time `cbor:"12,keyasint"`          // when a person last moved
	Deadline time.Time `cbor:"13,keyasint,omitzero"` // of the turn, lobby or challenge
	Pause    pause     `cbor:"14,keyasint,omitzero"`

	Quitting  game.Player `cbor:"16,keyasint,omitempty"` // who has yet to confirm
	QuitUntil time.Time   `cbor:"17,keyasint,omitzero"`
	Farewell  game.Player `cbor:"18,keyasint,omitempty"` // who has just quit

	// Void means that the game ended before anyone turned a card, and counts for nothing.
	Void  bool      `cbor:"28,keyasint,omitempty"`
	Names nameCheck `cbor:"29,keyasint,omitzero"`

	FinishBy time.Time `cbor:"21,keyasint,omitzero"` // where the mode has a TimeLimit
	// DiscardAt is when the board of a game that nobody played is deleted.
	DiscardAt time.Time `cbor:"22,keyasint,omitzero"`
	// Retold means that the board was brought down after its last move, so "you" would be anyone.
	Retold bool `cbor:"23,keyasint,omitempty"`
	// UsedIn is where the board was last shown, since a private one may roam.
	UsedIn records.ChannelID `cbor:"24,keyasint,omitempty"`
	// Earlier is the turns before the last that a player by ear has yet to hear of.
	Earlier []Turn `cbor:"25,keyasint,omitempty"`
	// A private board with a first card up has no turn timer. It is PutAway while
	// it can still be edited, or it could show that card after it has gone down.
	PutAwayAt time.Time `cbor:"26,keyasint,omitzero"`
	PutAway   bool      `cbor:"27,keyasint,omitempty"`

	// CardsAlone means that the buttons are the board: see settings.Cards.
	CardsAlone bool `cbor:"32,keyasint,omitempty"`
	// Began is when the first card was turned. An earlier format did not keep it.
	Began time.Time `cbor:"33,keyasint,omitzero"`

	// Exposed is the latest revision that was sent with a face that has to go down again.
	Exposed msgsync.Revision `cbor:"34,keyasint,omitempty"`

	// Hand is the pairs that were drawn from Setup.Deck, which is never read again.
	Hand *cards.Hand `cbor:"30,keyasint,omitempty"`

	Part Part `cbor:"-"` // may be nil
	// StoredPart is Part, while the match is being read or written.
	StoredPart cbor.RawMessage `cbor:"31,keyasint,omitempty"`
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

func (p Person) stored() scores.Person { return scores.Person{ID: p.ID, Name: p.Name} }

// holdsChannel reports whether the match keeps others from starting a game.
func (m *Match) holdsChannel() bool {
	return m.Phase == Gathering || m.Phase == Playing && !m.Setup.Mode.Traits().Beside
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

// Named is a sentence about one of the match's people.
func (m *Match) Named(sentence func(*i18n.Printer, string) string, id game.Player) i18n.Text {
	name := m.nameOf(id)
	return func(say *i18n.Printer) string { return sentence(say, markup.Name(say, name)) }
}

// Played reports whether anyone has turned a card.
func (m *Match) Played() bool {
	return slices.ContainsFunc(m.People, func(p Person) bool { return p.Played })
}

// Took is the time from the first card to the last pair. It is zero until then, and if that is not known.
func (m *Match) Took() time.Duration {
	if m.Phase != Closed || m.Began.IsZero() || m.Game.View().Ending != game.Completed {
		return 0
	}
	return max(time.Millisecond, m.Active.Sub(m.Began).Round(time.Millisecond)) // replicas' clocks may differ
}

func (m *Match) remove(id game.Player) {
	m.People = slices.DeleteFunc(m.People, func(p Person) bool { return p.ID == id })
}

// Deal begins the game with the people who are there.
func (m *Match) Deal(s *Step, seed game.Seed) error {
	rules, mode := m.Setup.rules(), m.Setup.Mode.Traits()
	if !mode.AnyoneMoves {
		for _, p := range m.People {
			rules.Seats = append(rules.Seats, p.ID)
		}
	}
	if mode.HasComputer {
		rules.Seats, m.Seed = append(rules.Seats, game.Computer), s.Seeds.Memory
	}
	dealt, err := m.Hand.Deal(rules, seed)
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

// Stop ends a game that is being played, and counts it.
func (m *Match) Stop(s *Step, why Closing) error {
	_ = m.Game.Stop() // cannot fail while Playing
	err := m.moved(s)
	m.Closing = why
	m.Sync.Touch()
	return err
}

// Close ends the match, and counts nothing.
func (m *Match) Close(s *Step, why Closing) {
	if m.Phase == Playing {
		s.endings = append(s.endings, Ended{m.Setup.Mode, m.Game.View().Ending})
	}
	m.Phase, m.Closing, m.Active = Closed, why, s.Now
	m.Deadline, m.FinishBy = time.Time{}, time.Time{}
	m.dropQuitQuestion()
	m.PutAway, m.PutAwayAt = false, time.Time{}
}
