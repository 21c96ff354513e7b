package scores

import (
	"cmp"
	"context"
	"slices"
	"time"

	"memorybot/game"
	"memorybot/internal/records"
	"memorybot/internal/scores/rank"
)

var (
	playerRecords *records.Kind[playerRecord]
	// The leaderboards follow the players' records, and so go with those.
	tables = records.Declare(records.Spec[records.Bytes]{
		Name: "leaderboards", Key: "g{server}t{rest}", Lock: Lock, Stage: records.Late,
		Erase: func(records.Writer, records.Erasure[records.Bytes]) error { return nil },
	})
)

func init() {
	playerRecords = records.Declare(records.Spec[playerRecord]{
		Name: "scores", Key: "g{server}p{user}", Lock: Lock, Erase: erasePlayers,
		Export: func(r records.Record[playerRecord], _ game.Player) playerRecord {
			if r.Value.Versus != (Tally{}) {
				r.Value.Gained = r.Value.rating()
			}
			return r.Value
		},
	})
}

// Withdrawn is sent with a server from whose leaderboards players have been taken, or to which they have been put back.
var Withdrawn records.Signal[records.GuildID]

// Lock names the lock on a user's scores in a server. A server has one, since its
// players share leaderboards. Direct messages have none, and a lock for each user.
func Lock(key records.Key) []byte {
	if key.Guild == 0 {
		return playerRecords.Raw(key)
	}
	return playerRecords.Under(key, records.Server).From
}

// lockScores locks in order of id, so that two games cannot deadlock.
func lockScores(w records.Writer, guild records.GuildID, users ...game.Player) error {
	for _, key := range keysOf(guild, slices.Sorted(slices.Values(users))) {
		if err := w.Lock(Lock(key)); err != nil || guild != 0 {
			return err
		}
	}
	return nil
}

func keysOf(guild records.GuildID, users []game.Player) []records.Key {
	keys := make([]records.Key, len(users))
	for i, user := range users {
		keys[i] = records.Key{Guild: guild, User: user}
	}
	return keys
}

func tablesOf(guild records.GuildID) rank.Index { return tables.Raw(records.Key{Guild: guild}) }

// A player is a record, with what else decides where it is listed.
type player struct {
	*playerRecord
	stored   *records.Record[playerRecord]
	id       game.Player
	excluded bool
	listed   []rank.Entry // their places on the leaderboards, while they are being changed
}

// loadPlayers reads players in one round trip. A damaged record reads as empty.
func loadPlayers(r records.Reader, guild records.GuildID, users ...game.Player) ([]player, error) {
	keys := keysOf(guild, users)
	found, excluded, err := records.FindBoth(r, playerRecords, exclusions, keys)
	players := make([]player, len(found))
	for i := range found {
		players[i] = player{playerRecord: &found[i].Value, stored: &found[i], id: users[i], excluded: excluded[i].Found}
	}
	return players, err
}

func loadPlayer(r records.Reader, guild records.GuildID, user game.Player) (player, error) {
	players, err := loadPlayers(r, guild, user)
	if err != nil {
		return player{}, err
	}
	return players[0], nil
}

// openPlayers locks and reads records. A damaged one starts afresh.
func openPlayers(w records.Writer, guild records.GuildID, users ...game.Player) ([]player, error) {
	if err := lockScores(w, guild, users...); err != nil {
		return nil, err
	}
	players, err := loadPlayers(w, guild, users...)
	for i := 0; i < len(players) && err == nil; i++ {
		if p := &players[i]; p.stored.Damaged {
			p.listed, err = tablesOf(guild).Search(w, uint64(p.id))
		} else {
			p.listed = p.entries()
		}
	}
	return players, err
}

func (p *player) save(w records.Writer) error {
	return playerRecords.Replace(w, *p.stored, *p.playerRecord)
}

// changePlayers is the one way in which scores change: it hands change the
// people's records, in order, then saves them and updates the leaderboards.
func changePlayers(w records.Writer, guild records.GuildID, people []Person, change func([]player) error) error {
	users := make([]game.Player, len(people))
	for i, person := range people {
		if person.ID == game.Computer || slices.Contains(users[:i], person.ID) {
			return errBadPlayers
		}
		users[i] = person.ID
	}
	players, err := openPlayers(w, guild, users...)
	if err != nil {
		return err
	}
	if err := change(players); err != nil {
		return err
	}
	var before, after []rank.Entry
	for i, p := range players {
		p.Name = cmp.Or(people[i].storedName(), p.Name)
		if err := p.save(w); err != nil {
			return err
		}
		before, after = append(before, p.listed...), append(after, p.entries()...)
	}
	return relist(w, guild, before, after)
}

func changePlayer(w records.Writer, guild records.GuildID, who Person, change func(*playerRecord)) error {
	return changePlayers(w, guild, []Person{who}, func(players []player) error {
		change(players[0].playerRecord)
		return nil
	})
}

// relist replaces entries on a server's leaderboards. Direct messages have none.
func relist(w records.Writer, guild records.GuildID, before, after []rank.Entry) error {
	if guild == 0 {
		return nil
	}
	if err := tablesOf(guild).Replace(w, before, after); err != nil {
		return err
	}
	return dropWinningScores(w, guild, before, after)
}

// Rename is [RefreshName] in a transaction of its own, which waits for writers only if the name has changed.
func Rename(ctx context.Context, db records.DB, guild records.GuildID, who Person) error {
	if stale, err := renamed(records.Latest(ctx, db), guild, who); err != nil || !stale {
		return err
	}
	return playerRecords.Update(ctx, db, records.Key{Guild: guild, User: who.ID}, func(w records.Writer) error { return RefreshName(w, guild, who) })
}

func renamed(r records.Reader, guild records.GuildID, who Person) (bool, error) {
	record, err := playerRecords.Find(r, records.Key{Guild: guild, User: who.ID})
	return record.Sound() && who.Name != "" && record.Value.Name != who.storedName(), err
}

// RefreshName stores a person's new name, if they have a record. Everything that records a score does so too.
func RefreshName(w records.Writer, guild records.GuildID, who Person) error {
	if stale, err := renamed(w, guild, who); err != nil || !stale {
		return err
	}
	players, err := openPlayers(w, guild, who.ID)
	if err != nil || !players[0].stored.Sound() {
		return err
	}
	players[0].Name = who.storedName()
	return players[0].save(w)
}

// Scored reports which of the users have a record in a server.
func Scored(r records.Reader, guild records.GuildID, users ...game.Player) (map[game.Player]bool, error) {
	return thoseIn(r, playerRecords, guild, users)
}

func thoseIn[V any](r records.Reader, kind *records.Kind[V], guild records.GuildID, users []game.Player) (map[game.Player]bool, error) {
	found, err := kind.FindAll(r, keysOf(guild, users)...)
	those := map[game.Player]bool{}
	for _, record := range found {
		if record.Found {
			those[record.Key.User] = true
		}
	}
	return those, err
}

// Any reports whether anyone has a record in a server.
func Any(r records.Reader, guild records.GuildID) (bool, error) {
	span := playerRecords.Under(records.Key{Guild: guild}, records.Server)
	span.Limit = 1
	pairs, err := r.Scan(span)
	return len(pairs) > 0, err
}

// Reset removes the scores and names of a server's players, or of one of them. It leaves the
// exclusions and the [Usage]. The leaderboards are right after each batch. If it fails, call it again.
func Reset(ctx context.Context, db records.DB, guild records.GuildID, user game.Player, now time.Time) error {
	whose := records.Key{Guild: guild, User: user}
	if err := contacts.Erase(ctx, db, whose, now); err != nil {
		return err
	}
	return playerRecords.Erase(ctx, db, whose, now)
}

func erasePlayers(w records.Writer, e records.Erasure[playerRecord]) error {
	guild := e.Records[0].Key.Guild // they share a lock
	players, err := openPlayers(w, guild, records.Users(e.Records)...)
	if err != nil {
		return err
	}
	var listed []rank.Entry
	for _, p := range players {
		listed = append(listed, p.listed...)
	}
	return cmp.Or(playerRecords.Drop(w, e.Records...), traceUsage(w, guild, players), relist(w, guild, listed, nil), Withdrawn.Send(w, guild))
}
