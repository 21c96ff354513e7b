package storage

import (
	"context"

	"memorybot/game"
	"memorybot/internal/progress"
	"memorybot/internal/records/kv"
	"memorybot/storage/internal/bolt"
)

// HasUser reports whether anything is stored that [Store.PurgeUser] would delete.
func (s *Store) HasUser(ctx context.Context, user game.Player) (bool, error) {
	return s.hasAny(ctx, space(spaceMembers).user(user), space(spaceGuildsOf).user(user),
		space(spaceContacts).user(user), space(spaceRacesOf).user(user), roomKey(RoomID{Owner: user}), preferencesKey(user))
}

// HasGuild reports whether anything is stored about a server.
func (s *Store) HasGuild(ctx context.Context, guild GuildID) (bool, error) {
	return s.hasAny(ctx, space(spaceGuild).guild(guild), decksOf(guild), chunksOf(guild))
}

func (s *Store) hasAny(ctx context.Context, prefixes ...key) (bool, error) {
	return view(ctx, s, func(r kv.Reader) (bool, error) {
		for _, prefix := range prefixes {
			if found, err := anyUnder(r, prefix); err != nil || found {
				return found, err
			}
		}
		return false, nil
	})
}

// Contents counts what a backup holds.
type Contents struct{ Guilds, Players, RunningGames int }

// Inspect counts what a backup holds. Unlike [Verify], it checks no record.
func Inspect(ctx context.Context, path string) (Contents, error) {
	path, err := filePath(path)
	if err != nil {
		return Contents{}, err
	}
	file, err := bolt.LockShared(ctx, path)
	if err != nil {
		return Contents{}, err
	}
	defer file.Close()
	var c Contents
	var lastGuild, lastUser uint64 // keys come in order, so those of one id come together
	err = file.Each(progress.WithStage(ctx, "Reading"), func(k, _ []byte) error {
		id := key(k[:min(len(k), 1+idSize)]).fromEnd(1)
		switch {
		case k[0] == spaceRunning:
			c.RunningGames++
		case k[0] == spaceGuild && id != lastGuild:
			c.Guilds, lastGuild = c.Guilds+1, id
		case k[0] == spaceGuildsOf && id != lastUser:
			c.Players, lastUser = c.Players+1, id
		}
		return nil
	})
	return c, err
}
