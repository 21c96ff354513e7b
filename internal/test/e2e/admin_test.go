package e2e

import (
	"slices"
	"strings"
	"testing"
	"time"

	"memorybot/internal/fakediscord"
	"memorybot/internal/test/rig"
	"memorybot/internal/test/rig/play"
)

func TestOnlyManagersAreOfferedTheAdminCommand(t *testing.T) {
	p := newParty(t, rig.Options{})
	offered := func(u *fakediscord.User, in *fakediscord.Channel) bool {
		return slices.ContainsFunc(u.Usages(in), func(usage fakediscord.Usage) bool { return strings.HasPrefix(usage.Path, "memory-admin") })
	}
	if !offered(p.admin(), p.Channel()) {
		t.Error("a manager is not offered it")
	}
	for place, wrongly := range map[string]bool{
		"to a member":              offered(p.ann, p.Channel()),
		"in a DM":                  offered(p.admin(), p.NewDM()),
		"where a member brings it": offered(p.admin(), p.NewGuild(fakediscord.GuildOptions{UserInstalled: true}).NewChannel("general")),
	} {
		if wrongly {
			t.Errorf("it is offered %s", place)
		}
	}
}

func TestTheBotChecksManageServerItself(t *testing.T) {
	p := newParty(t, rig.Options{})
	guild := p.NewGuild(fakediscord.GuildOptions{OpenCommands: true})
	here := guild.NewChannel("general")
	moderator := p.NewUser(fakediscord.Profile{Name: "Mod", Permissions: fakediscord.ManageMessages})
	owner := p.NewUser(fakediscord.Profile{Name: "Owner", Permissions: fakediscord.Administrator})
	p.givePoints(guild, moderator, 2, p.Clock.Now())

	before := p.privately(owner.Type(here, "/memory-admin settings"), "Reveal delay")
	for _, line := range []string{"settings", "settings reveal_delay:9s", "channels add:" + here.Mention(), "reset", "export", "usage", "exclude player:" + owner.Mention()} {
		p.refused(moderator.Type(here, "/memory-admin "+line), "Manage Server")
	}
	p.privately(owner.Type(here, "/memory-admin settings"), before.Content)

	question := p.privately(owner.Type(here, "/memory-admin reset"))
	owner.SetProfile(fakediscord.Profile{Name: "Owner"})
	p.read()
	p.refused(owner.Press(question, "Yes, reset"), "Manage Server")
	p.in(here).ranks(owner, "", "1. Mod · 2 points")
}

func TestServerSettingsAreSavedWholeOrNotAtAll(t *testing.T) {
	p := newParty(t, rig.Options{RevealDelay: 3 * time.Second})
	admin := p.admin()
	settings := func(options string, want ...string) {
		t.Helper()
		p.privately(admin.Type(p.here, "/memory-admin settings "+options), want...)
	}
	settings("", "3s (default)", "`UTC` (default)")
	settings("reveal_delay:2,5 timezone:aMERICA/new_york language:en-US", "Saved", "2.5s", "America/New_York", "English")
	for _, delay := range []string{"99ms", "61", "-1s", "soon", "."} {
		settings("timezone:Asia/Tokyo reveal_delay:"+delay, "100ms", "1m")
	}
	for _, zone := range []string{"Mars/Olympus", "Local", "Europe"} {
		settings("reveal_delay:9s timezone:"+zone, "time zone", "Europe/Berlin")
	}
	p.Restart()
	settings("", "2.5s", "America/New_York", "English")
	p.privately(admin.Type(p.NewGuild(fakediscord.GuildOptions{}).NewChannel("general"), "/memory-admin settings"), "3s (default)")
	settings("reveal_delay:default timezone:default language:auto", "3s (default)", "`UTC` (default)", "own language (default)")
}

func TestAServersRevealDelayReplacesTheHosts(t *testing.T) {
	p := newParty(t, rig.Options{RevealDelay: time.Minute})
	elsewhere := p.inNewServer().deal(p.ann, "")
	p.miss(elsewhere, p.ann, play.Typing)

	p.ask(p.admin(), "/memory-admin settings reveal_delay:700ms")
	g := p.deal(p.ann, "")
	p.miss(g, p.ann, play.Typing)
	reveal := g.Message.ID
	p.Settle(g)

	history := p.here.History()
	m := history[slices.IndexFunc(history, func(m fakediscord.Message) bool { return m.ID == reveal })]
	if shown := m.Deleted.Sub(m.Created); shown < 700*time.Millisecond {
		t.Errorf("the miss showed for %v", shown)
	}
	if _, stands := elsewhere.Message.Channel.Message(elsewhere.Message.ID); !stands {
		t.Error("another server's miss went early too")
	}
}

func TestTimeZonesAreSuggestedInAnyLetterCase(t *testing.T) {
	p := newParty(t, rig.Options{})
	admin := p.admin()
	suggest := func(typed string) []fakediscord.Choice {
		return p.Answer(admin.Autocomplete(p.here, "/memory-admin settings timezone:"+typed)).Choices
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
	p.privately(admin.Type(p.here, "/memory-admin settings timezone:"+string(offered[0].Value)), "Saved")
}

func TestAServersTimeZoneMovesItsDay(t *testing.T) {
	p := newParty(t, rig.Options{})
	number := func(g *play.Game) int { return p.number(g.Message, `#(\d+)`) }
	// The two zones are 25 hours apart, and so never on one date.
	p.ask(p.admin(), "/memory-admin settings timezone:Pacific/Pago_Pago")
	g := p.daily(p.ann)
	behind := number(g)
	p.finish(g, p.ann, play.Pressing)
	p.ranks(p.ann, "by:daily", "1. Ann · +0")

	p.ask(p.admin(), "/memory-admin settings timezone:pacific/kiritimati")
	p.ranks(p.ann, "by:daily")
	if ahead := p.daily(p.ann); number(ahead) <= behind || ahead.Board.Found() > 0 {
		t.Errorf("after board %d, the later zone has:\n%s", behind, ahead.Message.Content)
	}
}

func TestGamesAreConfinedToChosenChannelsAndTheirThreads(t *testing.T) {
	p := newParty(t, rig.Options{})
	admin := p.admin()
	games, arcade, lounge := p.Channel(), p.Channel(), p.Channel()
	channels := func(options string, want ...string) {
		t.Helper()
		p.privately(admin.Type(lounge, "/memory-admin channels "+options), want...)
	}
	begun := p.in(lounge).deal(p.ann, "size:3x4")
	channels("add:"+games.Mention(), games.Mention())
	channels("add:"+arcade.Mention(), games.Mention(), arcade.Mention())
	channels("remove:"+lounge.Mention(), "not on the list")
	channels("add:"+games.Guild.NewCategory("fun").Mention(), "is a category")
	gallery := games.Guild.NewMediaChannel("gallery")
	channels("add:"+gallery.Mention(), gallery.Mention())
	channels("remove:"+gallery.Mention(), games.Mention())

	p.finish(begun, p.ann, play.Pressing)
	for _, refused := range []*fakediscord.Interaction{
		p.ann.Press(begun.Message, "Play again"),
		p.ann.Type(p.Channel(), "/memory start"),
		p.ann.Type(p.Channel(), "/memory start opponent:"+admin.Mention()),
		p.ann.Type(p.Channel(), "/memory pick 0,0"),
		p.ann.Type(lounge.NewThread("aside"), "/memory start"),
	} {
		p.privately(refused, games.Mention(), arcade.Mention())
	}
	p.in(lounge).ranks(p.ann, "", "1. Ann · 6 points")
	p.privately(p.ann.Type(lounge, "/memory privacy"), "What I store")
	for _, in := range []*fakediscord.Channel{games, games.NewThread("game"), p.NewDM(), p.NewGuild(fakediscord.GuildOptions{}).NewChannel("general")} {
		p.in(in).deal(p.ann, "")
	}

	channels("remove:"+arcade.Mention(), games.Mention())
	p.omits(p.privately(p.ann.Type(arcade, "/memory start"), games.Mention()), arcade.Mention())
	channels("clear:true", "Channels: all")
	p.in(arcade).deal(p.ann, "")
}

func TestResetClearsOneServerOrPlayerOnceConfirmed(t *testing.T) {
	t.Parallel()
	onBothStores(t, rig.Options{}, func(p *party) {
		admin := p.admin()
		other := p.NewGuild(fakediscord.GuildOptions{})
		p.givePoints(other, p.ann, 4, p.Clock.Now())
		p.givePoints(p.Guild, p.ann, 5, p.Clock.Now())
		p.beat(p.ann, p.bob)
		running := p.deal(p.bob, "")
		p.score(running, p.bob, 2)
		p.ask(admin, "/memory-admin settings timezone:Etc/UTC")

		cancelled := p.press(admin, p.privately(admin.Type(p.here, "/memory-admin reset"), "everyone"), "Cancel")
		question := p.privately(admin.Type(p.here, "/memory-admin reset player:"+p.ann.Mention()), "Ann")
		p.ranks(admin, "", "1. Ann · 5 points", "2. Bob · 2 points")

		if done := p.agree(admin, question); len(done.Rows)+len(cancelled.Rows) > 0 {
			p.t.Error("a question that was answered keeps its buttons")
		}
		p.ranks(admin, "period:week", "1. Bob · 2 points")
		p.ranks(admin, "by:rating", "1. Bob · 984")
		p.says(p.ask(p.ann, "/memory stats"), "No games")

		p.agree(admin, p.ask(admin, "/memory-admin reset"))
		for _, options := range []string{"", "period:month", "size:4x4", "by:rating"} {
			p.ranks(admin, options)
		}
		p.in(other.NewChannel("general")).ranks(admin, "", "1. Ann · 4 points")
		p.privately(admin.Type(p.here, "/memory-admin settings"), "Etc/UTC")
		p.finish(running, p.bob, play.Pressing)
		p.ranks(admin, "", "1. Bob · 6 points")
	})
}
