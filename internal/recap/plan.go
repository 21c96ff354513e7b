// Package recap posts each server's daily recap, and moves its champions' role.
//
// Each call to Discord is noted in the store before it is made, and its result
// after. So any process can take over at any point.
package recap

import (
	"slices"
	"time"

	"memorybot/internal/discord"
	"memorybot/storage"
)

// TurnOn chooses the channel and the role, and clears any problem. A recap that
// was off begins at the next midnight, with the champions who come after it.
func TurnOn(r *storage.Recap, chosen storage.Recap, summary storage.Summary) {
	if r.Channel == 0 {
		r.Done = storage.RecapDates{Day: summary.Yesterday.From + 1, Week: summary.LastWeek.From, Month: summary.LastMonth.From}
	}
	r.Channel, r.Role, r.Locale = chosen.Channel, chosen.Role, chosen.Locale
	r.PostProblem, r.RoleProblem, r.Failures = storage.RecapFine, storage.RecapFine, 0
	r.Wake()
}

// Posting reports whether a recap is on, and has not stopped.
func Posting(r *storage.Recap) bool {
	return r.Channel != 0 && (r.PostProblem == storage.RecapFine || r.PostProblem == storage.RecapRefused)
}

// nextTask notes a server's next call to Discord. If there is none it returns
// nil, and puts the recap off until midnight.
//
// A task leaves Due as it is, so that the server keeps its place at the head of
// the line if the process dies.
func nextTask(r *storage.Recap, settings storage.Settings, summary storage.Summary, now time.Time) task {
	if p := nextPost(r, settings, summary, now); p != nil {
		return p
	}
	if change := nextRoleChange(r, summary.LastWeek.First); change != nil {
		return change
	}
	r.Due = time.Time{}
	if Posting(r) || r.Role != 0 && r.RoleProblem == storage.RecapFine || mayTakeBack(r) && len(r.Holders) > 0 {
		r.Due = settings.Midnight(settings.Today(now) + 1)
	}
	return nil
}

func nextPost(r *storage.Recap, settings storage.Settings, summary storage.Summary, now time.Time) *post {
	today, claim := settings.Today(now), &r.Claim
	news, dates := newsOf(summary, r.Done)
	worthPosting := Posting(r) && news.Yesterday.Players+news.LastWeek.Players+news.LastMonth.Players > 0
	age := now.Sub(time.UnixMilli(claim.Since))
	if claim.Tries > 0 && (!worthPosting || claim.Dates.Day != today || claim.Channel != r.Channel || age.Abs() >= discord.NonceLifetime) {
		// It cannot be repeated safely, so it counts as posted.
		r.Done, *claim = claim.Dates, storage.RecapClaim{}
		return nextPost(r, settings, summary, now)
	}
	if r.Done.Day >= today || !worthPosting {
		return nil
	}
	if claim.Tries == 0 {
		*claim, age = storage.RecapClaim{Channel: r.Channel, Since: now.UnixMilli()}, 0
	}
	claim.Tries++
	claim.Dates = storage.RecapDates{Day: today, Week: max(dates.Week, claim.Dates.Week), Month: max(dates.Month, claim.Dates.Month)}
	return &post{claim: *claim, news: news, locale: localeOf(r, settings), deadline: time.Now().Add(discord.NonceLifetime - age.Abs())}
}

// newsOf leaves out the champions who have been named, and returns the dates
// that a post of the rest would settle.
func newsOf(summary storage.Summary, done storage.RecapDates) (storage.Summary, storage.RecapDates) {
	keepIfNew := func(winners *storage.Winners, named *storage.Day) {
		if winners.Players > 0 && winners.From > *named {
			*named = winners.From
		} else {
			*winners = storage.Winners{}
		}
	}
	keepIfNew(&summary.LastWeek, &done.Week)
	keepIfNew(&summary.LastMonth, &done.Month)
	return summary, done
}

// nextRoleChange works towards one rule: the role is held by last week's
// champions, and by nobody else to whom the bot gave it.
func nextRoleChange(r *storage.Recap, champions []storage.Person) task {
	for i := range r.Holders {
		holder := &r.Holders[i]
		isChampion := slices.ContainsFunc(champions, func(p storage.Person) bool { return p.ID == holder.User })
		if mayTakeBack(r) && (holder.Role != r.Role || !isChampion) {
			holder.Settled = false
			return takeBack(*holder)
		}
	}
	if r.Role == 0 || r.RoleProblem != storage.RecapFine {
		return nil
	}
	for _, champion := range champions {
		wanted := storage.RoleHolder{User: champion.ID, Role: r.Role}
		firstTry := !slices.ContainsFunc(r.Holders, sameAs(wanted))
		if !holderIn(r, wanted).Settled {
			return grant{wanted, firstTry}
		}
	}
	return nil
}

// mayTakeBack is true even of a role that has become too powerful to give.
func mayTakeBack(r *storage.Recap) bool { return r.RoleProblem != storage.RecapForbidden }

// holderIn finds a holder in a recap, and adds them if they are not there.
func holderIn(r *storage.Recap, h storage.RoleHolder) *storage.RoleHolder {
	i := slices.IndexFunc(r.Holders, sameAs(h))
	if i < 0 {
		i, r.Holders = len(r.Holders), append(r.Holders, h)
	}
	return &r.Holders[i]
}

func sameAs(h storage.RoleHolder) func(storage.RoleHolder) bool {
	return func(other storage.RoleHolder) bool { return other.User == h.User && other.Role == h.Role }
}
