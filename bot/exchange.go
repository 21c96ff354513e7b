package bot

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	"memorybot/internal/clock"
	"memorybot/internal/discord"
	"memorybot/internal/ops/metrics"
	"memorybot/internal/ui/i18n"
	"memorybot/internal/ui/render"
	"memorybot/storage"
)

const (
	// deferAfter leaves half of Discord's three seconds for the way back.
	deferAfter = discord.AnswerWindow / 2
	// An answer after a deferral is tried this often, since nothing will repeat it.
	lateAttempts = 4
)

var (
	// errNoPlace means that a new board cannot follow a silent deferral. Only a
	// follow-up could carry it, and one whose receipt is lost can never be found again.
	errNoPlace = errors.New("the interaction was deferred without a message")
	// errPlaceholder means that a deferral's message exists, and may or may not have been filled.
	errPlaceholder = errors.New("filling a deferred reply")
)

// exchange is one interaction and its one answer. If that is slow in coming,
// the exchange defers by itself, and later delivers the answer as an edit.
type exchange struct {
	*discord.Interaction
	bot     *Bot
	respond discord.Responder
	room    storage.RoomID // in whose queue it counts
	entered bool
	arrived time.Time // by the bot's clock
	sent    time.Time // by the real clock: when Discord seems to have sent it

	mu       sync.Mutex
	timer    *time.Timer
	deferral discord.Response // how to defer, as far as the answer is known
	claimed  bool             // the answer or a deferral has begun
	deferred chan struct{}    // closed when the deferral has ended
	deferErr error
}

// say speaks the member's own language, for private replies.
func (x *exchange) say() *i18n.Printer { return x.bot.texts.For(i18n.Locale(x.Locale)) }

// watch starts the clock that defers in the way that suits the expected answer.
func (x *exchange) watch(kind discord.ResponseKind, private bool) {
	x.expect(kind, private)
	x.mu.Lock()
	defer x.mu.Unlock()
	x.timer = time.AfterFunc(time.Until(x.sent.Add(deferAfter)), func() { x.bot.tasks.start(x.postpone) })
}

// expect says what the answer will be. A deferral fixes who sees it.
func (x *exchange) expect(kind discord.ResponseKind, private bool) {
	x.mu.Lock()
	defer x.mu.Unlock()
	if x.claimed {
		return
	}
	switch kind {
	case discord.Reply:
		x.deferral = discord.Response{Kind: discord.DeferReply, Message: discord.Message{Private: private}}
	case discord.Choices:
		x.deferral = discord.Response{Kind: discord.Choices} // cannot wait: offer nothing
	default:
		x.deferral = discord.Response{Kind: discord.DeferUpdate}
	}
}

func (x *exchange) postpone(ctx context.Context) {
	x.mu.Lock()
	if x.claimed {
		x.mu.Unlock()
		return
	}
	x.claimed, x.deferred = true, make(chan struct{})
	x.mu.Unlock()
	// Where it may be too late, only a receipt tells whether Discord still waits.
	deferral := x.deferral
	deferral.NeedID = time.Since(x.sent) > deferAfter+time.Second/2
	if _, x.deferErr = x.first(ctx, deferral); x.deferErr == nil && x.Received.Sub(x.sent) >= deferAfter {
		x.bot.ages.accepted(x.ID, x.arrived)
	}
	close(x.deferred)
}

// abandoned ends the exchange if Discord has told the member that it failed,
// since it must then change nothing. Call it just before the work begins.
func (x *exchange) abandoned(ctx context.Context) bool {
	if time.Since(x.sent) < deferAfter {
		return false
	}
	x.postpone(ctx)
	if <-x.claim(); !discord.NoEffect(x.deferErr) {
		return false
	}
	x.end(metrics.Unanswered)
	return true
}

func (x *exchange) first(ctx context.Context, r discord.Response) (discord.Receipt, error) {
	receipt, err := x.respond(ctx, r)
	x.bot.metrics.Answered(time.Since(x.Received))
	return receipt, err
}

// answer delivers the answer, and ends the exchange.
func (x *exchange) answer(ctx context.Context, outcome metrics.Outcome, r discord.Response) (receipt discord.Receipt, err error) {
	send := x.first
	if deferred := x.claim(); deferred != nil {
		<-deferred
		send = x.late
	}
	if receipt, err = send(ctx, r); discord.Rejected(err) && x.Kind != discord.KindAutocomplete {
		x.bot.log.Warn("Discord refused to show an answer", "interaction", x.Interaction, "error", err)
		if _, told := send(ctx, discord.Response{Kind: discord.Reply, Message: render.Private(x.say().DiscordRefused())}); told == nil {
			x.end(metrics.Error)
			return receipt, err
		}
	}
	if err != nil {
		outcome = metrics.Unanswered
		x.bot.log.Warn("Discord did not confirm an answer", "interaction", x.Interaction, "error", err)
	}
	x.end(outcome)
	return receipt, err
}

// claim stops the clock, and returns the deferral if one has begun.
func (x *exchange) claim() <-chan struct{} {
	x.mu.Lock()
	defer x.mu.Unlock()
	if x.timer != nil {
		x.timer.Stop()
	}
	x.claimed = true
	return x.deferred
}

// ignore ends the exchange of a repeated interaction, which has had its answer.
func (x *exchange) ignore() {
	x.claim()
	x.end(metrics.Duplicate)
}

func (x *exchange) end(outcome metrics.Outcome) {
	x.bot.metrics.Interaction(outcome)
	if x.entered {
		x.bot.door.leave(x.room)
	}
}

// late delivers an answer after a deferral.
func (x *exchange) late(ctx context.Context, r discord.Response) (discord.Receipt, error) {
	if x.deferErr != nil && discord.NoEffect(x.deferErr) {
		return discord.Receipt{}, x.deferErr
	}
	client, silent := x.bot.client, x.deferral.Kind == discord.DeferUpdate
	edit := func(m discord.Message) (discord.MessageID, error) {
		return insist(ctx, discord.Temporary, func() (discord.MessageID, error) { return client.EditOriginal(ctx, x.Token, m) })
	}
	followUp := func(m discord.Message) (discord.MessageID, error) {
		repeatable := func(err error) bool { return discord.Temporary(err) && discord.NoEffect(err) }
		return insist(ctx, repeatable, func() (discord.MessageID, error) { return client.FollowUp(ctx, x.Token, m) })
	}
	var id discord.MessageID
	var err error
	switch {
	case r.Kind == discord.Choices, r.Kind == discord.DeferUpdate && silent:
	case r.Kind == discord.Reply && silent && !r.Message.Private:
		err = errNoPlace
	case r.Kind == discord.Reply && silent:
		id, err = followUp(r.Message)
	case r.Message.Private && !x.deferral.Message.Private && !silent:
		// The public placeholder must be filled first, or the follow-up would become it.
		if _, err = edit(discord.Message{Content: "…"}); err == nil {
			id, err = followUp(r.Message)
		}
		_, deleteErr := insist(ctx, discord.Temporary, func() (discord.MessageID, error) { return 0, client.DeleteOriginal(ctx, x.Token) })
		err = errors.Join(err, deleteErr)
	default:
		// A mention that arrives by an edit notifies nobody, so a ping follows by itself.
		invited := r.Message.Ping
		r.Message.Ping = 0
		if id, err = edit(r.Message); err == nil && invited != 0 {
			_, _ = followUp(render.Ping(invited)) // the invitation stands without it
		}
	}
	if err != nil && !silent {
		err = fmt.Errorf("%w: %w", errPlaceholder, err)
	}
	return discord.Receipt{Message: id, Confirmed: true}, err
}

// insist repeats a call a few times. An unknown token is among the reasons,
// since a call can overtake the deferral that makes it known.
func insist(ctx context.Context, again func(error) bool, call func() (discord.MessageID, error)) (discord.MessageID, error) {
	var retry clock.Backoff
	for attempt := 1; ; attempt++ {
		id, err := call()
		if err == nil || attempt == lateAttempts || !again(err) && !errors.Is(err, discord.ErrUnknownWebhook) {
			return id, err
		}
		pause := max(retry.Next(), discord.RetryAfter(err))
		if pause > discord.AnswerWindow || clock.Sleep(ctx, pause) != nil {
			return id, err
		}
	}
}
