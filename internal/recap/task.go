package recap

import (
	"cmp"
	"context"
	"errors"
	"strconv"
	"time"

	"memorybot/internal/discord"
	"memorybot/internal/i18n"
	"memorybot/internal/scores"
	"memorybot/internal/settings"
)

// A task is one thing to ask of Discord.
type task interface {
	run(ctx context.Context, o Poster, guild discord.GuildID) error
	// note stores what run returned, and reports false if it is worth another try.
	note(r *Recap, err error) (final bool)
}

// post is one try at a day's message.
type post struct {
	claim    Claim
	news     scores.Summary
	locale   i18n.Locale
	deadline time.Time // in real time; a process that was paused past it must not send
}

func localeOf(r *Recap, server settings.Server) i18n.Locale {
	return i18n.Locale(cmp.Or(server.Language, r.Locale))
}

func (p *post) run(ctx context.Context, o Poster, guild discord.GuildID) error {
	ctx, cancel := context.WithDeadline(ctx, p.deadline)
	defer cancel()
	nonce := strconv.FormatUint(uint64(guild), 36) + "-" + strconv.Itoa(int(p.claim.Dates.Day))
	channel, message := p.claim.Channel, Draw(o.Texts.For(p.locale), p.news)
	_, err := o.Client.Post(ctx, channel, message, nonce)
	if discord.Moderated(err) {
		message.Content = message.Nameless
		_, err = o.Client.Post(ctx, channel, message, nonce)
	}
	return err
}

func (p *post) note(r *Recap, err error) bool {
	if r.Claim.Since != p.claim.Since {
		return true // another process has settled it, or the recap was turned off
	}
	problem := problemOf(err)
	if discord.NoEffect(err) {
		r.Claim.Tries--
	}
	final := err == nil || problem != Fine
	if final && r.Channel == p.claim.Channel {
		r.PostProblem, r.PostRetry = problem, 0
		if err != nil && problem != Gone {
			r.PostRetry = p.claim.Dates.Day + 1
		}
	}
	switch {
	case err == nil:
		r.Done, r.Claim = r.Claim.Dates, Claim{}
	case r.Claim.Tries == 0:
		r.Claim = Claim{}
	case final: // an earlier try may have landed
		giveUpDay(r, p.claim.Dates.Day)
	}
	return final
}

// problemOf is Fine for a failure that may pass. That includes a refusal
// without one of Discord's codes: a firewall's 403 must not stop every server.
func problemOf(err error) Problem {
	switch failure, called := errors.AsType[*discord.Error](err); {
	case called && failure.Code == 0:
		return Fine
	case errors.Is(err, errPowerful):
		return RolePowerful
	case errors.Is(err, discord.ErrUnknownChannel), errors.Is(err, discord.ErrUnknownRole):
		return Gone
	case errors.Is(err, discord.ErrUnknownMember):
		return MemberAway
	case errors.Is(err, discord.ErrTwoFactor):
		return TwoFactor
	case errors.Is(err, discord.ErrThreadClosed):
		return ThreadLocked
	case errors.Is(err, discord.ErrForbidden):
		return Forbidden
	case discord.Rejected(err):
		return Refused
	default:
		return Fine
	}
}
