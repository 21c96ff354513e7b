package engine

import (
	"errors"
	"fmt"
	"runtime/debug"
)

// panicError is a recovered panic.
type panicError struct{ cause, stack string }

func (p *panicError) Error() string { return "recovered from: " + p.cause }

// safely turns a panic in f into an error, so that it ends one interaction and no more.
func safely(f func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = &panicError{fmt.Sprint(cause), string(debug.Stack())}
		}
	}()
	return f()
}

func isBug(err error) bool {
	_, bug := errors.AsType[*panicError](err)
	return bug
}
