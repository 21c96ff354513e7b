package bot

import (
	"context"
	"errors"
	"fmt"
	"time"

	"memorybot/game"
	"memorybot/internal/discord"
	"memorybot/internal/engine"
	"memorybot/internal/records"
	"memorybot/internal/retention"
	"memorybot/storage"
)

func init() {
	onDue(retention.Looks, func(ctx context.Context, b *Bot, key records.Key) error { return b.keeper.Look(ctx, key) })
}

// ForgetUser removes a user from every game and every server's scores, and deletes all
// else that is theirs. It is safe while a bot runs on the store, which then repaints
// the boards without them. If it fails, call it again.
func ForgetUser(ctx context.Context, store *storage.Store, id uint64) error {
	if user := game.Player(id); user == game.Nobody || user == game.Computer {
		return fmt.Errorf("%d is not a Discord user's id", id)
	}
	return records.Erase(ctx, store.Records(), records.Key{User: game.Player(id)}, time.Now())
}

// ForgetGuild deletes all that is a server's. Of a game it leaves only what a bot needs to
// turn the board face down, which goes as soon as one has done so. If it fails, call it again.
func ForgetGuild(ctx context.Context, store *storage.Store, id uint64) error {
	if id == 0 {
		return errors.New("0 is not a Discord server's id")
	}
	return records.Erase(ctx, store.Records(), records.Key{Guild: records.GuildID(id)}, time.Now())
}

// Never is the [Options.ForgetServersAfter] that keeps every server's data.
const Never = retention.Never

// routeAndNotePlay keeps a server from being forgotten by any move that is made
// there, wherever its game is stored.
func (b *Bot) routeAndNotePlay(in *discord.Interaction) (engine.Route, error) {
	route, err := b.route(in)
	if route.Move != nil {
		b.keeper.Note(records.GuildID(in.Guild), in.ID.Time())
	}
	return route, err
}
