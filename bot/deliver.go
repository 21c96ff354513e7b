package bot

import (
	"context"
	"errors"
	"time"

	"memorybot/internal/discord"
	"memorybot/internal/metrics"
	"memorybot/internal/mirror"
	"memorybot/internal/render"
	"memorybot/internal/table"
	"memorybot/storage"
)

// delivery is a call to Discord that the store already knows of.
type delivery struct {
	table.Call
	answers *exchange // for a Post or an Update
	ping    discord.UserID
}

func responseKind(action mirror.Action) discord.ResponseKind {
	if action == mirror.Post {
		return discord.Reply
	}
	return discord.Update
}

// deliver makes one call, and says what became of it.
func (b *Bot) deliver(ctx context.Context, room storage.RoomID, d delivery) mirror.Report {
	report := mirror.Report{Job: d.Job}
	message, err := b.draw(d)
	switch {
	case err != nil:
		report.Verdict = mirror.Failed
		if d.answers != nil {
			b.decline(ctx, d.answers, err)
		} else {
			b.logFailure(err)
		}
	case d.answers != nil:
		response := discord.Response{Kind: responseKind(d.Action), Message: message, NeedID: d.Action == mirror.Post}
		receipt, err := d.answers.answer(ctx, metrics.OK, response)
		report.Found, report.Verdict = receipt.Message, verdict(d.Job, err)
		if err == nil && !receipt.Confirmed {
			report.Verdict = mirror.Handed
		}
	default:
		report.Found, err = b.tidy(ctx, discord.ChannelID(room.Channel), d.Job, message)
		report.Verdict, report.RetryAfter = verdict(d.Job, err), discord.RetryAfter(err)
		if err != nil {
			b.log.Debug("a cleanup call failed", "channel", room.Channel, "error", err)
		}
	}
	report.At = time.Now()
	return report
}

func (b *Bot) draw(d delivery) (message discord.Message, err error) {
	if !d.Action.Shows() {
		return message, nil
	}
	err = safely(func() error {
		message = render.Table(b.texts.For(d.Scene.Locale), &d.Scene)
		message.Ping = d.ping
		return nil
	})
	return message, err
}

// tidy makes one of the bot's own calls: by a token if the job has one, and else by the channel.
func (b *Bot) tidy(ctx context.Context, channel discord.ChannelID, job mirror.Job, m discord.Message) (discord.MessageID, error) {
	switch byToken := job.Token != ""; {
	case job.Action == mirror.Locate:
		return b.client.Original(ctx, job.Token)
	case job.Action == mirror.Paint && byToken:
		return b.client.EditOriginal(ctx, job.Token, m)
	case job.Action == mirror.Paint:
		return 0, b.client.EditMessage(ctx, channel, job.Message, m)
	case byToken:
		return 0, b.client.DeleteOriginal(ctx, job.Token)
	default:
		return 0, b.client.DeleteMessage(ctx, channel, job.Message)
	}
}

func verdict(job mirror.Job, err error) mirror.Verdict {
	switch {
	case err == nil:
		return mirror.Landed
	case errors.Is(err, discord.ErrUnknownMessage):
		return mirror.Gone
	case errors.Is(err, discord.ErrUnknownWebhook), errors.Is(err, discord.ErrTokenExpired):
		return mirror.Disowned
	case job.Action == mirror.Paint && (errors.Is(err, discord.ErrThreadClosed) || errors.Is(err, discord.ErrForbidden) && job.Token != ""):
		return mirror.ReadOnly
	case errors.Is(err, discord.ErrForbidden):
		return mirror.Forbidden
	case errors.Is(err, discord.ErrAlreadyAnswered):
		return mirror.Unsure // most likely by an earlier attempt of ours
	case errors.Is(err, errNoPlace), discord.NoEffect(err):
		return mirror.Failed
	default:
		return mirror.Unsure
	}
}
