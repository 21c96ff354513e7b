package bot

import (
	"context"
	"errors"

	"memorybot/game"
	"memorybot/internal/discord"
	"memorybot/internal/ui/button"
	"memorybot/internal/ui/commands"
	"memorybot/internal/ui/i18n"
	"memorybot/internal/ui/render"
	"memorybot/storage"
)

func person(u discord.User) storage.Person {
	return storage.Person{ID: game.Player(u.ID), Name: u.Name}
}

func (b *Bot) leaderboard(x *exchange) route {
	q := storage.Query{By: storage.By(x.Options[commands.By]), Period: storage.Period(x.Options[commands.Period])}
	if err := readOption(x, commands.Size, game.ParseSize, &q.Size); err != nil {
		return refuses(err)
	}
	switch err := q.Validate(); {
	case err == nil:
		return public(b.page(discord.Reply, q, "", false))
	case errors.Is(err, storage.ErrNoPeriod):
		return refuses(refusal(x.say().NoPeriod()))
	case errors.Is(err, storage.ErrNoSize):
		return refuses(refusal(x.say().NoSize()))
	default:
		return refuses(refusal(x.say().Unknown()))
	}
}

// turnPage gives anyone but the member who asked for the leaderboard a copy of
// their own, since the message bears that member's name and marks their row.
func (b *Bot) turnPage(x *exchange, id button.ID) route {
	if x.MessageUser != 0 && x.MessageUser != x.User.ID {
		return private(b.page(discord.Reply, id.Query, id.Cursor, true))
	}
	return replaces(b.page(discord.Update, id.Query, id.Cursor, false))
}

func (b *Bot) page(kind discord.ResponseKind, q storage.Query, at storage.Cursor, private bool) query {
	return func(ctx context.Context, x *exchange) (discord.Response, error) {
		guild, caller := storage.GuildID(x.Guild), person(x.User)
		say, err := b.publicVoice(ctx, x, caller)
		if err != nil {
			return discord.Response{}, err
		}
		page, err := b.store.Page(ctx, guild, q, at, caller.ID, b.options.Now())
		if errors.Is(err, storage.ErrBadCursor) {
			err = refusal(x.say().Unknown())
		}
		message := render.Leaderboard(say, guild, q, page, caller)
		message.Private = private
		return discord.Response{Kind: kind, Message: message}, err
	}
}

func (b *Bot) stats(ctx context.Context, x *exchange) (discord.Response, error) {
	who := person(x.User)
	if user, given := x.Users[commands.Player]; given {
		who = person(user)
	}
	if x.Guild == 0 && who.ID != game.Player(x.User.ID) {
		return discord.Response{}, refusal(x.say().OwnStatsOnly())
	}
	say, err := b.publicVoice(ctx, x, who)
	if err != nil {
		return discord.Response{}, err
	}
	stats, err := b.store.Stats(ctx, storage.GuildID(x.Guild), who.ID, b.options.Now())
	return discord.Response{Kind: discord.Reply, Message: render.Stats(say, who.Name, stats)}, err
}

// publicVoice returns the server's language, after noting the name of the
// person whose scores are about to be shown.
func (b *Bot) publicVoice(ctx context.Context, x *exchange, who storage.Person) (*i18n.Printer, error) {
	guild := storage.GuildID(x.Guild)
	settings, err := b.store.Settings(ctx, guild)
	if err != nil {
		return nil, err
	}
	if err := b.store.RefreshName(ctx, guild, who); err != nil {
		b.logStoreTrouble(err) // an old name is no reason to show nothing
	}
	return b.texts.For(x.publicLocale(settings)), nil
}
