package bot

import (
	"context"

	"memorybot/internal/deck"
	"memorybot/internal/deck/deckchat"
	"memorybot/internal/deck/deckfile"
	"memorybot/internal/deck/library"
	"memorybot/internal/discord"
	"memorybot/internal/engine"
	"memorybot/internal/i18n"
	"memorybot/internal/records"
)

var serverDecks = deckGroup{deck.Servers, forAdmins}

func init() {
	serverDecks.declare("memory-admin deck", (*printer).DescribeDecks)
	deckGroup{deck.Members, forSelf}.declare("memory deck", (*printer).DescribeOwnDecks)
}

// A deckGroup is the commands for one kind of shelf.
type deckGroup struct {
	kind  *deck.ShelfKind
	guard func(handler) handler // of its handlers
}

func (g deckGroup) declare(group string, describe i18n.Text) {
	name, anyName := g.nameOption(), g.nameOption(deck.BuiltIns()...)
	newName := name
	newName.suggest = nil

	onGroup(group, describe)
	onCommand(group+" add", (*printer).DescribeDeckAdd, g.guard(g.add), newName,
		option{name: "file", describe: (*printer).DescribeDeckFile, kind: discord.OptionAttachment},
		option{name: "columns", describe: (*printer).DescribeDeckColumns})
	onCommand(group+" edit", (*printer).DescribeDeckEdit, g.openEdit, name, g.lessonOption())
	onCommand(group+" list", (*printer).DescribeDeckList, privately(g.view((*deckchat.Request).List)))
	onCommand(group+" export", (*printer).DescribeDeckExport, g.guard(privately(costly(g.view((*deckchat.Request).Export)))), anyName)
	onCommand(group+" remove", (*printer).DescribeDeckRemove, privately(g.view((*deckchat.Request).AskToRemove)), name)

	dialog := deckchat.Dialogs[g.kind]
	onPress(dialog.AddForm, g.addTyped)
	onPress(dialog.EditForm, g.previewEdit)
	onYes(dialog.Edit, g.change((*deckchat.Request).SaveEdit))
	onPress(dialog.Edit.No, g.change((*deckchat.Request).DropEdit))
	onYes(dialog.Remove, g.change((*deckchat.Request).Remove))
	onYes(dialog.Replace, g.change((*deckchat.Request).Replace))
	onPress(dialog.Replace.No, g.change((*deckchat.Request).Keep))
	for _, control := range deckchat.Controls {
		onPress(dialog.Control(control.Code), func(r *request, d deckchat.Draft) (engine.Route, error) {
			return g.guard(inPlace(costly(func(ctx context.Context, r *request) (discord.Message, error) {
				return control.Answer(ctx, g.of(r), d)
			})))(r)
		})
	}
	onDue(g.kind.Slots, func(ctx context.Context, b *Bot, key records.Key) error { return b.shelf(key).DropLapsed(ctx, key) })
}

// shelf returns that of a Guild or of a User.
func (b *Bot) shelf(whose records.Key) deck.Shelf {
	return deck.Shelf{DB: b.db, Guild: whose.Guild, User: whose.User, Limit: b.options.DeckStorage, Now: b.options.Now}
}

func (g deckGroup) of(r *request) *deckchat.Request {
	decks := &deckchat.Request{Interaction: r.Interaction, Library: r.library(), Say: r.say, Client: r.client, Log: r.log, Alone: r.alone}
	if g.kind == deck.Members {
		decks.Shelf, decks.Library.Server = decks.Library.Own, deck.Shelf{}
	} else {
		decks.Shelf, decks.Library.Own = decks.Library.Server, deck.Shelf{}
	}
	return decks
}

func (g deckGroup) nameOption(builtIns ...deck.BuiltIn) option {
	return option{name: "name", describe: (*printer).DescribeDeckName, required: true,
		suggest: func(ctx context.Context, r *request, typed string) ([]discord.Choice, error) {
			return g.of(r).Library.Suggest(ctx, typed, builtIns...)
		}}
}

func (g deckGroup) lessonOption() option {
	return option{name: lessonName, describe: (*printer).DescribeLesson,
		suggest: func(ctx context.Context, r *request, typed string) ([]discord.Choice, error) {
			return g.of(r).Library.SuggestLessons(ctx, r.Options["name"], typed)
		}}
}

func (g deckGroup) view(show func(*deckchat.Request, context.Context) (discord.Message, error)) view {
	return func(ctx context.Context, r *request) (discord.Message, error) { return show(g.of(r), ctx) }
}

func (g deckGroup) change(change func(*deckchat.Request, context.Context, deck.ID) (discord.Message, error)) func(*request, deck.ID) (engine.Route, error) {
	return func(r *request, id deck.ID) (engine.Route, error) {
		return g.guard(inPlace(func(ctx context.Context, r *request) (discord.Message, error) { return change(g.of(r), ctx, id) }))(r)
	}
}

func (g deckGroup) add(r *request) (engine.Route, error) {
	d := deckchat.New{Name: deck.Name(r.Options["name"])}
	if g.kind == deck.Members {
		d.Name = library.Unmarked(d.Name)
	}
	err := d.Check(r.say)
	if err != nil {
		return engine.Route{}, err
	}
	if d.Columns, err = deckfile.ParseColumns(r.Options["columns"]); err != nil {
		return engine.Route{}, refuse(deckchat.Explain(r.say, err))
	}
	if _, attached := r.Options["file"]; attached {
		return privately(costly(func(ctx context.Context, r *request) (discord.Message, error) { return g.of(r).AddFile(ctx, d) }))(r)
	}
	return opensForm(func(context.Context) (discord.Response, error) { return g.of(r).OpenForm(d), nil }), nil
}

func (g deckGroup) openEdit(r *request) (engine.Route, error) {
	return opensForm(g.of(r).OpenEdit), nil
}

// opensForm must be quick, since a form cannot follow a deferral.
func opensForm(query func(context.Context) (discord.Response, error)) engine.Route {
	return engine.Route{Expect: discord.Reply, Private: true, Query: query}
}

func (g deckGroup) addTyped(r *request, d deckchat.New) (engine.Route, error) {
	if len(r.Values) != 1 || d.Check(r.say) != nil || !d.Columns.Valid() {
		return engine.Route{}, errUnknown
	}
	return g.guard(privately(func(ctx context.Context, r *request) (discord.Message, error) { return g.of(r).AddTyped(ctx, d) }))(r)
}

func (g deckGroup) previewEdit(r *request, e deckchat.Edit) (engine.Route, error) {
	if len(r.Values) != 1 {
		return engine.Route{}, errUnknown
	}
	return g.guard(privately(func(ctx context.Context, r *request) (discord.Message, error) { return g.of(r).PreviewEdit(ctx, e) }))(r)
}
