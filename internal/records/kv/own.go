package kv

import (
	"errors"
	"fmt"
)

var (
	// ErrInUse means that another process has the database open.
	ErrInUse = errors.New("in use by another process")
	// ErrClosed means that the database was used after Close.
	ErrClosed = errors.New("the database is closed")
	// ErrUncertain means that a commit failed in a way that hides its result.
	ErrUncertain = errors.New("may have been saved")
)

// Keys that begin with a zero byte are the database's own. They describe one
// particular installation, so backups and migrations leave them out.
const (
	FormatKey   = "\x00format"
	RefusalsKey = "\x00refusals"
	pingKey     = "\x00ping"
)

// MinRoom is how many bytes must fit before a full disk counts as having room.
const MinRoom = 256 << 10

// Source calls yield with every record of one snapshot, in key order, leaving
// out the backends' own. The bytes go stale when yield returns.
type Source func(yield func(key, value []byte) error) error

// IsOwn reports whether a key is one of the backends' own.
func IsOwn(key []byte) bool { return len(key) == 0 || key[0] == 0 }

// FormatMarker is the record that says which release can read a database.
func FormatMarker() Pair { return MarkerOf(Format) }

// MarkerOf is the FormatMarker of the release that writes a format.
func MarkerOf(format byte) Pair {
	key := []byte(FormatKey)
	return Pair{key, SealAs(format, key, []byte("memorybot"))}
}

// CheckFormat returns ErrDamaged or ErrNewer unless this release can use the
// database whose FormatKey holds the value.
func CheckFormat(value []byte) error {
	_, err := Unseal([]byte(FormatKey), value)
	switch {
	case errors.Is(err, ErrNewer):
		return fmt.Errorf("%w (format %d; this version reads up to %d)", ErrNewer, value[0], Format)
	case err != nil:
		return fmt.Errorf("%w: its format marker is missing or unreadable", ErrDamaged)
	}
	return nil
}

// IsOlder reports whether a marker that passed CheckFormat is an earlier release's.
func IsOlder(marker []byte) bool { return marker[0] < Format }

// PingRecord is the record that a backend writes to prove that it can.
func PingRecord(padding []byte) Pair {
	key := []byte(pingKey)
	return Pair{key, Seal(key, padding)}
}
