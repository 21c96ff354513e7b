package kv

import (
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
)

// Format is the version of the stored format that this release writes. It
// reads every earlier one.
const Format = 3

// ErrNewer means that a later release wrote the data.
var ErrNewer = errors.New("written by a newer version of memorybot")

const headerSize = 5 // the format, then the checksum

var castagnoli = crc32.MakeTable(crc32.Castagnoli)

// Seal puts the format and a checksum before a payload. The checksum covers
// the key too, so a record cannot pass for another.
func Seal(key, payload []byte) []byte { return SealAs(Format, key, payload) }

// SealAs is Seal as the release that writes another format does it.
func SealAs(format byte, key, payload []byte) []byte {
	value := make([]byte, headerSize, headerSize+len(payload))
	value[0] = format
	value = append(value, payload...)
	binary.BigEndian.PutUint32(value[1:], checksum(key, value))
	return value
}

// Unseal returns the payload of a sealed value, or ErrDamaged or ErrNewer.
func Unseal(key, value []byte) ([]byte, error) {
	if len(value) < headerSize || binary.BigEndian.Uint32(value[1:]) != checksum(key, value) {
		return nil, fmt.Errorf("a record is %w", ErrDamaged)
	}
	if value[0] > Format {
		return nil, fmt.Errorf("a record in format %d was %w", value[0], ErrNewer)
	}
	return value[headerSize:], nil
}

func checksum(key, value []byte) uint32 {
	sum := crc32.Update(0, castagnoli, key)
	sum = crc32.Update(sum, castagnoli, value[:1])
	return crc32.Update(sum, castagnoli, value[headerSize:])
}
