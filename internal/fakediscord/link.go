package fakediscord

import (
	"sync"
	"sync/atomic"
	"time"

	"github.com/gorilla/websocket"
)

// link is one gateway connection. Sending never blocks, so that a bot that has
// stopped reading cannot stall the stand-in.
type link struct {
	conn    *websocket.Conn
	silent  atomic.Bool // a dead line that neither end has closed
	session *session    // guarded by the server's lock

	mu     sync.Mutex
	queue  []frame
	queued chan struct{}
}

type frame struct {
	data      []byte
	closeCode int
	due       time.Time
}

func (l *link) send(f frame) {
	l.mu.Lock()
	l.queue = append(l.queue, f)
	l.mu.Unlock()
	select {
	case l.queued <- struct{}{}:
	default:
	}
}

// write sends queued frames in order, each when it is due, until done closes.
func (l *link) write(done <-chan struct{}) {
	for {
		select {
		case <-done:
			return
		case <-l.queued:
		}
		l.mu.Lock()
		frames := l.queue
		l.queue = nil
		l.mu.Unlock()
		for _, f := range frames {
			time.Sleep(time.Until(f.due))
			switch {
			case f.closeCode != 0:
				l.close(f.closeCode)
				return
			case l.silent.Load():
			case l.conn.WriteMessage(websocket.TextMessage, f.data) != nil:
				l.conn.Close()
				return
			}
		}
	}
}

// close says why and gives the bot a moment to read it, since closing a socket
// with unread input resets it. The reader then closes the connection.
func (l *link) close(code int) {
	soon := time.Now().Add(time.Second)
	if l.conn.WriteControl(websocket.CloseMessage, websocket.FormatCloseMessage(code, ""), soon) != nil {
		l.conn.Close()
	}
	time.AfterFunc(time.Until(soon), func() { l.conn.Close() })
}
