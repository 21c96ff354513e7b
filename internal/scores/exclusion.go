package scores

import (
	"cmp"
	"context"

	"memorybot/game"
	"memorybot/internal/records"
)

var exclusions *records.Kind[struct{}]

func init() {
	exclusions = records.Declare(records.Spec[struct{}]{
		Name: "excluded_from_leaderboards", Key: "g{server}x{user}", Lock: Lock,
		Stays: true, // it would mean little if its player could delete it
		Erase: func(w records.Writer, e records.Erasure[struct{}]) (err error) {
			for i := 0; i < len(e.Records) && err == nil; i++ {
				_, err = setExcluded(w, e.Records[i].Key, false)
			}
			return err
		},
	})
}

// SetExcluded takes a user off every leaderboard of a server, or puts them back, and
// reports whether that changed anything. Their scores are kept, and go on counting.
func SetExcluded(ctx context.Context, db records.DB, guild records.GuildID, user game.Player, excluded bool) (changed bool, err error) {
	key := records.Key{Guild: guild, User: user}
	err = exclusions.Update(ctx, db, key, func(w records.Writer) (err error) {
		changed, err = setExcluded(w, key, excluded)
		return err
	})
	return changed && err == nil, err
}

func setExcluded(w records.Writer, key records.Key, excluded bool) (changed bool, err error) {
	players, err := openPlayers(w, key.Guild, key.User)
	if err != nil || players[0].excluded == excluded {
		return false, err
	}
	p := players[0]
	if p.excluded = excluded; excluded {
		err = exclusions.Put(w, key, struct{}{})
	} else {
		err = exclusions.Delete(w, key)
	}
	return true, cmp.Or(err, relist(w, key.Guild, p.listed, p.entries()), Withdrawn.Send(w, key.Guild))
}

// Excluded reports which of the users a server has excluded, in one read.
func Excluded(r records.Reader, guild records.GuildID, users ...game.Player) (map[game.Player]bool, error) {
	return thoseIn(r, exclusions, guild, users)
}

// AllExcluded is [Excluded] for a crowd, of whom few are.
func AllExcluded(r records.Reader, guild records.GuildID) (map[game.Player]bool, error) {
	found, err := exclusions.Scan(r, exclusions.Under(records.Key{Guild: guild}, records.Server))
	excluded := map[game.Player]bool{}
	for _, record := range found {
		excluded[record.Key.User] = true
	}
	return excluded, err
}

// ExclusionKey is what [Excluded] reads of a user, for a transaction to fetch with its lock.
func ExclusionKey(guild records.GuildID, user game.Player) []byte {
	return exclusions.Raw(records.Key{Guild: guild, User: user})
}
