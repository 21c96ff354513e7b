package race

import (
	"context"
	"errors"

	"memorybot/game"
	"memorybot/internal/records"
)

// Stand stores a player's standing in a round.
func Stand(ctx context.Context, db records.DB, key records.Key, name string, score Score) error {
	return racers.Change(ctx, db, key, func(r *racer) {
		r.Name, r.Playing, r.Pairs, r.Turns, r.Took = name, true, score.Pairs, score.Turns, score.Took
	})
}

// StandAll stores the standings of the users from 1000 on, in one transaction.
func StandAll(ctx context.Context, db records.DB, round records.Key, all []Score) error {
	return racers.Update(ctx, db, round, func(w records.Writer) (err error) {
		for i, score := range all {
			round.User = game.Player(i + 1000)
			err = errors.Join(err, racers.Put(w, round, racer{Playing: true, Pairs: score.Pairs, Turns: score.Turns}))
		}
		return err
	})
}
