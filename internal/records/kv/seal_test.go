package kv_test

import (
	"bytes"
	"errors"
	"testing"

	"memorybot/internal/records/kv"
)

func TestUnsealNoticesAnyFlippedBit(t *testing.T) {
	key, payload := []byte("key"), []byte("payload")
	value := kv.Seal(key, payload)
	for _, target := range [][]byte{key, value} {
		for bit := range 8 * len(target) {
			target[bit/8] ^= 1 << (bit % 8)
			if _, err := kv.Unseal(key, value); !errors.Is(err, kv.ErrDamaged) {
				t.Errorf("bit %d of %q: got %v", bit, target, err)
			}
			target[bit/8] ^= 1 << (bit % 8)
		}
	}
	if got, err := kv.Unseal(key, value); err != nil || !bytes.Equal(got, payload) {
		t.Errorf("intact: got %q, %v", got, err)
	}
}
