package bot

import (
	"sync"
	"time"

	"golang.org/x/time/rate"

	"memorybot/internal/discord"
	"memorybot/internal/ops/metrics"
	"memorybot/storage"
)

const (
	// maxPerRoom and maxInAll bound the interactions that wait for an answer.
	maxPerRoom = 64
	maxInAll   = 10_000
	// recall is how long an interaction's id and a member's allowance are kept, at least.
	recall = 15 * time.Second
)

// door decides at once whether an interaction may come in, so that one flood
// cannot use up what everyone else needs.
type door struct {
	perSecond int

	mu       sync.Mutex
	closed   bool
	seen     recent[discord.InteractionID, struct{}]
	limiters recent[discord.UserID, *rate.Limiter]
	inside   map[storage.RoomID]int
	total    int
}

func newDoor(perSecond int) *door {
	return &door{perSecond: perSecond, inside: map[storage.RoomID]int{}}
}

// enter returns metrics.OK, after which leave must follow, or else why not.
func (d *door) enter(in *discord.Interaction, room storage.RoomID) metrics.Outcome {
	d.mu.Lock()
	defer d.mu.Unlock()
	if _, repeated := d.seen.get(in.ID, in.Received); repeated {
		return metrics.Duplicate
	}
	d.seen.put(in.ID, struct{}{})
	if in.Kind != discord.KindAutocomplete && !d.allow(in.User.ID, in.Received) {
		return metrics.RateLimited
	}
	if d.closed || d.inside[room] >= maxPerRoom || d.total >= maxInAll {
		return metrics.Busy
	}
	d.inside[room]++
	d.total++
	return metrics.OK
}

func (d *door) allow(user discord.UserID, now time.Time) bool {
	if d.perSecond == 0 {
		return true
	}
	limiter, known := d.limiters.get(user, now)
	if !known {
		limiter = rate.NewLimiter(rate.Limit(d.perSecond), d.perSecond)
	}
	d.limiters.put(user, limiter)
	return limiter.AllowN(now, 1)
}

func (d *door) leave(room storage.RoomID) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.total--
	if d.inside[room]--; d.inside[room] == 0 {
		delete(d.inside, room)
	}
}

func (d *door) shut() {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.closed = true
}

// recent is a map that forgets: it keeps two generations, and drops the older
// whole every so often.
type recent[K comparable, V any] struct {
	young, old map[K]V
	born       time.Time
}

func (r *recent[K, V]) get(key K, now time.Time) (V, bool) {
	if now.Sub(r.born) >= recall {
		r.young, r.old, r.born = map[K]V{}, r.young, now
	}
	if value, ok := r.young[key]; ok {
		return value, true
	}
	value, ok := r.old[key]
	return value, ok
}

// put follows a get.
func (r *recent[K, V]) put(key K, value V) { r.young[key] = value }
