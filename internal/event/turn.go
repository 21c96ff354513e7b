package event

import (
	"cmp"
	"errors"
	"time"

	"memorybot/internal/discord"
	"memorybot/internal/i18n"
	"memorybot/internal/match"
	"memorybot/internal/race"
	"memorybot/internal/records"
	"memorybot/internal/settings"
)

// turn is one transaction's worth of change to an event.
type turn struct {
	*Event
	w      records.Writer
	room   match.RoomID
	now    time.Time
	server settings.Server
	line   line
}

func (t *turn) amend(change func(*match.Step) error) error {
	return match.Amend(t.w, t.room, t.now, change)
}

func (t *turn) progress() (race.Progress, error) {
	if !t.Running() {
		return race.Progress{}, nil
	}
	rooms, err := match.Peek(t.w, t.room)
	if err != nil {
		return race.Progress{}, err
	}
	return race.ProgressOf(rooms[0], t.latestRound()), nil
}

// planned is when the next round is to be posted.
func (t *turn) planned() time.Time {
	if t.Tonight.Round != 0 {
		return t.Tonight.Break.Time()
	}
	return t.Starts.On(t.Day, t.server.Zone())
}

// ends returns when a round that is posted now would end, and whether that leaves time to play.
// It gets its full time, unless it was missed or would run into the next start.
func (t *turn) ends() (ends time.Time, open bool) {
	ends = t.now.Add(t.Length)
	failedTooLong := t.Tonight.Failing != 0 && t.now.Sub(t.Tonight.Failing.Time()) > missedAfter
	late := max(t.line.movingSince(t.now).Sub(t.planned()), t.Rezoned.Time().Sub(t.planned()))
	if failedTooLong || late > missedAfter {
		ends = t.planned().Add(t.Length)
	}
	ends = match.Soonest(time.Time{}, ends, t.Starts.On(t.Starts.After(t.Day), t.server.Zone()))
	return ends, ends.Sub(t.now) >= race.MinLength
}

// advance does whatever time has made due, and reports whether a round is to be
// posted. Due then stays as it is, so that the event keeps its place in the line.
func (t *turn) advance() (post bool, err error) {
	for err == nil {
		var round race.Progress
		if round, err = t.progress(); err != nil {
			break
		}
		claimed := t.Tonight.Claim
		if round.Over && claimed.Tries == 0 {
			t.Tonight.Break = records.InstantOf(round.Ends.Add(race.Break))
		}
		switch _, open := t.ends(); {
		case claimed.Tries > 0 && !round.Seen && !round.Over && t.now.Sub(claimed.Since.Time()).Abs() < discord.NonceLifetime:
			return true, nil
		case claimed.Tries > 0: // to repeat it now might post it twice
			t.made()
		case t.Day == 0 || t.Paused():
			t.Due = 0
			return false, nil
		case t.Running() && !round.Over && !t.now.Before(round.Counted): // its room is behind, as after a restart
			err = t.amend(func(s *match.Step) error { return race.Count(s, t.Tonight.Round) })
		case t.Running() && !round.Over:
			t.Due = records.InstantOf(round.Counted)
			return false, nil
		case round.Last:
			t.finish(round.Played)
		case t.planned().After(t.now):
			t.Due = records.InstantOf(t.planned())
			return false, nil
		case !open:
			err = t.giveUp(Missed)
		case !t.server.Allows(t.Channel, t.Parent):
			err = t.giveUp(Barred)
		default:
			return true, nil
		}
	}
	return false, err
}

func (t *turn) made() { t.Tonight, t.Problem = tonight{Round: t.Tonight.Claim.Round}, Fine }

// finish moves on to the next start.
func (t *turn) finish(played bool) {
	if t.Unplayed++; played {
		t.Unplayed = 0
	}
	t.Day, t.Tonight = t.Starts.After(t.Day), tonight{}
}

// giveUp ends the evening, since its next round cannot be posted.
func (t *turn) giveUp(problem Problem) error {
	last, unplayed := t.Tonight.Round, t.Unplayed
	t.Problem = problem
	t.finish(last != 0)
	if last != 0 {
		return t.amend(func(s *match.Step) error { race.Conclude(s, last); return nil })
	} else if problem == Missed { // which says nothing of the players
		t.Unplayed = unplayed
	}
	return nil
}

// post is one try at a round's message.
type post struct {
	claim
	snapshot match.Snapshot
	first    bool      // of its evening
	deadline time.Time // in real time; a process that was paused past it must not send
}

// openAndClaim opens the next round, unless an earlier try has, and claims its post. It returns nil if there is none to make.
func (t *turn) openAndClaim(plan match.Plan, seeds match.Seeds) (p *post, err error) {
	claimed, first := &t.Tonight.Claim, t.Tonight.Round == 0
	ends, _ := t.ends()
	err = t.amend(func(s *match.Step) error {
		if claimed.Tries == 0 {
			opened, err := race.Open(s, race.Opening{
				Evening: race.Evening{Name: t.Name, Rounds: t.Rounds, Role: t.Role}, Plan: plan, Seeds: seeds,
				After: t.Tonight.Round, Locale: cmp.Or(i18n.Locale(t.server.Language), t.Locale), Ends: ends,
			})
			if err != nil || !opened {
				return err
			}
			claimed.Round, claimed.Since = seeds.Match, records.InstantOf(t.now)
		}
		race.Extend(s, claimed.Round, ends)
		if m := s.Match(claimed.Round); m != nil {
			claimed.Tries++
			p = &post{claim: *claimed, snapshot: m.Snapshot(), first: first, deadline: time.Now().Add(discord.NonceLifetime - t.now.Sub(claimed.Since.Time()).Abs())}
		}
		return nil
	})
	return p, err
}

// note stores what became of a post, and reports false if it is worth another try.
func (t *turn) note(p *post, id discord.MessageID, failure error) (final bool, err error) {
	claimed, problem := &t.Tonight.Claim, problemOf(failure)
	if claimed.Round != p.Round {
		return true, nil // another process has settled it
	} else if discord.NoEffect(failure) {
		claimed.Tries--
	}
	ends, _ := t.ends()
	switch {
	case failure == nil:
		t.made()
		err = t.amend(func(s *match.Step) error {
			race.Posted(s, p.Round, id)
			race.Extend(s, p.Round, ends)
			return nil
		})
	case claimed.Tries == 0:
		*claimed = claim{}
		if err = t.amend(func(s *match.Step) error { return race.Withdraw(s, p.Round, t.Tonight.Round) }); err == nil && problem != Fine {
			err = t.giveUp(problem)
		}
	case problem != Fine: // an earlier try may have landed
		t.made()
		t.Problem = problem
	}
	if failure != nil && problem == Fine {
		t.Tonight.Failing = cmp.Or(t.Tonight.Failing, records.InstantOf(t.now))
		return false, err
	}
	return true, cmp.Or(err, t.line.moved(t.w, t.now))
}

// problemOf is Fine for a failure that may pass.
func problemOf(err error) Problem {
	switch {
	case !discord.Final(err):
		return Fine
	case errors.Is(err, discord.ErrUnknownChannel):
		return ChannelGone
	case errors.Is(err, discord.ErrThreadClosed):
		return ThreadLocked
	case errors.Is(err, discord.ErrForbidden):
		return Forbidden
	default:
		return Refused
	}
}
