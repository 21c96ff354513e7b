package e2e

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"memorybot/internal/rig"
	"memorybot/internal/rig/play"
	"memorybot/internal/standin"
	"memorybot/storage"
)

func TestOnlyManagersAreOfferedTheAdminCommand(t *testing.T) {
	t.Parallel()
	c := openClub(t, rig.Options{})
	offered := func(u *standin.User, in *standin.Channel) bool {
		return slices.ContainsFunc(u.Usages(in), func(usage standin.Usage) bool { return strings.HasPrefix(usage.Path, "memory-admin") })
	}
	if !offered(c.admin(), c.Channel()) {
		t.Error("a manager is not offered it")
	}
	for place, wrongly := range map[string]bool{
		"to a member":              offered(c.Member("Ann"), c.Channel()),
		"in a DM":                  offered(c.admin(), c.NewDM()),
		"where a member brings it": offered(c.admin(), c.NewGuild(standin.GuildOptions{UserInstalled: true}).NewChannel("general")),
	} {
		if wrongly {
			t.Errorf("it is offered %s", place)
		}
	}
}

func TestTheBotChecksManageServerItself(t *testing.T) {
	t.Parallel()
	c := openClub(t, rig.Options{})
	guild := c.NewGuild(standin.GuildOptions{OpenCommands: true})
	here := guild.NewChannel("general")
	moderator := c.NewUser(standin.Profile{Name: "Mod", Permissions: standin.ManageMessages})
	owner := c.NewUser(standin.Profile{Name: "Owner", Permissions: standin.Administrator})
	c.grant(guild, moderator, 2, time.Now())

	before := c.privately(owner.Type(here, "/memory-admin settings"), "Reveal delay")
	for _, line := range []string{"settings", "settings reveal_delay:9s", "channels add:" + here.Mention(), "reset"} {
		c.privately(moderator.Type(here, "/memory-admin "+line), "Manage Server")
	}
	c.privately(owner.Type(here, "/memory-admin settings"), before.Content)

	question := c.privately(owner.Type(here, "/memory-admin reset"))
	owner.SetProfile(standin.Profile{Name: "Owner"})
	c.privately(owner.Press(question, "Yes, reset"), "Manage Server")
	c.ranks(owner, here, "", "1. Mod · 2 points")
}

func TestServerSettingsAreSavedWholeOrNotAtAll(t *testing.T) {
	t.Parallel()
	c := openClub(t, rig.Options{RevealDelay: 3 * time.Second})
	admin, here := c.admin(), c.Channel()
	settings := func(options string, want ...string) {
		t.Helper()
		c.privately(admin.Type(here, "/memory-admin settings "+options), want...)
	}
	settings("", "3s (default)", "`UTC` (default)")
	settings("reveal_delay:2,5 timezone:aMERICA/new_york language:en-US", "Saved", "2.5s", "America/New_York", "English")
	for _, delay := range []string{"99ms", "61", "-1s", "soon", "."} {
		settings("timezone:Asia/Tokyo reveal_delay:"+delay, "100ms", "1m")
	}
	for _, zone := range []string{"Mars/Olympus", "Local", "Europe"} {
		settings("reveal_delay:9s timezone:"+zone, "time zone", "Europe/Berlin")
	}
	c.Restart()
	settings("", "2.5s", "America/New_York", "English")
	c.privately(admin.Type(c.NewGuild(standin.GuildOptions{}).NewChannel("general"), "/memory-admin settings"), "3s (default)")
	settings("reveal_delay:default timezone:default language:auto", "3s (default)", "`UTC` (default)", "own language (default)")
}

func TestAServersRevealDelayReplacesTheHosts(t *testing.T) {
	t.Parallel()
	c := openClub(t, rig.Options{RevealDelay: time.Minute})
	ann, here := c.Member("Ann"), c.Channel()
	elsewhere := c.deal(ann, c.NewGuild(standin.GuildOptions{}).NewChannel("general"), "")
	c.miss(elsewhere, ann, play.Typing)

	c.ask(c.admin(), here, "/memory-admin settings reveal_delay:700ms")
	g := c.deal(ann, here, "")
	c.miss(g, ann, play.Typing)
	reveal := g.Message.ID
	c.Settle(g)

	history := here.History()
	m := history[slices.IndexFunc(history, func(m standin.Message) bool { return m.ID == reveal })]
	if shown := m.Deleted.Sub(m.Created); shown < 700*time.Millisecond {
		t.Errorf("the miss showed for %v", shown)
	}
	if _, stands := elsewhere.Message.Channel.Message(elsewhere.Message.ID); !stands {
		t.Error("another server's miss went early too")
	}
}

func TestTimeZonesAreSuggestedInAnyLetterCase(t *testing.T) {
	t.Parallel()
	c := openClub(t, rig.Options{})
	admin, here := c.admin(), c.Channel()
	suggest := func(typed string) []standin.Choice {
		return c.Answer(admin.Autocomplete(here, "/memory-admin settings timezone:"+typed)).Choices
	}
	for typed, want := range map[string]string{
		"berl": "Europe/Berlin", "NEW YORK": "America/New_York", "asia/kolk": "Asia/Kolkata", "utc": "UTC",
	} {
		if got := suggest(typed); len(got) == 0 || string(got[0].Value) != want {
			t.Errorf("%q suggests %v, want %s first", typed, got, want)
		}
	}
	if got := suggest("zzz"); len(got) != 0 {
		t.Errorf("zzz suggests %v", got)
	}
	offered := suggest("")
	if len(offered) != 25 {
		t.Fatalf("an empty box has %d suggestions", len(offered))
	}
	c.privately(admin.Type(here, "/memory-admin settings timezone:"+string(offered[0].Value)), "Saved")
}

func TestAServersTimeZoneMovesItsDay(t *testing.T) {
	t.Parallel()
	c := openClub(t, rig.Options{})
	ann, here := c.Member("Ann"), c.Channel()
	number := func(g *play.Game) int {
		n, _ := strconv.Atoi(strings.TrimPrefix(regexp.MustCompile(`#\d+`).FindString(g.Message.Content), "#"))
		return n
	}
	// The two zones are 25 hours apart, and so never on one date. The first was
	// chosen long ago, since a change never takes the date back.
	c.must(c.Bot.Store.UpdateSettings(c.Context(), storage.GuildID(c.Guild.ID), time.Now().AddDate(0, -1, 0),
		func(s *storage.Settings) error { s.Timezone = "Pacific/Pago_Pago"; return nil }))
	behind := c.finish(c.Follow(ann.Type(here, "/memory daily")), ann)
	c.ranks(ann, here, "by:daily", "1. Ann · +0")

	c.ask(c.admin(), here, "/memory-admin settings timezone:pacific/kiritimati")
	c.ranks(ann, here, "by:daily")
	if ahead := c.Follow(ann.Type(here, "/memory daily")); number(ahead) <= number(behind) || ahead.Board.Found() > 0 {
		t.Errorf("after board %d, the later zone has:\n%s", number(behind), ahead.Message.Content)
	}
}

func TestGamesAreConfinedToChosenChannelsAndTheirThreads(t *testing.T) {
	t.Parallel()
	c := openClub(t, rig.Options{})
	admin, ann := c.admin(), c.Member("Ann")
	games, arcade, lounge := c.Channel(), c.Channel(), c.Channel()
	channels := func(options string, want ...string) {
		t.Helper()
		c.privately(admin.Type(lounge, "/memory-admin channels "+options), want...)
	}
	begun := c.deal(ann, lounge, "size:3x4")
	channels("add:"+games.Mention(), games.Mention())
	channels("add:"+arcade.Mention(), games.Mention(), arcade.Mention())
	channels("remove:"+lounge.Mention(), "not on the list")

	c.finish(begun, ann)
	for _, refused := range []*standin.Interaction{
		ann.Press(begun.Message, "Play again"),
		ann.Type(c.Channel(), "/memory start"),
		ann.Type(c.Channel(), "/memory start opponent:"+admin.Mention()),
		ann.Type(c.Channel(), "/memory daily"),
		ann.Type(c.Channel(), "/memory pick 0,0"),
		ann.Type(lounge.NewThread("aside"), "/memory start"),
	} {
		c.privately(refused, games.Mention(), arcade.Mention())
	}
	c.ranks(ann, lounge, "", "1. Ann · 6 points")
	c.privately(ann.Type(lounge, "/memory privacy"), "What I store")
	for _, in := range []*standin.Channel{games, games.NewThread("table"), c.NewDM(), c.NewGuild(standin.GuildOptions{}).NewChannel("general")} {
		c.deal(ann, in, "")
	}

	channels("remove:"+arcade.Mention(), games.Mention())
	c.omits(c.privately(ann.Type(arcade, "/memory start"), games.Mention()), arcade.Mention())
	channels("clear:true", "Channels: all")
	c.deal(ann, arcade, "")
}

func TestResetClearsOneServerOrPlayerOnceConfirmed(t *testing.T) {
	t.Parallel()
	inClubsOnBothStores(t, rig.Options{}, func(c club) {
		admin, ann, bob, here := c.admin(), c.Member("Ann"), c.Member("Bob"), c.Channel()
		other := c.NewGuild(standin.GuildOptions{})
		c.grant(other, ann, 4, time.Now())
		c.grant(c.Guild, ann, 5, time.Now())
		c.challenge(ann, bob, here)
		c.ask(bob, here, "/memory quit")
		running := c.deal(bob, here, "")
		c.score(running, bob, 2)
		c.ask(admin, here, "/memory-admin settings timezone:Etc/UTC")

		cancelled := c.press(admin, c.privately(admin.Type(here, "/memory-admin reset"), "everyone"), "Cancel")
		question := c.privately(admin.Type(here, "/memory-admin reset player:"+ann.Mention()), "Ann")
		c.ranks(admin, here, "", "1. Ann · 5 points", "2. Bob · 2 points")

		if done := c.press(admin, question, "Yes, reset"); len(done.Rows)+len(cancelled.Rows) > 0 {
			c.t.Error("a question that was answered keeps its buttons")
		}
		c.ranks(admin, here, "period:week", "1. Bob · 2 points")
		c.ranks(admin, here, "by:rating", "1. Bob · 984")
		c.says(c.ask(ann, here, "/memory stats"), "No games")

		c.press(admin, c.ask(admin, here, "/memory-admin reset"), "Yes, reset")
		for _, options := range []string{"", "period:month", "size:4x4", "by:rating"} {
			c.ranks(admin, here, options)
		}
		c.ranks(admin, other.NewChannel("general"), "", "1. Ann · 4 points")
		c.privately(admin.Type(here, "/memory-admin settings"), "Etc/UTC")
		c.finish(running, bob)
		c.ranks(admin, here, "", "1. Bob · 6 points")
	})
}
