package render

import (
	"memorybot/game"
	"memorybot/internal/cards"
	"memorybot/internal/i18n"
	"memorybot/internal/markup"
	"memorybot/internal/match"
)

// SizeName is the friendly name of a size.
func SizeName(p *i18n.Printer, size game.Size) string {
	return p.ChoiceSize(markup.Size(size), size.Pairs())
}

// StyleName is the friendly name of a style.
func StyleName(p *i18n.Printer, style game.Style) string {
	if style == game.Vanish {
		return p.ChoiceVanish()
	}
	return p.ChoiceClassic()
}

// FacesName is the friendly name of a face set.
func FacesName(p *i18n.Printer, faces game.FaceSet) string {
	switch faces {
	case game.Digits:
		return p.ChoiceDigits()
	case game.Symbols:
		return p.ChoiceSymbols()
	case game.Emoji:
		return p.ChoiceEmoji()
	default:
		return p.ChoiceLetters()
	}
}

// LevelName is the friendly name of one of the computer's levels.
func LevelName(p *i18n.Printer, level game.Level) string {
	switch level {
	case game.Easy:
		return p.ChoiceEasy()
	case game.Medium:
		return p.ChoiceMedium()
	case game.Hard:
		return p.ChoiceHard()
	default:
		return p.ChoicePerfect()
	}
}

// cardsName says what is on the cards.
func cardsName(p *i18n.Printer, setup match.Setup) string {
	if setup.Deck != "" {
		return cards.Title(setup.Deck, setup.Lesson)
	}
	return FacesName(p, setup.Faces)
}
