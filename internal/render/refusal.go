package render

import (
	"errors"
	"fmt"
	"strings"

	"memorybot/game"
	"memorybot/internal/cardtext"
	"memorybot/internal/i18n"
	"memorybot/internal/table"
	"memorybot/storage"
)

// Refusal says why a table refused.
func Refusal(say *i18n.Printer, r *table.Refusal) string {
	switch r.Cause {
	case table.NoGame:
		return say.NoGame()
	case table.Running:
		return say.Running()
	case table.LobbyOpen:
		return say.LobbyOpen()
	case table.Ended:
		return say.Ended()
	case table.WrongChannel:
		return say.WrongChannel(channelList(r.Channels))
	case table.NotBegun:
		return say.NotBegun()
	case table.AlreadyBegun:
		return say.AlreadyBegun()
	case table.NotYourTurn:
		return say.NotYourTurn(Name(say, r.Who))
	case table.ComputersTurn:
		return say.ComputersTurn()
	case table.NotPlaying:
		return say.NotPlaying()
	case table.Revealing:
		return say.Revealing()
	case table.FirstCardUp:
		return say.FirstCardUp(r.Card.String())
	case table.SameCard:
		return say.SameCard()
	case table.Matched:
		return say.Matched(r.Card.String())
	case table.NotYoursToQuit:
		return say.NotYoursToQuit(when(r.Until))
	case table.AlreadySeated:
		return say.AlreadySeated()
	case table.LobbyFull:
		return say.LobbyFull()
	case table.NotYoursToBegin:
		return say.NotYoursToBegin(Name(say, r.Who))
	case table.TooFewPlayers:
		return say.TooFewPlayers()
	case table.NotInvited:
		return say.NotInvited()
	case table.AlreadyShared:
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
