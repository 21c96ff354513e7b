package render

import (
	"slices"
	"strings"

	"memorybot/game"
	"memorybot/internal/button"
	"memorybot/internal/cards"
	"memorybot/internal/discord"
	"memorybot/internal/i18n"
	"memorybot/internal/match"
)

const (
	// Discord allows five rows of five, and one row is for the controls.
	maxButtonRows, maxButtonCols = 4, 5
	// rowsToAMenu keeps a menu within Discord's 25 options.
	rowsToAMenu = 3
	// emptyPlace labels the button of a vanished card, since Discord wants a label.
	emptyPlace = "·"
	// foundMark labels a found card whose face does not fit its button.
	foundMark = "✓"
	// back is on a card that is down, where the buttons are the board.
	back = "❔"
)

// cards draws what players press to turn a card.
func (p painter) cards() []discord.Row {
	size := p.View.Size
	if p.View.Over() {
		return nil
	}
	if !p.hasButtons() {
		return p.menus()
	}
	buttons := make([]discord.Button, len(p.View.Cells))
	for i, cell := range p.View.Cells {
		if buttons[i] = p.cardButton(cell); p.heard() {
			buttons[i] = p.labelInWords(buttons[i], cell)
		}
	}
	rows := make([]discord.Row, 0, size.Rows+1)
	for buttons := range slices.Chunk(buttons, size.Cols) {
		rows = append(rows, discord.Row{Buttons: buttons})
	}
	return rows
}

func (p painter) cardButton(cell game.Cell) discord.Button {
	b := discord.Button{ID: button.Card.ID(p.target(cell.Card)), Disabled: !inPlay(cell)}
	switch cell.State {
	case game.Down:
		if b.Label = cell.Card.String(); p.cardsAlone() {
			b.Label, b.Emoji = "", back
		}
		return b
	case game.Gone:
		b.Label = emptyPlace
		return b
	case game.Found:
		b.Style = discord.StyleSuccess
	case game.Up:
		b.Style = discord.StylePrimary
		if len(p.View.Showing) > 0 {
			b.Style = discord.StyleDanger
		}
	}
	// Discord draws an emoji itself, where a label has the system's font. But it
	// refuses a whole message for one that it does not know, as a server's deck may hold.
	switch face := p.faceOf(cell); {
	case p.pictured() || p.Deck.Known[cell.Card]:
		b.Emoji = string(face)
	case face.FitsButton():
		b.Label = string(face)
	case cell.State == game.Found:
		b.Label = foundMark
	default:
		b.Label = cell.Card.String() // as before its face, above the buttons
	}
	return b
}

func inPlay(cell game.Cell) bool { return cell.State == game.Down || cell.State == game.Up }

// turnable reports whether a card can be the next one picked.
func (p painter) turnable(cell game.Cell) bool {
	first, firstUp := p.View.First()
	return inPlay(cell) && (!firstUp || cell.Card != first)
}

func (p painter) menus() []discord.Row {
	var rows []discord.Row
	for cells := range slices.Chunk(p.View.Cells, rowsToAMenu*p.View.Size.Cols) {
		top, bottom := cells[0].Card, cells[len(cells)-1].Card
		menu := discord.Select{
			ID:          button.Menu.ID(p.target(top)),
			Placeholder: p.say.MenuRows(top.Row, bottom.Row),
		}
		for _, cell := range cells {
			if p.turnable(cell) {
				menu.Options = append(menu.Options, discord.SelectOption{Label: cell.Card.String(), Value: cell.Card.String()})
			}
		}
		if len(menu.Options) == 0 { // it stays, so that the others hold still
			menu.Options, menu.Disabled = []discord.SelectOption{{Label: emptyPlace, Value: emptyPlace}}, true
		}
		rows = append(rows, discord.Row{Select: &menu})
	}
	return rows
}

func (p painter) target(card game.Card) button.Target {
	return button.Target{Match: p.ID, Card: card, Place: p.Place}
}

func (p painter) action(label string, style discord.ButtonStyle, kind button.Kind[button.Target]) discord.Button {
	return kind.Button(label, style, p.target(game.Card{}))
}

// controls draws the row below the cards.
func (p painter) controls() []discord.Row {
	mode := p.Setup.Mode.Traits()
	switch {
	case p.trim.Controls != nil:
		return p.trim.Controls
	case p.Quitting != game.Nobody:
		return discord.Buttons(
			p.action(p.say.ButtonKeepPlaying(), discord.StyleSecondary, button.KeepPlaying),
			p.action(p.say.ButtonConfirmQuit(), discord.StyleDanger, button.ConfirmQuit),
		)
	case p.View.Over():
		return p.afterwards()
	}
	var buttons []discord.Button
	if !mode.NoQuit {
		buttons = append(buttons, p.action(p.say.ButtonQuit(), discord.StyleSecondary, button.Quit))
	}
	if p.Place != match.InChannel && p.hasButtons() && !p.ByEar {
		label := p.say.ButtonCardsAlone()
		if p.CardsAlone {
			label = p.say.ButtonShowGrid()
		}
		buttons = append(buttons, p.action(label, discord.StyleSecondary, button.Display))
	}
	return discord.Buttons(buttons...)
}

var endingOffers []func(*i18n.Printer, *match.Snapshot) []discord.Button

// OfferAtEnding lets a feature put buttons below a game that is over. Call it from an init function.
func OfferAtEnding(offer func(*i18n.Printer, *match.Snapshot) []discord.Button) {
	endingOffers = append(endingOffers, offer)
}

func (p painter) afterwards() []discord.Row {
	buttons := p.playAgain()
	for _, offer := range endingOffers {
		buttons = append(buttons, offer(p.say, p.Snapshot)...)
	}
	return discord.Buttons(buttons...)
}

func (p painter) playAgain() []discord.Button {
	again := button.Rematch{Setup: p.Setup, Place: p.Place}
	if mode := p.Setup.Mode.Traits(); mode.OneTry {
		return nil
	} else if mode.Waits == match.Inviting {
		if again.Challenger = p.Starter; p.Starter == game.Nobody || p.Setup.Opponent == game.Nobody {
			return nil // one of the two has been forgotten
		}
	} else if p.Place == match.InChannel && strings.HasPrefix(p.Setup.Deck, cards.OwnMark) {
		again.Challenger = p.Starter
	}
	return []discord.Button{button.Again.Button(p.say.ButtonPlayAgain(), discord.StylePrimary, again)}
}
