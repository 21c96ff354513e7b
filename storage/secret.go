package storage

import (
	"context"
	"crypto/rand"
	"fmt"

	"memorybot/internal/records/kv"
)

// Secret returns this database's random secret, which the first call makes.
// A damaged secret is replaced, since nothing could bring it back.
func (s *Store) Secret(ctx context.Context) ([32]byte, error) {
	k := space(spaceSecret)
	var secret [32]byte
	var found condition
	err := s.db.View(ctx, func(r kv.Reader) (err error) {
		secret, found, err = load[[32]byte](r, k)
		return err
	})
	if err == nil && found != intact {
		err = s.db.Update(ctx, k, [][]byte{k}, func(w kv.Writer) (err error) {
			secret, err = makeSecret(w)
			return err
		})
	}
	if err != nil {
		return [32]byte{}, fmt.Errorf("reading the secret: %w", err)
	}
	return secret, nil
}

// makeSecret returns the secret, and makes it unless another process has been quicker.
func makeSecret(w kv.Writer) ([32]byte, error) {
	k := space(spaceSecret)
	if err := w.Lock(k); err != nil {
		return [32]byte{}, err
	}
	secret, found, err := load[[32]byte](w, k)
	if err != nil || found == intact {
		return secret, err
	}
	rand.Read(secret[:])
	return secret, save(w, k, secret)
}
