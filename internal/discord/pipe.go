package discord

import (
	"bufio"
	"net"
	"net/http"

	"github.com/gorilla/websocket"
)

// acceptWebsocket plays the server's part of a websocket handshake on conn.
func acceptWebsocket(conn net.Conn) (*websocket.Conn, error) {
	buffered := bufio.NewReadWriter(bufio.NewReader(conn), bufio.NewWriter(conn))
	request, err := http.ReadRequest(buffered.Reader)
	if err != nil {
		return nil, err
	}
	upgrader := websocket.Upgrader{WriteBufferSize: frameBufferSize}
	return upgrader.Upgrade(hijackable{conn, buffered}, request, nil)
}

// hijackable is the smallest http.ResponseWriter that a websocket.Upgrader takes.
type hijackable struct {
	net.Conn
	buffered *bufio.ReadWriter
}

func (hijackable) Header() http.Header { return http.Header{} }
func (hijackable) WriteHeader(int)     {}

func (h hijackable) Hijack() (net.Conn, *bufio.ReadWriter, error) { return h.Conn, h.buffered, nil }
