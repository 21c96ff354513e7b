package bot

import (
	"context"
	"errors"
	"time"

	"memorybot/internal/clock"
	"memorybot/internal/discord"
	"memorybot/storage"
)

// register tells Discord of the commands. A server's own commands vanish when it
// removes the bot, so those are registered again whenever they are missing.
func (b *Bot) register(ctx context.Context) error {
	guild := discord.GuildID(b.options.GuildID)
	for {
		if err := b.registerOnce(ctx); err != nil || guild == 0 {
			return err
		}
		if b.client.AwaitMissingCommands(ctx, guild) != nil {
			return nil
		}
	}
}

// registerOnce keeps trying until it succeeds. Games go on meanwhile, with the
// commands of the last run.
func (b *Bot) registerOnce(ctx context.Context) error {
	var retry clock.Backoff
	for {
		err := b.syncCommands(ctx)
		switch {
		case err == nil:
			b.log.Info("the commands are registered", "guild", b.options.GuildID)
			return nil
		case ctx.Err() != nil:
			return nil
		case errors.Is(err, discord.ErrTokenRejected):
			return err
		}
		pause := max(retry.Next(), discord.RetryAfter(err))
		b.log.Warn("could not register the commands", "guild", b.options.GuildID, "error", err, "retry_in", pause.Round(time.Millisecond))
		if clock.Sleep(ctx, pause) != nil {
			return nil
		}
	}
}

// syncCommands removes the commands from wherever the last run put them, so
// that a server never lists two of a name.
func (b *Bot) syncCommands(ctx context.Context) error {
	guild := storage.GuildID(b.options.GuildID)
	previous, err := b.store.CommandGuild(ctx)
	if err != nil {
		return err
	}
	if previous == 0 && guild != 0 {
		// Noted first, so that a kill in between cannot leave commands that nobody remembers.
		if err := b.store.SetCommandGuild(ctx, guild); err != nil {
			return err
		}
	}
	definitions, err := define()
	if err != nil {
		return err
	}
	err = b.client.SyncCommands(ctx, definitions, discord.GuildID(guild), discord.GuildID(previous))
	if err != nil || previous == 0 || previous == guild {
		return err
	}
	return b.store.SetCommandGuild(ctx, guild)
}
