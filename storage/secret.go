package storage

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"

	"memorybot/storage/internal/kv"
)

// Secret returns this database's random secret, which the first call makes.
// A damaged secret is replaced, since nothing could bring it back.
func (s *Store) Secret(ctx context.Context) ([32]byte, error) {
	k := space(spaceSecret)
	errNone := errors.New("no secret")
	read := func(r kv.Reader) ([32]byte, error) {
		secret, found, err := load[[32]byte](r, k)
		if err == nil && found != intact {
			err = errNone
		}
		return secret, err
	}
	secret, err := view(ctx, s, read)
	if errors.Is(err, errNone) {
		err = s.db.Update(ctx, k, [][]byte{k}, func(w kv.Writer) (err error) {
			// Another process may have been quicker.
			if secret, err = read(w); !errors.Is(err, errNone) {
				return err
			}
			rand.Read(secret[:])
			return save(w, k, secret)
		})
	}
	if err != nil {
		return [32]byte{}, fmt.Errorf("reading the secret: %w", err)
	}
	return secret, nil
}
