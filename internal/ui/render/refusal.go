package render

import (
	"errors"

	"memorybot/game"
	"memorybot/internal/ui/cardtext"
	"memorybot/internal/ui/i18n"
)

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
