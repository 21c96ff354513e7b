package bot

import (
	"cmp"
	"context"
	"errors"

	"memorybot/internal/cards"
	"memorybot/internal/deck"
	"memorybot/internal/deck/deckchat"
	"memorybot/internal/deck/deckfile"
	"memorybot/internal/discord"
	"memorybot/internal/engine"
	"memorybot/internal/match"
	"memorybot/internal/records"
)

var deckOption = option{name: "deck", describe: (*printer).DescribeDeck, suggest: suggestDecks}

func init() {
	name := option{name: "name", describe: (*printer).DescribeDeckName, required: true}
	anyName, ownName := name, name
	anyName.suggest = suggestDecks
	ownName.suggest = func(ctx context.Context, r *request, typed string) ([]discord.Choice, error) {
		return r.decks().Suggest(ctx, typed)
	}

	onGroup("memory-admin deck", (*printer).DescribeDecks)
	onCommand("memory-admin deck add", (*printer).DescribeDeckAdd, addDeck, name,
		option{name: "file", describe: (*printer).DescribeDeckFile, kind: discord.OptionAttachment},
		option{name: "columns", describe: (*printer).DescribeDeckColumns})
	onCommand("memory-admin deck list", (*printer).DescribeDeckList, privately(ofDecks((*deckchat.Request).List)))
	onCommand("memory-admin deck export", (*printer).DescribeDeckExport, privately(costly(ofDecks((*deckchat.Request).Export))), anyName)
	onCommand("memory-admin deck remove", (*printer).DescribeDeckRemove, privately(ofDecks((*deckchat.Request).AskToRemove)), ownName)

	onPress(deckchat.Form, addTypedDeck)
	onYes(deckchat.RemoveQuestion, changeDeck((*deckchat.Request).Remove))
	onYes(deckchat.ReplaceQuestion, changeDeck((*deckchat.Request).Replace))
	onPress(deckchat.ReplaceQuestion.No, changeDeck((*deckchat.Request).Keep))
	for _, control := range deckchat.Controls {
		onPress(control.Kind, func(r *request, d deckchat.Draft) (engine.Route, error) {
			return forAdmins(inPlace(costly(func(ctx context.Context, r *request) (discord.Message, error) {
				return control.Answer(ctx, r.decks(), d)
			})))(r)
		})
	}
	onDue(deck.Slots, func(ctx context.Context, b *Bot, key records.Key) error {
		return b.shelf(key.Guild).DropLapsed(ctx, key)
	})
}

func (b *Bot) shelf(guild records.GuildID) deck.Shelf {
	return deck.Shelf{DB: b.db, Guild: guild, Limit: b.options.DeckStorage, Now: b.options.Now}
}

func (r *request) decks() *deckchat.Request {
	return &deckchat.Request{Interaction: r.Interaction, Shelf: r.shelf(r.guild()), Say: r.say, Client: r.client, Log: r.log, Alone: r.alone}
}

func ofDecks(show func(*deckchat.Request, context.Context) (discord.Message, error)) view {
	return func(ctx context.Context, r *request) (discord.Message, error) { return show(r.decks(), ctx) }
}

func changeDeck(change func(*deckchat.Request, context.Context, deck.ID) (discord.Message, error)) func(*request, deck.ID) (engine.Route, error) {
	return func(r *request, id deck.ID) (engine.Route, error) {
		return forAdmins(inPlace(func(ctx context.Context, r *request) (discord.Message, error) { return change(r.decks(), ctx, id) }))(r)
	}
}

func addDeck(r *request) (engine.Route, error) {
	d := deckchat.New{Name: deck.Name(r.Options["name"])}
	err := d.Check(r.say)
	if err != nil {
		return engine.Route{}, err
	}
	if d.Columns, err = deckfile.ParseColumns(r.Options["columns"]); err != nil {
		return engine.Route{}, refuse(deckchat.Explain(r.say, err))
	}
	if _, attached := r.Options["file"]; attached {
		return privately(costly(func(ctx context.Context, r *request) (discord.Message, error) { return r.decks().AddFile(ctx, d) }))(r)
	}
	// A form cannot follow a deferral, so nothing slow may come first.
	return engine.Route{Expect: discord.Reply, Private: true, Query: func(context.Context) (discord.Response, error) { return d.OpenForm(r.say), nil }}, nil
}

func addTypedDeck(r *request, d deckchat.New) (engine.Route, error) {
	if len(r.Values) != 1 || d.Check(r.say) != nil || !d.Columns.Valid() {
		return engine.Route{}, errUnknown
	}
	return forAdmins(privately(func(ctx context.Context, r *request) (discord.Message, error) { return r.decks().AddTyped(ctx, d) }))(r)
}

func suggestDecks(ctx context.Context, r *request, typed string) ([]discord.Choice, error) {
	return r.decks().Suggest(ctx, typed, deck.BuiltIns()...)
}

func readDeck(r *request, setup *match.Setup) error {
	typed, given := r.Options[deckOption.name]
	_, faces := r.Options[facesOption.name]
	switch setup.Deck = deck.Name(typed); {
	case given && faces:
		return refuse(r.say.DeckAndFaces())
	case given && setup.Deck == "":
		return refuse(r.say.BadOption(deckOption.name))
	default:
		return nil
	}
}

var deckSetting = setting{
	option: option{name: "deck", describe: (*printer).DescribeDefaultDeck, suggest: suggestDecks},
	read: func(ctx context.Context, r *request, given string) (string, error) {
		return r.decks().Spell(ctx, given)
	},
	show: func(ctx context.Context, r *request, value string) string {
		name, err := r.decks().Spell(ctx, value)
		switch _, removed := errors.AsType[deckchat.UnknownError](err); {
		case value == "":
			return r.say.SettingDeck(r.say.AsDefault(r.say.ChoiceLetters()))
		case removed:
			return r.say.SettingDeck(r.say.SettingDeckGone(cards.Name(value)))
		default:
			return r.say.SettingDeck(cards.Name(cmp.Or(name, value)))
		}
	},
}
