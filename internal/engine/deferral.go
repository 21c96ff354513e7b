package engine

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/cenkalti/backoff/v5"

	"memorybot/internal/discord"
	"memorybot/internal/markup"
	"memorybot/internal/metrics"
)

const (
	// deferAfter leaves half of Discord's three seconds for the way back.
	deferAfter = discord.AnswerWindow / 2
	// lateAttempts is how often an answer after a deferral is tried, since nothing will repeat it.
	lateAttempts = 4
)

var (
	// errNoPlace means that a new board cannot follow a silent deferral, nor a private one a public deferral. Only a
	// follow-up could carry it, and one whose receipt is lost can never be found again.
	errNoPlace = errors.New("the interaction was deferred without a message")
	// errPlaceholder means that a deferral's message exists, and may or may not have been filled.
	errPlaceholder = errors.New("filling a deferred reply")
)

// deferIfSlow starts the timer that defers the request.
func (r *request) deferIfSlow() {
	r.expect(r.Expect, r.Private)
	r.mu.Lock()
	defer r.mu.Unlock()
	r.timer = time.AfterFunc(time.Until(r.sent.Add(deferAfter)), func() { r.engine.tasks.start(r.postpone) })
}

// expect says what the answer will be, since a deferral fixes who sees it.
func (r *request) expect(kind discord.ResponseKind, private bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	switch {
	case r.claimed:
	case kind == discord.Reply:
		r.deferral = discord.Response{Kind: discord.DeferReply, Message: discord.Message{Private: private}}
	case kind == discord.Choices:
		r.deferral = discord.Response{Kind: discord.Choices} // cannot wait: offer nothing
	default:
		r.deferral = discord.Response{Kind: discord.DeferUpdate}
	}
}

// postpone sends the deferral, unless the answer or another deferral has begun.
func (r *request) postpone(ctx context.Context) {
	r.mu.Lock()
	if r.claimed {
		r.mu.Unlock()
		return
	}
	r.claimed, r.deferred = true, make(chan struct{})
	r.mu.Unlock()
	// Where it may be too late, only a receipt tells whether Discord still waits.
	r.deferral.NeedID = time.Since(r.sent) > deferAfter+time.Second/2
	receipt, err := r.first(ctx, r.deferral)
	r.deferErr, r.doubtful = err, !receipt.Confirmed
	if err == nil && r.Received.Sub(r.sent) >= deferAfter {
		r.engine.ages.accepted(r.ID, r.arrived)
	}
	close(r.deferred)
}

// claim stops the timer, and returns the deferral if one has begun.
func (r *request) claim() <-chan struct{} {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.timer != nil {
		r.timer.Stop()
	}
	r.claimed = true
	return r.deferred
}

func (r *request) deferredInPublic() bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.deferred != nil && r.deferral.Kind == discord.DeferReply && !r.deferral.Message.Private
}

// abandoned ends an admitted request if Discord has told the member that it
// failed, since it must then change nothing. Call it just before the work begins.
func (r *request) abandoned(ctx context.Context) bool {
	if r.leave == nil || time.Since(r.sent) < deferAfter {
		return false
	}
	r.postpone(ctx)
	if <-r.claim(); !discord.NoEffect(r.deferErr) {
		return false
	}
	r.end(metrics.Unanswered)
	return true
}

// late delivers an answer after a deferral.
func (r *request) late(ctx context.Context, response discord.Response) (discord.Receipt, error) {
	if discord.NoEffect(r.deferErr) {
		return discord.Receipt{}, r.deferErr
	}
	client, silent, m := r.engine.Client, r.deferral.Kind == discord.DeferUpdate, response.Message
	if response.Kind == discord.Choices || response.Kind == discord.DeferUpdate && silent {
		return discord.Receipt{Confirmed: true}, nil // the deferral has said it all
	}
	private := r.deferral.Message.Private
	if r.doubtful {
		found := r.original(ctx)
		if pressed := silent && found.ID == r.Message; found.Text != "" && !pressed {
			return discord.Receipt{}, discord.ErrAlreadyAnswered // a repeat that no room remembers
		}
		// The placeholder may be that of a replica which got a repeat, and knew no better than the route.
		private = private && (found.Private || found.ID == 0 && r.Private)
	}
	patience := discord.AnswerWindow
	if response.Kind == discord.Reply && !response.NeedID { // no board, so nothing queues behind it and nothing would paint it later
		patience = time.Minute
	}
	edit := func(m discord.Message) (discord.MessageID, error) {
		return insist(ctx, patience, discord.Temporary, func() (discord.MessageID, error) { return client.EditOriginal(ctx, r.Token, m) })
	}
	followUp := func(m discord.Message) (discord.MessageID, error) {
		repeatable := func(err error) bool { return discord.Temporary(err) && discord.NoEffect(err) }
		return insist(ctx, patience, repeatable, func() (discord.MessageID, error) { return client.FollowUp(ctx, r.Token, m) })
	}
	var id discord.MessageID
	var err error
	switch kind := response.Kind; {
	case kind == discord.DeferUpdate: // a double tap, whose placeholder has nothing to show
		err = r.deletePlaceholder(ctx)
	case kind == discord.Reply && silent && (!m.Private || response.NeedID): // only a board needs its id
		err = errNoPlace
	case kind == discord.Reply && silent:
		id, err = followUp(m)
	case m.Private && !private && !silent && response.NeedID:
		_ = r.deletePlaceholder(ctx) // it shows nothing if it stays
		return discord.Receipt{}, errNoPlace
	case m.Private && !private && !silent:
		// The public placeholder must be filled first, or the follow-up would become it.
		if _, err = edit(discord.Message{Content: "…"}); err == nil {
			id, err = followUp(m)
		}
		err = errors.Join(err, r.deletePlaceholder(ctx))
	default:
		// A mention that arrives by an edit notifies nobody, so a ping follows by itself.
		m.Ping = 0
		id, err = edit(m)
		if user := response.Message.Ping; err == nil && user != 0 {
			_, _ = followUp(discord.Message{Content: markup.Mention(user), Ping: user}) // the invitation stands without it
		}
	}
	if err != nil && !silent {
		err = fmt.Errorf("%w: %w", errPlaceholder, err)
	}
	return discord.Receipt{Message: id, Confirmed: true}, err
}

// original finds what Discord has for an answer. In doubt it finds nothing, or the member might wait for ever.
func (r *request) original(ctx context.Context) (found discord.Posted) {
	_, _ = insist(ctx, discord.AnswerWindow, discord.Temporary, func() (_ discord.MessageID, err error) {
		found, err = r.engine.Client.Original(ctx, r.Token)
		return found.ID, err
	})
	return found
}

func (r *request) deletePlaceholder(ctx context.Context) error {
	_, err := insist(ctx, discord.AnswerWindow, discord.Temporary, func() (discord.MessageID, error) { return 0, r.engine.Client.DeleteOriginal(ctx, r.Token) })
	return err
}

// insist repeats a call a few times. An unknown token is among the reasons,
// since a call can overtake the deferral that makes it known. It waits out a rate limit up to its patience.
func insist(ctx context.Context, patience time.Duration, again func(error) bool, call func() (discord.MessageID, error)) (id discord.MessageID, err error) {
	pauses := backoff.NewExponentialBackOff()
	pauses.InitialInterval, pauses.Multiplier = 250*time.Millisecond, 2
	_, _ = backoff.Retry(ctx, func() (struct{}, error) { // its own error would hide the call's
		id, err = call()
		switch wait := discord.RetryAfter(err); {
		case err == nil, wait > patience, !again(err) && !errors.Is(err, discord.ErrUnknownWebhook):
			return struct{}{}, nil
		case wait > 0:
			return struct{}{}, &backoff.RetryAfterError{Duration: wait}
		}
		return struct{}{}, err
	}, backoff.WithBackOff(pauses), backoff.WithMaxTries(lateAttempts))
	return id, err
}
