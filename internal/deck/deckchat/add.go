package deckchat

import (
	"context"
	"errors"
	"strings"

	"memorybot/internal/button"
	"memorybot/internal/cards"
	"memorybot/internal/deck"
	"memorybot/internal/deck/deckfile"
	"memorybot/internal/discord"
	"memorybot/internal/i18n"
	"memorybot/internal/markup"
	"memorybot/internal/records/kv"
	"memorybot/internal/settings"
)

// New is what was asked of deck add, and what its form carries.
type New struct {
	Name    string
	Columns deckfile.Columns
}

func newFields(c *button.Codec, d *New) {
	button.Number(c, &d.Columns[0])
	button.Number(c, &d.Columns[1])
	button.Name(c, &d.Name)
}

// Check refuses a name that a new deck cannot have.
func (d New) Check(say *i18n.Printer) error {
	switch err := deck.CheckName(d.Name); {
	case errors.Is(err, deck.ErrNameTaken), strings.EqualFold(d.Name, settings.Default):
		return i18n.Refused(say.DeckNameTaken(cards.Name(d.Name)))
	case err != nil:
		return i18n.Refused(say.DeckBadName(cards.MaxNameLength))
	default:
		return nil
	}
}

// OpenForm answers with the form for a new deck.
func (r *Request) OpenForm(d New) discord.Response {
	return r.form(discord.Form{
		ID: r.dialog().AddForm.ID(d), Title: r.Say.DeckFormTitle(), Description: r.Say.DeckFormHint(),
		Placeholder: "der Hund = dog\n🐱 = die Katze",
	})
}

// form has a message for when it comes too late.
func (r *Request) form(form discord.Form) discord.Response {
	form.Label = r.Say.DeckFormLabel()
	return discord.Response{Kind: discord.OpenForm, Message: discord.Private(r.Say.DeckFormTooLate()), Form: form}
}

// AddFile adds the deck that is attached.
func (r *Request) AddFile(ctx context.Context, d New) (message discord.Message, err error) {
	file := r.Attachments["file"]
	var data []byte
	download := func() (err error) {
		if data, err = r.Client.Download(ctx, file, deckfile.MaxBytes); errors.Is(err, discord.ErrTooLarge) {
			return i18n.Refused(Explain(r.Say, &deckfile.Error{Problem: deckfile.TooLarge}))
		} else if err != nil {
			r.Log.Warn("could not download a deck", "guild", r.Guild, "error", err)
			return i18n.Refused(r.Say.DeckNoDownload())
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
			return i18n.Refused(Explain(r.Say, err) + " " + r.Say.DeckNotStored())
		} else if err != nil {
			return err
		}
		data = nil // which may be most of the memory
		message, _, err = d.add(ctx, r, source)
		return err
	})
	return message, err
}

// AddTyped adds what was typed into the form.
func (r *Request) AddTyped(ctx context.Context, d New) (discord.Message, error) {
	message, kept, err := d.add(ctx, r, deckfile.Typed(r.Values[0]))
	return r.answerForm(r.Values[0], message, kept, err)
}

// answerForm hands back what was typed if it is not kept, since the form has closed.
func (r *Request) answerForm(typed string, message discord.Message, kept bool, err error) (discord.Message, error) {
	if refusal, refused := errors.AsType[*i18n.Refusal](err); refused {
		message, err = discord.Message{Content: refusal.In(r.Say)}, nil
	} else if err != nil && !errors.Is(err, kv.ErrNewer) && !errors.Is(err, kv.ErrUncertain) {
		r.Log.Error("could not store a deck", "guild", r.Guild, "error", err)
		message, err = discord.Message{Content: r.Say.NotSaved()}, nil
	}
	if message.NoPreviews = true; !kept {
		message.Files = typedFile(typed)
	}
	return message, err
}

func typedFile(typed string) []discord.File {
	if typed == "" {
		return nil
	}
	return []discord.File{{Name: "deck.txt", Data: []byte(typed)}}
}

// add stores a deck that is clear, and keeps any other as a draft to ask about.
func (d New) add(ctx context.Context, r *Request, source deckfile.Source) (message discord.Message, kept bool, err error) {
	// With the interaction's id for its own, a repeated delivery adds nothing.
	state := Draft{deck.ID(r.ID), deckfile.Choice{Columns: d.Columns}}
	reading, problem := readPlayable(source, state.choice)
	if len(reading.Doubts) == 0 || reading.Rows < deck.MinPairs {
		return saveDeck(ctx, r, deck.Upload{ID: state.id, Name: d.Name}, reading, problem)
	}
	_, err = r.Shelf.Add(ctx, deck.Upload{ID: state.id, Name: d.Name, Draft: true}, string(source))
	if err != nil {
		message, err = explainNoRoom(r, err)
		return message, false, err
	}
	return state.ask(r, d.Name, reading, problem), true, nil
}

// readPlayable also fails for a deck that fills no board.
func readPlayable(source deckfile.Source, choice deckfile.Choice) (deckfile.Reading, error) {
	reading, err := source.Read(choice)
	if err == nil {
		_, err = reading.Deck.Fills()
	}
	return reading, err
}

// saveDeck stores a reading, unless it has a problem, and reports on it. A replacement waits for an answer.
func saveDeck(ctx context.Context, r *Request, added deck.Upload, reading deckfile.Reading, problem error) (message discord.Message, kept bool, err error) {
	report := func(headline string) string { return Report(r.Say, headline, reading, problem) }
	if problem != nil {
		return discord.Message{Content: report(Explain(r.Say, problem) + " " + r.Say.DeckNotStored()), NoPreviews: true}, false, nil
	}
	added = deck.Upload{ID: added.ID, Name: added.Name, Pairs: len(reading.Deck)}
	if err := r.succeed(ctx, added.Name, reading.Deck); err != nil {
		return message, false, err
	}
	current, err := r.Shelf.Add(ctx, added, reading.Deck.Text())
	switch size, _ := reading.Deck.Fills(); {
	case err != nil:
		message, err = explainNoRoom(r, err)
		return message, false, err
	case current.ID == added.ID:
		words := r.Say.DeckAdded
		if r.own() {
			words = r.Say.DeckAddedOwn
		}
		message.Content = report(words(cards.Name(added.Name), r.Say.DeckPairs(added.Pairs), markup.Size(size)))
	default:
		message = r.dialog().Replace.Ask(r.Say, r.Interaction, report(askToReplace(r.Say, current, added)), added.ID)
	}
	message.NoPreviews = true
	return message, true, nil
}

// succeed gives pairs the ids that they have in the deck that they would replace, if there is one and it can be read.
func (r *Request) succeed(ctx context.Context, name string, pairs deck.Deck) error {
	found, err := r.Shelf.Named(ctx, name)
	if err == nil {
		err = r.aloneIf(ctx, found.Bytes > heavy, func() error {
			_, old, err := r.Shelf.Read(ctx, name)
			pairs.Succeed(old)
			return err
		})
	}
	if errors.Is(err, deck.ErrNoDeck) || errors.Is(err, kv.ErrDamaged) {
		return nil
	}
	return err
}

func askToReplace(say *i18n.Printer, current, added deck.Upload) string {
	return say.DeckReplaceAsk(cards.Name(current.Name), say.DeckPairs(current.Pairs), say.DeckPairs(added.Pairs))
}

// explainNoRoom words an error that a limit causes, and returns any other.
func explainNoRoom(r *Request, err error) (discord.Message, error) {
	var words string
	switch {
	case errors.Is(err, deck.ErrNoDeck):
		words = r.Say.DeckGone()
	case errors.Is(err, deck.ErrTooMany) && r.own():
		words = r.Say.DeckTooManyOwn(deck.Members.MaxDecks)
	case errors.Is(err, deck.ErrTooMany):
		words = r.Say.DeckTooMany(deck.Servers.MaxDecks)
	case errors.Is(err, deck.ErrTooLarge) && r.own():
		words = r.Say.DeckOwnFull(deck.Members.MaxBytes >> 20)
	case errors.Is(err, deck.ErrTooLarge):
		words = r.Say.DeckServerFull(deck.Servers.MaxBytes >> 20)
	case errors.Is(err, deck.ErrNoRoom):
		r.Log.Warn("refused a deck, for want of room in deck_storage", "guild", r.Guild, "own_deck", r.own(), "bytes", r.Shelf.Limit)
		words = r.Say.DeckNoRoom()
	default:
		return discord.Message{}, err
	}
	return discord.Message{Content: words + " " + r.Say.DeckNotStored()}, nil
}
