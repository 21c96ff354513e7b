package bot

import (
	"context"

	"memorybot/internal/discord"
	"memorybot/internal/records"
)

// register tells Discord of the commands, and keeps trying until it has. Games go
// on meanwhile, with the commands of the last run. A server's own commands vanish
// when it removes the bot, so those are registered again whenever they are missing.
func (b *Bot) register(ctx context.Context) error {
	log, guild := b.log.With("guild", b.options.GuildID), discord.GuildID(b.options.GuildID)
	for {
		_, err := discord.Persist(ctx, log, "could not register the commands", func(ctx context.Context) (struct{}, error) {
			return struct{}{}, b.syncCommands(ctx)
		})
		if ctx.Err() != nil {
			return nil
		} else if err != nil {
			return err
		}
		log.Info("the commands are registered")
		if guild == 0 || b.client.AwaitMissingCommands(ctx, guild) != nil {
			return nil
		}
	}
}

// commandGuild is the server in which the commands were last registered, or zero if they are global.
var commandGuild = records.Declare(records.Spec[records.GuildID]{Name: "commands", Key: "k"})

// syncCommands removes the commands from wherever the last run put them, so
// that a server never lists two of a name.
func (b *Bot) syncCommands(ctx context.Context) error {
	guild := records.GuildID(b.options.GuildID)
	note := func() error {
		return commandGuild.Change(ctx, b.db, records.Key{}, func(last *records.GuildID) { *last = guild })
	}
	previous, err := commandGuild.Get(b.read(ctx), records.Key{})
	if err != nil {
		return err
	}
	if previous == 0 && guild != 0 {
		// Noted first, so that a kill in between cannot leave commands that nobody remembers.
		if err := note(); err != nil {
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
	return note()
}
