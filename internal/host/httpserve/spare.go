package httpserve

import (
	"net"
	"time"
)

// spareListener starts the limit on a connection's first header at its first
// byte. net/http starts it at once, and so closes the spare connections that a
// proxy dials ahead; a request sent down one at that moment is lost.
type spareListener struct{ net.Listener }

func (l spareListener) Accept() (net.Conn, error) {
	conn, err := l.Listener.Accept()
	if tcp, ok := conn.(*net.TCPConn); ok {
		return &spareConn{TCPConn: tcp}, nil
	}
	return conn, err
}

type spareConn struct {
	*net.TCPConn
	used bool
}

func (c *spareConn) Read(p []byte) (int, error) {
	if !c.used {
		c.used = true
		// These fail only on a closed connection, which Read then reports.
		_ = c.SetReadDeadline(time.Now().Add(idleTimeout))
		defer func() { _ = c.SetReadDeadline(time.Now().Add(headerTimeout)) }()
	}
	return c.TCPConn.Read(p)
}
