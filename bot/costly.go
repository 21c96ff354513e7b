package bot

import (
	"context"
	"runtime"
	"runtime/debug"
	"sync"
	"time"

	"memorybot/internal/discord"
	"memorybot/internal/engine"
	"memorybot/internal/gate"
)

// How long to wait at a gate. A brief wait leaves time to answer without a deferral.
const briefly, patiently = time.Second, 10 * time.Second

// uploadTime is the longest that one call to Discord takes.
const uploadTime = 10 * time.Second

// costly puts a view behind the gate, as in privately(costly(v)). It is for
// whatever costs much more than a move: a file to read or write, or a recount.
func costly(v view) view {
	return func(ctx context.Context, r *request) (discord.Message, error) {
		pass, err := r.gate.Enter(ctx, r.party(), patiently)
		if err != nil {
			return discord.Message{}, refuse(r.say.Busy())
		}
		return r.work(ctx, pass, v)
	}
}

// tightening is held while the collector is set tighter, since a process may run several bots.
var tightening sync.Mutex

// alone runs work that may hold tens of megabytes, while no other such work runs.
func (r *request) alone(ctx context.Context, patience time.Duration, work func() error) error {
	pass, err := r.heavyGate.Enter(ctx, r.party(), patience)
	if err != nil {
		return refuse(r.say.Busy())
	}
	defer pass.Leave()
	if tightening.TryLock() {
		// The collector would let the heap grow to twice what the work holds.
		const slack = 15 // percent
		defer tightening.Unlock()
		defer runtime.GC()
		defer debug.SetGCPercent(debug.SetGCPercent(slack))
	}
	return work()
}

// forSelf has a member's work on their own data take their own turn, and not that of each server that they are in.
func forSelf(handle handler) handler {
	return func(r *request) (engine.Route, error) {
		r.ownTurn = true
		return handle(r)
	}
}

// party is the server, or else the user. Discord gives no two things the same id.
func (r *request) party() gate.Party {
	if r.ownTurn || r.Guild == 0 {
		return gate.Party(r.User.ID)
	}
	return gate.Party(r.Guild)
}

// work runs a view that the gate has admitted. Its files count until ctx ends, or else for uploadTime.
func (r *request) work(ctx context.Context, pass *gate.Pass, v view) (message discord.Message, err error) {
	defer func() {
		if err != nil || len(message.Files) == 0 {
			pass.Leave()
			return
		}
		size := 0
		for _, file := range message.Files {
			size += len(file.Data)
		}
		pass.Keep(size)
		uploading, cancel := context.WithTimeout(ctx, uploadTime)
		context.AfterFunc(uploading, func() { cancel(); pass.Leave() })
	}()
	return v(ctx, r)
}
