// Package deckchat is what people do with decks in Discord: it adds, exports
// and removes them, tells how a file was read, and draws the pairs for a game.
package deckchat

import (
	"context"
	"crypto/rand"
	"errors"
	"log/slog"
	"strings"
	"time"

	"memorybot/game"
	"memorybot/internal/cards"
	"memorybot/internal/deck"
	"memorybot/internal/discord"
	"memorybot/internal/i18n"
	"memorybot/internal/markup"
	"memorybot/internal/records/kv"
)

// Request is an interaction that is about the decks on a shelf. All its fields are required.
type Request struct {
	*discord.Interaction
	Shelf  deck.Shelf
	Say    *i18n.Printer
	Client *discord.Client
	Log    *slog.Logger
	// Alone runs work that may hold tens of megabytes, or refuses once it has waited so long.
	Alone func(ctx context.Context, patience time.Duration, work func() error) error
}

// heavy is the bytes from which a file or a deck is worked on alone.
const heavy = 256 << 10

func (r *Request) aloneIf(ctx context.Context, isHeavy bool, work func() error) error {
	if isHeavy {
		return r.Alone(ctx, time.Minute, work)
	}
	return work()
}

// UnknownError refuses a name that no deck has.
type UnknownError struct{ error }

func (e UnknownError) Unwrap() error { return e.error }

func (r *Request) unknown(name string) error {
	return UnknownError{i18n.Refused(r.Say.DeckUnknown(cards.Name(name)))}
}

// A loader is Shelf.Read, or Shelf.Sample.
type loader func(context.Context, string) (deck.Upload, deck.Deck, error)

// load finds a deck by its name as typed, and returns that in its own
// spelling. The server's come first, so that a later built-in one hides none.
func (r *Request) load(ctx context.Context, load loader, typed string, locale i18n.Locale) (name string, pairs deck.Deck, err error) {
	name = deck.Name(typed)
	stored, pairs, err := load(ctx, name)
	switch builtIn, isBuiltIn := deck.FindBuiltIn(name); {
	case errors.Is(err, deck.ErrNoDeck) && isBuiltIn:
		return builtIn.Name, builtIn.Deck(string(locale)), nil
	case errors.Is(err, deck.ErrNoDeck):
		return name, nil, r.unknown(name)
	case errors.Is(err, kv.ErrDamaged):
		return name, nil, i18n.Refused(r.Say.DeckDamaged(cards.Name(name)))
	default:
		return stored.Name, pairs, err
	}
}

// Spell returns a deck's name in its own spelling. It fails with an [UnknownError].
func (r *Request) Spell(ctx context.Context, typed string) (string, error) {
	name, _, err := r.load(ctx, func(ctx context.Context, name string) (deck.Upload, deck.Deck, error) {
		found, err := r.Shelf.Named(ctx, name)
		return found, nil, err
	}, typed, r.Say.Locale())
	return name, err
}

// Drawn is the pairs of one game, and the deck and size that they are for.
type Drawn struct {
	Hand *cards.Hand
	Deck string
	Size game.Size
}

// Draw picks a game's pairs for the first of the sizes that the deck fills. It reads only a
// sample of a large deck, unless so many pairs share their faces that this does not fill the board.
func (r *Request) Draw(ctx context.Context, name string, locale i18n.Locale, sizes []game.Size) (d Drawn, err error) {
	drawFrom := func(load loader) (err error) {
		var pairs deck.Deck
		if d.Deck, pairs, err = r.load(ctx, load, name, locale); err != nil {
			return err
		}
		var seed game.Seed
		_, _ = rand.Read(seed[:]) // never fails
		for _, size := range sizes {
			if d.Hand, d.Size, err = pairs.Draw(size, seed); err == nil {
				return nil
			}
		}
		return i18n.Refused(Explain(r.Say, err))
	}
	if err = drawFrom(r.Shelf.Sample); err == nil && d.Size == sizes[0] {
		return d, nil
	}
	if found, _ := r.Shelf.Named(ctx, deck.Name(name)); found.Bytes > deck.SampleSize {
		err = r.Alone(ctx, time.Second, func() error { return drawFrom(r.Shelf.Read) }) // in time to answer without a deferral
	}
	return d, err
}

// Suggest offers the shelf's decks, and then some built-in ones, as far as they hold what was typed.
func (r *Request) Suggest(ctx context.Context, typed string, builtIns ...deck.BuiltIn) (choices []discord.Choice, err error) {
	offer := func(name, about string) {
		if strings.Contains(deck.Fold(name), deck.Fold(deck.Name(typed))) {
			choices = append(choices, discord.Choice{Name: name + markup.Separator + about, Value: name})
		}
	}
	decks, err := r.Shelf.List(ctx)
	for _, d := range decks {
		offer(d.Name, r.Say.DeckPairs(d.Pairs))
	}
	for _, builtIn := range builtIns {
		offer(builtIn.Name, builtIn.Sample(string(r.Say.Locale())))
	}
	return choices, err
}
