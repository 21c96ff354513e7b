package deckchat

import (
	"context"
	"errors"

	"memorybot/internal/cards"
	"memorybot/internal/deck"
	"memorybot/internal/deck/deckfile"
	"memorybot/internal/discord"
)

// List names the decks.
func (r *Request) List(ctx context.Context) (discord.Message, error) {
	decks, err := r.Shelf.List(ctx)
	return discord.Message{Content: List(r.Say, r.Shelf.Kind(), decks)}, err
}

// Export attaches the deck that the option name names.
func (r *Request) Export(ctx context.Context) (message discord.Message, err error) {
	source, err := r.Library.Find(ctx, r.Options["name"])
	if err != nil {
		return message, err
	}
	err = r.Read(ctx, source, func(pairs deck.Deck) error {
		file, err := discord.File{Name: FileName(source.Name), Data: deckfile.CSV(pairs)}.Fitted()
		message = discord.Message{Content: r.Say.DeckExported(cards.Name(source.Name), r.Say.DeckPairs(len(pairs))), Files: []discord.File{file}}
		return err
	})
	return message, err
}

// AskToRemove asks about the deck that the option name names.
func (r *Request) AskToRemove(ctx context.Context) (discord.Message, error) {
	source, err := r.Stored(ctx, r.Options["name"], r.Say.DeckNotOwn)
	found := source.Upload
	return r.dialog().Remove.Ask(r.Say, r.Interaction, r.Say.DeckRemoveAsk(cards.Name(found.Name), r.Say.DeckPairs(found.Pairs)), found.ID), err
}

// Remove is the yes to [Dialog.Remove].
func (r *Request) Remove(ctx context.Context, id deck.ID) (discord.Message, error) {
	d, err := r.Shelf.Remove(ctx, id)
	if errors.Is(err, deck.ErrNoDeck) {
		return discord.Message{Content: r.Say.DeckGone()}, nil
	}
	return discord.Message{Content: r.Say.DeckRemoved(cards.Name(d.Name))}, err
}

// Replace is the yes to [Dialog.Replace].
func (r *Request) Replace(ctx context.Context, id deck.ID) (discord.Message, error) {
	d, err := r.Shelf.Replace(ctx, id)
	return r.settled(r.Say.DeckReplaced, d, err)
}

// Keep is its no.
func (r *Request) Keep(ctx context.Context, id deck.ID) (discord.Message, error) {
	d, err := r.Shelf.Discard(ctx, id)
	return r.settled(r.Say.DeckKept, d, err)
}

func (r *Request) settled(done func(name, pairs string) string, d deck.Upload, err error) (discord.Message, error) {
	if errors.Is(err, deck.ErrNoDeck) {
		return discord.Message{Content: r.Say.DeckLapsed()}, nil
	}
	return discord.Message{Content: done(cards.Name(d.Name), r.Say.DeckPairs(d.Pairs))}, err
}
