package refusal

import (
	"context"
	"encoding/json"

	"memorybot/internal/records/kv"
)

// Load returns the calls that Discord has refused to any process that uses a database.
// Backups leave them out. It takes a list that it cannot read for none: it is only a diagnosis.
func Load(r kv.Reader) (list List, err error) {
	key := []byte(kv.RefusalsKey)
	values, err := r.Get(key)
	if err != nil {
		return nil, err
	}
	if payload, err := kv.Unseal(key, values[0]); err == nil && json.Unmarshal(payload, &list) == nil {
		return list, nil
	}
	return nil, nil
}

// Update changes what Load returns. change may run more than once.
func Update(ctx context.Context, db kv.DB, change func(List) List) error {
	key := []byte(kv.RefusalsKey)
	return db.Update(ctx, key, [][]byte{key}, func(w kv.Writer) error {
		list, err := Load(w)
		if err != nil {
			return err
		}
		payload, err := json.Marshal(change(list))
		w.Put(key, kv.Seal(key, payload))
		return err
	})
}
