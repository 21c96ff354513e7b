package storage

import "memorybot/game"

// HasDaily reports whether a guild holds any daily result of a user's.
func (tx *Tx) HasDaily(guild GuildID, user game.Player) (bool, error) {
	record, _, err := load[playerRecord](tx.w, playerKey(guild, user))
	return record.Daily.Played > 0, err
}
