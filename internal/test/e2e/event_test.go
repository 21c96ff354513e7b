package e2e

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"memorybot/internal/fakediscord"
	"memorybot/internal/test/rig"
	"memorybot/internal/test/rig/play"
)

func (p *party) removeEvent(u *fakediscord.User, name string) *fakediscord.Interaction {
	return u.Command(p.here, "memory-admin event remove", fakediscord.Args{"name": name})
}

func TestAnAdminAddsListsAndRemovesEvents(t *testing.T) {
	p := onSaturday(t)
	admin := p.admin()
	p.says(p.events(), "no events", "/memory-admin event add")
	p.saysInOrder(p.addEvent("Game night", "when:Friday 7pm every:week rounds:3"),
		"Game night", p.here.Mention(), "Every week", "3 rounds of `3m`", p.date("04-03 19:00"), p.date("04-10 19:00"), p.date("04-17 19:00"), "UTC")
	p.saysInOrder(p.addEvent("Month's end", "when:2099-03-31 09:00 every:month duration:7d"),
		"`7d`", p.date("03-31 09:00"), p.date("04-30 09:00"), p.date("05-31 09:00"))
	if once := p.addEvent("Tonight", "when:19:00"); strings.Count(once.Content, "<t:") != 1 {
		t.Errorf("want one start in:\n%s", once.Content)
	}
	p.saysInOrder(p.events(), "Game night", p.date("04-03 19:00"), "Month's end", p.date("03-31 09:00"), "Tonight", p.date("03-28 19:00"))
	p.says(p.inNewServer().events(), "no events")

	p.suggests(admin, "/memory-admin event remove name:NIGHT", "Game night", "Tonight")
	p.refused(p.removeEvent(admin, "Night"), "no such event")
	p.privately(p.removeEvent(admin, " tonight"), "removed **Tonight**")
	p.omits(p.events(), "Tonight")
	p.jumpTo("03-28 19:00")
	p.awaitPosts(0)
}

func TestAutocompleteShowsHowATimeIsRead(t *testing.T) {
	p := onSaturday(t)
	admin := p.admin()
	p.ask(admin, "/memory-admin settings timezone:Asia/Tokyo") // where it is 21:00
	for typed, want := range map[string][]string{
		"when:":                            {"Sunday 2099-03-29 19:00"},
		"when:fri 7pm":                     {"Friday 2099-04-03 19:00 · Asia/Tokyo"},
		"when:every Friday 7pm":            {"Friday 2099-04-03 19:00, weekly"},
		"every:day when:22:00":             {"Saturday 2099-03-28 22:00, daily"},
		"when:7:30":                        {"2099-03-29 19:30", "2099-03-29 07:30"},
		"when:3/4 19:00":                   {"2099-04-03 19:00", "2100-03-04 19:00"},
		"when:" + strings.Repeat("x", 100): {"I do not understand"},
	} {
		choices := p.Answer(admin.Autocomplete(p.here, "/memory-admin event add "+typed)).Choices
		if !slices.EqualFunc(choices, want, func(c fakediscord.Choice, text string) bool { return strings.Contains(c.Name, text) }) {
			t.Errorf("%q offers %q, want %q", typed, choices, want)
		}
	}
	evening := p.suggested(admin, "/memory-admin event add when:7:30")[0]
	p.says(p.addEvent("Quiz", "when:"+evening), p.date("03-29 10:30"), "Asia/Tokyo")
	weekly := p.suggested(admin, "/memory-admin event add when:every Friday 7pm")[0]
	p.says(p.addEvent("Weekly", "when:"+weekly), "Every week", p.date("04-10 10:00"))
}

func TestAnEventThatCouldNotRunIsRefusedWithTheCause(t *testing.T) {
	p := onSaturday(t).withWeeks(6)
	admin := p.admin()
	p.here.SetBotAccess(true)
	p.typeDeck(admin, ownDecks, "mine", weeks(6))
	for options, cause := range map[string]string{
		"when:3/4 19:00":                              "either number could be the month",
		"when:7:30":                                   "`07:30` or `19:30`",
		"when:Friday":                                 "Add a time of day",
		"when:25:00":                                  "no such time",
		"when:2099-02-30 19:00":                       "no such date",
		"when:2099-03-27 19:00":                       "has passed",
		"when:2199-03-27 19:00":                       "two years",
		"when:Friday 2099-04-04 19:00":                "is a Saturday",
		"when:soonish":                                "“soonish”",
		"when:every Friday 7pm every:day":             "disagree",
		"when:Friday 7pm every:month":                 "not its weekday",
		"when:19:00 duration:9":                       "`10s` to `7d`",
		"when:19:00 duration:8d":                      "`10s` to `7d`",
		"when:19:00 every:day duration:25h":           "run into its next start",
		"when:19:00 every:day duration:12h rounds:2":  "run into its next start",
		"when:19:00 every:month duration:7d rounds:4": "run into its next start",
		"when:19:00 deck:nothing":                     "no deck called",
		"when:19:00 deck:mine":                        "mine",
		"when:19:00 deck:words size:4x5":              "needs 10 pairs",
		"when:19:00 deck:words lesson:week 9":         "lesson",
	} {
		p.refused(p.askForEvent(admin, "Quiz", options), cause)
	}
	for _, name := range []string{" ", strings.Repeat("x", 33)} {
		p.refused(admin.Command(p.here, "memory-admin event add", fakediscord.Args{"name": name, "channel": p.here.Mention(), "when": "19:00"}), "1 to 32")
	}
	p.says(p.events(), "no events")
	p.addEvent("Back to back", "when:19:00 every:week duration:7d")
}

func TestAServerHasTenEventsWithNamesOfTheirOwn(t *testing.T) {
	p := onSaturday(t)
	admin := p.admin()
	for i := range 9 {
		p.addEvent(fmt.Sprint("Quiz ", i), "when:19:00")
	}
	p.refused(p.askForEvent(admin, "QUIZ  3", "when:20:00"), "already")
	p.addEvent("Tenth", "when:19:00")
	p.refused(p.askForEvent(admin, "One more", "when:19:00"), "at most 10")
	p.privately(p.removeEvent(admin, "Tenth"), "removed")
	p.addEvent("One more", "when:19:00")
	p.jumpTo("03-28 19:00")
	p.awaitPosts(10)
}

func TestAnEventsChannelIsCheckedAsTheRecapsIs(t *testing.T) {
	p := onSaturday(t)
	admin := p.admin()
	in := func(channel *fakediscord.Channel) *fakediscord.Interaction {
		return admin.Type(p.here, "/memory-admin event add name:Quiz when:19:00 channel:"+channel.Mention())
	}
	p.refused(in(p.here), "View Channel", "Send Messages", "under Permissions", "Nothing has changed")
	p.here.SetBotPermissions(fakediscord.ViewChannel)
	p.omits(p.privately(in(p.here), "Send Messages"), "View Channel")
	thread := p.here.NewThread("thread")
	p.refused(in(thread), "Send Messages in Threads", p.here.Mention())
	p.refused(in(p.Guild.NewCategory("all")), "category")
	p.refused(in(p.Guild.NewMediaChannel("pictures")), "forum")
	secret := p.here.NewPrivateThread("secret")
	secret.SetBotPermissions(fakediscord.ViewChannel | fakediscord.SendInThreads)
	p.refused(in(secret), "private thread")
	botless := p.NewGuild(fakediscord.GuildOptions{CommandsOnly: true}).NewChannel("general")
	p.refused(p.in(botless).askForEvent(admin, "Quiz", "when:19:00"), "not a member of this server")

	barred := p.Channel()
	barred.SetBotAccess(true)
	p.ask(admin, "/memory-admin channels add:"+p.here.Mention())
	p.refused(in(barred), "is played in", p.here.Mention())
	p.says(p.events(), "no events")

	thread.SetBotPermissions(fakediscord.ViewChannel | fakediscord.SendInThreads)
	p.privately(in(thread), "The event is set")
	p.in(thread).joinRace(p.ann, p.in(thread).postAt("03-28 19:00", 1))
}

func TestARoleMustBeMentionableOrBothMayMentionEveryone(t *testing.T) {
	p := newParty(t, rig.Options{})
	const post = fakediscord.ViewChannel | fakediscord.SendMessages
	admin, staff := p.admin(), p.Guild.NewRole(fakediscord.RoleOptions{Name: "Staff"})
	with := func(role *fakediscord.Role) *fakediscord.Interaction {
		return admin.Type(p.Channel(), "/memory-admin event add name:Quiz when:now channel:"+p.here.Mention()+" role:"+role.Mention())
	}
	p.here.SetBotPermissions(post | fakediscord.MentionEveryone)
	p.refused(with(staff), staff.Mention(), "you lack **Mention Everyone**")
	admin.SetProfile(fakediscord.Profile{Name: "Admin", Permissions: fakediscord.ManageServer | fakediscord.MentionEveryone})
	p.here.SetMemberPermissions(admin, 0, fakediscord.MentionEveryone)
	p.refused(with(staff), "you lack") // in the event's channel, though not where they type

	p.here.SetMemberPermissions(admin, 0, 0)
	p.refused(with(p.Guild.Everyone), "never ping everyone")
	p.here.SetBotPermissions(post)
	p.refused(with(staff), "I lack **Mention Everyone**", p.here.Mention())

	p.here.SetBotPermissions(post | fakediscord.MentionEveryone)
	p.privately(with(staff), "The event is set", staff.Mention())
	if pinged := p.awaitPosts(1)[0].RolePings; !slices.Equal(pinged, []fakediscord.ID{staff.ID}) {
		t.Errorf("pinged %v", pinged)
	}
}

func TestAnEventsNameIsNeitherMarkupNorAMention(t *testing.T) {
	p := newParty(t, rig.Options{})
	admin, fans := p.admin(), p.newFans()
	p.here.SetBotPermissions(fakediscord.ViewChannel | fakediscord.SendMessages | fakediscord.MentionEveryone)
	names := []string{"@everyone @here", fans.Mention(), p.ann.Mention(), "**a** ||b|| ```", "[c](https://example.com)", "d\n# e"}
	var shown []fakediscord.Message
	for _, name := range names {
		args := fakediscord.Args{"name": name, "channel": p.here.Mention(), "when": "now", "duration": "1h"}
		shown = append(shown, p.privately(admin.Command(p.here, "memory-admin event add", args), "The event is set"))
	}
	for _, m := range slices.Concat(shown, p.awaitPosts(len(names)), []fakediscord.Message{p.events()}) {
		p.omits(m, fans.Mention(), p.ann.Mention(), "**a**", "||", "```", "[c](", "\n# ")
		if len(m.RolePings) > 0 {
			t.Errorf("a role is pinged by:\n%s", m.Content)
		}
	}
	p.wantPinged()
	for _, name := range p.suggested(admin, "/memory-admin event remove name:") {
		p.privately(p.removeEvent(admin, name), "is running now")
	}
}

func TestOnlyAdminsManageEventsWhereEveryoneSeesTheCommand(t *testing.T) {
	p := newParty(t, rig.Options{})
	p = p.in(p.NewGuild(fakediscord.GuildOptions{OpenCommands: true}).NewChannel("general"))
	p.startEvent("duration:1h")
	p.refused(p.askForEvent(p.ann, "Mine", "when:19:00"), "Manage Server")
	p.refused(p.ann.Type(p.here, "/memory-admin event list"), "Manage Server")
	p.refused(p.removeEvent(p.ann, "Quiz"), "Manage Server")
	p.suggests(p.ann, "/memory-admin event remove name:")

	demoted := p.admin()
	question := p.privately(p.removeEvent(demoted, "Quiz"), "is running now")
	demoted.SetProfile(fakediscord.Profile{Name: "Admin"})
	p.says(p.agree(demoted, question), "Manage Server")
	p.says(p.events(), "Running now")
}

func TestRemovingARunningEventAsksAndThenEndsItsEvening(t *testing.T) {
	p := newParty(t, rig.Options{})
	admin, first := p.admin(), p.startEvent("every:day rounds:3 duration:1h")
	try := p.joinRace(p.ann, first)
	p.match(try, p.ann, play.Pressing)
	p.press(admin, p.privately(p.removeEvent(admin, "Quiz"), "End it for everyone"), "Cancel")
	p.says(p.events(), "Running now")

	p.says(p.agree(admin, p.privately(p.removeEvent(admin, "Quiz"))), "removed")
	p.omits(p.awaitEdit(first, "🥇 Ann"), "Next round")
	p.awaitEdit(try.Message, "Your final place: 1")
	p.ranks(p.ann, "by:events", "1. Ann · 10 points")
	p.Clock.Advance(day)
	p.awaitPosts(1)
}
