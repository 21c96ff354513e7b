package bot

import (
	"context"
	"errors"
	"strings"
	"time"

	"memorybot/internal/button"
	"memorybot/internal/cards"
	"memorybot/internal/deck"
	"memorybot/internal/deck/deckfile"
	"memorybot/internal/deck/decktext"
	"memorybot/internal/discord"
	"memorybot/internal/engine"
	"memorybot/internal/markup"
	"memorybot/internal/render"
	"memorybot/storage"
)

// newDeck is what an admin asked of deck add, and what its form carries.
type newDeck struct {
	name    string
	columns deckfile.Columns
}

var (
	deckForm = button.Kind[newDeck]{Code: "Kf", Fields: func(c *button.Codec, d *newDeck) {
		button.Number(c, &d.columns[0])
		button.Number(c, &d.columns[1])
		button.Name(c, &d.name)
	}}
	replaceDeckQuestion = question[storage.DeckID]{yes: deckButton("Kr"), label: (*printer).ButtonConfirmReplace, no: deckButton("Kk")}
)

func init() {
	onPress(deckForm, func(r *request, d newDeck) (engine.Route, error) {
		if len(r.Values) != 1 || checkDeckName(r, d.name) != nil || !d.columns.Valid() {
			return engine.Route{}, errUnknown
		}
		return forAdmins(privately(d.fromForm))(r)
	})
	replaceDeckQuestion.onYes(settleDeck((*storage.Store).ReplaceDeck, (*printer).DeckReplaced))
	onPress(replaceDeckQuestion.no, settleDeck((*storage.Store).KeepDeck, (*printer).DeckKept))
}

func addDeck(r *request) (engine.Route, error) {
	d := newDeck{name: deck.Name(r.Options["name"])}
	err := checkDeckName(r, d.name)
	if err != nil {
		return engine.Route{}, err
	}
	if d.columns, err = deckfile.ParseColumns(r.Options["columns"]); err != nil {
		return engine.Route{}, refuse(decktext.Explain(r.say, err))
	}
	if _, attached := r.Options["file"]; attached {
		return privately(costly(d.fromFile))(r)
	}
	// A form cannot follow a deferral, so nothing slow may come first. The message is for when it is late all the same.
	open := discord.Response{Kind: discord.OpenForm, Message: render.Private(r.say.DeckFormTooLate()), Form: discord.Form{
		ID: deckForm.ID(d), Title: r.say.DeckFormTitle(), Label: r.say.DeckFormLabel(),
		Description: r.say.DeckFormHint(), Placeholder: "der Hund = dog\n🐱 = die Katze",
	}}
	return engine.Route{Expect: discord.Reply, Private: true, Query: func(context.Context) (discord.Response, error) { return open, nil }}, nil
}

func checkDeckName(r *request, name string) error {
	switch err := deck.CheckName(name); {
	case errors.Is(err, deck.ErrNameTaken), strings.EqualFold(name, defaultValue):
		return refuse(r.say.DeckNameTaken(cards.Name(name)))
	case err != nil:
		return refuse(r.say.DeckBadName(cards.MaxNameLength))
	default:
		return nil
	}
}

func (d newDeck) fromFile(ctx context.Context, r *request) (message discord.Message, err error) {
	file := r.Attachments["file"]
	var data []byte
	download := func() (err error) {
		if data, err = r.client.Download(ctx, file, deckfile.MaxBytes); errors.Is(err, discord.ErrTooLarge) {
			return refuse(decktext.Explain(r.say, &deckfile.Error{Problem: deckfile.TooLarge}))
		} else if err != nil {
			r.log.Warn("could not download a deck", "guild", r.Guild, "error", err)
			return refuse(r.say.DeckNoDownload())
		}
		return nil
	}
	large := file.Size > heavy && file.Size <= deckfile.MaxBytes
	if !large {
		if err := download(); err != nil {
			return message, err
		}
	}
	err = r.aloneIf(ctx, large || deckfile.Packed(data), func() error {
		if large {
			if err := download(); err != nil {
				return err
			}
		}
		source, err := deckfile.Open(ctx, data)
		if _, unreadable := errors.AsType[*deckfile.Error](err); unreadable {
			return refuse(decktext.Explain(r.say, err) + " " + r.say.DeckNotStored())
		} else if err != nil {
			return err
		}
		data = nil // which may be most of the memory
		message, _, err = d.add(ctx, r, source)
		return err
	})
	return message, err
}

// fromForm hands back what was typed if it is not kept, since the form has closed.
func (d newDeck) fromForm(ctx context.Context, r *request) (discord.Message, error) {
	message, kept, err := d.add(ctx, r, deckfile.Typed(r.Values[0]))
	if err != nil && !errors.Is(err, storage.ErrNewer) && !errors.Is(err, storage.ErrUncertain) {
		r.log.Error("could not store a deck", "guild", r.Guild, "error", err)
		message, err = discord.Message{Content: r.say.NotSaved()}, nil
	}
	if !kept {
		message.File = typedFile(r.Values[0])
	}
	return message, err
}

func typedFile(typed string) *discord.File {
	if typed == "" {
		return nil
	}
	return &discord.File{Name: "deck.txt", Data: []byte(typed)}
}

// add stores a deck that is clear, and keeps any other as a draft to ask about.
func (d newDeck) add(ctx context.Context, r *request, source deckfile.Source) (message discord.Message, kept bool, err error) {
	// With the interaction's id for its own, a repeated delivery adds nothing.
	state := draft{storage.DeckID(r.ID), deckfile.Choice{Columns: d.columns}}
	reading, problem := readPlayable(source, state.choice)
	if len(reading.Doubts) == 0 || reading.Rows < deck.MinPairs {
		return saveDeck(ctx, r, storage.Deck{ID: state.id, Name: d.name}, reading, problem)
	}
	err = r.store.AddDraft(ctx, r.guild(), state.id, d.name, string(source), r.options.DeckStorage, r.options.Now())
	if err != nil {
		message, err = explainNoRoom(r, err)
		return message, false, err
	}
	return state.ask(r, d.name, reading, problem), true, nil
}

// readPlayable also fails for a deck that fills no board.
func readPlayable(source deckfile.Source, choice deckfile.Choice) (deckfile.Reading, error) {
	reading, err := source.Read(choice)
	if err == nil {
		_, err = reading.Deck.Fills()
	}
	return reading, err
}

// saveDeck stores a reading, unless it has a problem, and reports on it. A replacement waits for the admin's answer.
func saveDeck(ctx context.Context, r *request, added storage.Deck, reading deckfile.Reading, problem error) (message discord.Message, kept bool, err error) {
	report := func(headline string) string { return decktext.Report(r.say, headline, reading, problem) }
	if problem != nil {
		return discord.Message{Content: report(decktext.Explain(r.say, problem) + " " + r.say.DeckNotStored()), NoPreviews: true}, false, nil
	}
	added.Pairs = len(reading.Deck)
	current, err := r.store.AddDeck(ctx, r.guild(), added, reading.Deck.Text(), r.options.DeckStorage, r.options.Now())
	switch size, _ := reading.Deck.Fills(); {
	case err != nil:
		message, err = explainNoRoom(r, err)
		return message, false, err
	case current.ID == added.ID:
		message.Content = report(r.say.DeckAdded(cards.Name(added.Name), r.say.DeckPairs(added.Pairs), markup.Size(size)))
	default:
		message = replaceDeckQuestion.ask(r, report(askToReplace(r.say, current, added)), added.ID)
	}
	message.NoPreviews = true
	return message, true, nil
}

func askToReplace(say *printer, current, added storage.Deck) string {
	return say.DeckReplaceAsk(cards.Name(current.Name), say.DeckPairs(current.Pairs), say.DeckPairs(added.Pairs))
}

// explainNoRoom words an error that a limit causes, and returns any other.
func explainNoRoom(r *request, err error) (discord.Message, error) {
	var words string
	switch {
	case errors.Is(err, storage.ErrNoDeck):
		words = r.say.DeckGone()
	case errors.Is(err, storage.ErrTooManyDecks):
		words = r.say.DeckTooMany(storage.MaxDecks)
	case errors.Is(err, storage.ErrDecksTooLarge):
		words = r.say.DeckServerFull(storage.MaxDeckBytes >> 20)
	case errors.Is(err, storage.ErrNoRoomForDecks):
		r.log.Warn("refused a deck, since all decks together have reached deck_storage", "guild", r.Guild, "bytes", r.options.DeckStorage)
		words = r.say.DeckNoRoom()
	default:
		return discord.Message{}, err
	}
	return discord.Message{Content: words + " " + r.say.DeckNotStored()}, nil
}

// settleDeck makes an answer to the question whether an upload is to replace a deck.
func settleDeck(
	settle func(*storage.Store, context.Context, storage.GuildID, storage.DeckID, time.Time) (storage.Deck, error),
	done func(say *printer, name, pairs string) string,
) func(*request, storage.DeckID) (engine.Route, error) {
	return func(r *request, id storage.DeckID) (engine.Route, error) {
		return forAdmins(inPlace(func(ctx context.Context, r *request) (discord.Message, error) {
			d, err := settle(r.store, ctx, r.guild(), id, r.options.Now())
			if errors.Is(err, storage.ErrNoDeck) {
				return discord.Message{Content: r.say.DeckLapsed()}, nil
			}
			return discord.Message{Content: done(r.say, cards.Name(d.Name), r.say.DeckPairs(d.Pairs))}, err
		}))(r)
	}
}
