package discord

import (
	"context"
	"net/http"
	"strconv"
	"sync/atomic"
	"time"
)

// heldRequest is one HTTP request from Discord that waits for its answer.
type heldRequest struct {
	client *Client
	in     *Interaction
	writer http.ResponseWriter

	// Only the first to set claimed may use the writer: respond, or wait when it gives up.
	claimed  atomic.Bool
	answered chan struct{} // closed when respond has finished with the writer
}

func holdRequest(client *Client, in *Interaction, w http.ResponseWriter) *heldRequest {
	return &heldRequest{client: client, in: in, writer: w, answered: make(chan struct{})}
}

// respond is the interaction's Responder.
func (held *heldRequest) respond(ctx context.Context, response Response) (Receipt, error) {
	if err := ctx.Err(); err != nil {
		return Receipt{}, notSent(opAnswer, err)
	}
	if !held.claimed.CompareAndSwap(false, true) {
		// The request has ended, perhaps cut by a proxy, but Discord may still take a callback.
		return held.client.respond(ctx, held.in, response)
	}
	defer close(held.answered)
	if response.NeedID || response.Message.File != nil {
		defer held.writer.WriteHeader(http.StatusAccepted)
		return held.client.respond(ctx, held.in, response)
	}
	if err := writeAnswer(held.writer, response.encode().data); err != nil {
		held.client.onError(ErrorNetwork)
		return Receipt{}, &Error{Op: opAnswer, Detail: err.Error(), cause: err}
	}
	return Receipt{Message: response.pressed(held.in)}, nil
}

// wait holds the request open until it is answered, or Discord has given up.
func (held *heldRequest) wait(ctx context.Context) {
	window := time.NewTimer(AnswerWindow - time.Since(held.in.Received))
	defer window.Stop()
	select {
	case <-held.answered:
		return
	case <-window.C:
	case <-ctx.Done():
	}
	if held.claimed.CompareAndSwap(false, true) {
		refuse(held.writer, http.StatusServiceUnavailable)
		return
	}
	<-held.answered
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
