package fakediscord

import (
	"context"
	"io"
	"net/http"
	"time"
)

// Call describes a REST call to an intercept hook.
type Call struct {
	Route       Route
	Interaction ID       // whose token it carries, if any
	Channel     *Channel // where it acts, if known
	Message     ID       // the message that it names, if known
	Body        []byte
	// Context ends when the caller hangs up or the stand-in closes. A hook that
	// blocks should watch it.
	Context context.Context
}

// Fault is what goes wrong with a call. The zero value lets it through.
type Fault struct {
	// Delay comes before the call takes effect, and DelayAfter before its response.
	// A call takes effect even if its caller has hung up meanwhile.
	Delay, DelayAfter time.Duration
	// Status, if set, fails the call with a JSON error that holds Code, or with
	// Body as it is.
	Status, Code int
	Body         string
	// RetryAfter goes with a JSON 429.
	RetryAfter time.Duration
	// Drop closes the connection with no response.
	Drop bool
	// After lets the call take effect before it fails.
	After bool
}

func (f Fault) fails() bool { return f.Drop || f.Status != 0 }

func (f Fault) write(w http.ResponseWriter) {
	switch {
	case f.Drop:
		panic(http.ErrAbortHandler)
	case f.Body != "":
		w.WriteHeader(f.Status)
		_, _ = io.WriteString(w, f.Body) // the bot may be gone
	default:
		response{f.Status, struct {
			apiError
			RetryAfter float64 `json:"retry_after,omitempty"`
		}{apiError{Code: f.Code, Message: http.StatusText(f.Status)}, f.RetryAfter.Seconds()}}.write(w)
	}
}

type faults struct {
	intercept   func(Call) Fault
	tamper      func([]byte) []byte
	roundTrip   time.Duration
	skew        time.Duration
	unreachable bool
	revoked     bool
}

func (s *Server) describe(r *request, route Route) Call {
	call := Call{
		Route: route, Interaction: tokenID(r.PathValue("token")), Message: parseID(r.PathValue("message")),
		Body: r.body, Context: r.Context(),
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	call.Channel = s.channels[parseID(r.PathValue("channel"))]
	if e := s.interactions[call.Interaction]; e != nil {
		call.Channel = e.channel
		if r.PathValue("message") == "@original" {
			call.Message = e.original
		}
	}
	return call
}

// Intercept has hook decide the fate of every REST call, and of every inline
// answer over HTTP, which counts as a Callback. The hook runs concurrently, may
// block and may use the stand-in. Nil removes it.
func (s *Server) Intercept(hook func(Call) Fault) {
	s.mu.Lock()
	defer s.unlock()
	s.faults.intercept = hook
}

// Tamper has rewrite change the JSON of each new interaction, say to add fields
// that the bot does not know. Nil removes it.
func (s *Server) Tamper(rewrite func(payload []byte) []byte) {
	s.mu.Lock()
	defer s.unlock()
	s.faults.tamper = rewrite
}

// SetLatency adds half of roundTrip to everything that travels, each way.
func (s *Server) SetLatency(roundTrip time.Duration) {
	s.mu.Lock()
	defer s.unlock()
	s.faults.roundTrip = roundTrip
}

// SetClockSkew moves the time in Date headers.
func (s *Server) SetClockSkew(ahead time.Duration) {
	s.mu.Lock()
	defer s.unlock()
	s.faults.skew = ahead
}

// SetReachable with false cuts every connection, now and from now on.
func (s *Server) SetReachable(reachable bool) {
	s.mu.Lock()
	s.faults.unreachable = !reachable
	s.unlock()
	if !reachable {
		s.DropGateway(0)
	}
}

// RevokeToken resets the bot's token, as its owner can in the developer portal.
func (s *Server) RevokeToken() {
	s.mu.Lock()
	s.faults.revoked = true
	s.unlock()
	s.DropGateway(closeBadToken)
}

// ExpireTokens ages every interaction so far past its 15 minutes.
func (s *Server) ExpireTokens() {
	s.mu.Lock()
	defer s.unlock()
	for _, e := range s.interactions {
		e.expired = true
	}
}
