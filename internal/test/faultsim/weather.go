package faultsim

import (
	"math/rand/v2"
	"net/http"
	"sync"
	"time"

	"memorybot/internal/fakediscord"
)

// weather decides what goes wrong with each of the bot's calls.
type weather struct {
	// ambush hands over a call that is held while the bot is killed. Whoever
	// receives a channel closes it to let the call go on.
	ambush chan chan struct{}
	rate   float64 // of faults, per call
	log    *eventLog
	// shelter is the server whose calls are left alone.
	shelter *fakediscord.Guild

	mu     sync.Mutex
	random *rand.Rand
	faults int
}

func (w *weather) intercept(call fakediscord.Call) (fault fakediscord.Fault) {
	if call.Channel == nil {
		return fakediscord.Fault{} // start-up's calls: failing them would only mean less play
	}
	defer func() {
		if fault == (fakediscord.Fault{}) {
			w.log.add(call.Channel, "%s, token of %v", call.Route, call.Interaction)
		} else {
			w.log.add(call.Channel, "%s, token of %v, with fault %+v", call.Route, call.Interaction, fault)
		}
	}()
	if call.Channel.Guild == w.shelter {
		return fakediscord.Fault{}
	}
	release := make(chan struct{})
	select {
	case w.ambush <- release:
		<-release
		// The bot has committed and made its call, and will never learn the result.
		return w.draw(1, func() fakediscord.Fault { return fakediscord.Fault{Drop: true, After: w.random.IntN(2) == 0} })
	default:
		return w.draw(w.rate, w.fault)
	}
}

func (w *weather) draw(rate float64, fault func() fakediscord.Fault) fakediscord.Fault {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.random.Float64() >= rate {
		return fakediscord.Fault{}
	}
	w.faults++
	return fault()
}

func (w *weather) fault() fakediscord.Fault {
	upTo := func(d time.Duration) time.Duration { return time.Duration(w.random.Int64N(int64(d))) }
	serverError := http.StatusInternalServerError + []int{0, 2, 3, 4}[w.random.IntN(4)]
	switch n := w.random.IntN(100); {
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

func (w *weather) count() int {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.faults
}
