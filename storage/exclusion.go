package storage

import (
	"context"

	"memorybot/game"
	"memorybot/internal/records/kv"
)

// SetExcluded takes a user off every leaderboard of a server, or puts them
// back, and reports whether that changed anything. Their scores are kept, and
// go on counting. An exclusion holds only the two ids, and outlasts every
// deletion but [Store.PurgeGuild]. For guild 0 it fails with [ErrNoGuild].
func (s *Store) SetExcluded(ctx context.Context, guild GuildID, user game.Player, excluded bool) (changed bool, err error) {
	if guild == 0 {
		return false, ErrNoGuild
	}
	err = s.db.Update(ctx, scoresLock(guild, user), nil, func(w kv.Writer) (err error) {
		changed, err = setExcluded(w, guild, user, excluded)
		return err
	})
	return changed && err == nil, err
}

func setExcluded(w kv.Writer, guild GuildID, user game.Player, excluded bool) (changed bool, err error) {
	players, err := openPlayers(w, guild, user)
	if err != nil || players[0].excluded == excluded {
		return false, err
	}
	for _, k := range []key{excludedKey(guild, user), excludedInKey(user, guild)} {
		if excluded {
			mark(w, k)
		} else {
			w.Delete(k)
		}
	}
	if err := wakeRecap(w, guild); err != nil {
		return false, err
	}
	p := &players[0]
	p.excluded = excluded
	return true, relist(w, guild, p.listed, p.entries())
}

// Excluded returns those of the users whom a server has excluded, in one read.
func (tx *Tx) Excluded(guild GuildID, users ...game.Player) (map[game.Player]bool, error) {
	return loadExcluded(tx.w, guild, users)
}

func loadExcluded(r kv.Reader, guild GuildID, users []game.Player) (map[game.Player]bool, error) {
	keys := make([][]byte, len(users))
	for i, user := range users {
		keys[i] = excludedKey(guild, user)
	}
	values, err := r.Get(keys...)
	if err != nil {
		return nil, err
	}
	excluded := map[game.Player]bool{}
	for i, value := range values {
		if value != nil {
			excluded[users[i]] = true
		}
	}
	return excluded, nil
}

func (s *Store) purgeExclusions(ctx context.Context, guild GuildID) error {
	return inBatches[struct{}](ctx, s, guild, kindExcluded, func(w kv.Writer, keys []key) error {
		for _, k := range keys {
			if _, err := setExcluded(w, guild, game.Player(k.fromEnd(1)), false); err != nil {
				return err
			}
		}
		return nil
	})
}
