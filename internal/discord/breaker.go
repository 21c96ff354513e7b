package discord

import (
	"net/http"
	"strings"
	"time"

	"golang.org/x/time/rate"
)

// Discord bans an address that gets 10,000 replies of 401, 403 or 429 in ten
// minutes. Each of a client's three breakers allows 1,600 in that time, so even
// two processes on one address stay under the limit.
const refusalBurst, refusalsPerSecond = 1000, 1

// breaker holds calls back once too many like them have been refused.
type breaker struct{ allowance *rate.Limiter }

func newBreaker() breaker { return breaker{rate.NewLimiter(refusalsPerSecond, refusalBurst)} }

// record counts a reply if Discord does. Calls under way can take the allowance
// below zero, which lengthens the wait.
func (b breaker) record(res *http.Response) {
	switch res.StatusCode {
	case http.StatusUnauthorized, http.StatusForbidden, http.StatusTooManyRequests:
		if res.Header.Get("X-RateLimit-Scope") != "shared" {
			b.allowance.Reserve()
		}
	}
}

// wait returns how long it will take until this many more refusals are allowed.
func (b breaker) wait(refusals float64) time.Duration {
	return time.Duration(max(0, refusals-b.allowance.Tokens()) / refusalsPerSecond * float64(time.Second))
}

// breakers are separate so that refused edits, say, cannot stop answers.
type breakers struct{ answers, byToken, asBot breaker }

func (b *breakers) of(r *request) breaker {
	switch {
	case r.asBot():
		return b.asBot
	case strings.HasPrefix(r.path, "/interactions/"):
		return b.answers
	default:
		return b.byToken
	}
}
