package bot

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"slices"

	"memorybot/internal/button"
	"memorybot/internal/cards"
	"memorybot/internal/deck"
	"memorybot/internal/deck/deckfile"
	"memorybot/internal/deck/decktext"
	"memorybot/internal/discord"
	"memorybot/internal/engine"
	"memorybot/storage"
)

var removeDeckQuestion = question[storage.DeckID]{yes: deckButton("Kd"), label: (*printer).ButtonConfirmRemove}

func deckButton(code string) button.Kind[storage.DeckID] {
	return button.Kind[storage.DeckID]{Code: code, Fields: button.Number[storage.DeckID]}
}

func init() {
	name := option{name: "name", describe: (*printer).DescribeDeckName, required: true}
	anyName, ownName := name, name
	anyName.suggest, ownName.suggest = suggestDecks, suggestOwnDecks

	onGroup("memory-admin deck", (*printer).DescribeDecks)
	onCommand("memory-admin deck add", (*printer).DescribeDeckAdd, addDeck, name,
		option{name: "file", describe: (*printer).DescribeDeckFile, kind: discord.OptionAttachment},
		option{name: "columns", describe: (*printer).DescribeDeckColumns})
	onCommand("memory-admin deck list", (*printer).DescribeDeckList, privately(listDecks))
	onCommand("memory-admin deck export", (*printer).DescribeDeckExport, privately(costly(exportDeck)), anyName)
	onCommand("memory-admin deck remove", (*printer).DescribeDeckRemove, privately(askRemoveDeck), ownName)
	removeDeckQuestion.onYes(removeDeck)
}

func removeDeck(r *request, id storage.DeckID) (engine.Route, error) {
	return forAdmins(inPlace(func(ctx context.Context, r *request) (discord.Message, error) {
		d, err := r.store.RemoveDeck(ctx, r.guild(), id)
		if errors.Is(err, storage.ErrNoDeck) {
			return discord.Message{Content: r.say.DeckGone()}, nil
		}
		return discord.Message{Content: r.say.DeckRemoved(cards.Name(d.Name))}, err
	}))(r)
}

func listDecks(ctx context.Context, r *request) (discord.Message, error) {
	decks, err := r.store.Decks(ctx, r.guild())
	return discord.Message{Content: decktext.List(r.say, decks)}, err
}

func exportDeck(ctx context.Context, r *request) (message discord.Message, err error) {
	size, _ := r.store.DeckSize(ctx, r.guild(), deck.Name(r.Options["name"])) // loading it tells what is wrong
	err = r.aloneIf(ctx, size > heavy, func() error {
		name, pairs, err := r.loadDeck(ctx, r.store.Deck, r.Options["name"], r.say.Locale())
		message.Content = r.say.DeckExported(cards.Name(name), r.say.DeckPairs(len(pairs)))
		if message.File = (&discord.File{Name: decktext.FileName(name), Data: deckfile.CSV(pairs)}); len(message.File.Data) > maxFile {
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

func askRemoveDeck(ctx context.Context, r *request) (discord.Message, error) {
	name := deck.Name(r.Options["name"])
	decks, err := r.store.Decks(ctx, r.guild())
	if i := slices.IndexFunc(decks, named(name)); i >= 0 {
		words := r.say.DeckRemoveAsk(cards.Name(decks[i].Name), r.say.DeckPairs(decks[i].Pairs))
		return removeDeckQuestion.ask(r, words, decks[i].ID), nil
	}
	if err != nil {
		return discord.Message{}, err
	}
	if _, builtIn := deck.FindBuiltIn(name); builtIn {
		return discord.Message{}, refuse(r.say.DeckNotOwn(cards.Name(name)))
	}
	return discord.Message{}, refuse(r.say.DeckUnknown(cards.Name(name)))
}
