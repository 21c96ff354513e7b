package deckchat

import (
	"context"
	"encoding/base64"
	"errors"
	"strconv"

	"memorybot/internal/button"
	"memorybot/internal/cards"
	"memorybot/internal/deck"
	"memorybot/internal/deck/deckfile"
	"memorybot/internal/discord"
	"memorybot/internal/i18n"
	"memorybot/internal/records/kv"
)

// A Draft is a stored source, and what its maker has chosen so far. Each control
// carries both, so Save stores the very reading that stands above it.
type Draft struct {
	id     deck.ID
	choice deckfile.Choice
}

func draftFields(c *button.Codec, d *Draft) {
	button.Number(c, &d.id)
	button.Number(c, &d.choice.Columns[0])
	button.Number(c, &d.choice.Columns[1])
	button.Number(c, &d.choice.Header)
	button.Number(c, &d.choice.Numbers)
	button.Number(c, &d.choice.Lone)
	word := base64.RawURLEncoding.EncodeToString([]byte(d.choice.Separator))
	button.Word(c, &word)
	separator, _ := base64.RawURLEncoding.DecodeString(word) // Read notices a bad one
	d.choice.Separator = deckfile.Separator(separator)
}

// ControlCode tells the controls apart.
type ControlCode string

const (
	firstFaceMenu  ControlCode = "1"
	secondFaceMenu ControlCode = "2"
	separatorMenu  ControlCode = "p"
	loneMenu       ControlCode = "l"
	headerButton   ControlCode = "h"
	numbersButton  ControlCode = "n"
	saveButton     ControlCode = "s"
	discardButton  ControlCode = "x"
)

// A Control is a menu or a button below a draft.
type Control struct {
	Code   ControlCode
	choose func(c *deckfile.Choice, value string) error // nil for a button
	act    func(d Draft, ctx context.Context, r *Request, upload deck.Upload, source deckfile.Source) (discord.Message, error)
}

// Controls lists them all.
var Controls = []Control{
	{firstFaceMenu, chooseFace(0), Draft.show},
	{secondFaceMenu, chooseFace(1), Draft.show},
	{separatorMenu, chooseSeparator, Draft.show},
	{loneMenu, func(c *deckfile.Choice, value string) error { return c.Lone.UnmarshalText([]byte(value)) }, Draft.show},
	{headerButton, nil, Draft.show},
	{numbersButton, nil, Draft.show},
	{saveButton, nil, Draft.save},
	{discardButton, nil, Draft.discard},
}

func chooseFace(side int) func(*deckfile.Choice, string) error {
	return func(c *deckfile.Choice, value string) error {
		number, err := strconv.Atoi(value)
		if c.Columns[1-side] == number { // they trade places
			c.Columns[1-side] = c.Columns[side]
		}
		c.Columns[side] = number
		return err
	}
}

func chooseSeparator(c *deckfile.Choice, value string) error {
	separator, err := base64.RawURLEncoding.DecodeString(value)
	*c = deckfile.Choice{Separator: deckfile.Separator(separator), Numbers: c.Numbers} // the other choices were about other columns
	return err
}

// Answer answers the use of the control.
func (c Control) Answer(ctx context.Context, r *Request, d Draft) (message discord.Message, err error) {
	if c.choose != nil && (len(r.Values) != 1 || c.choose(&d.choice, r.Values[0]) != nil) || !d.choice.Valid() {
		return message, i18n.Refused(r.Say.Unknown())
	}
	switch upload, current, failure := r.Shelf.Find(ctx, d.id); {
	case failure != nil:
		err = failure
	case upload.Draft:
		err = r.aloneIf(ctx, upload.Bytes > heavy, func() error {
			source, err := r.Shelf.Text(ctx, upload)
			if err == nil {
				message, err = c.act(d, ctx, r, upload, deckfile.Source(source))
			}
			return err
		})
	case current.ID == d.id: // Save was pressed before
		message.Content = r.Say.DeckSaved(cards.Name(upload.Name), r.Say.DeckPairs(upload.Pairs))
	default:
		message = r.dialog().Replace.Ask(r.Say, r.Interaction, askToReplace(r.Say, current, upload), d.id)
	}
	if errors.Is(err, deck.ErrNoDeck) || errors.Is(err, kv.ErrDamaged) {
		return discord.Message{Content: r.Say.DeckLapsed()}, nil
	}
	return message, err
}

func (d Draft) show(_ context.Context, r *Request, upload deck.Upload, source deckfile.Source) (discord.Message, error) {
	reading, problem := readPlayable(source, d.choice)
	return d.ask(r, upload.Name, reading, problem), nil
}

func (d Draft) save(ctx context.Context, r *Request, upload deck.Upload, source deckfile.Source) (discord.Message, error) {
	reading, problem := readPlayable(source, d.choice)
	message, kept, err := saveDeck(ctx, r, upload, reading, problem)
	if err == nil && !kept { // the question stays, for when there is room
		err = i18n.Refused(message.Content)
	}
	return message, err
}

func (d Draft) discard(ctx context.Context, r *Request, _ deck.Upload, source deckfile.Source) (discord.Message, error) {
	_, err := r.Shelf.Discard(ctx, d.id)
	if errors.Is(err, deck.ErrNoDeck) {
		err = nil
	}
	typed, _ := source.Typed()
	return discord.Message{Content: r.Say.DeckNotStored(), Files: typedFile(typed)}, err
}

// ask shows a reading with its doubts, above the controls that can change it.
func (d Draft) ask(r *Request, name string, reading deckfile.Reading, problem error) discord.Message {
	say, used, control := r.Say, reading.Choice, r.dialog().Control
	message := discord.Message{Content: Question(say, name, reading, problem), NoPreviews: true}
	menu := func(id, current string, options []discord.SelectOption) {
		message.Rows = append(message.Rows, discord.Row{Select: &discord.Select{ID: id, Placeholder: current, Options: options}})
	}
	if len(reading.Columns) > 2 || len(reading.Columns) == 2 && d.choice.Columns != (deckfile.Columns{}) {
		pinned := d
		pinned.choice.Columns = used.Columns
		for side, code := range []ControlCode{firstFaceMenu, secondFaceMenu} {
			menu(control(code).ID(pinned), FaceColumn(say, reading, side), ColumnOptions(reading))
		}
	}
	if len(reading.Separators) > 0 {
		var options []discord.SelectOption
		for _, s := range reading.Separators {
			options = append(options, discord.SelectOption{Label: Separator(say, s), Value: base64.RawURLEncoding.EncodeToString([]byte(s))})
		}
		menu(control(separatorMenu).ID(d), Separator(say, used.Separator), options)
	}
	if used.Lone != 0 {
		var options []discord.SelectOption
		for lone := deckfile.LoneItself; lone <= deckfile.LoneSkipped; lone++ {
			options = append(options, discord.SelectOption{Label: Lone(say, lone), Value: lone.String()})
		}
		menu(control(loneMenu).ID(d), Lone(say, used.Lone), options)
	}
	// Save and Cancel lie far apart, and the button between them keeps its label, so that none moves under a thumb.
	save := control(saveButton).Button(say.ButtonSave(), discord.StyleSuccess, d)
	save.Disabled = problem != nil
	header, numbers := d, d
	header.choice.Header, numbers.choice.Numbers = used.Header.Other(), used.Numbers.Other()
	buttons := []discord.Button{control(discardButton).Button(say.ButtonCancel(), discord.StyleSecondary, d)}
	if used.Numbers != 0 {
		buttons = append(buttons, tickBox(control(numbersButton).ID(numbers), say.ButtonNumbers(), used.Numbers))
	}
	if used.Numbers == 0 || used.Header == deckfile.Yes || d.choice.Header != 0 { // a numbered list seldom has one
		box := tickBox(control(headerButton).ID(header), say.ButtonHeader(), used.Header)
		box.Disabled = reading.FirstRow == ""
		buttons = append(buttons, box)
	}
	message.Rows = append(message.Rows, discord.Row{Buttons: append(buttons, save)})
	return message
}

func tickBox(id, label string, ticked deckfile.Answer) discord.Button {
	if ticked == deckfile.Yes {
		return discord.Button{ID: id, Label: label, Emoji: "✅"}
	}
	return discord.Button{ID: id, Label: label, Emoji: "⬜"}
}
