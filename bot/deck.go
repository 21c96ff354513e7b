package bot

import (
	"context"
	"crypto/rand"
	"errors"
	"slices"
	"strings"

	"memorybot/game"
	"memorybot/internal/cards"
	"memorybot/internal/deck"
	"memorybot/internal/deck/decktext"
	"memorybot/internal/discord"
	"memorybot/internal/i18n"
	"memorybot/internal/markup"
	"memorybot/internal/match"
	"memorybot/storage"
)

var deckOption = option{name: "deck", describe: (*printer).DescribeDeck, suggest: suggestDecks}

func readDeck(r *request, setup *match.Setup) error {
	typed, given := r.Options[deckOption.name]
	_, faces := r.Options[facesOption.name]
	switch setup.Deck = deck.Name(typed); {
	case given && faces:
		return refuse(r.say.DeckAndFaces())
	case given && setup.Deck == "":
		return refuse(r.say.BadOption(deckOption.name))
	default:
		return nil
	}
}

// noDeckError refuses a name that no deck has.
type noDeckError struct{ error }

func (e noDeckError) Unwrap() error { return e.error }

// A deckLoader is Store.Deck, or Store.SampleDeck.
type deckLoader func(context.Context, storage.GuildID, string) (storage.Deck, string, error)

// loadDeck finds a deck by its name as typed, and returns that in its own
// spelling. The server's come first, so that a later built-in one hides none.
func (r *request) loadDeck(ctx context.Context, load deckLoader, typed string, locale i18n.Locale) (name string, pairs deck.Deck, err error) {
	name = deck.Name(typed)
	stored, content, err := load(ctx, r.guild(), name)
	switch builtIn, isBuiltIn := deck.FindBuiltIn(name); {
	case errors.Is(err, storage.ErrNoDeck) && isBuiltIn:
		return builtIn.Name, builtIn.Deck(string(locale)), nil
	case errors.Is(err, storage.ErrNoDeck):
		return name, nil, noDeckError{refuse(r.say.DeckUnknown(cards.Name(name)))}
	case errors.Is(err, storage.ErrDamaged):
		return name, nil, refuse(r.say.DeckDamaged(cards.Name(name)))
	default:
		return stored.Name, deck.Parse(content), err
	}
}

// A drawn hand is the pairs of one game, and the deck and size that they are for.
type drawn struct {
	hand *cards.Hand
	deck string
	size game.Size
}

// drawHand picks a game's pairs for the first of the sizes that the deck fills. It reads only a
// sample of a large deck, unless so many pairs share their faces that this does not fill the board.
func (r *request) drawHand(ctx context.Context, name string, locale i18n.Locale, sizes []game.Size) (d drawn, err error) {
	drawFrom := func(load deckLoader) (err error) {
		var pairs deck.Deck
		if d.deck, pairs, err = r.loadDeck(ctx, load, name, locale); err != nil {
			return err
		}
		if d.hand, d.size, err = drawFirst(pairs, sizes); err != nil {
			return refuse(decktext.Explain(r.say, err))
		}
		return nil
	}
	if err = drawFrom(r.store.SampleDeck); err == nil && d.size == sizes[0] {
		return d, nil
	}
	if size, _ := r.store.DeckSize(ctx, r.guild(), deck.Name(name)); size > storage.SampleSize {
		err = r.alone(ctx, briefly, func() error { return drawFrom(r.store.Deck) })
	}
	return d, err
}

func drawFirst(pairs deck.Deck, sizes []game.Size) (hand *cards.Hand, size game.Size, err error) {
	var seed game.Seed
	_, _ = rand.Read(seed[:]) // never fails
	for _, size = range sizes {
		if hand, size, err = pairs.Draw(size, seed); err == nil {
			break
		}
	}
	return hand, size, err
}

func named(name string) func(storage.Deck) bool {
	return func(d storage.Deck) bool { return deck.Fold(d.Name) == deck.Fold(name) }
}

func suggestOwnDecks(ctx context.Context, r *request, typed string) (choices []discord.Choice, err error) {
	decks, err := r.store.Decks(ctx, r.guild())
	for _, d := range decks {
		choices = append(choices, discord.Choice{Name: d.Name + markup.Separator + r.say.DeckPairs(d.Pairs), Value: d.Name})
	}
	return matching(choices, typed), err
}

func suggestDecks(ctx context.Context, r *request, typed string) ([]discord.Choice, error) {
	choices, err := suggestOwnDecks(ctx, r, typed)
	for _, builtIn := range deck.BuiltIns() {
		choices = append(choices, discord.Choice{Name: builtIn.Name + markup.Separator + builtIn.Sample(string(r.say.Locale())), Value: builtIn.Name})
	}
	return matching(choices, typed), err
}

func matching(choices []discord.Choice, typed string) []discord.Choice {
	typed = deck.Fold(deck.Name(typed))
	return slices.DeleteFunc(choices, func(c discord.Choice) bool { return !strings.Contains(deck.Fold(c.Value), typed) })
}

var deckSetting = setting{
	option: option{name: "deck", describe: (*printer).DescribeDefaultDeck, suggest: suggestDecks},
	read: func(r *request, given string) (string, error) {
		if name, known := r.deckName(given); known {
			return name, nil
		}
		return "", refuse(r.say.DeckUnknown(cards.Name(deck.Name(given))))
	},
	show: func(r *request, value string) string {
		switch name, known := r.deckName(value); {
		case value == "":
			return r.say.SettingDeck(r.say.AsDefault(r.say.ChoiceLetters()))
		case known:
			return r.say.SettingDeck(cards.Name(name))
		default:
			return r.say.SettingDeck(r.say.SettingDeckGone(cards.Name(value)))
		}
	},
}

// deckName returns a deck's name in its own spelling.
func (r *request) deckName(typed string) (name string, known bool) {
	if i := slices.IndexFunc(r.decks, named(deck.Name(typed))); i >= 0 {
		return r.decks[i].Name, true
	}
	builtIn, known := deck.FindBuiltIn(typed)
	return builtIn.Name, known
}
