package engine

import (
	"slices"
	"sync"
	"time"

	"github.com/hashicorp/golang-lru/v2/simplelru"
	"golang.org/x/time/rate"

	"memorybot/internal/discord"
	"memorybot/internal/match"
	"memorybot/internal/records"
)

const (
	// wary is how long a channel's edits go one at a time after Discord has limited them.
	wary = 2 * time.Minute
	// standingsEvery spaces public edits that hide nothing meanwhile, which leaves the allowance to those that do.
	standingsEvery = 10 * time.Second
	// retryEdit is the least wait of an edit that is held, and comeBack is how long its turn is kept for it.
	retryEdit, comeBack = 250 * time.Millisecond, time.Second
	// postEditRate is the share of Discord's global rate for editing the bot's own posts.
	postEditRate = 18
)

// urgency orders a channel's edits, the most urgent first.
type urgency int

const (
	publicFace urgency = iota
	privateFace
	publicNews
	privateNews
	urgencies
)

func urgencyOf(call match.Call) urgency {
	switch public := call.Snapshot.Place == match.InChannel; {
	case call.Hides && public:
		return publicFace
	case call.Hides:
		return privateFace
	case public:
		return publicNews
	default:
		return privateNews
	}
}

// limitedChannel is one in which Discord has lately refused an edit for its rate.
type limitedChannel struct {
	until    time.Time
	busy     bool
	awaited  [urgencies]time.Time // until when an edit that was held may come back
	nextNews time.Time
}

// edits decides whether an edit may go now. One that may not is told when to come back,
// and waits in its room: waiting here would hold up the answers that queue behind it.
type edits struct {
	mu       sync.Mutex
	channels *simplelru.LRU[records.ChannelID, *limitedChannel]
	posts    *rate.Limiter
	turns    map[match.ID]time.Time // of the posts that wait for the global rate
	lastTurn time.Time
}

func newEdits() *edits {
	e := &edits{posts: rate.NewLimiter(postEditRate, postEditRate), turns: map[match.ID]time.Time{}}
	e.channels, _ = simplelru.NewLRU[records.ChannelID, *limitedChannel](remembered, nil) // fails only for a size below one
	return e
}

// begin returns how long an edit must wait. If that is zero, call end after it.
func (e *edits) begin(channel records.ChannelID, call match.Call, now time.Time) time.Duration {
	e.mu.Lock()
	defer e.mu.Unlock()
	c, limited := e.channels.Get(channel)
	if limited && now.Sub(c.until) > wary {
		limited = !e.channels.Remove(channel)
	}
	u := urgencyOf(call)
	if limited {
		if wait := c.hold(u, now); wait > 0 {
			return wait
		}
	}
	if call.Token == "" && !call.Hides {
		if wait := e.awaitTurn(call.Match, now); wait > 0 {
			return wait
		}
	}
	if limited {
		if c.busy = true; u == publicNews {
			c.nextNews = now.Add(standingsEvery)
		}
	}
	return 0
}

// hold returns how long an edit must wait, and keeps less urgent ones behind it.
func (c *limitedChannel) hold(u urgency, now time.Time) time.Duration {
	free := slices.MaxFunc(append([]time.Time{c.until}, c.awaited[:u]...), time.Time.Compare)
	if u == publicNews && c.nextNews.After(free) && c.nextNews.After(now) {
		return c.nextNews.Sub(now)
	} else if !c.busy && !free.After(now) {
		return 0
	}
	wait := max(free.Sub(now), retryEdit)
	c.awaited[u] = now.Add(wait + comeBack)
	return wait
}

// awaitTurn serves the edits that count against the global rate in the order in which they first came.
func (e *edits) awaitTurn(id match.ID, now time.Time) time.Duration {
	if now.Sub(e.lastTurn) > wary {
		clear(e.turns) // of matches that have gone
	}
	turn, waiting := e.turns[id]
	if !waiting {
		turn = now.Add(e.posts.ReserveN(now, 1).DelayFrom(now))
		e.lastTurn = turn
	}
	if e.turns[id] = turn; turn.After(now) {
		return max(turn.Sub(now), time.Millisecond)
	}
	delete(e.turns, id)
	return 0
}

// end learns from what Discord made of an edit.
func (e *edits) end(channel records.ChannelID, call match.Call, err error, now time.Time) {
	e.mu.Lock()
	defer e.mu.Unlock()
	c, limited := e.channels.Get(channel)
	if limited {
		c.busy = false
	}
	if !discord.SharedLimit(err) {
		return
	} else if !limited {
		c = new(limitedChannel)
		e.channels.Add(channel, c)
	}
	c.until = now.Add(discord.RetryAfter(err))
	c.awaited[urgencyOf(call)] = c.until.Add(comeBack)
}
