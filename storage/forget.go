package storage

import (
	"bytes"
	"context"
	"slices"

	"memorybot/game"
	"memorybot/storage/internal/kv"
	"memorybot/storage/internal/rank"
)

// deleteBatch bounds a deleting transaction, so that moves get in between.
const deleteBatch = 100

// ResetPlayer removes a player's scores and name from one guild.
func (s *Store) ResetPlayer(ctx context.Context, guild GuildID, user game.Player) error {
	return s.db.Update(ctx, scoresLock(guild, user), nil, func(w kv.Writer) error {
		contacts, err := contactsIn(w, guild, user)
		if err != nil {
			return err
		}
		for _, c := range contacts {
			c.delete(w)
		}
		return deletePlayers(w, guild, user)
	})
}

func deletePlayers(w kv.Writer, guild GuildID, users ...game.Player) error {
	players, err := openPlayers(w, guild, users...)
	if err != nil {
		return err
	}
	var listed []rank.Entry
	for _, p := range players {
		w.Delete(playerKey(guild, p.id))
		w.Delete(guildsOfKey(p.id, guild))
		listed = append(listed, p.listed...)
	}
	if guild == 0 {
		return nil
	}
	return tablesOf(guild).Replace(w, listed, nil)
}

// ResetGuild removes every player's scores from a server, and leaves its
// settings and games. It works through the players in batches, and the
// leaderboards are right after each, so play goes on meanwhile. If it fails,
// call it again. For guild 0 it fails with [ErrNoGuild].
func (s *Store) ResetGuild(ctx context.Context, guild GuildID) error {
	if guild == 0 {
		return ErrNoGuild
	}
	err := s.inBatches(ctx, guild, kindPlayer, func(w kv.Writer, keys []key) error {
		users := make([]game.Player, len(keys))
		for i, k := range keys {
			users[i] = game.Player(k.fromEnd(1))
		}
		return deletePlayers(w, guild, users...)
	})
	if err != nil {
		return err
	}
	return s.inBatches(ctx, guild, kindContact, func(w kv.Writer, keys []key) error {
		for _, k := range keys {
			contactOf(guild, game.Player(k.fromEnd(2)), game.Player(k.fromEnd(1))).delete(w)
		}
		return nil
	})
}

// inBatches passes once over a server's keys of one kind, holding the lock on
// its scores for each batch.
func (s *Store) inBatches(ctx context.Context, guild GuildID, kind byte, fn func(kv.Writer, []key) error) error {
	span := inGuild(guild, kind).everything()
	span.Limit = deleteBatch
	for {
		var keys []key
		err := s.db.Update(ctx, scoresLock(guild, 0), nil, func(w kv.Writer) (err error) {
			keys, err = scanKeys(w, span, func(k key) key { return bytes.Clone(k) })
			if err != nil || len(keys) == 0 {
				return err
			}
			return fn(w, keys)
		})
		if err != nil || len(keys) < deleteBatch {
			return err
		}
		span.From = justAfter(keys[len(keys)-1])
	}
}

// PurgeGuild removes a server's rooms, scores and settings. A room with work
// due and no Members is spared, so that it can tidy its channel first. If it
// fails, call it again. For guild 0 it fails with [ErrNoGuild].
//
// It is the last step of bot.ForgetGuild, which is the one to call.
func (s *Store) PurgeGuild(ctx context.Context, guild GuildID) error {
	if guild == 0 {
		return ErrNoGuild
	}
	rooms, err := s.RoomsIn(ctx, guild)
	if err != nil {
		return err
	}
	for _, id := range rooms {
		if err := s.Update(ctx, id, (*Tx).deleteUnlessTidying); err != nil {
			return err
		}
	}
	if err := s.ResetGuild(ctx, guild); err != nil {
		return err
	}
	return s.db.Update(ctx, settingsKey(guild), nil, func(w kv.Writer) error {
		w.Delete(settingsKey(guild))
		return nil
	})
}

func (tx *Tx) deleteUnlessTidying() error {
	room, err := tx.stored()
	if err != nil || room.found == intact && room.Due != 0 && len(room.Members) == 0 {
		return err
	}
	return tx.DeleteRoom()
}

// PurgeUser removes a user from every guild, and deletes their private room.
// Any other room that still has them among its Members is deleted whole. If it
// fails, call it again.
//
// It is the last step of bot.ForgetUser, which is the one to call: that first
// takes the user out of their [Store.RoomsOf], so that the others can play on.
func (s *Store) PurgeUser(ctx context.Context, user game.Player) error {
	rooms, err := s.RoomsOf(ctx, user)
	if err != nil {
		return err
	}
	for _, id := range append(rooms, RoomID{Owner: user}) {
		if err := s.Update(ctx, id, func(tx *Tx) error { return tx.forget(user) }); err != nil {
			return err
		}
	}
	guilds, err := view(ctx, s, func(r kv.Reader) ([]GuildID, error) { return guildsOf(r, user) })
	if err != nil {
		return err
	}
	for _, guild := range guilds {
		if err := s.ResetPlayer(ctx, guild, user); err != nil {
			return err
		}
	}
	return nil
}

func (tx *Tx) forget(user game.Player) error {
	room, err := tx.stored()
	if err != nil {
		return err
	}
	tx.w.Delete(memberKey(user, tx.id))
	if room.found == damaged || tx.id.Owner == user || slices.Contains(room.Members, user) {
		return tx.DeleteRoom()
	}
	return nil
}

// guildsOf lists the guilds in which a user has a record or a contact.
func guildsOf(r kv.Reader, user game.Player) ([]GuildID, error) {
	guilds, err := scanKeys(r, space(spaceGuildsOf).user(user).everything(), func(k key) GuildID { return GuildID(k.fromEnd(1)) })
	if err != nil {
		return nil, err
	}
	contacts, err := contactsUnder(r, space(spaceContacts).user(user))
	for _, c := range contacts {
		guilds = append(guilds, c.guild)
	}
	slices.Sort(guilds)
	return slices.Compact(guilds), err
}
