package storage

import (
	"context"

	"memorybot/internal/records/kv"
)

// CommandGuild returns the server in which the bot's commands were last
// registered, or zero if they are global.
func (s *Store) CommandGuild(ctx context.Context) (GuildID, error) {
	return view(ctx, s, func(r kv.Reader) (GuildID, error) {
		guild, _, err := load[GuildID](r, space(spaceCommands))
		return guild, err
	})
}

// SetCommandGuild changes what [Store.CommandGuild] returns.
func (s *Store) SetCommandGuild(ctx context.Context, guild GuildID) error {
	k := space(spaceCommands)
	return s.db.Update(ctx, k, nil, func(w kv.Writer) error { return save(w, k, guild) })
}
