package storage

import (
	"bytes"
	"context"

	"memorybot/internal/records/kv"
)

// walk hands visit the records under a prefix, so many at a time, and holds nothing open meanwhile.
func (s *Store) walk(ctx context.Context, prefix key, batch int, visit func([]kv.Pair) error) error {
	span := prefix.everything()
	span.Limit = batch
	for {
		pairs, err := view(ctx, s, func(r kv.Reader) ([]kv.Pair, error) {
			pairs, err := r.Scan(span)
			for i, pair := range pairs {
				pairs[i] = kv.Pair{Key: bytes.Clone(pair.Key), Value: bytes.Clone(pair.Value)}
			}
			return pairs, err
		})
		if err != nil || len(pairs) == 0 {
			return err
		}
		span.From = justAfter(pairs[len(pairs)-1].Key)
		if err := visit(pairs); err != nil || len(pairs) < batch {
			return err
		}
	}
}

// eachBatch is walk for keys alone, as many at a time as one transaction may delete.
func (s *Store) eachBatch(ctx context.Context, prefix key, visit func([]key) error) error {
	return s.walk(ctx, prefix, deleteBatch, func(pairs []kv.Pair) error {
		keys := make([]key, len(pairs))
		for i, pair := range pairs {
			keys[i] = pair.Key
		}
		return visit(keys)
	})
}
