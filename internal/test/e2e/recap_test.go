package e2e

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"memorybot/bot"
	"memorybot/game"
	"memorybot/internal/discord"
	"memorybot/internal/fakediscord"
	"memorybot/internal/i18n"
	"memorybot/internal/recap"
	"memorybot/internal/records"
	"memorybot/internal/scores"
	"memorybot/internal/settings"
	"memorybot/internal/test/pgtest"
	"memorybot/internal/test/rig"
)

// club is a party whose server has a recap and a champion's role. It begins at
// noon on Saturday 28 March 2099, the day before Europe's clocks go forward.
type club struct {
	*party
	owner *fakediscord.User
	role  *fakediscord.Role
}

func newClub(t *testing.T) *club { return clubOf(newParty(t, rig.Options{})) }

func clubOf(p *party) *club {
	c := &club{p, p.NewUser(fakediscord.Profile{Name: "Owner", Permissions: fakediscord.Administrator}), nil}
	c.role = p.here.Guild.NewRole(fakediscord.RoleOptions{Name: "Champion", Position: 5})
	c.letBotGiveRoles(true)
	p.here.SetBotAccess(true)
	c.goTo("03-28 12:00")
	c.turnOn()
	return c
}

func (c *club) letBotGiveRoles(allowed bool) {
	c.here.Guild.BotRole.Edit(func(o *fakediscord.RoleOptions) {
		if o.Permissions = 0; allowed {
			o.Permissions = fakediscord.ManageRoles
		}
	})
}

func (c *club) turnOn() {
	c.t.Helper()
	c.says(c.ask(c.owner, "/memory-admin recap channel:"+c.here.Mention()+" role:"+c.role.Mention()), "The recap is on")
	c.awaitRecapsServed()
}

// goTo is jumpTo, and waits until the bot has done what that makes due.
func (c *club) goTo(when string) {
	c.t.Helper()
	c.jumpTo(when)
	c.awaitRecapsServed()
}

func (p *party) awaitRecapsServed() {
	p.t.Helper()
	p.Poll("no recap is due, or about to be tried again", func() bool {
		due, err := recap.Records.Overdue(p.Context(), p.db(), p.Clock.Now().Add(10*time.Second), 1)
		return err == nil && len(due) == 0
	})
}

func (c *club) changeRecap(change func(*recap.Recap)) {
	c.t.Helper()
	c.must(recap.Update(c.Context(), c.db(), c.guild(), c.Clock.Now(), func(r *recap.Recap, _ settings.Server, _ scores.Summary) { change(r) }))
}

// wantRecaps checks how many the channel has had, and that the last holds the texts in order.
func (c *club) wantRecaps(count int, texts ...string) (last fakediscord.Message) {
	c.t.Helper()
	posts := slices.DeleteFunc(c.here.History(), func(m fakediscord.Message) bool { return m.User != nil })
	if len(posts) > 0 {
		last = posts[len(posts)-1]
	}
	if len(posts) != count {
		c.t.Fatalf("%d recaps, want %d; the last:\n%s", len(posts), count, last.Content)
	}
	c.saysInOrder(last, texts...)
	return last
}

func (c *club) wantHolders(want ...*fakediscord.User) {
	c.t.Helper()
	c.awaitRecapsServed()
	for _, u := range append([]*fakediscord.User{c.ann, c.bob, c.cat}, want...) {
		if got := u.HasRole(c.role); got != slices.Contains(want, u) {
			c.t.Fatalf("%s has the role: %v", u.Profile().Name, got)
		}
	}
}

// crownAnn makes Ann the champion, ahead of Bob, and ends on Monday.
func (c *club) crownAnn() {
	c.t.Helper()
	c.giveDaily(c.ann, 0)
	c.giveDaily(c.bob, 2)
	c.goTo("03-30 12:00")
	c.wantHolders(c.ann)
}

func (c *club) recapCalls() int {
	calls := c.Stats().Calls
	return calls[fakediscord.PostInChannel] + calls[fakediscord.ListRoles] + calls[fakediscord.AddRole] + calls[fakediscord.RemoveRole]
}

// wantCalls checks how many calls the recap makes during a step.
func (c *club) wantCalls(want int, step func()) {
	c.t.Helper()
	before := c.recapCalls()
	step()
	if got := c.recapCalls() - before; got != want {
		c.t.Errorf("%d calls, want %d", got, want)
	}
}

func (c *club) settings() fakediscord.Message { return c.ask(c.owner, "/memory-admin settings") }

func TestTheRecapFollowsDaysWeeksAndMonths(t *testing.T) {
	t.Parallel()
	onBothStores(t, rig.Options{}, func(p *party) {
		c := clubOf(p)
		c.giveDaily(c.bob, 3)
		c.giveDaily(c.ann, 1)
		c.goTo("03-28 23:59")
		c.wantRecaps(0)
		c.goTo("03-29 00:00")
		c.omits(c.wantRecaps(1, "👑 Ann\n", "+1", "2 players", "Server streak: 1 day"), "Bob", "🏆")
		c.wantHolders()

		c.giveDaily(c.bob, 0)
		c.goTo("03-30 00:00")
		post := c.wantRecaps(2, "👑 Bob\n", "1 player", "2 days", "Last week's champion", "🏆 Bob · 17 points")
		c.wantHolders(c.bob)
		c.wantPinged()
		if !post.Silent {
			p.t.Error("the recap sends a push notification at midnight")
		}
		c.privately(c.cat.Press(post, "Play today's board"), "Memory daily #", "```")
		c.wantRecaps(2, post.Content)

		c.wantCalls(0, func() { c.goTo("03-31 00:00") }) // after a day without players
		c.goTo("04-01 00:00")
		c.omits(c.wantRecaps(3, "Last month's champion", "Bob · 17 points"), "👑", "week")

		c.giveDaily(c.cat, 0)
		c.giveDaily(c.ann, 0)
		c.goTo("04-08 09:00")
		c.omits(c.wantRecaps(4, "Last week's champions", "Cat, Ann · 10 points"), "👑", "month")
		c.wantHolders(c.cat, c.ann)
		c.goTo("04-13 00:00")
		c.wantRecaps(4)
		c.wantHolders()
	})
}

func TestAfterDowntimeOnlyTheLatestRecapIsPosted(t *testing.T) {
	c := newClub(t)
	c.giveDaily(c.ann, 0)
	c.Bot.Stop()
	c.jumpTo("04-01 15:00")
	c.Restart()
	c.wantHolders(c.ann)
	c.omits(c.wantRecaps(1, "Last week's champion", "Ann", "Last month's champion", "Ann"), "👑")
	c.Restart()
	c.turnOn()
	c.ask(c.owner, "/memory-admin recap off:true")
	c.wantHolders()
	c.turnOn()
	c.wantHolders(c.ann)
	c.goTo("04-02 00:00")
	c.wantRecaps(1)
}

func TestTheRecapKeepsMidnightAcrossAClockChangeAndAChangeOfZone(t *testing.T) {
	c := newClub(t)
	setZone := func(zone string) {
		c.ask(c.owner, "/memory-admin settings timezone:"+zone)
		c.awaitRecapsServed()
	}
	dueAt := func(before, midnight string, count int) {
		t.Helper()
		c.giveDaily(c.ann, count)
		c.goTo(before)
		c.wantRecaps(count - 1)
		c.goTo(midnight)
		c.wantRecaps(count, fmt.Sprintf("+%d", count))
	}
	setZone("Europe/Berlin")
	dueAt("03-28 22:59", "03-28 23:00", 1)
	dueAt("03-29 21:59", "03-29 22:00", 2) // a day of 23 hours

	setZone("America/Los_Angeles") // where it is still the 29th, whose end must not be posted again
	c.goTo("03-30 07:00")
	dueAt("03-31 06:59", "03-31 07:00", 3)

	c.giveDaily(c.bob, 0)
	c.goTo("03-31 12:00")
	setZone("Pacific/Kiritimati") // where April has begun
	c.wantRecaps(4, "👑 Bob", "Last month's champion")
	dueAt("04-01 09:59", "04-01 10:00", 5)
}

func TestARecapWhoseAnswerIsLostIsRepeatedOnlyWhileItsNonceLives(t *testing.T) {
	t.Parallel()
	lost, dropped := fakediscord.Fault{Drop: true, After: true}, fakediscord.Fault{Status: http.StatusBadGateway}
	for name, test := range map[string]struct {
		fault fakediscord.Fault
		takes time.Duration
		posts int
	}{
		"landed":                  {lost, 0, 1},
		"did not land":            {dropped, 0, 1},
		"lapsed, and is given up": {dropped, 3 * time.Minute, 0},
		"rate limited for long":   {fakediscord.Fault{Status: http.StatusTooManyRequests, RetryAfter: time.Millisecond}, 3 * time.Minute, 1},
		"a firewall's refusal":    {fakediscord.Fault{Status: http.StatusForbidden, Body: "<html>"}, 3 * time.Minute, 1},
	} {
		t.Run(name, func(t *testing.T) {
			c := newClub(t)
			c.giveDaily(c.ann, 0)
			c.onCalls(fakediscord.PostInChannel, func(n int32) fakediscord.Fault {
				if n > 2 {
					return fakediscord.Fault{}
				}
				c.Clock.Advance(test.takes)
				return test.fault
			})
			c.goTo("03-30 00:00")
			c.wantRecaps(test.posts)
			c.wantHolders(c.ann)

			c.Intercept(nil)
			c.giveDaily(c.bob, 0)
			c.goTo("03-31 00:00")
			if next := c.wantRecaps(test.posts+1, "👑 Bob"); strings.Contains(next.Content, "champion") != (test.posts == 0) {
				t.Errorf("the champion is not named once, after %d posts and:\n%s", test.posts, next.Content)
			}
		})
	}
}

func TestAStopWaitsForTheRecapThatIsUnderWay(t *testing.T) {
	c := newClub(t)
	c.giveDaily(c.ann, 0)
	c.onCalls(fakediscord.PostInChannel, func(int32) fakediscord.Fault {
		return fakediscord.Fault{Delay: 200 * time.Millisecond, Status: http.StatusTooManyRequests, RetryAfter: time.Millisecond}
	})
	c.jumpTo("03-29 00:00")
	c.Poll("a post is under way", func() bool { return c.Stats().Calls[fakediscord.PostInChannel] > 0 })
	c.Bot.Stop()
	c.Intercept(nil)
	c.jumpTo("03-29 01:00")
	c.Restart()
	c.awaitRecapsServed()
	c.wantRecaps(1, "👑 Ann")
}

func TestReplicasPostEachRecapOnceAndShareOneRate(t *testing.T) {
	const servers = 60
	p := newParty(t, rig.Options{Database: pgtest.URL(t), Transport: bot.HTTP, Discord: fakediscord.Options{GlobalRate: 50}})
	c := clubOf(p)
	var clubs []*club
	for range servers {
		other := &club{party: p.inNewServer()}
		other.here.SetBotAccess(true)
		other.changeRecap(func(r *recap.Recap) {
			r.Channel, r.Due = discord.ChannelID(other.here.ID), records.FirstInLine
		})
		other.giveDaily(p.ann, 0)
		clubs = append(clubs, other)
	}
	for range 3 {
		p.Launch()
	}
	c.goTo("03-29 00:00")
	for _, other := range clubs {
		other.wantRecaps(1, "👑 Ann")
	}
	if stats := p.Stats(); stats.OverRate > 0 {
		t.Errorf("%d calls went over the global rate", stats.OverRate)
	}
}

func TestARecapThatCannotBePostedSaysWhyAndKeepsItsChampion(t *testing.T) {
	c := newClub(t)
	c.giveDaily(c.ann, 0)
	c.here.SetBotAccess(false)
	c.goTo("03-30 00:00")
	c.saysInOrder(c.settings(), "Recap: "+c.here.Mention(), "Stopped", "Send Messages", c.role.Mention(), "each day", "/memory-admin recap")
	c.giveDaily(c.bob, 0)
	c.wantCalls(1, func() { c.goTo("03-31 08:00") })
	c.wantCalls(0, func() { c.ask(c.owner, "/memory-admin exclude player:@Cat"); c.goTo("03-31 09:00") })

	c.here.SetBotAccess(true)
	c.turnOn()
	c.wantRecaps(1, "👑 Bob", "Last week's champion", "Ann")
	c.omits(c.settings(), "Stopped")

	c.onCalls(fakediscord.PostInChannel, func(int32) fakediscord.Fault { return fakediscord.Fault{Status: http.StatusBadRequest, Code: 200000} })
	c.goTo("04-01 00:00")
	c.says(c.settings(), "refused the last post")
	c.Intercept(nil)
	c.goTo("04-02 00:00")
	c.wantRecaps(2, "Last month's champions")
	c.omits(c.settings(), "refused")

	c.giveDaily(c.bob, 0)
	c.here.Remove()
	c.goTo("04-03 00:00")
	c.says(c.in(c.Channel()).ask(c.owner, "/memory-admin recap"), "the channel was deleted")
}

func TestTheRoleIsTakenBackFromAChampionWhoIsExcludedOrDeleted(t *testing.T) {
	t.Parallel()
	onBothStores(t, rig.Options{}, func(p *party) {
		c := clubOf(p)
		c.crownAnn()
		exported := func(u *fakediscord.User) bool {
			data, err := records.Export(c.Context(), c.db(), game.Player(u.ID))
			c.must(err)
			return strings.Contains(string(data), c.role.ID.String())
		}
		if !exported(c.ann) || exported(c.bob) {
			p.t.Error("the exports do not tell who holds the role")
		}
		c.ask(c.owner, "/memory-admin exclude player:@Ann")
		c.wantHolders(c.bob)
		c.onCalls(fakediscord.AddRole, func(n int32) fakediscord.Fault { return fakediscord.Fault{Drop: n == 1, After: true} })
		c.ask(c.owner, "/memory-admin exclude player:@Ann undo:true")
		c.wantHolders(c.ann)

		c.agree(c.ann, c.press(c.ann, c.ask(c.ann, "/memory privacy"), "Delete"))
		c.wantHolders(c.bob)
		c.awaitPressForgotten(c.ann)

		c.must(bot.ForgetGuild(c.Context(), c.Bot.Store, uint64(c.guild())))
		c.wantHolders()
		c.Clock.Advance(time.Minute)
		c.Poll("nothing of the server is stored", func() bool { return !c.stores(c.here.Guild.ID) })
		c.wantRecaps(1)
	})
}

func TestAnotherRoleReplacesTheFirst(t *testing.T) {
	c := newClub(t)
	c.crownAnn()
	first := c.role
	c.role = c.Guild.NewRole(fakediscord.RoleOptions{Name: "Star", Position: 4})
	c.turnOn()
	c.wantHolders(c.ann)
	if c.ann.HasRole(first) {
		t.Error("Ann keeps the first role")
	}
	c.says(c.ask(c.owner, "/memory-admin recap channel:"+c.here.Mention()), "take "+c.role.Mention()+" back")
	c.wantHolders()
}

func TestTheRoleGoesToTheFirstTenOfATieAndTheLongestRecapFits(t *testing.T) {
	c := newClub(t)
	c.goTo("05-31 12:00") // a Sunday
	var tied []*fakediscord.User
	for i := range 12 {
		tied = append(tied, c.Member(strings.Repeat(".", 31)+string(rune('a'+i))))
		c.giveDaily(tied[i], 0)
	}
	tied[0].Leave(c.Guild)
	c.goTo("06-01 00:00")
	c.wantRecaps(1, "+2 more", "week's champions", "+2 more", "month's champions", "+2 more")
	c.wantHolders(tied[1:10]...)
	if tied[10].HasRole(c.role) {
		t.Error("the eleventh has the role")
	}
	c.omits(c.settings(), "Stopped")
}

func TestTurningTheRecapOnSaysExactlyWhatIsMissing(t *testing.T) {
	p := newParty(t, rig.Options{})
	admin := p.admin()
	newRole := func(position int, permissions fakediscord.Permissions) *fakediscord.Role {
		return p.Guild.NewRole(fakediscord.RoleOptions{Name: "Role", Position: position, Permissions: permissions})
	}
	in := func(channel *fakediscord.Channel) *fakediscord.Interaction {
		return admin.Type(p.here, "/memory-admin recap channel:"+channel.Mention())
	}
	with := func(role *fakediscord.Role) *fakediscord.Interaction {
		return admin.Type(p.here, "/memory-admin recap channel:"+p.here.Mention()+" role:"+role.Mention())
	}
	p.refused(in(p.here), "View Channel", "Send Messages", "under Permissions")
	p.here.SetBotPermissions(fakediscord.ViewChannel)
	p.omits(p.privately(in(p.here), "Send Messages"), "View Channel")
	p.refused(in(p.here.NewThread("thread")), "Send Messages in Threads", p.here.Mention())
	p.refused(in(p.Guild.NewCategory("all")), "category")
	p.refused(in(p.Guild.NewMediaChannel("pictures")), "forum")
	p.here.SetBotAccess(true)

	champion := newRole(12, 0)
	p.refused(admin.Type(p.here, "/memory-admin recap role:"+champion.Mention()), "`channel`")
	p.refused(admin.Type(p.here, "/memory-admin recap off:true channel:"+p.here.Mention()), "not both")
	// The profile's permissions are those in the channel, and no role of the admin's has this one.
	admin.SetProfile(fakediscord.Profile{Name: "Admin", Permissions: fakediscord.ManageServer | fakediscord.ManageRoles})
	p.refused(with(champion), "you need the Manage Roles")
	admin.SetRole(newRole(11, fakediscord.ManageRoles), true)
	p.refused(with(champion), "your own highest role")
	admin.SetRole(champion, true)
	p.refused(with(champion), "your own highest role")
	admin.SetRole(newRole(13, 0), true)
	p.refused(with(champion), "I lack **Manage Roles**", "not below my highest role")
	p.Guild.BotRole.Edit(func(o *fakediscord.RoleOptions) { o.Permissions, o.Position = fakediscord.ManageRoles, 14 })
	p.refused(with(p.Guild.Everyone), "Everyone has")
	p.refused(with(p.Guild.BotRole), "managed by an integration")
	const createExpressions, createEvents, bypassSlowmode, unknown = 1 << 43, 1 << 44, 1 << 52, 1 << 53
	for _, power := range []fakediscord.Permissions{fakediscord.ManageMessages, createExpressions, createEvents, bypassSlowmode, unknown} {
		p.refused(with(newRole(1, power)), "manage or moderate")
	}
	botless := p.NewGuild(fakediscord.GuildOptions{CommandsOnly: true}).NewChannel("general")
	p.refused(admin.Type(botless, "/memory-admin recap channel:"+botless.Mention()), "not a member of this server", "client_id="+p.AppID.String())
	p.says(p.ask(admin, "/memory-admin settings"), "Recap: off")

	p.privately(with(champion), "The recap is on", p.here.Mention(), champion.Mention())
	p.saysInOrder(p.ask(admin, "/memory-admin settings"), "Recap: "+p.here.Mention(), champion.Mention())
}

func TestTheRecapSpeaksTheServersLanguage(t *testing.T) {
	c := newClub(t)
	c.ask(c.owner, "/memory-admin settings language:de")
	c.giveDaily(c.ann, 0)
	c.goTo("03-30 00:00")
	c.wantRecaps(1, "10 Punkte")
}

func TestTheLongestSettingsFitOneMessageInEveryLanguage(t *testing.T) {
	c := newClub(t)
	c.giveDaily(c.ann, 0)
	c.giveDaily(c.bob, 0)
	c.giveDaily(c.cat, 0)
	const long = 1<<63 + 1<<62
	later := c.Clock.Now().Add(time.Hour).Unix()
	ann, bob, cat := game.Player(c.ann.ID), game.Player(c.bob.ID), game.Player(c.cat.ID)
	c.changeRecap(func(r *recap.Recap) {
		r.InThread, r.PostProblem, r.Holders = true, recap.Forbidden, []recap.Holder{
			{User: ann, Role: long, Former: true, Problem: recap.TwoFactor, RetryAt: later},
			{User: bob, Role: r.Role, Problem: recap.Forbidden, RetryAt: later},
			{User: cat, Role: r.Role, Problem: recap.MemberAway, RetryAt: later},
		}
	})
	c.write(func(w records.Writer) error {
		return settings.Change(w, c.guild(), c.Clock.Now(), true, func(s *settings.Server) error {
			s.Timezone = "America/North_Dakota/New_Salem"
			s.Set("deck", strings.Repeat("*", 32))
			for i := range records.ChannelID(50) {
				s.Channels = append(s.Channels, long+i)
			}
			return nil
		})
	})
	texts, err := i18n.Load()
	c.must(err)
	for _, locale := range texts.Locales() {
		admin := c.NewUser(fakediscord.Profile{Name: "Admin", Permissions: fakediscord.ManageServer, Locale: string(locale)})
		say := texts.For(locale)
		c.says(c.ask(admin, "/memory-admin settings reveal_delay:default"), say.RecapThreadForbidden(), say.RecapTwoFactor(), say.RecapRoleForbidden(), say.RecapRetries())
	}
}

func TestANewServerThatChoosesItsZoneLastKeepsItsFirstRecap(t *testing.T) {
	c := newClub(t)
	c.ask(c.owner, "/memory-admin recap off:true")
	c.goTo("03-30 01:00") // Sunday evening in Los Angeles
	c.turnOn()
	c.ask(c.owner, "/memory-admin settings timezone:America/Los_Angeles")
	c.giveDaily(c.ann, 0)
	c.goTo("03-30 12:00")
	c.wantRecaps(1, "Last week's champion", "Ann")
}
