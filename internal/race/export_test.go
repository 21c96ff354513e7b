package race

import (
	"context"

	"memorybot/internal/records"
)

// Stand stores a player's standing in a round.
func Stand(ctx context.Context, db records.DB, key records.Key, name string, score Score) error {
	return racers.Change(ctx, db, key, func(r *racer) {
		r.Name, r.Playing, r.Pairs, r.Turns, r.Took = name, true, score.Pairs, score.Turns, score.Took
	})
}
