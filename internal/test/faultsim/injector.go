package faultsim

import (
	"math/rand/v2"
	"net/http"
	"sync"
	"sync/atomic"
	"time"

	"memorybot/internal/fakediscord"
)

// postKillRate is the share of events' posts that wait for a kill.
const postKillRate = 0.4

// injector decides what goes wrong with each of the bot's calls.
type injector struct {
	// held hands over a call that is held while the bot is killed. Whoever
	// receives a channel closes it to let the call go on.
	held     chan chan struct{}
	heldPost chan chan struct{} // the same, for a recap
	rate     float64            // of faults, per call
	log      *runLog
	// calm is the server whose calls are left alone.
	calm *fakediscord.Guild

	// waiting counts the events' posts that wait to be held.
	waiting atomic.Int32

	mu     sync.Mutex
	random *rand.Rand
	faults int
}

func (inj *injector) intercept(call fakediscord.Call) (fault fakediscord.Fault) {
	if call.Channel == nil {
		return fakediscord.Fault{} // start-up's calls: failing them would only mean less play
	}
	defer func() {
		if fault == (fakediscord.Fault{}) {
			inj.log.add(call.Channel, "%s, token of %v", call.Route, call.Interaction)
		} else {
			inj.log.add(call.Channel, "%s, token of %v, with fault %+v", call.Route, call.Interaction, fault)
		}
	}()
	if call.Channel.Guild == inj.calm {
		return fakediscord.Fault{}
	}
	release, held, rate := make(chan struct{}), inj.held, inj.rate
	if call.Route == fakediscord.PostInChannel {
		held, rate = inj.heldPost, postFaultRate
	}
	if !inj.hand(call, held, release) {
		return inj.draw(rate, inj.fault)
	}
	<-release
	// The bot has committed and made its call, and will never learn the result.
	return inj.draw(1, func() fakediscord.Fault { return fakediscord.Fault{Drop: true, After: inj.random.IntN(2) == 0} })
}

// hand reports whether a kill has taken the call. An event's posts are too few to meet one by chance, so some wait for it.
func (inj *injector) hand(call fakediscord.Call, held chan<- chan struct{}, release chan struct{}) bool {
	if call.Route == fakediscord.PostInChannel && nightText.Match(call.Body) && inj.chance(postKillRate) {
		inj.waiting.Add(1)
		defer inj.waiting.Add(-1)
		select {
		case inj.held <- release:
			return true
		case <-call.Context.Done():
		case <-time.After(time.Second):
		}
	}
	select {
	case held <- release:
		return true
	default:
		return false
	}
}

func (inj *injector) chance(p float64) bool {
	inj.mu.Lock()
	defer inj.mu.Unlock()
	return inj.random.Float64() < p
}

func (inj *injector) draw(rate float64, fault func() fakediscord.Fault) fakediscord.Fault {
	inj.mu.Lock()
	defer inj.mu.Unlock()
	if inj.random.Float64() >= rate {
		return fakediscord.Fault{}
	}
	inj.faults++
	return fault()
}

func (inj *injector) fault() fakediscord.Fault {
	upTo := func(d time.Duration) time.Duration { return time.Duration(inj.random.Int64N(int64(d))) }
	serverError := http.StatusInternalServerError + []int{0, 2, 3, 4}[inj.random.IntN(4)]
	switch n := inj.random.IntN(100); {
	case n < 20:
		return fakediscord.Fault{Delay: upTo(time.Second)}
	case n < 35:
		return fakediscord.Fault{DelayAfter: upTo(time.Second)}
	case n < 38:
		return fakediscord.Fault{Delay: 2*time.Second + upTo(1500*time.Millisecond)} // about Discord's deadline
	case n < 48:
		return fakediscord.Fault{Drop: true}
	case n < 60:
		return fakediscord.Fault{Drop: true, After: true}
	case n < 70:
		return fakediscord.Fault{Status: serverError}
	case n < 82:
		return fakediscord.Fault{Status: serverError, After: true, Body: "<html>Bad gateway</html>"}
	case n < 97:
		return fakediscord.Fault{Status: http.StatusTooManyRequests, RetryAfter: 50*time.Millisecond + upTo(time.Second)}
	default:
		return fakediscord.Fault{Status: http.StatusTooManyRequests, Body: "error code: 1015"}
	}
}

func (inj *injector) count() int {
	inj.mu.Lock()
	defer inj.mu.Unlock()
	return inj.faults
}
