package bot

import (
	"context"
	"encoding/base64"
	"errors"
	"strconv"

	"memorybot/internal/button"
	"memorybot/internal/cards"
	"memorybot/internal/deck/deckfile"
	"memorybot/internal/deck/decktext"
	"memorybot/internal/discord"
	"memorybot/internal/engine"
	"memorybot/storage"
)

// A draft is a stored source, and what its admin has chosen so far. Each control
// carries both, so Save stores the very reading that stands above it.
type draft struct {
	id     storage.DeckID
	choice deckfile.Choice
}

func draftControl(code string) button.Kind[draft] {
	return button.Kind[draft]{Code: code, Fields: func(c *button.Codec, d *draft) {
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
	}}
}

var (
	faceMenus     = [2]button.Kind[draft]{draftControl("K1"), draftControl("K2")}
	separatorMenu = draftControl("Kp")
	loneMenu      = draftControl("Kl")
	headerButton  = draftControl("Kh")
	numbersButton = draftControl("Kn")
	saveButton    = draftControl("Ks")
	discardButton = draftControl("Kx")
)

func init() {
	for side, menu := range faceMenus {
		onDraftMenu(menu, func(c *deckfile.Choice, value string) error {
			number, err := strconv.Atoi(value)
			if c.Columns[1-side] == number { // they trade places
				c.Columns[1-side] = c.Columns[side]
			}
			c.Columns[side] = number
			return err
		})
	}
	onDraftMenu(separatorMenu, func(c *deckfile.Choice, value string) error {
		separator, err := base64.RawURLEncoding.DecodeString(value)
		*c = deckfile.Choice{Separator: deckfile.Separator(separator), Numbers: c.Numbers} // the other choices were about other columns
		return err
	})
	onDraftMenu(loneMenu, func(c *deckfile.Choice, value string) error { return c.Lone.UnmarshalText([]byte(value)) })
	onDraft(headerButton, draft.show)
	onDraft(numbersButton, draft.show)
	onDraft(saveButton, draft.save)
	onDraft(discardButton, draft.discard)
}

// A draftAction answers a control, while its draft waits.
type draftAction func(draft, context.Context, *request, storage.Upload) (discord.Message, error)

func onDraft(control button.Kind[draft], act draftAction) {
	onPress(control, func(r *request, d draft) (engine.Route, error) { return d.route(r, act) })
}

func onDraftMenu(menu button.Kind[draft], choose func(c *deckfile.Choice, value string) error) {
	onPress(menu, func(r *request, d draft) (engine.Route, error) {
		if len(r.Values) != 1 || choose(&d.choice, r.Values[0]) != nil {
			return engine.Route{}, errUnknown
		}
		return d.route(r, draft.show)
	})
}

func (d draft) route(r *request, act draftAction) (engine.Route, error) {
	if !d.choice.Valid() {
		return engine.Route{}, errUnknown
	}
	return forAdmins(inPlace(costly(func(ctx context.Context, r *request) (message discord.Message, err error) {
		size, err := r.store.DraftSize(ctx, r.guild(), d.id)
		if err != nil {
			return message, err
		}
		err = r.aloneIf(ctx, size > heavy, func() error {
			switch upload, err := r.store.Upload(ctx, r.guild(), d.id, r.options.Now()); {
			case errors.Is(err, storage.ErrNoDeck), errors.Is(err, storage.ErrDamaged):
				message.Content = r.say.DeckLapsed()
			case err != nil:
				return err
			case upload.Draft != "":
				message, err = act(d, ctx, r, upload)
				return err
			case upload.Current.ID == d.id: // Save was pressed before
				message.Content = r.say.DeckSaved(cards.Name(upload.Name), r.say.DeckPairs(upload.Pairs))
			default:
				message = replaceDeckQuestion.ask(r, askToReplace(r.say, upload.Current, upload.Deck), d.id)
			}
			return nil
		})
		return message, err
	})))(r)
}

func (d draft) show(_ context.Context, r *request, upload storage.Upload) (discord.Message, error) {
	reading, problem := readPlayable(deckfile.Source(upload.Draft), d.choice)
	return d.ask(r, upload.Name, reading, problem), nil
}

func (d draft) save(ctx context.Context, r *request, upload storage.Upload) (discord.Message, error) {
	reading, problem := readPlayable(deckfile.Source(upload.Draft), d.choice)
	message, kept, err := saveDeck(ctx, r, upload.Deck, reading, problem)
	if err == nil && !kept { // the question stays, for when there is room
		err = refuse(message.Content)
	}
	return message, err
}

func (d draft) discard(ctx context.Context, r *request, upload storage.Upload) (discord.Message, error) {
	_, err := r.store.KeepDeck(ctx, r.guild(), d.id, r.options.Now())
	if errors.Is(err, storage.ErrNoDeck) {
		err = nil
	}
	typed, _ := deckfile.Source(upload.Draft).Typed()
	return discord.Message{Content: r.say.DeckNotStored(), File: typedFile(typed)}, err
}

// ask shows a reading with its doubts, above the controls that can change it.
func (d draft) ask(r *request, name string, reading deckfile.Reading, problem error) discord.Message {
	say, used := r.say, reading.Choice
	message := discord.Message{Content: decktext.Question(say, name, reading, problem), NoPreviews: true}
	menu := func(id, current string, options []discord.SelectOption) {
		message.Rows = append(message.Rows, discord.Row{Select: &discord.Select{ID: id, Placeholder: current, Options: options}})
	}
	if len(reading.Columns) > 2 || len(reading.Columns) == 2 && d.choice.Columns != (deckfile.Columns{}) {
		pinned := d
		pinned.choice.Columns = used.Columns
		for side, control := range faceMenus {
			menu(control.ID(pinned), decktext.FaceColumn(say, reading, side), decktext.ColumnOptions(reading))
		}
	}
	if len(reading.Separators) > 0 {
		var options []discord.SelectOption
		for _, s := range reading.Separators {
			options = append(options, discord.SelectOption{Label: decktext.Separator(say, s), Value: base64.RawURLEncoding.EncodeToString([]byte(s))})
		}
		menu(separatorMenu.ID(d), decktext.Separator(say, used.Separator), options)
	}
	if used.Lone != 0 {
		var options []discord.SelectOption
		for lone := deckfile.LoneItself; lone <= deckfile.LoneSkipped; lone++ {
			options = append(options, discord.SelectOption{Label: decktext.Lone(say, lone), Value: lone.String()})
		}
		menu(loneMenu.ID(d), decktext.Lone(say, used.Lone), options)
	}
	// Save and Cancel lie far apart, and the button between them keeps its label, so that none moves under a thumb.
	save := saveButton.Button(say.ButtonSave(), discord.StyleSuccess, d)
	save.Disabled = problem != nil
	header, numbers := d, d
	header.choice.Header, numbers.choice.Numbers = used.Header.Other(), used.Numbers.Other()
	buttons := []discord.Button{discardButton.Button(say.ButtonCancel(), discord.StyleSecondary, d)}
	if used.Numbers != 0 {
		buttons = append(buttons, tickBox(numbersButton.ID(numbers), say.ButtonNumbers(), used.Numbers))
	}
	if used.Numbers == 0 || used.Header == deckfile.Yes || d.choice.Header != 0 { // a numbered list seldom has one
		box := tickBox(headerButton.ID(header), say.ButtonHeader(), used.Header)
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
