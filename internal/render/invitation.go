package render

import (
	"memorybot/game"
	"memorybot/internal/button"
	"memorybot/internal/discord"
	"memorybot/internal/markup"
	"memorybot/internal/match"
)

// invitation draws a match that has no game: a challenge, a lobby, or their end.
func (p painter) invitation() discord.Message {
	switch {
	case p.Phase == match.Inviting:
		return discord.Message{
			Content: markup.Lines{p.say.Challenge(markup.Mention(discord.UserID(p.Setup.Opponent)), p.name(p.Starter), markup.When(p.Deadline)), p.terms()}.String(),
			Rows: discord.Buttons(
				p.action(p.say.ButtonAccept(), discord.StyleSuccess, button.Accept),
				p.action(p.say.ButtonDecline(), discord.StyleSecondary, button.Decline),
			),
		}
	case p.Phase == match.Gathering:
		return p.lobby()
	case p.Setup.Mode.Traits().TimeUp != nil:
		return discord.Message{Content: p.Setup.Mode.Traits().TimeUp(p.say)}
	case p.Closing == match.Declined:
		return discord.Message{Content: p.say.Declined(p.name(p.Setup.Opponent))}
	case p.Closing == match.Lapsed:
		return discord.Message{Content: p.say.Lapsed()}
	default:
		return discord.Message{Content: p.say.Withdrawn()}
	}
}

func (p painter) lobby() discord.Message {
	var names []string
	for _, person := range p.People {
		names = append(names, p.name(person.ID))
	}
	join := p.action(p.say.ButtonJoin(), discord.StylePrimary, button.Join)
	join.Disabled = len(names) == game.MaxSeats
	return discord.Message{
		Content: markup.Lines{
			p.say.Lobby(p.name(p.Starter), markup.When(p.Deadline)),
			p.say.LobbyPlayers(len(names), game.MaxSeats, markup.Join(names...)),
			p.terms(),
		}.String(),
		Rows: discord.Buttons(
			join,
			p.action(p.say.ButtonBegin(), discord.StyleSuccess, button.Begin),
			p.action(p.say.ButtonLeave(), discord.StyleSecondary, button.Leave),
		),
	}
}

// terms tells the invited what they would be playing.
func (p painter) terms() string {
	return markup.Small(markup.Join(
		SizeName(p.say, p.Setup.Size),
		StyleName(p.say, p.Setup.Style),
		cardsName(p.say, p.Setup),
	))
}
