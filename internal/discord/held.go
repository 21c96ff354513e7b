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
	if response.NeedID || len(response.Message.Files) > 0 || response.Message.Nameless != "" { // only a call hears of a refusal
		defer held.writer.WriteHeader(http.StatusAccepted)
		return held.client.respond(ctx, held.in, response)
	}
	receipt := Receipt{Message: response.pressed(held.in)}
	if decided, err := held.trial(ctx, &response); decided {
		held.writer.WriteHeader(http.StatusAccepted)
		if err != nil {
			return Receipt{}, err
		}
		receipt.Confirmed = true
		return receipt, nil
	}
	if err := writeAnswer(held.writer, response.encode().data); err != nil {
		held.client.onError(ErrorNetwork)
		return Receipt{}, &Error{Op: opAnswer, Detail: err.Error(), cause: err}
	}
	return receipt, nil
}

// trial sends the response by callback, if one is due and there is time. It
// reports whether Discord took or rejected it. If not, sending it again is
// safe, because Discord takes only one answer.
func (held *heldRequest) trial(ctx context.Context, response *Response) (decided bool, err error) {
	trials, parts := &held.client.trials, response.parts()
	if time.Since(held.in.Received) > trialTimeout || !trials.due(parts) {
		return false, nil
	}
	_, err = held.client.do(ctx, callbackRequest(held.in, response, trialTimeout))
	if Malformed(err) {
		trials.refused(parts)
	}
	return err == nil || Rejected(err), err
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
