package match

import (
	"cmp"
	"slices"
	"time"

	"memorybot/game"
	"memorybot/internal/records"
)

// setAside is how long a game that runs beside the others may lie unused before it gives way to them. It may stay open for days.
const setAside = 15 * time.Minute

// Rooms are the three rooms in which a member's typed command can mean a match.
// One that is nil counts as empty.
type Rooms map[Place]*Room

// Places lists every place.
func Places() []Place { return []Place{InChannel, Aside, Anywhere} }

// Meant returns the match that a typed command acts on, or nil: the public game
// if it is the member's turn there, and else the unfinished one that they last
// used in the channel. A member whom nobody else would see means no public game.
func (rooms Rooms) Meant(member game.Player, channel records.ChannelID, unseen bool, now time.Time) (meant *Match, place Place) {
	used := func(m *Match) (at time.Time) {
		if p := m.person(member); p != nil {
			at = p.Used
		}
		return at
	}
	if public := rooms[InChannel]; public != nil && !unseen {
		meant = cmp.Or(public.Current(), public.challengeBy(member))
		if meant != nil && meant.Phase == Playing && meant.Game.View().Turn == member {
			return meant, InChannel
		}
	}
	for _, private := range []Place{Aside, Anywhere} {
		for _, m := range cmp.Or(rooms[private], new(Room)).Matches {
			if meant != nil && m.Setup.Mode.Traits().Beside && now.Sub(used(m)) > setAside {
				continue
			}
			if (m.Phase == Playing || now.Before(m.overrunEnds())) && m.UsedIn == channel && (meant == nil || !used(m).Before(used(meant))) {
				meant, place = m, private
			}
		}
	}
	return meant, place
}

// place says which of the caller's rooms the step is in.
func (s *Step) place() Place {
	switch {
	case !s.Private():
		return InChannel
	case s.At.Channel == 0:
		return Anywhere
	default:
		return Aside
	}
}

// rooms reads the caller's other two rooms.
func (s *Step) rooms() (Rooms, error) {
	others := slices.DeleteFunc(Places(), func(p Place) bool { return p == s.place() })
	found, err := Peek(s.Tx, others[0].RoomOf(s.Caller), others[1].RoomOf(s.Caller))
	return Rooms{s.place(): s.Room, others[0]: found[0], others[1]: found[1]}, err
}

// meant looks through the caller's rooms for the match that their typed commands act on.
func (s *Step) meant() (*Match, Place, error) {
	rooms, err := s.rooms()
	m, place := rooms.Meant(s.Caller.ID, s.Caller.Channel, s.Caller.Unseen, s.Now)
	return m, place, err
}

// Typed makes a Move of what a typed command does to the match that it means.
// Start it in the channel's room; it goes on to a private room if need be.
func Typed(act func(*Step, *Match) (Answer, error)) Move {
	return func(s *Step) (Answer, error) {
		m, place, err := s.meant()
		switch {
		case err != nil:
			return Answer{}, err
		case m != nil && m.Phase == Closed:
			return refuse(m.Setup.Mode.Traits().TimeUp) // no other closed match is ever meant
		case m != nil && place == s.place():
			return act(s, m)
		case s.Private():
			return refuse((*printer).GameEnded) // on the way here
		case m != nil:
			return Answer{Elsewhere: place.RoomOf(s.Caller)}, nil
		case s.Caller.Unseen && s.Current() != nil:
			return refuse((*printer).NobodySeesTyped)
		}
		if m = s.nearestChallenge(); m != nil && !s.Caller.Unseen {
			return act(s, m)
		}
		return Answer{}, s.noGame()
	}
}
