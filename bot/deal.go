package bot

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"memorybot/game"
	"memorybot/internal/cards"
	"memorybot/internal/deck/deckchat"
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
	var refusal error
	route := r.posts(place, func(s *match.Step) (match.Answer, error) {
		if refusal != nil {
			return match.Answer{}, refusal
		}
		return move(s, match.Plan{Setup: setup, Hand: hand})
	})
	if setup.Deck != "" || left != (unchosen{}) && r.Guild != 0 {
		route.Load = func(ctx context.Context) (err error) {
			hand, err = r.completeSetup(ctx, place, &setup, left)
			if _, refused := errors.AsType[*i18n.Refusal](err); refused {
				refusal, err = err, nil // any error from Load counts as the store's
			}
			return err
		}
	}
	return route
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
		sizes = upTo(cmp.Or(chosen, usualSize))
		if (game.Rules{Size: chosen, Faces: setup.Faces}).Validate() == nil {
			setup.Size = cmp.Or(chosen, setup.Size)
		}
	}
	name := setup.Deck
	if left.cards {
		name = server.Get(deckOption.name)
	}
	if name == "" {
		return nil, nil
	}
	say := r.say
	if place == match.InChannel {
		say = r.texts.For(match.PublicLocale(r.Interaction, server))
	}
	d, err := r.decks().Draw(ctx, name, say.Locale(), sizes)
	_, named := r.Options[deckOption.name]
	switch _, removed := errors.AsType[deckchat.UnknownError](err); {
	case removed && left.cards:
		return nil, nil // the server's settings say that letters are dealt
	case removed && !named:
		return nil, refuse(r.say.DeckGoneSince(cards.Name(d.Deck)))
	case err != nil:
		return nil, err
	}
	setup.Deck, setup.Size = d.Deck, d.Size
	return d.Hand, nil
}

// upTo lists the sizes from this one down, so that a deck gets the largest that it fills.
func upTo(largest game.Size) []game.Size {
	sizes := slices.DeleteFunc(game.Sizes(), func(size game.Size) bool { return size.Pairs() > largest.Pairs() })
	slices.Reverse(sizes)
	return sizes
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
