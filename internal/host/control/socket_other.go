//go:build !linux

package control

import (
	"fmt"
	"syscall"
)

const maxSocketPath = 103

func shorten(path string) (address string, release func(), err error) {
	if len(path) > maxSocketPath {
		return "", nil, fmt.Errorf("%s is too long a path for a socket: move the database to a shorter one", path)
	}
	return path, func() {}, nil
}

// Only Linux takes a socket's mode before it is bound.
func restrictBeforeBind(string, string, syscall.RawConn) error { return nil }
