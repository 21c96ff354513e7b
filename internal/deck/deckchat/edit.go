package deckchat

import (
	"cmp"
	"context"
	"errors"
	"hash/crc32"
	"slices"

	"memorybot/internal/button"
	"memorybot/internal/cards"
	"memorybot/internal/deck"
	"memorybot/internal/deck/deckfile"
	"memorybot/internal/deck/library"
	"memorybot/internal/discord"
	"memorybot/internal/i18n"
	"memorybot/internal/markup"
	"memorybot/internal/records"
)

// Edit is what the form for an edit carries.
type Edit struct {
	Name   string       `cbor:"1,keyasint" json:"deck"`
	Lesson cards.Lesson `cbor:"2,keyasint,omitzero" json:"-"`
	Shown  uint32       `cbor:"3,keyasint" json:"-"` // a checksum of the text that it began with, so that it undoes nobody's edit
}

func editFields(c *button.Codec, e *Edit) {
	button.Number(c, &e.Shown)
	button.Name(c, &e.Name)
	button.Lesson(c, &e.Lesson)
}

func checksum(text string) uint32 { return crc32.ChecksumIEEE([]byte(text)) }

// OpenEdit answers with a form that holds the deck, or the lesson, that the options name.
func (r *Request) OpenEdit(ctx context.Context) (response discord.Response, err error) {
	source, err := r.Stored(ctx, r.Options["name"], r.Say.DeckNotEditable)
	if err != nil {
		return response, err
	}
	err = r.Library.Read(ctx, source, r.Say.Locale(), func(whole deck.Deck) error {
		part, lesson, err := r.Library.Part(source, whole, deck.LessonOf(r.Options["lesson"]))
		if err != nil {
			return err
		}
		text := deckfile.FormText(part[:min(len(part), discord.MaxFormText)]) // more pairs could not fit either
		if markup.Length(text)-1 > discord.MaxFormText {
			return r.tooLong(source, lesson, whole)
		}
		response = r.form(discord.Form{
			ID: r.dialog().EditForm.ID(Edit{source.Upload.Name, lesson, checksum(text)}), Text: text,
			Title: source.Upload.Name, Description: r.Say.DeckEditHint(),
		})
		return nil
	})
	return response, err
}

func (r *Request) tooLong(source library.Source, lesson cards.Lesson, whole deck.Deck) error {
	words := markup.Lines{r.Say.DeckEditTooLong(cards.Title(source.Upload.Name, lesson), discord.MaxFormText)}
	if lesson.Key == 0 && len(whole.Lessons()) > 0 {
		words.Add(r.Say.DeckEditByLesson())
	}
	words.Add(r.Say.DeckEditByFile(r.dialog().command))
	return i18n.Refused(words.String())
}

// edited is a deck as an edit would leave it.
type edited struct {
	old     deck.Upload
	same    bool
	reading deckfile.Reading
	changes deck.Changes
}

// apply hands use what a form's text makes of the deck as it is now. It refuses if that cannot be kept.
func (r *Request) apply(ctx context.Context, e Edit, text string, use func(edited) error) error {
	source, err := r.Stored(ctx, e.Name, r.Say.DeckNotEditable)
	if err != nil {
		return err
	}
	return r.Read(ctx, source, func(whole deck.Deck) error {
		part, lesson := whole.Part(e.Lesson)
		if checksum(deckfile.FormText(part)) != e.Shown {
			return i18n.Refused(r.Say.DeckEditOvertaken(cards.Name(e.Name)))
		}
		reading, problem := deckfile.Edited(whole, lesson, text)
		if problem == nil {
			_, problem = reading.Deck.Fills()
		}
		changes := reading.Deck.Succeed(whole)
		if problem != nil {
			return i18n.Refused(tellChanges(r.Say, Explain(r.Say, problem)+" "+r.Say.DeckNotStored(), changes, reading.Notes))
		}
		return use(edited{source.Upload, slices.Equal(reading.Deck, whole), reading, changes})
	})
}

// PreviewEdit shows what the form would change, and asks whether it should.
func (r *Request) PreviewEdit(ctx context.Context, e Edit) (discord.Message, error) {
	var message discord.Message
	var kept bool
	err := r.apply(ctx, e, r.Values[0], func(d edited) error {
		tell := func(headline string) string { return tellChanges(r.Say, headline, d.changes, d.reading.Notes) }
		if d.same {
			message.Content, kept = tell(r.Say.DeckEditSame(cards.Name(e.Name))), len(d.reading.Notes) == 0
			return nil
		}
		headline := r.Say.DeckEditAsk(cards.Name(e.Name))
		if c := d.changes; len(c.Added)+len(c.Changed)+len(c.Removed) == 0 {
			headline += " " + r.Say.DeckEditOrder()
		}
		message = r.dialog().Edit.Ask(r.Say, r.Interaction, tell(headline), deck.ID(r.ID))
		err := r.keepEdit(ctx, unsavedEdit{deck.ID(r.ID), e, r.Values[0], records.InstantOf(r.Shelf.Now().Add(editWait))})
		kept = err == nil
		return err
	})
	return r.answerForm(r.Values[0], message, kept, err)
}

// errCrossed means that the deck changed between the reading of it and the writing.
var errCrossed = errors.New("another change to the deck came between")

// SaveEdit is the yes to [Dialog.Edit]. It keeps whatever others have done to other lessons since the preview.
func (r *Request) SaveEdit(ctx context.Context, id deck.ID) (discord.Message, error) {
	saved := func(u deck.Upload) discord.Message {
		return discord.Message{Content: r.Say.DeckSaved(cards.Name(u.Name), r.Say.DeckPairs(u.Pairs))}
	}
	if _, current, err := r.Shelf.Find(ctx, id); err == nil && current.ID == id { // Save was pressed before
		return saved(current), nil
	}
	e, err := r.findEdit(ctx, id)
	if err != nil || e.ID == 0 {
		return discord.Message{Content: r.Say.DeckEditLapsed()}, err
	}
	var message discord.Message
	err = r.apply(ctx, e.Edit, e.Text, func(d edited) error {
		current, err := r.Shelf.Add(ctx, deck.Upload{ID: id, Name: d.old.Name, Pairs: len(d.reading.Deck)}, d.reading.Deck.Text())
		if err == nil && current.ID != d.old.ID && current.ID != id {
			return errCrossed
		} else if err == nil {
			current, err = r.Shelf.Replace(ctx, id)
		}
		message = saved(current)
		return err
	})
	switch _, refused := errors.AsType[*i18n.Refusal](err); {
	case refused:
		return r.answerForm(e.Text, message, false, err)
	case errors.Is(err, errCrossed), errors.Is(err, deck.ErrNoDeck):
		return message, i18n.Refused(r.Say.Busy()) // the question stays, here and below
	case err != nil:
		message, err = explainNoRoom(r, err)
		return message, cmp.Or(err, i18n.Refused(message.Content))
	}
	_, _ = r.DropEdit(ctx, id) // otherwise it lapses
	return message, nil
}
