package storage

import "memorybot/internal/records/kv"

var (
	// ErrInUse means that another process has the database open.
	ErrInUse = kv.ErrInUse
	// ErrDamaged means that a file or a record is not what was written.
	ErrDamaged = kv.ErrDamaged
	// ErrNewer means that a later release wrote the data, in a format or
	// with a field that this one does not know. It is left as it is.
	ErrNewer = kv.ErrNewer
	// ErrUncertain means that an update failed during its commit, and may have
	// been saved all the same. After any other error, nothing was.
	ErrUncertain = kv.ErrUncertain
)
