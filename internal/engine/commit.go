package engine

import (
	"cmp"
	"context"
	"time"

	"memorybot/internal/bug"
	"memorybot/internal/discord"
	"memorybot/internal/match"
	"memorybot/internal/metrics"
	"memorybot/internal/records"
)

// commit takes a room one step on, with or without a request, and returns the
// calls to make. Nothing is sent of what failed to commit.
func (e *Engine) commit(ctx context.Context, room match.RoomID, r *request, in match.Input) (result match.Result, deliveries []delivery, err error) {
	if r != nil && r.abandoned(ctx) {
		r = nil
	}
	if r != nil {
		in.Request, in.Move, in.Brisk, in.Seeds = r.Interaction, r.Move, r.Brisk, match.DrawSeeds()
	}
	began := time.Now()
	err = bug.Catch(func() error {
		if r != nil && r.Load != nil {
			if err := r.Load(ctx); err != nil {
				return err
			}
		}
		return match.Update(ctx, e.DB, room, func(tx records.Writer) (err error) {
			in.Now, in.Pace, in.Outage = e.Now(), e.Pace, e.outages.latest()
			// The store would pass a panic on from its own goroutine, without the stack that matters.
			if err = bug.Catch(func() (err error) { result, err = match.Run(tx, room, in); return err }); err == nil && r != nil {
				r.expect(r.shapeOf(result)) // the disk may yet be slow
			}
			return err
		})
	})
	e.Metrics.Committed(time.Since(began))
	if err == nil {
		e.Metrics.GamesEnded(result.Ended)
		for _, other := range result.Wake {
			e.queues.wake(other)
		}
	}
	if result.Damaged && err == nil {
		e.Log.Error("a stored game was damaged and has been dropped", "guild", room.Guild, "channel", room.Channel)
	}
	switch {
	case r == nil:
		if err != nil && ctx.Err() == nil {
			e.LogFailure(err)
		}
	case err != nil:
		e.giveUp(r, err)
	case result.Refusal != nil:
		e.serve(r, fails(result.Refusal))
	case result.Repeated:
		r.end(metrics.Duplicate)
	case result.Answer.Elsewhere != match.RoomID{} && r.deferredInPublic():
		e.serve(r, fails(errBusy)) // a private board could not be hidden again in a follow-up
	case result.Answer.Elsewhere != match.RoomID{}:
		r.Room = result.Answer.Elsewhere
		e.queues.submit(r)
	case result.Answer.Board != nil:
		deliveries = append(deliveries, delivery{Call: *result.Answer.Board, answers: r})
	case r.Move == nil && !result.DoubleTap:
		e.serve(r, r.Query)
	default:
		response := result.Answer.Reply
		response.Kind = cmp.Or(response.Kind, discord.DeferUpdate)
		e.serve(r, func(context.Context) (discord.Response, error) { return response, nil })
	}
	for _, call := range result.Calls {
		deliveries = append(deliveries, delivery{Call: call})
	}
	return result, deliveries, err
}

// giveUp answers a request whose step did not commit. A press that makes no move
// needed its room only to be judged for a double tap, and so is served all the same.
func (e *Engine) giveUp(r *request, err error) {
	if r.Move == nil {
		e.serve(r, r.Query)
	} else {
		e.serve(r, fails(err))
	}
}

// shapeOf says what kind of answer a step has for its request, and whether it is private.
func (r *request) shapeOf(result match.Result) (discord.ResponseKind, bool) {
	switch board, reply := result.Answer.Board, result.Answer.Reply; {
	case result.Refusal != nil, result.Answer.Elsewhere.Owner != 0:
		return r.Expect, true
	case board != nil:
		return responseKind(board.Action), board.Snapshot.Place != match.InChannel
	case result.Repeated, r.Move == nil && !result.DoubleTap:
		return r.Expect, r.Private
	default:
		return reply.Kind, reply.Message.Private
	}
}
