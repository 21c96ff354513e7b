package engine

import (
	"errors"
	"sync"
	"time"

	"github.com/hashicorp/golang-lru/v2/simplelru"
	"golang.org/x/time/rate"

	"memorybot/internal/discord"
	"memorybot/internal/i18n"
	"memorybot/internal/match"
)

const (
	// maxPerRoom and maxInAll bound the requests that wait for an answer.
	maxPerRoom = 64
	maxInAll   = 10_000
	// remembered is how many of the latest interactions and members are kept in mind.
	remembered = 4096
)

var (
	errRepeated = errors.New("the interaction was delivered twice")
	errTooFast  = i18n.Refuse((*i18n.Printer).TooFast)
	errBusy     = i18n.Refuse((*i18n.Printer).Busy)
)

// admission decides at once whether a request may come in, so that one flood
// cannot use up what everyone else needs.
type admission struct {
	perSecond int

	mu       sync.Mutex
	closed   bool
	seen     *simplelru.LRU[discord.InteractionID, struct{}]
	limiters *simplelru.LRU[discord.UserID, *rate.Limiter]
	inside   map[match.RoomID]int
	total    int
}

func newAdmission(perSecond int) *admission {
	a := &admission{perSecond: perSecond, inside: map[match.RoomID]int{}}
	// These fail only for a size below one.
	a.seen, _ = simplelru.NewLRU[discord.InteractionID, struct{}](remembered, nil)
	a.limiters, _ = simplelru.NewLRU[discord.UserID, *rate.Limiter](remembered, nil)
	return a
}

// enter fails with errRepeated, errTooFast or errBusy. Otherwise call leave after the answer.
func (a *admission) enter(in *discord.Interaction, room match.RoomID) (leave func(), err error) {
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.seen.Contains(in.ID) {
		return nil, errRepeated
	}
	a.seen.Add(in.ID, struct{}{})
	if in.Kind != discord.KindAutocomplete && !a.allow(in.User.ID, in.Received) {
		return nil, errTooFast
	}
	if a.closed || a.inside[room] >= maxPerRoom || a.total >= maxInAll {
		return nil, errBusy
	}
	a.inside[room]++
	a.total++
	return func() {
		a.mu.Lock()
		defer a.mu.Unlock()
		a.total--
		if a.inside[room]--; a.inside[room] == 0 {
			delete(a.inside, room)
		}
	}, nil
}

func (a *admission) allow(user discord.UserID, now time.Time) bool {
	if a.perSecond == 0 {
		return true
	}
	limiter, known := a.limiters.Get(user)
	if !known {
		limiter = rate.NewLimiter(rate.Limit(a.perSecond), a.perSecond)
		a.limiters.Add(user, limiter)
	}
	return limiter.AllowN(now, 1)
}

func (a *admission) close() {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.closed = true
}
