package control

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"net"
	"os"
	"path/filepath"

	"memorybot/internal/private"
)

const (
	socketMode = 0o600
	// maxSocketName leaves room for a short folder within the 104 to 108 bytes
	// that systems allow a socket's path.
	maxSocketName = 64
)

// SocketPath returns where the bot that holds the database listens.
func SocketPath(database string) string {
	if target, err := filepath.EvalSymlinks(database); err == nil {
		database = target
	}
	name := filepath.Base(database) + ".sock"
	if len(name) > maxSocketName {
		name = fmt.Sprintf("memorybot-%.8x.sock", sha256.Sum256([]byte(name)))
	}
	return filepath.Join(filepath.Dir(database), name)
}

// Listen makes the socket. The caller must hold the database until it has
// closed the listener: that is how a socket already there is known to be stale.
func Listen(database string) (net.Listener, error) {
	path := SocketPath(database)
	if info, err := os.Lstat(path); err == nil && info.Mode().Type() != fs.ModeSocket {
		return nil, fmt.Errorf("%s is in the way and is not a socket: move it", path)
	}
	if err := os.Remove(path); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	address, release, err := shorten(path)
	if err != nil {
		return nil, err
	}
	defer release()
	config := net.ListenConfig{Control: restrictBeforeBind}
	listener, err := config.Listen(context.Background(), "unix", address)
	if err != nil {
		return nil, fmt.Errorf("cannot make the socket %s: %w", path, errors.Unwrap(err))
	}
	s := socket{listener.(*net.UnixListener), path}
	s.SetUnlinkOnClose(false) // address is invalid after release, so Close removes the file by its path
	if err := os.Chmod(path, socketMode); err != nil {
		return nil, errors.Join(err, s.Close())
	}
	private.Protect(path)
	return s, nil
}

type socket struct {
	*net.UnixListener
	path string
}

func (s socket) Close() error {
	if err := s.UnixListener.Close(); err != nil {
		return err
	}
	return os.Remove(s.path)
}

func dial(ctx context.Context, path string) (net.Conn, error) {
	address, release, err := shorten(path)
	if err != nil {
		return nil, err
	}
	defer release()
	return new(net.Dialer).DialContext(ctx, "unix", address)
}
