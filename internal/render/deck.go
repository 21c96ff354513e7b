package render

import (
	"cmp"
	"slices"

	"memorybot/game"
	"memorybot/internal/cards"
	"memorybot/internal/markup"
	"memorybot/internal/match"
)

// faceLines writes out a deck's faces, in the same number of lines after every move.
func (p painter) faceLines() markup.Lines {
	text := p.Deck.Lines(p.View)
	for i := range text {
		text[i] = cmp.Or(text[i], blank)
	}
	return text
}

// pictureOf returns the Unicode emoji on a card that lies face up, in a game that has only such faces.
func (p painter) pictureOf(cell game.Cell) string {
	switch {
	case p.Deck.Pictures:
		return string(p.Deck.Faces[cell.Card])
	case p.View.Faces == game.Emoji:
		return picture(cell.Face)
	default:
		return ""
	}
}

// faceLabel is a deck's face for a button, which can hold neither a long text nor a deleted emoji.
func faceLabel(face cards.Face) string {
	if name, own := face.ServerEmoji(); own {
		return name
	}
	return cards.Shorten(string(face), 28)
}

// toldTurns returns the turns that a board in words tells. Of a long run of
// pairs with long faces, the first are left out, so that the message fits.
func (p painter) toldTurns() []match.Turn {
	const room = 1400
	turns := append(slices.Clone(p.Earlier), p.LastTurn())
	turns = slices.DeleteFunc(turns, func(t match.Turn) bool { return len(t.Cards) == 0 })
	for {
		length := 0
		for _, turn := range turns {
			length += markup.Length(p.tell(turn))
		}
		oldest := slices.IndexFunc(turns, func(t match.Turn) bool { return t.Found })
		if length <= room || oldest < 0 {
			return turns
		}
		turns = slices.Delete(turns, oldest, oldest+1)
	}
}
