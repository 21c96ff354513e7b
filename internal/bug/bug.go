// Package bug turns a panic into an error, so that it ends one piece of work and no more.
package bug

import (
	"errors"
	"fmt"
	"runtime/debug"
)

// Error is a recovered panic.
type Error struct{ Cause, Stack string }

func (e *Error) Error() string { return "recovered from: " + e.Cause }

// Catch returns what f does, or an [*Error] if it panics.
func Catch(f func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = &Error{fmt.Sprint(cause), string(debug.Stack())}
		}
	}()
	return f()
}

// Is reports whether an error is a recovered panic.
func Is(err error) bool {
	_, is := errors.AsType[*Error](err)
	return is
}
