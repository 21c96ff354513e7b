package discord

import (
	"bytes"
	"container/list"
	"errors"
	"io"
	"net/http"
	"sync"
	"time"
)

const (
	maxInteractionSize = 256 << 10
	usualSize          = 16 << 10 // more than a press on the largest board
	// How many bodies may be unfinished at once: 16 MB of usual ones, 8 MB of large.
	maxUsualBodies, maxLargeBodies = 1024, 32
)

// unverifiedBodies bounds the memory of requests whose signature cannot be
// checked yet. When it is full it cuts off the oldest, rather than turn away the
// newest: Discord sends a body at once, so slow senders cannot crowd it out.
type unverifiedBodies struct{ usual, large readers }

// read returns prefix followed by the request's body.
func (u *unverifiedBodies) read(w http.ResponseWriter, r *http.Request, prefix string) ([]byte, error) {
	if r.ContentLength > maxInteractionSize {
		return nil, &http.MaxBytesError{Limit: maxInteractionSize}
	}
	control := http.NewResponseController(w)
	defer u.usual.add(control, maxUsualBodies)()
	body := http.MaxBytesReader(w, r.Body, maxInteractionSize)
	data := bytes.NewBuffer(make([]byte, 0, len(prefix)+int(min(max(r.ContentLength, 0), usualSize))+bytes.MinRead))
	data.WriteString(prefix)
	_, err := io.CopyN(data, body, usualSize)
	if errors.Is(err, io.EOF) {
		return data.Bytes(), nil
	} else if err != nil {
		return nil, err
	}
	defer u.large.add(control, maxLargeBodies)()
	_, err = data.ReadFrom(body)
	return data.Bytes(), err
}

// readers lists requests whose bodies are being read, oldest first.
type readers struct {
	mu   sync.Mutex
	list list.List
}

func (r *readers) add(request *http.ResponseController, limit int) (remove func()) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.list.Len() >= limit {
		oldest, _ := r.list.Remove(r.list.Front()).(*http.ResponseController)
		_ = oldest.SetReadDeadline(time.Now()) // fails only if it has closed already
	}
	entry := r.list.PushBack(request)
	return func() {
		r.mu.Lock()
		defer r.mu.Unlock()
		r.list.Remove(entry)
	}
}
