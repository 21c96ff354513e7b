package bot

import (
	"cmp"
	"context"

	"memorybot/game"
	"memorybot/internal/cards"
	"memorybot/internal/deck"
	"memorybot/internal/deck/library"
	"memorybot/internal/discord"
	"memorybot/internal/engine"
	"memorybot/internal/i18n"
	"memorybot/internal/markup"
	"memorybot/internal/match"
	"memorybot/internal/render"
	"memorybot/internal/settings"
)

var usualSize = game.Size{Rows: 4, Cols: 4}

// unchosen says which choices a member has left to the server's settings.
type unchosen struct{ size, cards bool }

// unchosen reads that from a command's options.
func (r *request) unchosen() unchosen {
	given := func(o option) bool { _, ok := r.Options[o.name]; return ok }
	return unchosen{size: !given(sizeOption), cards: !given(facesOption) && !given(deckOption)}
}

// dealRoute is the route of a move that opens a match. Before the transaction, so
// that no other move waits for a large deck, it completes the setup from the
// server's settings and draws the deck's pairs.
func (r *request) dealRoute(place match.Place, setup match.Setup, left unchosen, move func(*match.Step, match.Plan) (match.Answer, error)) engine.Route {
	var hand *cards.Hand
	route := r.posts(place, func(s *match.Step) (match.Answer, error) {
		return move(s, match.Plan{Setup: setup, Hand: hand})
	})
	if setup.Deck == "" && setup.Lesson.Key == 0 && (left == unchosen{} || r.Guild == 0) {
		return route
	}
	return loading(route, func(ctx context.Context) (err error) {
		hand, err = r.completeSetup(ctx, place, &setup, left)
		return err
	})
}

// completeSetup fills in what the member left to the server, and returns the
// pairs that it drew if the game has a deck.
func (r *request) completeSetup(ctx context.Context, place match.Place, setup *match.Setup, left unchosen) (*cards.Hand, error) {
	server, err := settings.Of(r.read(ctx), r.guild())
	if err != nil {
		return nil, err
	}
	sizes := []game.Size{setup.Size}
	if left.size {
		chosen, _ := game.ParseSize(server.Get(sizeOption.name)) // zero if the server has not chosen
		sizes = library.Sizes(cmp.Or(chosen, usualSize))
		if (game.Rules{Size: chosen, Faces: setup.Faces}).Validate() == nil {
			setup.Size = cmp.Or(chosen, setup.Size)
		}
	}
	name, lesson := setup.Deck, setup.Lesson
	if left.cards {
		name, lesson = server.Get(deckName), cmp.Or(lesson, deck.LessonOf(server.Get(lessonName)))
	}
	locale := r.say.Locale()
	if place == match.InChannel {
		locale = r.texts.For(match.PublicLocale(r.Interaction, server)).Locale()
	}
	source, err := r.deckToDeal(ctx, place, name, left)
	switch {
	case err != nil:
		return nil, err
	case source.Name == "" && setup.Lesson.Key != 0:
		return nil, refuse(r.say.LessonNeedsDeck())
	case source.Name == "":
		return nil, nil
	}
	drawn, err := r.library().Draw(ctx, source, lesson, locale, sizes)
	if is[library.NoLessonError](err) && setup.Lesson.Key == 0 { // the server's settings say that the whole deck is dealt
		drawn, err = r.library().Draw(ctx, source, cards.Lesson{}, locale, sizes)
	}
	setup.Deck, setup.Lesson, setup.Size = source.Name, drawn.Lesson, drawn.Size
	return drawn.Hand, err
}

// deckToDeal returns the zero Source if the game has no deck.
func (r *request) deckToDeal(ctx context.Context, place match.Place, name string, left unchosen) (source library.Source, err error) {
	_, named := r.Options[deckName]
	if named {
		source, err = r.library().Find(ctx, name)
	} else if name != "" {
		source, err = r.library().FindAgain(ctx, name)
	}
	switch removed := is[library.NoDeckError](err); {
	case removed && left.cards:
		return source, nil // the server's settings say that letters are dealt
	case removed && !named:
		return source, refuse(r.say.DeckGoneSince(cards.Name(name)))
	case source.Own() && place == match.InChannel && r.Guild != 0:
		return source, refuse(r.say.DeckOwnInPublic(cards.Name(source.Name)))
	default:
		return source, err
	}
}

// plainSize returns the size that a plain /memory start deals, or zero if it deals nothing.
func (r *request) plainSize(ctx context.Context) game.Size {
	setup := match.Setup{Size: usualSize}
	if _, err := r.completeSetup(ctx, match.InChannel, &setup, unchosen{size: true, cards: true}); err != nil {
		return game.Size{}
	}
	return setup.Size
}

var sizeSetting = setting{
	option: option{name: "size", describe: (*printer).DescribeDefaultSize, choices: func(texts *i18n.Catalogue) []discord.Choice {
		usual := choicesOf([]string{settings.Default}, func(say *printer, _ string) string { return say.AsDefault(markup.Size(usualSize)) })
		return append(usual(texts), sizeOption.choices(texts)...)
	}},
	read: func(_ context.Context, r *request, given string) (string, error) {
		size, err := game.ParseSize(given)
		if err != nil {
			return "", refuse(r.say.BadOption("size"))
		}
		return size.String(), nil
	},
	show: func(ctx context.Context, r *request, value string) string {
		size, err := game.ParseSize(value)
		switch wanted, dealt := cmp.Or(size, usualSize), r.plainSize(ctx); {
		case dealt != wanted && dealt != game.Size{}:
			return r.say.SettingSize(r.say.SettingSizeUnfilled(markup.Size(dealt), markup.Size(wanted)))
		case err == nil:
			return r.say.SettingSize(render.SizeName(r.say, size))
		default:
			return r.say.SettingSize(r.say.AsDefault(markup.Size(usualSize)))
		}
	},
}
