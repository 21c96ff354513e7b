package faultsim

import (
	"slices"
	"strings"
	"time"

	"memorybot/internal/fakediscord"
	"memorybot/internal/test/rig/play"
)

// period is a stretch of time.
type period struct{ from, until time.Time }

// checkAnswered sees that nobody in a crowd was left without an answer.
func (r *record) checkAnswered(crowd []*attempt) {
	failed := slices.DeleteFunc(slices.Clone(crowd), func(a *attempt) bool { return !a.failed })
	if len(failed) > 0 {
		r.breach(CrowdAnswered, "%d of %d presses got no answer, such as {%v}", len(failed), len(crowd), failed[0])
	}
}

// checkUnchanged sees that the channel's last command, which Discord reported
// as failed, left the game as the answer before it showed it.
func (r *record) checkUnchanged() {
	last := len(r.attempts) - 1
	var before, after snapshot
	if last > 0 {
		before = r.attempts[last-1].snapshot
	}
	if len(r.current) > 0 {
		after = r.current[0]
	}
	if r.attempts[last].failed && (after.game != before.game || after.flips() != before.flips()) {
		r.breach(FailedIsVoid, "{%v} turned %v into %v", r.attempts[last], before, after)
	}
}

// checkHiddenBy sees that no message showed a miss at a given time.
func (r *record) checkHiddenBy(at time.Time) {
	for _, m := range r.messages {
		shown := slices.DeleteFunc(play.Versions(m), func(v fakediscord.Version) bool { return v.Shown.After(at) })
		if len(shown) == 0 || !m.Deleted.IsZero() && m.Deleted.Before(at) {
			continue
		}
		v := shown[len(shown)-1]
		if s := read(asOf(m, v)); len(s.cards(missed)) > 0 {
			r.breach(OutageHidesMiss, "%v still showed after %v", s, at.Sub(v.Shown).Round(time.Millisecond))
		}
	}
}

// checkNoTimeOut sees that nobody ran out of time in an outage, or before they
// had a second to move after it.
func (r *record) checkNoTimeOut(outage period) {
	for _, m := range r.messages {
		for _, v := range play.Versions(m) {
			if strings.Contains(v.Content, "ran out of time") && v.Shown.After(outage.from) && v.Shown.Before(outage.until.Add(time.Second)) {
				r.breach(OutageCostsNoTurn, "%v after the outage a board said %q", v.Shown.Sub(outage.until).Round(time.Millisecond), v.Content)
				return
			}
		}
	}
}
