package engine

import (
	"cmp"
	"context"
	"errors"
	"sync"
	"time"

	"memorybot/internal/bug"
	"memorybot/internal/button"
	"memorybot/internal/discord"
	"memorybot/internal/i18n"
	"memorybot/internal/metrics"
	"memorybot/internal/records/kv"
)

// request is one interaction and its pending reply. If that is slow in coming,
// the request defers by itself, and later delivers the answer as an edit.
type request struct {
	*discord.Interaction
	Route
	engine  *Engine
	respond discord.Responder
	leave   func()    // gives up its place in admission; nil if it got none
	arrived time.Time // by the engine's clock
	sent    time.Time // by the real clock: when Discord seems to have sent it

	mu       sync.Mutex // guards what follows
	timer    *time.Timer
	deferral discord.Response // how to defer, as far as the answer is known
	claimed  bool             // the answer or a deferral has begun
	deferred chan struct{}    // closed when the deferral has ended
	deferErr error
	doubtful bool // what Discord has may be another answer, and not the deferral
}

// answer is the one way out. It sends what the query gives or, if that fails or
// panics or Discord will not show it, tells the member privately why not. It
// returns an error unless the query's own answer went out.
func (r *request) answer(ctx context.Context, q query) (receipt discord.Receipt, err error) {
	var response discord.Response
	failure := bug.Catch(func() (err error) { response, err = q(ctx); return err })
	outcome, send := metrics.OK, r.first
	if deferred := r.claim(); deferred != nil {
		<-deferred
		send = r.late
	}
	if failure == nil {
		receipt, err = send(ctx, response)
		if discord.Moderated(err) && response.Message.Nameless != "" {
			response.Message.Content = response.Message.Nameless
			receipt, err = send(ctx, response)
		}
		if len(response.Message.Files) > 0 && errors.Is(err, discord.ErrForbidden) {
			failure = i18n.Refuse((*i18n.Printer).FileRefused)
		} else if discord.Rejected(err) {
			failure = err
		}
	}
	if failure != nil {
		outcome, response = r.explain(failure)
		var told discord.Receipt
		if told, err = send(ctx, response); err == nil && outcome != metrics.Error {
			r.retractSoon(told, response.Message.Content)
		}
	}
	if err != nil {
		outcome = metrics.Unanswered
		r.engine.Log.Warn("Discord did not confirm an answer", "interaction", r.Interaction, "error", err)
	}
	r.end(outcome)
	return receipt, cmp.Or(failure, err)
}

// explain words a failure for the member. Only a refusal's cause is theirs to
// read: any other is for the log.
func (r *request) explain(err error) (metrics.Outcome, discord.Response) {
	say := r.engine.Texts.For(i18n.Locale(r.Locale))
	outcome, words := metrics.Error, say.NotSaved()
	switch refusal, refused := errors.AsType[*i18n.Refusal](err); {
	case errors.Is(err, errTooFast):
		outcome, words = metrics.RateLimited, refusal.In(say)
	case errors.Is(err, errBusy):
		outcome, words = metrics.Busy, refusal.In(say)
	case refused:
		outcome, words = metrics.Refused, refusal.In(say)
	case discord.Moderated(err):
		words = say.DiscordRefused()
	case discord.Rejected(err):
		words = say.DiscordMalformed()
	case errors.Is(err, kv.ErrNewer):
		words = say.SavedByNewer()
	case bug.Is(err), errors.Is(err, kv.ErrUncertain):
		words = say.Trouble() // which does not claim that nothing changed
	}
	if outcome == metrics.Error {
		r.engine.LogFailure(err)
	}
	if r.Kind == discord.KindAutocomplete {
		return outcome, discord.Response{Kind: discord.Choices}
	}
	message := discord.Private(words)
	if offer, ok := errors.AsType[button.Offer](err); ok {
		message.Rows = discord.Buttons(offer.Button)
	}
	return outcome, discord.Response{Kind: discord.Reply, Message: message}
}

func (r *request) first(ctx context.Context, response discord.Response) (discord.Receipt, error) {
	receipt, err := r.respond(ctx, response)
	r.engine.Metrics.Answered(time.Since(r.Received))
	return receipt, err
}

// end counts the request, which must get no answer after this.
func (r *request) end(outcome metrics.Outcome) {
	r.claim()
	r.engine.Metrics.Interaction(outcome)
	if r.leave != nil {
		r.leave()
	}
}
