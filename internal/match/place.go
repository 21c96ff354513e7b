package match

import (
	"memorybot/game"
	"memorybot/internal/discord"
	"memorybot/internal/records"
)

// Place says in which of a member's three rooms a match is kept. The values stand in buttons.
type Place string

// The places. Only its player sees a board that is Aside or Anywhere.
const (
	InChannel Place = ""  // the channel's own room
	Aside     Place = "p" // the member's room in that channel
	Anywhere  Place = "a" // the member's room for all channels
)

// Room returns the place's room for whoever sent an interaction.
func (p Place) Room(in *discord.Interaction) RoomID {
	return p.RoomOf(Caller{ID: game.Player(in.User.ID), Guild: records.GuildID(in.Guild), Channel: records.ChannelID(in.Channel)})
}

// RoomOf returns the place's room for a caller.
func (p Place) RoomOf(c Caller) RoomID {
	switch p {
	case InChannel:
		return RoomID{Guild: c.Guild, Channel: c.Channel}
	case Aside:
		return RoomID{Guild: c.Guild, Channel: c.Channel, Owner: c.ID}
	default:
		return RoomID{Owner: c.ID}
	}
}

func (m *Match) place() Place {
	switch {
	case m.Setup.Mode.Traits().Roams:
		return Anywhere
	case m.Sync.Private:
		return Aside
	default:
		return InChannel
	}
}
