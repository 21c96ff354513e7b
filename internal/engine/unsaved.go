package engine

import (
	"errors"
	"slices"
	"time"

	"memorybot/internal/bug"
	"memorybot/internal/i18n"
	"memorybot/internal/match"
	"memorybot/internal/msgsync"
	"memorybot/internal/records/kv"
)

// recover follows a step that did not commit.
func (qs *queues) recover(q *queue, r *request, result match.Result, err error) {
	_, refused := errors.AsType[*i18n.Refusal](err)
	switch newer := errors.Is(err, kv.ErrNewer); {
	case r != nil && (newer || refused):
		q.woken = true // the room may well do without this request
		return
	case newer:
		q.reports, q.due = nil, time.Time{}
		return
	}
	q.due = qs.Now().Add(retryStep)
	q.flushBy = q.due
	if bug.Is(err) {
		return
	}
	if result.Before != nil {
		q.state = result.Before
	}
	// Those who wait would meet the same fault, by when they had been deferred in public.
	for _, waiting := range q.requests {
		qs.giveUp(waiting, errors.New(err.Error())) // not wrapped: nothing of theirs is uncertain
	}
	q.requests, q.woken, q.failed = nil, false, true
}

// hideUnsaved hides a room's reveals while the store cannot be written. It
// works on a copy of the room as it was last stored, which is dropped when the
// store is back: the stored room then hides them again, which does no harm.
func (qs *queues) hideUnsaved(q *queue) (next time.Time) {
	err := bug.Catch(func() (err error) {
		if q.unsaved == nil {
			if q.unsaved, err = match.Decode(q.state); err != nil {
				return err
			}
			q.unsaved.Settle(q.reports...)
		}
		own := func(id match.ID, ticket msgsync.Ticket) bool {
			return slices.ContainsFunc(q.own, func(c callID) bool { return c.match == id && c.ticket == ticket })
		}
		var calls []match.Call
		calls, next, err = q.unsaved.HideOnly(qs.Now(), qs.stopped, qs.Replicated, own)
		for _, call := range calls {
			qs.enqueue(q, delivery{Call: call, unsaved: q.unsaved})
		}
		return err
	})
	if err != nil {
		qs.LogFailure(err)
	}
	return next
}
