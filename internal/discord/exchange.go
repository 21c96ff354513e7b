package discord

import (
	"context"
	"net/http"
	"strconv"
	"sync/atomic"
	"time"
)

// exchange is one HTTP request from Discord that waits for its answer.
type exchange struct {
	client *Client
	in     *Interaction
	writer http.ResponseWriter

	// Whoever sets claimed may write: respond, or wait when it gives up.
	claimed  atomic.Bool
	answered chan struct{} // closed when respond has finished with the writer
}

func newExchange(client *Client, in *Interaction, w http.ResponseWriter) *exchange {
	return &exchange{client: client, in: in, writer: w, answered: make(chan struct{})}
}

// respond is the interaction's Responder.
func (x *exchange) respond(ctx context.Context, response Response) (Receipt, error) {
	if err := ctx.Err(); err != nil {
		return Receipt{}, notSent(opAnswer, err)
	}
	if !x.claimed.CompareAndSwap(false, true) {
		// The request is over, perhaps cut by a proxy. Discord knows whether it still waits.
		return x.client.respond(ctx, x.in, response)
	}
	defer close(x.answered)
	if response.needsNewID() || response.Message.File != nil {
		defer x.writer.WriteHeader(http.StatusAccepted)
		return x.client.respond(ctx, x.in, response)
	}
	if err := writeAnswer(x.writer, response.encode().data); err != nil {
		x.client.onError(ErrorNetwork)
		return Receipt{}, &Error{Op: opAnswer, Detail: err.Error(), cause: err}
	}
	return Receipt{Message: response.pressed(x.in)}, nil
}

// wait holds the request open until it is answered, or Discord has given up.
func (x *exchange) wait(ctx context.Context) {
	window := time.NewTimer(AnswerWindow - time.Since(x.in.Received))
	defer window.Stop()
	select {
	case <-x.answered:
		return
	case <-window.C:
	case <-ctx.Done():
	}
	if x.claimed.CompareAndSwap(false, true) {
		refuse(x.writer, http.StatusServiceUnavailable)
		return
	}
	<-x.answered
}

// writeAnswer flushes, so that the answer has left before the caller's next call.
func writeAnswer(w http.ResponseWriter, answer []byte) error {
	w.Header().Set("Content-Type", jsonType)
	w.Header().Set("Content-Length", strconv.Itoa(len(answer)))
	if _, err := w.Write(answer); err != nil {
		return err
	}
	return http.NewResponseController(w).Flush()
}
