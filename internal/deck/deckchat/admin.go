package deckchat

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"

	"memorybot/internal/button"
	"memorybot/internal/cards"
	"memorybot/internal/deck"
	"memorybot/internal/deck/deckfile"
	"memorybot/internal/discord"
	"memorybot/internal/i18n"
)

// The questions before a deck is lost.
var (
	RemoveQuestion  = button.Question[deck.ID]{Yes: deckButton("Kd"), Label: (*i18n.Printer).ButtonConfirmRemove}
	ReplaceQuestion = button.Question[deck.ID]{Yes: deckButton("Kr"), Label: (*i18n.Printer).ButtonConfirmReplace, No: deckButton("Kk")}
)

func deckButton(code string) button.Kind[deck.ID] {
	return button.Kind[deck.ID]{Code: code, Fields: button.Number[deck.ID]}
}

// List names the decks.
func (r *Request) List(ctx context.Context) (discord.Message, error) {
	decks, err := r.Shelf.List(ctx)
	return discord.Message{Content: List(r.Say, decks)}, err
}

// Export attaches the deck that the option name names.
func (r *Request) Export(ctx context.Context) (message discord.Message, err error) {
	found, _ := r.Shelf.Named(ctx, deck.Name(r.Options["name"])) // loading it tells what is wrong
	err = r.aloneIf(ctx, found.Bytes > heavy, func() error {
		name, pairs, err := r.load(ctx, r.Shelf.Read, r.Options["name"], r.Say.Locale())
		message.Content = r.Say.DeckExported(cards.Name(name), r.Say.DeckPairs(len(pairs)))
		if message.File = (&discord.File{Name: FileName(name), Data: deckfile.CSV(pairs)}); len(message.File.Data) > discord.MaxFile {
			message.File, err = zipped(message.File)
		}
		return err
	})
	return message, err
}

func zipped(file *discord.File) (*discord.File, error) {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	entry, err := archive.Create(file.Name)
	if err == nil {
		_, err = entry.Write(file.Data)
	}
	err = errors.Join(err, archive.Close())
	return &discord.File{Name: file.Name + ".zip", Data: data.Bytes()}, err
}

// AskToRemove asks about the deck that the option name names.
func (r *Request) AskToRemove(ctx context.Context) (discord.Message, error) {
	name := deck.Name(r.Options["name"])
	found, err := r.Shelf.Named(ctx, name)
	if _, builtIn := deck.FindBuiltIn(name); errors.Is(err, deck.ErrNoDeck) && builtIn {
		err = i18n.Refused(r.Say.DeckNotOwn(cards.Name(name)))
	} else if errors.Is(err, deck.ErrNoDeck) {
		err = r.unknown(name)
	}
	return RemoveQuestion.Ask(r.Say, r.Interaction, r.Say.DeckRemoveAsk(cards.Name(found.Name), r.Say.DeckPairs(found.Pairs)), found.ID), err
}

// Remove is the yes to [RemoveQuestion].
func (r *Request) Remove(ctx context.Context, id deck.ID) (discord.Message, error) {
	d, err := r.Shelf.Remove(ctx, id)
	if errors.Is(err, deck.ErrNoDeck) {
		return discord.Message{Content: r.Say.DeckGone()}, nil
	}
	return discord.Message{Content: r.Say.DeckRemoved(cards.Name(d.Name))}, err
}

// Replace is the yes to [ReplaceQuestion].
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
