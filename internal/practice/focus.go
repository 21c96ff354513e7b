package practice

import (
	"crypto/sha256"
	"encoding/base64"
	"unicode/utf8"

	"memorybot/internal/button"
	"memorybot/internal/cards"
	"memorybot/internal/discord"
	"memorybot/internal/i18n"
	"memorybot/internal/match"
	"memorybot/internal/render"
)

// Focus is the pairs that a member has asked for, each by a mark that a button has room for.
type Focus string

const markLength = 4

func markOf(pair cards.Pair) string {
	if pair[0].Picture() {
		pair[1] = "" // a flag's name may be in another language than the game's
	}
	sum := sha256.Sum256([]byte(pair[0].Look() + "\t" + pair[1].Look()))
	return base64.RawURLEncoding.EncodeToString(sum[:3])
}

func (f Focus) index(pair cards.Pair) int {
	if f == "" {
		return -1
	}
	for i, mark := 0, markOf(pair); i+markLength <= len(f); i += markLength {
		if string(f[i:i+markLength]) == mark {
			return i
		}
	}
	return -1
}

func (f Focus) has(pair cards.Pair) bool { return f.index(pair) >= 0 }

func (f Focus) without(pair cards.Pair) Focus {
	if i := f.index(pair); i >= 0 {
		return f[:i] + f[i+markLength:]
	}
	return f
}

// Wish is what a member asks to practise. The zero Wish goes on with their last.
type Wish struct {
	Deck   string
	Lesson cards.Lesson
	Focus  Focus
}

// StartButton begins a sitting.
var StartButton = button.Kind[Wish]{Code: "Pp", Fields: func(c *button.Codec, w *Wish) {
	button.Name(c, &w.Deck)
	button.Lesson(c, &w.Lesson)
	button.Word(c, &w.Focus)
}}

func init() { render.OfferAtEnding(offerThese) }

// offerThese offers the pairs that a game lists as missed or never found, or else all that were found.
func offerThese(say *i18n.Printer, game *match.Snapshot) []discord.Button {
	pairs := append(game.Deck.MissedPairs(), game.Deck.NeverFound...)
	if len(pairs) == 0 {
		for _, found := range game.Deck.Clean {
			pairs = append(pairs, found.Pair)
		}
	}
	wish := Wish{Deck: game.Setup.Deck, Lesson: game.Setup.Lesson}
	room := button.MaxLength - utf8.RuneCountInString(StartButton.ID(wish)+"::")
	for _, pair := range pairs {
		if !pair.Alike() && len(wish.Focus)+markLength <= room {
			wish.Focus += Focus(markOf(pair))
		}
	}
	if wish.Focus == "" {
		return nil
	}
	return []discord.Button{StartButton.Button(say.ButtonPractiseThese(), discord.StyleSecondary, wish)}
}
