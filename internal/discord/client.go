package discord

import (
	"bytes"
	"cmp"
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/tidwall/gjson"
	"golang.org/x/sync/semaphore"
	"golang.org/x/time/rate"

	"memorybot/internal/discord/refusal"
)

// DefaultAPIURL is where Discord itself is.
const DefaultAPIURL = "https://discord.com"

const (
	apiPath = "/api/v10"
	// Discord requires this form, with the address of the library.
	userAgent = "DiscordBot (https://github.com/bwmarrin/discordgo, 0.28.1) memorybot"

	callTimeout     = 10 * time.Second
	maxResponseSize = 4 << 20
	maxDetailLength = 500

	defaultRetryAfter = time.Second
	maxRetryAfter     = time.Hour
)

// ClientOptions configure a [Client].
type ClientOptions struct {
	APIURL string       // without /api; empty means DefaultAPIURL
	Token  Token        // without the "Bot " prefix
	Log    *slog.Logger // nil logs nothing

	// Optional hooks for metrics. They must not block.
	OnError     func(ErrorKind) // once for each failed request
	OnReconnect func()          // once for each lost gateway connection
}

// Client calls Discord's REST API, and is safe for concurrent use. Each call
// is one attempt of at most ten seconds, and fails with an [*Error].
type Client struct {
	base        url.URL
	token       Token
	log         *slog.Logger
	onError     func(ErrorKind)
	onReconnect func()
	transport   *http.Transport
	refusals    *refusal.Tracker
	trials      trials

	global      *rate.Limiter
	background  *rate.Limiter
	breakers    breakers
	pausedUntil atomic.Pointer[time.Time] // by a global 429
	application atomic.Uint64             // zero until known
	fetching    *semaphore.Weighted       // held while the id is fetched

	botUser    atomic.Uint64 // known once application is
	commandIDs sync.Map      // each registered command's id, by its name

	commandCheck                 time.Duration // between two looks at a server's commands
	warnHeldBack, warnSecondCopy rate.Sometimes
}

// NewClient checks the options, and makes no request.
func NewClient(opts ClientOptions) (*Client, error) {
	base, err := url.Parse(cmp.Or(opts.APIURL, DefaultAPIURL))
	if err != nil || base.Host == "" || base.Scheme != "http" && base.Scheme != "https" {
		return nil, fmt.Errorf("the API URL must look like %s", DefaultAPIURL)
	}
	base.Path = strings.TrimRight(base.Path, "/") + apiPath
	c := &Client{
		base:        *base,
		token:       opts.Token,
		log:         cmp.Or(opts.Log, slog.New(slog.DiscardHandler)),
		onError:     func(ErrorKind) {},
		onReconnect: func() {},
		transport:   newTransport(),
		trials:      trials{last: map[refusal.Parts]time.Time{}},
		global:      rate.NewLimiter(globalRate, globalBurst),
		background:  rate.NewLimiter(backgroundRate, 1),
		fetching:    semaphore.NewWeighted(1),
		breakers:    breakers{newBreaker(), newBreaker(), newBreaker()},

		commandCheck:   time.Minute,
		warnHeldBack:   rate.Sometimes{Interval: time.Minute},
		warnSecondCopy: rate.Sometimes{Interval: time.Minute},
	}
	c.refusals = refusal.NewTracker(c.log)
	if opts.OnError != nil {
		c.onError = opts.OnError
	}
	if opts.OnReconnect != nil {
		c.onReconnect = opts.OnReconnect
	}
	return c, nil
}

func newTransport() *http.Transport {
	return &http.Transport{
		Proxy:               http.ProxyFromEnvironment,
		DialContext:         (&net.Dialer{Timeout: callTimeout}).DialContext,
		TLSHandshakeTimeout: callTimeout,
		MaxIdleConnsPerHost: 1024,
		IdleConnTimeout:     time.Minute,
		DisableCompression:  true,
		ForceAttemptHTTP2:   true,
		// Under HTTP/2 all calls share one connection, so pings must find a dead one.
		HTTP2: &http.HTTP2Config{SendPingTimeout: 15 * time.Second, PingTimeout: 5 * time.Second},
	}
}

// Close releases the idle connections.
func (c *Client) Close() { c.transport.CloseIdleConnections() }

// request is one REST call. With an interaction's token in its path it needs
// no other credentials and is exempt from the global rate limit.
type request struct {
	op           string
	method, path string
	query        string
	token        Token // the one in path; if empty, the call is made as the bot
	body         body
	parts        refusal.Parts // of the body
	timeout      time.Duration // zero means callTimeout
}

func (r *request) asBot() bool { return r.token == "" }

// do returns the body of a successful response.
func (c *Client) do(ctx context.Context, r request) ([]byte, error) {
	if err := c.waitInBackground(ctx, &r); err != nil {
		return nil, err
	}
	ctx, cancel := context.WithTimeout(ctx, cmp.Or(r.timeout, callTimeout))
	defer cancel()
	if err := c.waitToSend(ctx, &r); err != nil {
		return nil, err
	}
	data, failure := c.roundTrip(ctx, &r)
	call := refusal.Call{Op: r.op, Parts: r.parts}
	if failure == nil {
		c.refusals.Accepted(call)
		return data, nil
	}
	if Malformed(failure) {
		c.refusals.Refused(call, failure.Code, failure.Fields)
	}
	failure.Op = r.op
	failure.Detail = shorten(c.token.scrub(r.token.scrub(failure.Detail)))
	if !errors.Is(failure, context.Canceled) {
		c.onError(failure.kind())
	}
	return nil, failure
}

// roundTrip bypasses http.Client, whose errors quote the URL with its token.
func (c *Client) roundTrip(ctx context.Context, r *request) ([]byte, *Error) {
	res, err := c.transport.RoundTrip(c.newHTTPRequest(ctx, r))
	if err != nil {
		return nil, &Error{Detail: err.Error(), cause: err, noEffect: failedToConnect(err)}
	}
	defer res.Body.Close()
	c.breakers.of(r).record(res)
	if res.StatusCode == http.StatusNoContent {
		return nil, nil
	}
	data, err := io.ReadAll(io.LimitReader(res.Body, maxResponseSize))
	switch {
	case res.StatusCode >= 300:
		return nil, c.readError(r, res, data)
	case err != nil:
		return nil, &Error{Detail: err.Error(), cause: err}
	}
	return data, nil
}

func (c *Client) newHTTPRequest(ctx context.Context, r *request) *http.Request {
	target := c.base
	target.Path += r.path
	target.RawQuery = r.query
	req := http.Request{Method: r.method, URL: &target, Header: http.Header{"User-Agent": {userAgent}}}
	if r.asBot() {
		req.Header["Authorization"] = []string{"Bot " + string(c.token)}
	}
	if data := r.body.data; data != nil {
		req.Header["Content-Type"] = []string{r.body.contentType}
		req.ContentLength = int64(len(data))
		req.Body = io.NopCloser(bytes.NewReader(data))
		req.GetBody = func() (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(data)), nil }
	}
	return req.WithContext(ctx)
}

// readError reads an error response, which a proxy may have written in HTML.
func (c *Client) readError(r *request, res *http.Response, data []byte) *Error {
	var answer gjson.Result
	if gjson.ValidBytes(data) {
		answer = gjson.ParseBytes(data)
	}
	e := &Error{
		Status:   res.StatusCode,
		Code:     int(answer.Get("code").Int()),
		Detail:   cmp.Or(answer.Get("message").Str, http.StatusText(res.StatusCode)),
		noEffect: res.StatusCode < 500,
	}
	e.cause = sentinelFor(e.Status, e.Code, r.asBot())
	if fields := answer.Get("errors"); fields.Exists() {
		e.Fields = wrongFields(fields)
		e.Detail += " " + fields.Get("@ugly").Raw
	}
	if e.Status == http.StatusTooManyRequests {
		e.RetryAfter = retryAfter(answer.Get("retry_after").String(),
			res.Header.Get("X-RateLimit-Reset-After"), res.Header.Get("Retry-After"))
		// A 429 that is not JSON comes from Discord's firewall, and covers every route.
		global := !answer.IsObject() || answer.Get("global").Bool()
		if r.asBot() && global {
			c.pausedUntil.Store(new(time.Now().Add(e.RetryAfter)))
		}
		e.shared = !global && res.Header.Get("X-RateLimit-Scope") != "user"
	}
	return e
}

// retryAfter takes the first usable number of seconds.
func retryAfter(candidates ...string) time.Duration {
	for _, candidate := range candidates {
		if seconds, err := strconv.ParseFloat(candidate, 64); err == nil && seconds > 0 {
			return max(time.Duration(min(seconds, maxRetryAfter.Seconds())*float64(time.Second)), time.Millisecond)
		}
	}
	return defaultRetryAfter
}

func failedToConnect(err error) bool {
	if op, ok := errors.AsType[*net.OpError](err); ok {
		return op.Op == "dial" || op.Op == "proxyconnect"
	}
	_, untrusted := errors.AsType[*tls.CertificateVerificationError](err)
	return untrusted
}

// notSent is the error of a call that never began. cause must hold no token.
func notSent(op string, cause error) *Error {
	return &Error{Op: op, Detail: cause.Error(), cause: cause, noEffect: true}
}

// unreadable is the error of a call that succeeded, but whose body makes no sense.
func unreadable(op string) *Error {
	return &Error{Op: op, Detail: "the response is not Discord's: check the API URL and any proxy"}
}

func shorten(detail string) string {
	if len(detail) <= maxDetailLength {
		return detail
	}
	return strings.ToValidUTF8(detail[:maxDetailLength], "") + "…"
}
