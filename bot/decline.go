package bot

import (
	"context"
	"errors"

	"memorybot/internal/discord"
	"memorybot/internal/ops/metrics"
	"memorybot/internal/ui/i18n"
	"memorybot/internal/ui/render"
	"memorybot/storage"
)

// refusal is a refusal whose words are already in the member's language.
func refusal(words string) error { return i18n.Refuse(func(*i18n.Printer) string { return words }) }

// wording returns the words for an error that is the member's to read.
func (x *exchange) wording(err error) (string, bool) {
	if r, ok := errors.AsType[*i18n.Refusal](err); ok {
		return r.In(x.say()), true
	}
	return "", false
}

// decline answers privately with why a request came to nothing. The member
// reads a refusal's cause; any other cause is for the log.
func (b *Bot) decline(ctx context.Context, x *exchange, err error) {
	if text, refused := x.wording(err); refused {
		x.tell(ctx, metrics.Refused, text)
	} else if bug := b.logFailure(err); bug || errors.Is(err, storage.ErrUncertain) {
		x.tell(ctx, metrics.Error, x.say().Trouble()) // which does not claim that nothing changed
	} else if errors.Is(err, storage.ErrNewer) {
		x.tell(ctx, metrics.Error, x.say().SavedByNewer())
	} else {
		x.tell(ctx, metrics.Error, x.say().NotSaved())
	}
}

// logFailure reports whether the failure is a bug rather than the store's.
func (b *Bot) logFailure(err error) (bug bool) {
	p, bug := errors.AsType[*panicError](err)
	if bug {
		b.log.Error("a bug ended one request", "error", err, "stack", p.stack)
	} else if errors.Is(err, storage.ErrNewer) {
		b.log.Warn("left alone what a later release stored; upgrade this process", "error", err)
	} else {
		b.logStoreTrouble(err)
	}
	return bug
}

func (b *Bot) turnAway(ctx context.Context, x *exchange, why metrics.Outcome) {
	if why == metrics.RateLimited {
		x.tell(ctx, why, x.say().TooFast())
	} else {
		x.tell(ctx, why, x.say().Busy())
	}
}

func (x *exchange) tell(ctx context.Context, outcome metrics.Outcome, text string) {
	response := discord.Response{Kind: discord.Reply, Message: render.Private(text)}
	if x.Kind == discord.KindAutocomplete {
		response = discord.Response{Kind: discord.Choices}
	}
	_, _ = x.answer(ctx, outcome, response) // it logs a failure, and nothing else depends on it
}
