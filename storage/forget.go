package storage

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"slices"

	"memorybot/game"
	"memorybot/internal/records/kv"
	"memorybot/internal/scores/rank"
)

// deleteBatch bounds a deleting transaction, so that moves get in between.
const deleteBatch = 100

// ResetPlayer removes a player's scores and name from one guild. Like every
// deletion, it leaves what a newer release wrote, deletes the rest, and then
// names what it left in an [ErrNewer].
func (s *Store) ResetPlayer(ctx context.Context, guild GuildID, user game.Player) error {
	var left leftAlone
	err := s.db.Update(ctx, scoresLock(guild, user), nil, func(w kv.Writer) error {
		left = nil
		contacts, err := contactsIn(w, guild, user)
		if err != nil {
			return err
		}
		keys := make([]key, len(contacts))
		for i, c := range contacts {
			keys[i] = c.key()
		}
		if keys, err = withoutNewer[contactRecord](w, keys); err != nil {
			return err
		}
		if len(keys) < len(contacts) {
			left = leftAlone{scoresName(guild)}
		}
		deleteContacts(w, guild, keys)
		return left.note(deletePlayers(w, guild, user), scoresName(guild))
	})
	return cmp.Or(err, left.err())
}

func deleteContacts(w kv.Writer, guild GuildID, keys []key) {
	for _, k := range keys {
		contactOf(guild, game.Player(k.fromEnd(2)), game.Player(k.fromEnd(1))).delete(w)
	}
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
	if err := traceUsage(w, guild, players); err != nil {
		return err
	}
	if err := wakeRecap(w, guild); err != nil {
		return err
	}
	return relist(w, guild, listed, nil)
}

// ResetGuild removes every player's scores from a server, and leaves its
// settings, games, exclusions and [Usage]. It works through the players in
// batches, and the leaderboards are right after each, so play goes on meanwhile.
// If it fails, call it again. For guild 0 it fails with [ErrNoGuild].
func (s *Store) ResetGuild(ctx context.Context, guild GuildID) error {
	if guild == 0 {
		return ErrNoGuild
	}
	var left leftAlone
	err := inBatches[playerRecord](ctx, s, guild, kindPlayer, func(w kv.Writer, keys []key) error {
		users := make([]game.Player, len(keys))
		for i, k := range keys {
			users[i] = game.Player(k.fromEnd(1))
		}
		return deletePlayers(w, guild, users...)
	})
	if err := left.note(err, scoresName(guild)); err != nil {
		return err
	}
	err = inBatches[contactRecord](ctx, s, guild, kindContact, func(w kv.Writer, keys []key) error {
		deleteContacts(w, guild, keys)
		return nil
	})
	err = left.note(err, scoresName(guild))
	return cmp.Or(err, left.err())
}

// inBatches passes once over a server's keys of one kind, whose records are Ts,
// holding the lock on its scores for each batch. It skips what a newer release
// wrote, and then ends with ErrNewer.
func inBatches[T any](ctx context.Context, s *Store, guild GuildID, kind byte, fn func(kv.Writer, []key) error) error {
	span := inGuild(guild, kind).everything()
	span.Limit = deleteBatch
	var skipped error
	for {
		var keys, ours []key
		err := s.db.Update(ctx, scoresLock(guild, 0), nil, func(w kv.Writer) (err error) {
			if keys, err = scanKeys(w, span, func(k key) key { return bytes.Clone(k) }); err != nil {
				return err
			}
			if ours, err = withoutNewer[T](w, keys); err != nil || len(ours) == 0 {
				return err
			}
			return fn(w, ours)
		})
		if len(ours) < len(keys) {
			skipped = ErrNewer
		}
		if err != nil || len(keys) < deleteBatch {
			return cmp.Or(err, skipped)
		}
		span.From = justAfter(keys[len(keys)-1])
	}
}

// PurgeGuild removes a server's rooms, and all else about it. A room with work
// due and no Members is spared, so that it can tidy its channel first. If it
// fails, call it again. For guild 0 it fails with [ErrNoGuild].
//
// It is the last step of bot.ForgetGuild, which is the one to call.
func (s *Store) PurgeGuild(ctx context.Context, guild GuildID) error {
	return s.PurgeGuildExcept(ctx, guild, nil)
}

// PurgeGuildExcept is [Store.PurgeGuild], but leaves alone the rooms whose
// State the caller found to be a newer release's, and then ends with [ErrNewer].
func (s *Store) PurgeGuildExcept(ctx context.Context, guild GuildID, newer []RoomID) error {
	if guild == 0 {
		return ErrNoGuild
	}
	rooms, err := s.RoomsIn(ctx, guild)
	if err != nil {
		return err
	}
	var left leftAlone
	for _, id := range rooms {
		if err := left.note(s.updateUnless(ctx, id, newer, (*Tx).deleteUnlessTidying), roomName(id)); err != nil {
			return err
		}
	}
	if err := left.note(s.purgeRecap(ctx, guild), "the server's recap"); err != nil {
		return err
	}
	if err := left.note(s.purgeRaces(ctx, guild), scoresName(guild)); err != nil {
		return err
	}
	// Before the players, who would otherwise leave traces for its sake.
	err = deleteRecord[activityRecord](ctx, s, scoresLock(guild, 0), activityKey(guild))
	if err := left.note(err, scoresName(guild)); err != nil {
		return err
	}
	if err := left.note(s.ResetGuild(ctx, guild), scoresName(guild)); err != nil {
		return err
	}
	if err := left.note(s.purgeExclusions(ctx, guild), scoresName(guild)); err != nil {
		return err
	}
	if err := left.note(s.purgeDecks(ctx, guild), "the server's decks"); err != nil {
		return err
	}
	err = deleteRecord[settingsRecord](ctx, s, settingsKey(guild), settingsKey(guild))
	if err := cmp.Or(left.note(err, "the server's settings"), left.err()); err != nil {
		return err
	}
	// The date goes last, so that a server that is only partly forgotten is found again.
	return deleteRecord[playedRecord](ctx, s, playedLock(), playedKey(guild))
}

// deleteRecord deletes a T, or fails with ErrNewer.
func deleteRecord[T any](ctx context.Context, s *Store, lock, k key) error {
	return s.db.Update(ctx, lock, [][]byte{k}, func(w kv.Writer) error {
		_, _, err := load[T](w, k)
		w.Delete(k)
		return err
	})
}

func (s *Store) updateUnless(ctx context.Context, id RoomID, newer []RoomID, fn func(*Tx) error) error {
	if slices.Contains(newer, id) {
		return ErrNewer
	}
	return s.Update(ctx, id, fn)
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
// fails, call it again. Only their exclusions stay (see [Store.SetExcluded]),
// and keyed hashes until [Store.DropLapsed].
//
// It is the last step of bot.ForgetUser, which is the one to call: that first
// takes the user out of their [Store.RoomsOf], so that the others can play on.
func (s *Store) PurgeUser(ctx context.Context, user game.Player) error {
	return s.PurgeUserExcept(ctx, user, nil)
}

// PurgeUserExcept is to [Store.PurgeUser] what [Store.PurgeGuildExcept] is to [Store.PurgeGuild].
func (s *Store) PurgeUserExcept(ctx context.Context, user game.Player, newer []RoomID) error {
	rooms, err := s.RoomsOf(ctx, user)
	if err != nil {
		return err
	}
	var left leftAlone
	for _, id := range append(rooms, RoomID{Owner: user}) {
		if err := left.note(s.updateUnless(ctx, id, newer, func(tx *Tx) error { return tx.forget(user) }), roomName(id)); err != nil {
			return err
		}
	}
	if err := left.note(s.SetPreferences(ctx, user, Preferences{}), "the user's preferences"); err != nil {
		return err
	}
	if err := s.purgeRacer(ctx, user); err != nil {
		return err
	}
	guilds, err := view(ctx, s, func(r kv.Reader) ([]GuildID, error) { return guildsOf(r, user) })
	if err != nil {
		return err
	}
	for _, guild := range guilds {
		err := s.db.Update(ctx, scoresLock(guild, user), nil, func(w kv.Writer) error {
			contacts, err := contactsIn(w, guild, user)
			return cmp.Or(err, traceContacts(w, contacts))
		})
		if err != nil && !errors.Is(err, ErrNewer) {
			return err
		}
		if err := left.note(s.ResetPlayer(ctx, guild, user), scoresName(guild)); err != nil {
			return err
		}
	}
	return left.err()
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
