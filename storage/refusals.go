package storage

import (
	"context"
	"encoding/json"

	"memorybot/internal/discord/refusal"
	"memorybot/internal/records/kv"
)

// Refusals returns the calls that Discord has refused as malformed, to any
// process that uses this database. Backups leave them out.
func (s *Store) Refusals(ctx context.Context) (refusal.List, error) {
	return view(ctx, s, loadRefusals)
}

// UpdateRefusals changes what [Store.Refusals] returns. change may run more than once.
func (s *Store) UpdateRefusals(ctx context.Context, change func(refusal.List) refusal.List) error {
	k := []byte(kv.RefusalsKey)
	return s.db.Update(ctx, k, [][]byte{k}, func(w kv.Writer) error {
		list, err := loadRefusals(w)
		if err != nil {
			return err
		}
		payload, err := json.Marshal(change(list))
		if err == nil {
			w.Put(k, kv.Seal(k, payload))
		}
		return err
	})
}

// loadRefusals takes a list that it cannot read for none: it is only a diagnosis.
func loadRefusals(r kv.Reader) (refusal.List, error) {
	k := []byte(kv.RefusalsKey)
	values, err := r.Get(k)
	if err != nil {
		return nil, err
	}
	var list refusal.List
	if payload, err := kv.Unseal(k, values[0]); err == nil && json.Unmarshal(payload, &list) == nil {
		return list, nil
	}
	return nil, nil
}
