// Package recap posts each server's daily recap, and moves its champions' role.
//
// Each call to Discord is noted in the store before it is made, and its result
// after. So any process can take over at any point.
package recap

import (
	"slices"
	"time"

	"memorybot/internal/calendar"
	"memorybot/internal/discord"
	"memorybot/internal/records"
	"memorybot/internal/scores"
	"memorybot/internal/settings"
)

// TurnOn chooses the channel and the role, and clears any problem. A recap that
// was off begins at the next midnight, with the champions who come after it.
func (r *Recap) TurnOn(chosen Recap, summary scores.Summary) {
	if r.Channel == 0 {
		r.Done = Dates{Day: summary.Yesterday.From + 1, Week: summary.LastWeek.From, Month: summary.LastMonth.From}
	}
	r.Channel, r.InThread, r.Role, r.Locale = chosen.Channel, chosen.InThread, chosen.Role, chosen.Locale
	r.PostProblem, r.RoleProblem = Fine, Fine
	for i := range r.Holders {
		r.Holders[i].Settled = false // the bot is not told when a member loses a role
	}
	r.retry()
}

// posting reports whether a recap is on, and still has its channel.
func posting(r *Recap) bool { return r.Channel != 0 && r.PostProblem != Gone }

// nextTask notes a server's next call to Discord. If there is none it returns
// nil, and puts the recap off until midnight, or an earlier retry.
//
// A task leaves Due as it is, so that the server keeps its place at the head of
// the line if the process dies.
func nextTask(r *Recap, server settings.Server, summary scores.Summary, now time.Time) task {
	if p := nextPost(r, server, summary, now); p != nil {
		return p
	}
	midnight := server.Midnight(server.Today(now) + 1)
	if change := nextRoleChange(r, summary.LastWeek.First, now, midnight); change != nil {
		return change
	}
	var due time.Time
	if posting(r) || givingRole(r) || len(r.Holders) > 0 {
		due = midnight
	}
	// Many refusals hold all calls back, so a server that may bring one goes behind the others.
	if r.PostRetry != 0 || slices.ContainsFunc(r.Holders, func(h Holder) bool { return h.RetryAt != 0 }) {
		due = midnight.Add(time.Millisecond)
	}
	for _, holder := range r.Holders {
		if retry := time.Unix(holder.RetryAt, 0); retry.After(now) && retry.Before(midnight) && retry.Before(due) {
			due = retry
		}
	}
	r.Due = records.InstantOf(due)
	return nil
}

func nextPost(r *Recap, server settings.Server, summary scores.Summary, now time.Time) *post {
	today, claim := server.Today(now), &r.Claim
	news, dates := newsOf(summary, r.Done)
	worthPosting := posting(r) && today >= r.PostRetry && news.Yesterday.Players+news.LastWeek.Players+news.LastMonth.Players+len(news.Events) > 0
	age := now.Sub(time.UnixMilli(claim.Since))
	if claim.Tries > 0 && (!worthPosting || claim.Dates.Day != today || claim.Channel != r.Channel || age.Abs() >= discord.NonceLifetime) {
		giveUpDay(r, claim.Dates.Day) // it cannot be repeated safely
		return nextPost(r, server, summary, now)
	}
	if r.Done.Day >= today || !worthPosting {
		return nil
	}
	if claim.Tries == 0 {
		*claim, age = Claim{Channel: r.Channel, Since: now.UnixMilli()}, 0
	}
	claim.Tries++
	claim.Dates = Dates{Day: today, Week: max(dates.Week, claim.Dates.Week), Month: max(dates.Month, claim.Dates.Month)}
	return &post{claim: *claim, news: news, locale: localeOf(r, server), deadline: time.Now().Add(discord.NonceLifetime - age.Abs())}
}

// giveUpDay ends the tries at a day's post. Its champions are named in the next,
// since twice is better than never.
func giveUpDay(r *Recap, day calendar.Day) { r.Done.Day, r.Claim = day, Claim{} }

// newsOf leaves out the champions who have been named, and returns the dates
// that a post of the rest would settle.
func newsOf(summary scores.Summary, done Dates) (scores.Summary, Dates) {
	keepIfNew := func(winners *scores.Winners, named *calendar.Day) {
		if winners.Players > 0 && winners.From > *named {
			*named = winners.From
		} else {
			*winners = scores.Winners{}
		}
	}
	keepIfNew(&summary.LastWeek, &done.Week)
	keepIfNew(&summary.LastMonth, &done.Month)
	return summary, done
}
