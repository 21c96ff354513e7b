package engine

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"memorybot/internal/bug"
	"memorybot/internal/discord"
	"memorybot/internal/match"
	"memorybot/internal/msgsync"
)

// delivery is a call to Discord that is ready to be made.
type delivery struct {
	match.Call
	answers *request    // for a Post or an Update
	unsaved *match.Room // the copy that planned it, if the store does not know of it
}

// callID names a call among all of a room's.
type callID struct {
	match   match.ID
	ticket  msgsync.Ticket
	unsaved bool
}

func (d delivery) id() callID { return callID{d.Match, d.Ticket, d.unsaved != nil} }

func responseKind(action msgsync.Action) discord.ResponseKind {
	if action == msgsync.Post {
		return discord.Reply
	}
	return discord.Update
}

// deliver makes one call, and says what became of it.
func (e *Engine) deliver(ctx context.Context, room match.RoomID, d delivery) match.Report {
	report := match.Report{Match: d.Match, Report: msgsync.Report{Job: d.Job}}
	receipt := discord.Receipt{Confirmed: true}
	var err error
	if d.Action == msgsync.Paint {
		channel := cmp.Or(room.Channel, d.UsedIn)
		if report.RetryAfter = e.edits.begin(channel, d.Call, e.Now()); report.RetryAfter > 0 {
			report.Verdict, report.At = msgsync.Held, e.Now()
			return report
		}
		defer func() { e.edits.end(channel, d.Call, err, e.Now()) }()
	}
	if d.answers != nil {
		receipt, err = d.answers.answer(ctx, func(context.Context) (discord.Response, error) {
			return discord.Response{Kind: responseKind(d.Action), Message: e.draw(d), NeedID: d.Action == msgsync.Post}, nil
		})
	} else if err = bug.Catch(func() error {
		found, err := e.tidy(ctx, discord.ChannelID(room.Channel), d)
		receipt.Message, report.FoundPrivate = found.ID, found.Private
		return err
	}); bug.Is(err) {
		e.LogFailure(err)
	} else if discord.Rejected(err) {
		e.Log.Warn("Discord refused to change a game's message, which is deleted if it stays out of date", "channel", room.Channel, "error", err)
	} else if err != nil {
		e.Log.Debug("a cleanup call failed", "channel", room.Channel, "error", err)
	}
	report.Found, report.Verdict, report.RetryAfter, report.At = receipt.Message, verdict(d.Job, err), discord.RetryAfter(err), e.Now()
	report.Blocked = discord.Moderated(err)
	if err == nil && !receipt.Confirmed {
		report.Verdict = msgsync.Handed
	}
	return report
}

func (e *Engine) draw(d delivery) discord.Message {
	message := e.Draw(e.Texts.For(d.Snapshot.Locale), &d.Snapshot)
	message.Ping = discord.UserID(d.Ping)
	return message
}

// tidy makes one of the bot's own calls: by a token if the job has one, and else by the channel.
func (e *Engine) tidy(ctx context.Context, channel discord.ChannelID, job delivery) (found discord.Posted, err error) {
	switch byToken := job.Token != ""; {
	case job.Action == msgsync.Locate:
		found, err = e.Client.Original(ctx, job.Token)
	case job.Action == msgsync.Paint && byToken:
		found.ID, err = e.Client.EditOriginal(ctx, job.Token, e.draw(job))
	case job.Action == msgsync.Paint:
		err = e.edit(ctx, channel, job)
	case byToken:
		err = e.Client.DeleteOriginal(ctx, job.Token)
	default:
		err = e.Client.DeleteMessage(ctx, channel, job.Message)
	}
	return found, err
}

// edit reopens a thread for the bot's own post, since Discord may archive it before a long event has ended.
func (e *Engine) edit(ctx context.Context, channel discord.ChannelID, job delivery) error {
	message := e.draw(job)
	err := e.Client.EditMessage(ctx, channel, job.Message, message)
	if !job.Announced || !errors.Is(err, discord.ErrThreadClosed) {
		return err
	} else if failure := e.Client.ReopenThread(ctx, channel); discord.Final(failure) { // as when it is locked
		return err
	} else if failure != nil {
		return failure
	}
	return e.Client.EditMessage(ctx, channel, job.Message, message)
}

func verdict(job msgsync.Job, err error) msgsync.Verdict {
	switch {
	case err == nil:
		return msgsync.Landed
	case errors.Is(err, errPlaceholder):
		return msgsync.Unsure // the last attempt does not tell what the channel shows
	case job.Action == msgsync.Paint && discord.SharedLimit(err):
		return msgsync.Held
	case errors.Is(err, discord.ErrUnknownMessage):
		return msgsync.Gone
	case errors.Is(err, discord.ErrUnknownWebhook), errors.Is(err, discord.ErrTokenExpired):
		return msgsync.Disowned
	case job.Action == msgsync.Paint && (discord.Rejected(err) || errors.Is(err, discord.ErrThreadClosed) || errors.Is(err, discord.ErrForbidden) && job.Token != ""):
		return msgsync.ReadOnly
	case errors.Is(err, discord.ErrForbidden), discord.Rejected(err) && job.Action != msgsync.Post:
		return msgsync.Forbidden
	case errors.Is(err, discord.ErrAlreadyAnswered):
		return msgsync.Unsure // most likely by an earlier attempt of ours
	case errors.Is(err, errNoPlace), bug.Is(err), discord.NoEffect(err):
		return msgsync.Failed
	default:
		return msgsync.Unsure
	}
}

// enqueue starts calls, or lines them up if they show the game.
func (qs *queues) enqueue(q *queue, deliveries ...delivery) {
	for _, d := range deliveries {
		q.own = append(q.own, d.id())
		if d.Action.Shows() {
			q.deliveries = append(q.deliveries, d)
			continue
		}
		qs.tasks.start(func(ctx context.Context) {
			report := qs.deliver(ctx, q.room, d)
			qs.change(q.room, func(q *queue) { qs.note(q, d, report) })
		})
	}
}

func (qs *queues) deliverAll(ctx context.Context, room match.RoomID) {
	for more := true; more; {
		var d delivery
		qs.change(room, func(q *queue) { d = takeFirst(&q.deliveries) })
		report := qs.deliver(ctx, room, d)
		qs.change(room, func(q *queue) {
			qs.note(q, d, report)
			more = len(q.deliveries) > 0
			q.delivering = more
		})
	}
}

// note keeps a call's result for the room's next step, and says how soon that must be.
func (qs *queues) note(q *queue, d delivery, report match.Report) {
	q.own = slices.DeleteFunc(q.own, func(id callID) bool { return id == d.id() })
	if q.unsaved != nil && (d.unsaved == nil || d.unsaved == q.unsaved) {
		q.unsaved.Settle(report)
	}
	if d.unsaved != nil {
		q.diverged, q.woken = true, true // until the store knows, no other replica can repair it
		return
	}
	if by := report.At.Add(d.Slack); len(q.reports) == 0 || by.Before(q.flushBy) {
		q.flushBy = by
	}
	q.reports = append(q.reports, report)
	q.woken = q.woken || d.Slack == 0 || report.Verdict > msgsync.Handed || qs.stopped
}
