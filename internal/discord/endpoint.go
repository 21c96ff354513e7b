package discord

import (
	"context"
	"crypto/ed25519"
	"encoding/hex"
	"errors"
	"net/http"
	"strconv"
	"sync/atomic"
	"time"

	"github.com/tidwall/gjson"
)

const (
	// maxClockSkew bounds how long a captured request can be replayed.
	maxClockSkew = 5 * time.Minute
	// slowClientLimit is the time allowed for sending a body, and for reading an answer.
	slowClientLimit = 5 * time.Second
)

// Endpoint receives interactions as Discord's signed HTTP requests. It is the
// http.Handler for POST /interactions, and answers 503 unless it is running.
// It limits the time for a body itself; its server should set ReadHeaderTimeout.
type Endpoint struct {
	client    *Client
	slowLimit time.Duration
	bodies    unverifiedBodies
	serving   atomic.Pointer[serving]
}

type serving struct {
	key    ed25519.PublicKey
	handle Handler
}

// NewEndpoint returns an endpoint that is not yet running.
func NewEndpoint(client *Client) *Endpoint {
	return &Endpoint{client: client, slowLimit: slowClientLimit}
}

// Run fetches the application's public key, with retries, and then passes
// interactions to handle. It returns nil when ctx ends. A request that was
// being verified at that moment may still reach handle.
func (e *Endpoint) Run(ctx context.Context, handle Handler) error {
	app, err := e.client.AwaitApplication(ctx)
	switch {
	case ctx.Err() != nil:
		return nil
	case err != nil:
		return err
	case app.VerifyKey == nil:
		return errors.New("the application has no valid public key, so no request can be verified: check the API URL")
	}
	e.serving.Store(&serving{app.VerifyKey, handle})
	defer e.serving.Store(nil)
	<-ctx.Done()
	return nil
}

// Healthy returns nil while the endpoint can serve interactions.
func (e *Endpoint) Healthy() error {
	if e.serving.Load() == nil {
		return errors.New("the application's public key has not been fetched from Discord")
	}
	return nil
}

func (e *Endpoint) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	received := time.Now()
	// These fail only for a writer that has no connection to limit.
	control := http.NewResponseController(w)
	_ = control.SetReadDeadline(received.Add(e.slowLimit))
	_ = control.SetWriteDeadline(received.Add(AnswerWindow + callTimeout + e.slowLimit))

	current := e.serving.Load()
	switch {
	case r.Method != http.MethodPost:
		w.Header().Set("Allow", http.MethodPost)
		refuse(w, http.StatusMethodNotAllowed)
		return
	case current == nil:
		refuse(w, http.StatusServiceUnavailable)
		return
	}
	payload, status := e.readSigned(w, r, current.key, received)
	if status != http.StatusOK {
		refuse(w, status)
		return
	}
	in, err := decodeInteraction(payload, received)
	switch {
	case err != nil || !gjson.ValidBytes(payload):
		refuse(w, http.StatusBadRequest)
	case in.Kind == kindPing:
		_ = writeAnswer(w, []byte(`{"type":1}`)) // Discord pings again if it is lost
	default:
		held := holdRequest(e.client, in, w)
		e.client.deliver(current.handle, in, held.respond)
		held.wait(r.Context())
	}
}

// readSigned returns the body of a fresh request that Discord signed, or the
// status with which to refuse it.
func (e *Endpoint) readSigned(w http.ResponseWriter, r *http.Request, key ed25519.PublicKey, now time.Time) ([]byte, int) {
	stamp := r.Header.Get("X-Signature-Timestamp")
	seconds, err := strconv.ParseInt(stamp, 10, 64)
	if err != nil || now.Sub(time.Unix(seconds, 0)).Abs() > maxClockSkew {
		return nil, http.StatusUnauthorized
	}
	signature, err := hex.DecodeString(r.Header.Get("X-Signature-Ed25519"))
	if err != nil || len(signature) != ed25519.SignatureSize {
		return nil, http.StatusUnauthorized
	}
	signed, err := e.bodies.read(w, r, stamp)
	if err != nil {
		if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
			return nil, http.StatusRequestEntityTooLarge
		}
		return nil, http.StatusRequestTimeout
	}
	if !ed25519.Verify(key, signed, signature) {
		return nil, http.StatusUnauthorized
	}
	return signed[len(stamp):], http.StatusOK
}

func refuse(w http.ResponseWriter, status int) {
	http.Error(w, http.StatusText(status), status)
}
