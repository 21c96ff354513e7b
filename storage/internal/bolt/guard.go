package bolt

import (
	"errors"
	"fmt"
	"runtime/debug"

	"go.etcd.io/bbolt"

	"memorybot/internal/records/kv"
)

// flaw says what is wrong with a file's structure. It is a kv.ErrDamaged.
type flaw string

func flawf(format string, args ...any) error { return flaw(fmt.Sprintf(format, args...)) }

func (f flaw) Error() string { return "damaged: " + string(f) }
func (flaw) Unwrap() error   { return kv.ErrDamaged }

// describe adds the file's name and the next step to an error.
func describe(path string, err error) error {
	switch {
	case errors.Is(err, kv.ErrDamaged):
		return fmt.Errorf("%s is %w; it was left as it is, so find a good backup and run `memorybot restore BACKUP`", path, err)
	case errors.Is(err, kv.ErrNewer):
		return fmt.Errorf("%s was %w; it was left as it is, so upgrade memorybot to use it", path, err)
	case errors.Is(err, errUnmappable):
		return fmt.Errorf("%s: %w; %s", path, err, remedy(path, err))
	default:
		return fmt.Errorf("%s: %w", path, err)
	}
}

// fail stops all further use of the file, and returns the first reason given.
func (d *DB) fail(err error) error {
	if d.broken.CompareAndSwap(nil, &err) {
		d.log.Error("the database cannot be used", "error", err)
	}
	return *d.broken.Load()
}

func (d *DB) failAfterPanic(cause any) error {
	if isFault(cause) {
		cause = "part of it is missing or unreadable"
	}
	return d.fail(describe(d.path, flawf("%v", cause)))
}

// catchPanic is deferred around calls into bbolt, where a panic means damage.
func (d *DB) catchPanic(err *error) {
	if cause := recover(); cause != nil {
		*err = d.failAfterPanic(cause)
	}
}

// panicOnFault makes a bad read of the memory map on this goroutine a panic,
// not the end of the process. It returns the setting that it replaced.
func panicOnFault() bool { return debug.SetPanicOnFault(true) }

// catchFault is deferred around a callback, and given the result of panicOnFault.
// It turns a memory fault into ErrDamaged, and lets any other panic go on.
func (d *DB) catchFault(err *error, before bool) {
	debug.SetPanicOnFault(before)
	if cause := recover(); isFault(cause) {
		*err = d.failAfterPanic(cause)
	} else if cause != nil {
		panic(cause)
	}
}

func isFault(cause any) bool {
	_, ok := cause.(interface{ Addr() uintptr })
	return ok
}

func (d *DB) begin(writable bool) (_ *bbolt.Tx, err error) {
	if broken := d.broken.Load(); broken != nil {
		return nil, *broken
	}
	// Begin panics with a lock held if the file was emptied or overwritten,
	// which would hang every other transaction. So look first.
	if !hasMagic(d.file, int64(d.pageSize)) {
		return nil, d.fail(describe(d.path, flaw("its header was lost while it was open")))
	}
	defer func() {
		if cause := recover(); cause != nil {
			d.wedged.Store(true)
			err = d.failAfterPanic(cause)
		}
	}()
	return d.bolt.Begin(writable)
}

// rollback ends a transaction, unless a commit has ended it.
func (d *DB) rollback(tx *bbolt.Tx) {
	if !d.wedged.Load() {
		_ = tx.Rollback() // fails only if the transaction has already committed
	}
}
