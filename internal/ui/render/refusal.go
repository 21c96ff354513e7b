package render

import (
	"errors"
	"fmt"
	"strings"

	"memorybot/game"
	"memorybot/internal/match"
	"memorybot/internal/ui/cardtext"
	"memorybot/internal/ui/i18n"
	"memorybot/storage"
)

// Refusal says why a table refused.
func Refusal(say *i18n.Printer, r *match.Refusal) string {
	switch r.Cause {
	case match.NoGame:
		return say.NoGame()
	case match.Running:
		return say.Running()
	case match.LobbyOpen:
		return say.LobbyOpen()
	case match.Ended:
		return say.Ended()
	case match.WrongChannel:
		return say.WrongChannel(channelList(r.Channels))
	case match.NotBegun:
		return say.NotBegun()
	case match.AlreadyBegun:
		return say.AlreadyBegun()
	case match.NotYourTurn:
		return say.NotYourTurn(Name(say, r.Who))
	case match.ComputersTurn:
		return say.ComputersTurn()
	case match.NotPlaying:
		return say.NotPlaying()
	case match.Revealing:
		return say.Revealing()
	case match.FirstCardUp:
		return say.FirstCardUp(r.Card.String())
	case match.SameCard:
		return say.SameCard()
	case match.Matched:
		return say.Matched(r.Card.String())
	case match.NotYoursToQuit:
		return say.NotYoursToQuit(when(r.Until))
	case match.AlreadySeated:
		return say.AlreadySeated()
	case match.LobbyFull:
		return say.LobbyFull()
	case match.NotYoursToBegin:
		return say.NotYoursToBegin(Name(say, r.Who))
	case match.TooFewPlayers:
		return say.TooFewPlayers()
	case match.NotInvited:
		return say.NotInvited()
	case match.AlreadyShared:
		return say.AlreadyShared()
	}
	return say.Trouble()
}

// BadCard says why typed text is no card of this board.
func BadCard(say *i18n.Printer, err error, size game.Size) string {
	switch {
	case errors.Is(err, cardtext.ErrOffBoard):
		return say.OffBoard(size.Rows-1, size.Cols-1)
	case errors.Is(err, cardtext.ErrIncomplete):
		return say.Incomplete()
	case errors.Is(err, cardtext.ErrLetter):
		return say.Lettered()
	case errors.Is(err, cardtext.ErrTooMany):
		return say.TooManyCards()
	default:
		return say.Unreadable()
	}
}

func channelList(channels []storage.ChannelID) string {
	links := make([]string, len(channels))
	for i, id := range channels {
		links[i] = fmt.Sprintf("<#%d>", id)
	}
	return strings.Join(links, " ")
}
