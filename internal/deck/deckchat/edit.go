package deckchat

import (
	"cmp"
	"context"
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
)

// Edit is what the form for an edit carries.
type Edit struct {
	name   string
	lesson cards.Lesson
	shown  uint32 // a checksum of the text that it began with, so that it undoes nobody's edit
}

func editFields(c *button.Codec, e *Edit) {
	button.Number(c, &e.shown)
	button.Name(c, &e.name)
	button.Lesson(c, &e.lesson)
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

// SaveEdit shows what the form would change, and asks whether it should.
func (r *Request) SaveEdit(ctx context.Context, e Edit) (discord.Message, error) {
	var message discord.Message
	var kept bool
	source, err := r.Stored(ctx, e.name, r.Say.DeckNotEditable)
	if err == nil {
		err = r.Read(ctx, source, func(whole deck.Deck) (err error) {
			message, kept, err = r.edit(ctx, e, source.Upload, whole)
			return err
		})
	}
	message.NoPreviews = true
	return r.answerForm(message, kept, err)
}

func (r *Request) edit(ctx context.Context, e Edit, old deck.Upload, whole deck.Deck) (message discord.Message, kept bool, err error) {
	overtaken := i18n.Refused(r.Say.DeckEditOvertaken(cards.Name(old.Name)))
	part, lesson := whole.Part(e.lesson)
	if checksum(deckfile.FormText(part)) != e.shown {
		return message, false, overtaken
	}
	reading, problem := deckfile.Edited(whole, lesson, r.Values[0])
	if problem == nil {
		_, problem = reading.Deck.Fills()
	}
	changes := reading.Deck.Succeed(whole)
	tell := func(headline string) string { return tellChanges(r.Say, headline, changes, reading.Notes) }
	switch {
	case problem != nil:
		return discord.Message{Content: tell(Explain(r.Say, problem) + " " + r.Say.DeckNotStored())}, false, nil
	case slices.Equal(reading.Deck, whole):
		return discord.Message{Content: tell(r.Say.DeckEditSame(cards.Name(old.Name)))}, len(reading.Notes) == 0, nil
	}
	added := deck.Upload{ID: deck.ID(r.ID), Name: old.Name, Pairs: len(reading.Deck)}
	switch current, err := r.Shelf.Add(ctx, added, reading.Deck.Text()); {
	case err != nil:
		message, err = explainNoRoom(r, err)
		return message, false, err
	case current.ID != old.ID && current.ID != added.ID:
		return message, false, overtaken // what was stored lapses by itself
	}
	headline, question := r.Say.DeckEditAsk(cards.Name(old.Name)), r.dialog().Replace
	if len(changes.Added)+len(changes.Changed)+len(changes.Removed) == 0 {
		headline += " " + r.Say.DeckEditOrder()
	}
	question.Label = (*i18n.Printer).ButtonSave
	return question.Ask(r.Say, r.Interaction, tell(headline), added.ID), true, nil
}

// tellChanges gives each kind of change a share of the message, and leaves room to ask again.
func tellChanges(say *i18n.Printer, headline string, c deck.Changes, notes []deckfile.Note) string {
	const listed, share = 8, 400
	text := markup.Lines{headline}
	section := func(title string, count int, line func(i int) string) {
		var lines []string
		for i := range min(count, listed) {
			lines = append(lines, "- "+line(i))
		}
		text.Add(titled(say, title, lines, count-len(lines), share)...)
	}
	section(say.DeckEditAdded(len(c.Added)), len(c.Added), func(i int) string { return c.Added[i].Pair.Short(pairLength) })
	section(say.DeckEditChanged(len(c.Changed)), len(c.Changed), func(i int) string {
		was, is := c.Changed[i].Old, c.Changed[i].New
		if was.Pair != is.Pair {
			return "~~" + was.Pair.Short(pairLength) + "~~ → " + is.Pair.Short(pairLength)
		}
		return is.Pair.Short(pairLength) + " → " + cmp.Or(markup.Escape(cards.Shorten(is.Lesson, pairLength)), say.LessonNone())
	})
	section(say.DeckEditRemoved(len(c.Removed)), len(c.Removed), func(i int) string { return c.Removed[i].Pair.Short(pairLength) })
	return append(text, noteLines(say, say.DeckLeftOut(), notes, share)...).String()
}
