// Package render turns a match into a Discord message. It is pure, and sees only
// a match.Snapshot, so it cannot leak a face.
package render

import (
	"slices"

	"memorybot/game"
	"memorybot/internal/cards"
	"memorybot/internal/discord"
	"memorybot/internal/i18n"
	"memorybot/internal/markup"
	"memorybot/internal/match"
)

// painter draws one snapshot in one language.
type painter struct {
	*match.Snapshot
	say  *i18n.Printer
	trim match.Trim
}

// Match draws a match: its challenge, its lobby, its board or its ending.
func Match(say *i18n.Printer, snapshot *match.Snapshot) discord.Message {
	p := painter{Snapshot: snapshot, say: say}
	if p.Part != nil {
		p.trim = p.Part.Draw(say, snapshot)
	}
	var text markup.Lines
	switch {
	case p.trim.Whole != nil:
		return *p.trim.Whole
	case !p.Dealt:
		return p.invitation()
	case p.PutAway:
		return discord.Message{Content: say.BusyPrivate() + " " + say.AdvisePick(), Private: true}
	case p.View.Over():
		text = p.ending()
	case p.ByEar:
		text = p.inWords()
	case p.heard():
		text = slices.Concat(p.status(), p.faceDownByRow(), p.grid()).Held()
	default:
		text = slices.Concat(p.grid(), p.status()).Held()
	}
	return discord.Message{Content: text.String(), Rows: append(p.cards(), p.controls()...), Private: p.Place != match.InChannel, Silent: true, NoPreviews: p.Setup.Deck != ""}
}

// heard reports whether someone in the game has a screen reader.
func (p painter) heard() bool {
	return slices.ContainsFunc(p.People, func(person match.Person) bool { return person.Words })
}

// hasButtons reports whether each card has one. The large sizes have menus instead.
func (p painter) hasButtons() bool {
	return p.View.Size.Rows <= maxButtonRows && p.View.Size.Cols <= maxButtonCols
}

// buttonsTell reports whether everyone in the game can see a turned card on its button.
func (p painter) buttonsTell() bool { return p.hasButtons() && !p.heard() }

// cardsAlone reports whether the buttons are the board, with pictures for their backs.
func (p painter) cardsAlone() bool { return p.CardsAlone && p.buttonsTell() }

// grid is the ASCII board, unless buttons or sentences take its place.
func (p painter) grid() markup.Lines {
	if p.ByEar || p.hasButtons() && (p.CardsAlone || p.heard()) {
		return nil
	}
	return markup.Lines{markup.Block(p.View.Board())}
}

// faceOf returns what a card shows, or nothing if it does not lie face up.
func (p painter) faceOf(cell game.Cell) cards.Face {
	switch {
	case cell.Face == 0:
		return ""
	case p.Deck.Faces != nil:
		return p.Deck.Faces[cell.Card]
	case p.pictured():
		return p.Setup.Theme.Picture(cell.Face)
	default:
		return cards.Face(cell.Face.String())
	}
}

// pictured reports whether pictures stand for the game's letters.
func (p painter) pictured() bool {
	return p.View.Faces == game.Emoji || p.CardsAlone && p.hasButtons() && p.View.Faces == game.Letters && p.Deck.Faces == nil
}

// takesTurns reports whether players are named, since "you" would be true for only one of them.
func (p painter) takesTurns() bool { return p.View.Seats > 1 }

// alone reports whether nobody but this player has turned a card, so that "you" can mean only them.
func (p painter) alone(player game.Player) bool {
	return !p.takesTurns() && !slices.ContainsFunc(p.People, func(other match.Person) bool { return other.Played && other.ID != player })
}

func (p painter) name(id game.Player) string {
	if id == game.Computer {
		return p.say.ComputerName(LevelName(p.say, p.Setup.Level))
	}
	return markup.Name(p.say, p.Person(id).Name)
}

func (p painter) shortName(id game.Player) string {
	if id == game.Computer {
		return p.say.Computer()
	}
	return markup.ShortName(p.say, p.Person(id).Name)
}
