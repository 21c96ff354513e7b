package control

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"syscall"
)

// shorten returns an address for the path that fits a socket's limit, and
// holds until release. A deep folder is reached through an open descriptor.
func shorten(path string) (address string, release func(), err error) {
	// A leading @ would mean an abstract socket, which has no permissions.
	if len(path) < len(syscall.RawSockaddrUnix{}.Path) && !strings.HasPrefix(path, "@") {
		return path, func() {}, nil
	}
	folder, err := os.Open(filepath.Dir(path))
	if err != nil {
		return "", nil, err
	}
	return fmt.Sprintf("/proc/self/fd/%d/%s", folder.Fd(), filepath.Base(path)), func() { _ = folder.Close() }, nil
}

// restrictBeforeBind makes the socket private from its first moment, whatever
// the umask.
func restrictBeforeBind(_, _ string, conn syscall.RawConn) error {
	var chmodErr error
	err := conn.Control(func(fd uintptr) { chmodErr = syscall.Fchmod(int(fd), socketMode) })
	return errors.Join(err, chmodErr)
}
