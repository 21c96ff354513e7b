package recap

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strconv"
	"time"

	"memorybot/internal/discord"
	"memorybot/internal/ui/i18n"
	"memorybot/storage"
)

// A task is one thing to ask of Discord.
type task interface {
	run(ctx context.Context, o *Options, guild discord.GuildID) error
	// note stores what run returned, and reports false if it is worth another try.
	note(r *storage.Recap, err error) (final bool)
}

// post is one try at a day's message.
type post struct {
	claim    storage.RecapClaim
	news     storage.Summary
	locale   i18n.Locale
	deadline time.Time // in real time; a process that was paused past it must not send
}

func localeOf(r *storage.Recap, settings storage.Settings) i18n.Locale {
	return i18n.Locale(cmp.Or(settings.Language, r.Locale))
}

func (p *post) run(ctx context.Context, o *Options, guild discord.GuildID) error {
	ctx, cancel := context.WithDeadline(ctx, p.deadline)
	defer cancel()
	nonce := strconv.FormatUint(uint64(guild), 36) + "-" + strconv.Itoa(int(p.claim.Dates.Day))
	_, err := o.Client.Post(ctx, discord.ChannelID(p.claim.Channel), o.Draw(p.locale, p.news), nonce)
	return err
}

func (p *post) note(r *storage.Recap, err error) bool {
	if r.Claim.Since != p.claim.Since {
		return true // another process has settled it, or the recap was turned off
	}
	problem := problemOf(err)
	if discord.NoEffect(err) {
		r.Claim.Tries--
	}
	final := err == nil || problem != storage.RecapFine
	if final && r.Channel == p.claim.Channel {
		r.PostProblem = problem
	}
	switch {
	case final && r.Claim.Tries > 0:
		r.Done, r.Claim = r.Claim.Dates, storage.RecapClaim{}
	case problem == storage.RecapRefused: // the day is lost, but its champions are not
		r.Done.Day, r.Claim = p.claim.Dates.Day, storage.RecapClaim{}
	case r.Claim.Tries == 0:
		r.Claim = storage.RecapClaim{}
	}
	return final
}

// grant gives a champion the role.
type grant struct {
	storage.RoleHolder
	firstTry bool
}

var errPowerful = errors.New("the role can manage or moderate the server")

// Powerful reports whether a role would be a way up for whoever is given it.
func Powerful(role discord.Role) bool { return role.Permissions&discord.Moderation != 0 }

func (g grant) run(ctx context.Context, o *Options, guild discord.GuildID) error {
	roles, err := o.Client.Roles(ctx, guild)
	if err != nil {
		return err
	}
	switch role, found := roles.Find(discord.RoleID(g.Role)); {
	case !found:
		return discord.ErrUnknownRole
	case Powerful(role):
		return errPowerful
	default:
		return o.Client.AddRole(ctx, guild, discord.UserID(g.User), role.ID)
	}
}

func (g grant) note(r *storage.Recap, err error) bool {
	if err == nil || errors.Is(err, discord.ErrUnknownMember) {
		holderIn(r, g.RoleHolder).Settled = true
		return true
	}
	if g.firstTry && (discord.NoEffect(err) || errors.Is(err, errPowerful)) {
		// They never had it from the bot, so it is not the bot's to take back.
		r.Holders = slices.DeleteFunc(r.Holders, sameAs(g.RoleHolder))
	}
	return noteRoleProblem(r, g.Role, err)
}

// takeBack takes a role from someone who should no longer hold it.
type takeBack storage.RoleHolder

func (t takeBack) run(ctx context.Context, o *Options, guild discord.GuildID) error {
	return o.Client.RemoveRole(ctx, guild, discord.UserID(t.User), discord.RoleID(t.Role))
}

func (t takeBack) note(r *storage.Recap, err error) bool {
	gone := err == nil || errors.Is(err, discord.ErrUnknownMember)
	if !gone && !noteRoleProblem(r, t.Role, err) {
		return false
	}
	// After a refusal the holder is kept for when the admin has mended it, unless the role is no longer in use.
	if gone || t.Role != r.Role {
		r.Holders = slices.DeleteFunc(r.Holders, sameAs(storage.RoleHolder(t)))
	}
	return true
}

func noteRoleProblem(r *storage.Recap, role storage.RoleID, err error) (final bool) {
	problem := problemOf(err)
	switch problem {
	case storage.RecapFine:
		return false
	case storage.RecapRefused:
		problem = storage.RecapForbidden
	case storage.RecapGone:
		r.Holders = slices.DeleteFunc(r.Holders, func(h storage.RoleHolder) bool { return h.Role == role })
	default:
	}
	if role == r.Role {
		r.RoleProblem = problem
	}
	return true
}

// problemOf is RecapFine for a failure that may pass. That includes a refusal
// without one of Discord's codes: a firewall's 403 must not stop every server.
func problemOf(err error) storage.RecapProblem {
	switch failure, called := errors.AsType[*discord.Error](err); {
	case called && failure.Code == 0:
		return storage.RecapFine
	case errors.Is(err, errPowerful):
		return storage.RecapRolePowerful
	case errors.Is(err, discord.ErrUnknownChannel), errors.Is(err, discord.ErrUnknownRole):
		return storage.RecapGone
	case errors.Is(err, discord.ErrForbidden), errors.Is(err, discord.ErrThreadClosed):
		return storage.RecapForbidden
	case discord.Rejected(err):
		return storage.RecapRefused
	default:
		return storage.RecapFine
	}
}
