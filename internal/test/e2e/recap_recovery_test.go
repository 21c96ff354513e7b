package e2e

import (
	"net/http"
	"testing"
	"time"

	"memorybot/bot"
	"memorybot/internal/fakediscord"
	"memorybot/internal/recap"
	"memorybot/internal/records"
	"memorybot/internal/records/kv"
)

// refuse fails every call on a route with one of Discord's codes.
func (c *club) refuse(route fakediscord.Route, status, code int) {
	c.onCalls(route, func(int32) fakediscord.Fault { return fakediscord.Fault{Status: status, Code: code} })
}

func TestChampionsWhosePostHadAnUnknownFateAreNamedInTheNext(t *testing.T) {
	t.Parallel()
	for name, second := range map[string]fakediscord.Fault{
		"Discord stays down": {Status: http.StatusServiceUnavailable},
		"and then a refusal": {Status: http.StatusBadRequest, Code: 200000},
	} {
		t.Run(name, func(t *testing.T) {
			c := newClub(t)
			c.goTo("05-31 12:00") // a Sunday
			c.giveDaily(c.ann, 0)
			c.onCalls(fakediscord.PostInChannel, func(n int32) fakediscord.Fault {
				if n == 1 {
					return fakediscord.Fault{Status: http.StatusServiceUnavailable}
				}
				c.Clock.Advance(time.Minute)
				return second
			})
			c.goTo("06-01 00:00")
			c.Intercept(nil)
			c.goTo("06-02 00:00")
			c.wantRecaps(1, "Last week's champion", "Ann", "Last month's champion", "Ann")
			c.goTo("06-03 00:00")
			c.wantRecaps(1)
		})
	}
}

func TestARecapResumesByItself(t *testing.T) {
	t.Parallel()
	for reason, block := range map[string]func(*club){
		"I need View Channel":  func(c *club) { c.refuse(fakediscord.PostInChannel, http.StatusForbidden, 50013) },
		"the thread is locked": func(c *club) { c.refuse(fakediscord.PostInChannel, http.StatusForbidden, 160005) },
	} {
		t.Run(reason, func(t *testing.T) {
			c := newClub(t)
			c.giveDaily(c.ann, 0)
			block(c)
			c.goTo("03-30 00:00")
			c.says(c.settings(), reason, "each day")
			c.Intercept(nil)
			c.goTo("03-31 00:00")
			c.wantRecaps(1, "Last week's champion", "Ann")
			c.omits(c.settings(), "⚠️", "each day")
		})
	}
}

func TestTheRecapNeedsAnInvitationToAPrivateThread(t *testing.T) {
	c := newClub(t)
	thread := c.here.NewPrivateThread("secret")
	c.here = thread
	turnOn := func() *fakediscord.Interaction {
		return c.owner.Type(thread, "/memory-admin recap channel:"+thread.Mention())
	}
	const inThreads = fakediscord.ViewChannel | fakediscord.SendMessages | fakediscord.SendInThreads
	thread.SetBotPermissions(inThreads | fakediscord.ManageThreads)
	c.privately(turnOn(), "The recap is on")
	thread.SetBotPermissions(inThreads)
	c.refused(turnOn(), "private thread", "Mention me", "Nothing has changed")
	thread.SetBotInvited(true)
	c.privately(turnOn(), "The recap is on")

	thread.SetBotInvited(false)
	c.giveDaily(c.ann, 0)
	c.goTo("03-30 00:00")
	c.says(c.settings(), "Send Messages in Threads", "invitation")
	thread.SetBotInvited(true)
	c.goTo("03-31 00:00")
	c.wantRecaps(1, "Ann")
}

func TestAChampionWhoHasLeftGetsTheRoleOnReturning(t *testing.T) {
	c := newClub(t)
	c.giveDaily(c.ann, 0)
	c.ann.Leave(c.Guild)
	c.goTo("03-30 00:00")
	c.says(c.settings(), c.ann.Mention()+" has left")
	c.wantCalls(0, func() { c.goTo("03-30 00:50") })
	c.wantCalls(2, func() { c.goTo("03-30 01:10") })
	c.ann.Join(c.Guild)
	c.goTo("03-30 02:20")
	c.wantHolders(c.ann)
	c.omits(c.settings(), "⚠️")
	c.wantCalls(0, func() { c.goTo("03-30 05:00") })

	c.ann.Leave(c.Guild)
	c.ann.Join(c.Guild)
	c.turnOn()
	c.wantHolders(c.ann)
}

func TestARoleThatWasNeverGivenIsNotTakenBack(t *testing.T) {
	c := newClub(t)
	c.giveDaily(c.ann, 0)
	c.letBotGiveRoles(false)
	c.goTo("03-30 00:00")
	c.ann.SetRole(c.role, true)
	c.letBotGiveRoles(true)
	c.goTo("04-06 00:00")
	c.wantHolders(c.ann)
	c.omits(c.settings(), "⚠️")
}

func TestARoleThatCannotBeGivenSaysWhyAndIsTriedOnceADay(t *testing.T) {
	t.Parallel()
	edit := func(change func(*fakediscord.RoleOptions)) func(*club) { return func(c *club) { c.role.Edit(change) } }
	for reason, test := range map[string]struct {
		spoil func(*club)
		calls int
	}{
		"I need Manage Roles":        {func(c *club) { c.letBotGiveRoles(false) }, 2},
		"a role above it":            {edit(func(o *fakediscord.RoleOptions) { o.Position = 20 }), 2},
		"can now manage or moderate": {edit(func(o *fakediscord.RoleOptions) { o.Permissions = fakediscord.ManageMessages }), 1},
		"requires 2FA":               {func(c *club) { c.refuse(fakediscord.AddRole, http.StatusForbidden, 60003) }, 2},
	} {
		t.Run(reason, func(t *testing.T) {
			c := newClub(t)
			c.goTo("04-05 12:00")
			c.giveDaily(c.ann, 0)
			c.giveDaily(c.bob, 0)
			test.spoil(c)
			c.goTo("04-06 00:00")
			c.wantRecaps(1, "Last week's champions")
			c.wantHolders()
			c.saysInOrder(c.settings(), c.role.Mention(), reason, "each day")
			c.omits(c.settings(), "could not take")
			c.wantCalls(0, func() { c.goTo("04-06 23:00") })
			c.wantCalls(test.calls, func() { c.goTo("04-07 00:00") })

			c.Intercept(nil)
			c.letBotGiveRoles(true)
			c.role.Edit(func(o *fakediscord.RoleOptions) { o.Position, o.Permissions = 5, 0 })
			c.goTo("04-08 00:00")
			c.wantHolders(c.ann, c.bob)
			c.omits(c.settings(), "⚠️")
		})
	}
}

func TestADeletedRoleIsNotTriedAgain(t *testing.T) {
	c := newClub(t)
	c.giveDaily(c.ann, 0)
	c.role.Delete()
	c.goTo("03-30 00:00")
	c.saysInOrder(c.settings(), c.role.Mention(), "the role was deleted", "Mend that")
	c.giveDaily(c.bob, 0)
	c.wantCalls(1, func() { c.goTo("04-06 00:00") })
	c.wantRecaps(2, "Last week's champion", "Bob")
}

func TestARoleThatCannotBeTakenBackIsTriedUntilItCan(t *testing.T) {
	t.Parallel()
	for name, end := range map[string]func(*club){
		"the week ends":       func(*club) {},
		"the recap is off":    func(c *club) { c.ask(c.owner, "/memory-admin recap off:true") },
		"the role is dropped": func(c *club) { c.ask(c.owner, "/memory-admin recap channel:"+c.here.Mention()) },
	} {
		t.Run(name, func(t *testing.T) {
			c := newClub(t)
			c.crownAnn()
			c.letBotGiveRoles(false)
			end(c)
			c.goTo("04-06 00:00")
			c.wantHolders(c.ann)
			c.says(c.settings(), "take "+c.role.Mention()+" back from "+c.ann.Mention(), "Manage Roles", "each day")
			c.wantCalls(1, func() { c.goTo("04-07 00:00") })
			c.letBotGiveRoles(true)
			c.goTo("04-08 00:00")
			c.wantHolders()
			c.omits(c.settings(), "⚠️")
		})
	}
}

func TestAnOldRoleThatIsOutOfReachDoesNotHoldUpTheNewOne(t *testing.T) {
	c := newClub(t)
	c.crownAnn()
	first := c.role
	first.Edit(func(o *fakediscord.RoleOptions) { o.Position = 20 })
	c.role = c.Guild.NewRole(fakediscord.RoleOptions{Name: "Star", Position: 4})
	c.turnOn()
	c.wantHolders(c.ann)
	c.says(c.settings(), "take "+first.Mention()+" back")
}

func TestADeletionGetsOneMoreTryAtTheRoleAndLeavesNoID(t *testing.T) {
	t.Parallel()
	for name, mended := range map[string]bool{"mended": true, "still refused": false} {
		t.Run(name, func(t *testing.T) {
			c := newClub(t)
			c.crownAnn()
			c.letBotGiveRoles(false)
			c.goTo("04-06 00:00")
			c.letBotGiveRoles(mended)
			c.must(bot.ForgetUser(c.Context(), c.Bot.Store, uint64(c.ann.ID)))
			c.awaitRecapsServed()
			if stored, holds := c.stores(c.ann.ID), c.ann.HasRole(c.role); stored || holds == mended {
				t.Errorf("Ann's id is stored: %v, and she has the role: %v", stored, holds)
			}
		})
	}
}

func TestARecapThatAnEarlierReleaseStoppedResumes(t *testing.T) {
	c := newClub(t)
	c.giveDaily(c.ann, 0)
	c.changeRecap(func(r *recap.Recap) {
		r.PostProblem, r.RoleProblem, r.Due = recap.Forbidden, recap.Forbidden, records.FirstInLine // as the upgrade leaves it
	})
	c.goTo("03-30 12:00")
	c.wantHolders(c.ann)
	c.wantRecaps(1, "Ann")
	c.omits(c.settings(), "⚠️")
}

func TestARecapIsPostedThoughAChampionsNameIsBlocked(t *testing.T) {
	c := newClub(t)
	c.goTo("05-31 12:00")
	c.giveDaily(c.ann, 0)
	c.refuseCalls("Ann", http.StatusBadRequest, moderated)
	c.goTo("06-01 00:00")
	c.wantRecaps(1, "Last week's champion", c.ann.Mention())
}

func TestADamagedRecapSaysSoAndKeepsNoDeletedChampion(t *testing.T) {
	c := newClub(t)
	c.crownAnn()
	c.write(func(w records.Writer) error {
		key := recap.Records.Raw(records.Key{Guild: c.guild()})
		w.Put(key, kv.Seal([]byte("another key"), nil))
		return nil
	})
	c.deleteData(c.ann)
	c.says(c.settings(), "damaged")
}
