package recap

import (
	"context"
	"errors"
	"slices"
	"time"

	"memorybot/internal/discord"
	"memorybot/internal/scores"
)

// awayRetry is how often the bot looks for a champion who has left. That gets a
// 404, which Discord does not count as an invalid request. A refusal does count,
// and so waits for the next day.
const awayRetry = time.Hour

// Powerful reports whether a role would be a way up for whoever is given it.
func Powerful(role discord.Role) bool { return role.Permissions&discord.Moderation != 0 }

var errPowerful = errors.New("the role can manage or moderate the server")

func givingRole(r *Recap) bool { return r.Role != 0 && r.RoleProblem != Gone }

// nextRoleChange works towards one rule: the role is held by last week's
// champions, and by nobody else to whom the bot gave it.
func nextRoleChange(r *Recap, champions []scores.Person, now, midnight time.Time) task {
	var wanted []Holder
	if givingRole(r) {
		r.RoleProblem = Fine
		for _, champion := range champions {
			holder := Holder{User: champion.ID, Role: r.Role, Ungiven: true}
			wanted = append(wanted, holder)
			holderIn(r, holder)
		}
	}
	for i := range r.Holders {
		holder := &r.Holders[i]
		holder.Former = !slices.ContainsFunc(wanted, sameAs(*holder))
		holder.Settled = holder.Settled && !holder.Former
	}
	r.Holders = slices.DeleteFunc(r.Holders, func(h Holder) bool { return h.Former && h.Ungiven })
	for _, holder := range r.Holders {
		if holder.Former && holder.RetryAt <= now.Unix() {
			return takeBack{holder, midnight}
		}
	}
	for i := range r.Holders {
		if holder := &r.Holders[i]; !holder.Settled && holder.RetryAt <= now.Unix() {
			next := grant{*holder, now, midnight}
			holder.Ungiven = false
			return next
		}
	}
	return nil
}

// grant gives a champion the role.
type grant struct {
	Holder        // as they were before this try
	now, midnight time.Time
}

func (g grant) run(ctx context.Context, o Poster, guild discord.GuildID) error {
	roles, err := o.Client.Roles(ctx, guild)
	if err != nil {
		return err
	}
	switch role, found := roles.Find(g.Role); {
	case !found:
		return discord.ErrUnknownRole
	case Powerful(role):
		return errPowerful
	default:
		return o.Client.AddRole(ctx, guild, discord.UserID(g.User), role.ID)
	}
}

func (g grant) note(r *Recap, err error) bool {
	holder := holderIn(r, g.Holder)
	switch {
	case err == nil:
		*holder = Holder{User: g.User, Role: g.Role, Settled: true}
		return true
	case problemOf(err) == MemberAway: // whoever leaves loses their roles
		holder.Ungiven, holder.Problem, holder.RetryAt = true, MemberAway, g.now.Add(awayRetry).Unix()
		return true
	default:
		holder.Ungiven = g.Ungiven && (discord.NoEffect(err) || errors.Is(err, errPowerful))
		return noteRoleProblem(r, g.Role, err, g.midnight)
	}
}

// takeBack takes a role from someone who should no longer hold it.
type takeBack struct {
	Holder
	midnight time.Time
}

func (t takeBack) run(ctx context.Context, o Poster, guild discord.GuildID) error {
	return o.Client.RemoveRole(ctx, guild, discord.UserID(t.User), t.Role)
}

func (t takeBack) note(r *Recap, err error) bool {
	if err != nil && problemOf(err) != MemberAway {
		return noteRoleProblem(r, t.Role, err, t.midnight)
	}
	r.Holders = slices.DeleteFunc(r.Holders, sameAs(t.Holder))
	return true
}

// noteRoleProblem puts off every call about a role, since all would be refused alike.
func noteRoleProblem(r *Recap, role discord.RoleID, err error, retry time.Time) (final bool) {
	problem := problemOf(err)
	switch problem {
	case Fine:
		return false
	case Refused:
		problem = Forbidden
	case Gone:
		r.Holders = slices.DeleteFunc(r.Holders, func(h Holder) bool { return h.Role == role })
		if role == r.Role {
			r.RoleProblem = problem
		}
	default:
	}
	for i := range r.Holders {
		if holder := &r.Holders[i]; holder.Role == role && !holder.Settled {
			holder.Problem, holder.RetryAt = problem, retry.Unix()
		}
	}
	return true
}

// holderIn finds a holder in a recap, and adds them if they are not there.
func holderIn(r *Recap, h Holder) *Holder {
	i := slices.IndexFunc(r.Holders, sameAs(h))
	if i < 0 {
		i, r.Holders = len(r.Holders), append(r.Holders, h)
	}
	return &r.Holders[i]
}

func sameAs(h Holder) func(Holder) bool {
	return func(other Holder) bool { return other.User == h.User && other.Role == h.Role }
}
