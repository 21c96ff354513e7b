package demo

import (
	"bytes"
	"encoding/json"
	"net/http"

	"github.com/gorilla/websocket"
)

// frame is what a tab is sent. The time stands apart so that its passing alone causes none.
type frame struct {
	Now  int64           `json:"now"` // Unix milliseconds
	View json.RawMessage `json:"view"`
}

// stream sends the seat's whole view whenever it changes. It uses a WebSocket
// because a browser allows only six open HTTP requests to a host, over all tabs.
func (p *page) stream(w http.ResponseWriter, r *http.Request, s seat) {
	socket, err := new(websocket.Upgrader).Upgrade(w, r, nil)
	if err != nil {
		return // Upgrade has answered
	}
	defer socket.Close()
	closed := make(chan struct{})
	go func() {
		defer close(closed)
		_, _, _ = socket.NextReader() // the page sends nothing, so this returns when the tab closes
	}()

	var sent []byte
	for {
		discordChanged, pageChanged := p.discord.Changed(), p.changed()
		current, err := json.Marshal(p.view(s))
		if err != nil {
			return
		}
		if !bytes.Equal(current, sent) && socket.WriteJSON(frame{p.clock.Now().UnixMilli(), current}) != nil {
			return
		}
		sent = current
		select {
		case <-discordChanged:
		case <-pageChanged:
		case <-closed:
			return
		case <-r.Context().Done():
			return
		}
	}
}

// changed returns a channel that is closed at the next update.
func (p *page) changed() <-chan struct{} {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.nextChange
}

// update changes what the stand-in does not track, and has every tab redrawn.
func (p *page) update(change func()) {
	p.mu.Lock()
	defer p.mu.Unlock()
	change()
	close(p.nextChange)
	p.nextChange = make(chan struct{})
}
