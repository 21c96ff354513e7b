package storage

import (
	"testing"
	"time"

	"memorybot/internal/records/kv"
)

func (f fixture) setRecap(guild GuildID, recap Recap) {
	f.t.Helper()
	f.ok(f.UpdateRecap(f.t.Context(), guild, noon, func(r *Recap, _ Settings, _ Summary) { *r = recap }))
}

func (f fixture) dueRecaps(by time.Time, limit int) []GuildID {
	f.t.Helper()
	guilds, err := f.DueRecaps(f.t.Context(), by, limit)
	f.ok(err)
	return guilds
}

func TestRecapsAreListedInTurnAndARoleComesFirst(t *testing.T) {
	onBothBackends(t, func(t *testing.T, f fixture) {
		f.setRecap(home, Recap{Channel: 1, Due: noon.Add(-time.Hour)})
		f.setRecap(home, Recap{Channel: 1, Due: noon})
		f.setRecap(away, Recap{Channel: 2, Due: noon.Add(time.Hour)})
		expect(t, "early", f.dueRecaps(noon.Add(-1), 5), nil)
		expect(t, "at noon", f.dueRecaps(noon, 5), []GuildID{home})
		expect(t, "the first", f.dueRecaps(noon.Add(time.Hour), 1), []GuildID{home})
		f.ok(f.ResetPlayer(t.Context(), away, ann.ID))
		expect(t, "after a deletion", f.dueRecaps(noon, 5), []GuildID{away, home})
	})
}

func TestADamagedOrNewerRecapHoldsUpNothing(t *testing.T) {
	onBothBackends(t, func(t *testing.T, f fixture) {
		f.score(away, ann, 1, noon)
		for _, guild := range []GuildID{home, away} {
			f.setRecap(guild, Recap{Channel: 1, Due: noon})
		}
		f.spoil(recapKey(home))
		expect(t, "due", f.dueRecaps(noon, 5), []GuildID{away})
		expect(t, "due, with the damaged one out of the line", f.dueRecaps(noon, 1), []GuildID{away})
		recap, err := f.Recap(t.Context(), home)
		f.ok(err)
		expect(t, "the damaged one", recap, Recap{PostProblem: RecapDamaged})

		later := kv.SealAs(kv.Format+1, recapKey(away), []byte("later"))
		f.overwrite(recapKey(away), later)
		f.ok(f.PurgeUser(t.Context(), ann.ID))
		expectFailure(t, f.PurgeGuild(t.Context(), away), ErrNewer, "recap")
		expect(t, "the newer one", f.value(recapKey(away)), later)
	})
}

func TestOneProcessAtATimeHasTheRecapsLease(t *testing.T) {
	onBothBackends(t, func(t *testing.T, f fixture) {
		const term = 3 * time.Second
		for _, step := range []struct {
			what        string
			owner       uint64
			after, term time.Duration
			held        bool
		}{
			{"free", 1, 0, term, true},
			{"taken", 2, time.Second, term, false},
			{"another's to give up", 2, time.Second, 0, false},
			{"renewed", 1, 2 * time.Second, term, true},
			{"still taken", 2, 4 * time.Second, term, false},
			{"run out", 2, 5 * time.Second, term, true},
			{"the clock is put back", 1, -time.Hour, term, true},
			{"given up", 1, -time.Hour, 0, true},
			{"free again", 2, -time.Hour, term, true},
		} {
			held, err := f.LeaseRecaps(t.Context(), step.owner, noon.Add(step.after), step.term)
			f.ok(err)
			expect(t, step.what, held, step.held)
		}
	})
}
