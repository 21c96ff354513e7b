package match

import (
	"slices"
	"time"

	"memorybot/game"
	"memorybot/internal/discord"
)

const (
	// afterlife is how long a room outlives its last match, so that a start
	// which Discord delivers again deals no second game, and its Uses are known.
	afterlife = lately
)

// Room holds at most one match that has the channel, beside any challenges and
// any closed matches whose messages still need work.
type Room struct {
	Matches []*Match `cbor:"1,keyasint,omitempty"`
	// Seen is the latest interactions, oldest first.
	Seen []discord.InteractionID `cbor:"2,keyasint,omitempty"`
	// Expires is when a room without matches is deleted.
	Expires time.Time `cbor:"5,keyasint,omitzero"`

	// Forgotten is the newest interaction that has been dropped from Seen.
	Forgotten discord.InteractionID `cbor:"7,keyasint,omitempty"`
	Presses   []press               `cbor:"8,keyasint,omitempty"`
	// Pace is that of the last step, for a tool that knows none of the bot's settings.
	Pace Pace `cbor:"9,keyasint,omitzero"`

	Uses []use `cbor:"10,keyasint,omitempty"`
}

// Pace is how long a room's games wait.
type Pace struct {
	RevealDelay time.Duration `cbor:"1,keyasint"`
	TurnTimeout time.Duration `cbor:"2,keyasint"`
}

// Match returns the match with this id, or nil.
func (r *Room) Match(id ID) *Match {
	return r.first(func(m *Match) bool { return m.ID == id })
}

// Current returns the match that has the channel, or nil.
func (r *Room) Current() *Match { return r.first((*Match).holdsChannel) }

func (r *Room) first(wanted func(*Match) bool) *Match {
	if i := slices.IndexFunc(r.Matches, wanted); i >= 0 {
		return r.Matches[i]
	}
	return nil
}

// failingSince is when the room's cleanup began to fail, or zero if none is failing.
func (r *Room) failingSince() time.Time {
	var times []time.Time
	for _, m := range r.Matches {
		times = append(times, m.Sync.FailingSince()...)
	}
	if len(times) == 0 {
		return time.Time{}
	}
	return slices.MinFunc(times, time.Time.Compare)
}

func (r *Room) members() []game.Player {
	var members []game.Player
	for _, m := range r.Matches {
		for _, p := range m.People {
			members = append(members, p.ID)
		}
		for _, p := range m.part().Named() {
			members = append(members, p.ID)
		}
	}
	slices.Sort(members)
	return slices.Compact(members)
}
