package bot

import (
	"context"
	"errors"

	"memorybot/internal/discord"
	"memorybot/internal/match"
	"memorybot/internal/msgsync"
	"memorybot/internal/ops/metrics"
	"memorybot/internal/ui/render"
	"memorybot/storage"
)

// delivery is a call to Discord.
type delivery struct {
	match.Call
	answers *exchange // for a Post or an Update
	ping    discord.UserID
	unsaved *match.Room // the copy that planned it, if the store does not know of it
}

func (d delivery) id() writeID { return writeID{d.Table, d.Ticket, d.unsaved != nil} }

func responseKind(action msgsync.Action) discord.ResponseKind {
	if action == msgsync.Post {
		return discord.Reply
	}
	return discord.Update
}

// deliver makes one call, and says what became of it.
func (b *Bot) deliver(ctx context.Context, room storage.RoomID, d delivery) msgsync.Report {
	report := msgsync.Report{Job: d.Job}
	message, err := b.draw(d)
	switch {
	case err != nil:
		report.Verdict = msgsync.Failed
		if d.answers != nil {
			b.decline(ctx, d.answers, err)
		} else {
			b.logFailure(err)
		}
	case d.answers != nil:
		response := discord.Response{Kind: responseKind(d.Action), Message: message, NeedID: d.Action == msgsync.Post}
		receipt, err := d.answers.answer(ctx, metrics.OK, response)
		report.Found, report.Verdict = receipt.Message, verdict(d.Job, err)
		if err == nil && !receipt.Confirmed {
			report.Verdict = msgsync.Handed
		}
	default:
		report.Found, err = b.tidy(ctx, discord.ChannelID(room.Channel), d.Job, message)
		report.Verdict, report.RetryAfter = verdict(d.Job, err), discord.RetryAfter(err)
		if err != nil {
			b.log.Debug("a cleanup call failed", "channel", room.Channel, "error", err)
		}
	}
	report.At = b.options.Now()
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
func (b *Bot) tidy(ctx context.Context, channel discord.ChannelID, job msgsync.Job, m discord.Message) (discord.MessageID, error) {
	switch byToken := job.Token != ""; {
	case job.Action == msgsync.Locate:
		return b.client.Original(ctx, job.Token)
	case job.Action == msgsync.Paint && byToken:
		return b.client.EditOriginal(ctx, job.Token, m)
	case job.Action == msgsync.Paint:
		return 0, b.client.EditMessage(ctx, channel, job.Message, m)
	case byToken:
		return 0, b.client.DeleteOriginal(ctx, job.Token)
	default:
		return 0, b.client.DeleteMessage(ctx, channel, job.Message)
	}
}

func verdict(job msgsync.Job, err error) msgsync.Verdict {
	switch {
	case err == nil:
		return msgsync.Landed
	case errors.Is(err, errPlaceholder):
		return msgsync.Unsure // the last attempt does not tell what the channel shows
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
	case errors.Is(err, errNoPlace), discord.NoEffect(err):
		return msgsync.Failed
	default:
		return msgsync.Unsure
	}
}
