package fakediscord_test

import (
	"strings"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"

	"memorybot/internal/fakediscord"
	"memorybot/internal/test/fakediscordtest"
)

func TestCommandReachesTheBotWithTypedOptions(t *testing.T) {
	r := newRig(t, fakediscord.Options{})
	rival := r.NewUser(fakediscord.Profile{Name: "Player Two", Bot: true})
	sent := r.player.Type(r.channel, "/game start level:2 rival:@Player Two size: large where:#general quiet:false")

	e := r.event()
	data := e.ApplicationCommandData()
	check(t, "subcommand", data.Options[0].Name, "start")
	want := map[string]any{"size": "5x6", "rival": rival.ID.String(), "where": r.channel.ID.String(), "quiet": false, "level": 2.0}
	check(t, "options", len(data.Options[0].Options), len(want))
	for _, o := range data.Options[0].Options {
		check(t, o.Name, o.Value, want[o.Name])
	}
	check(t, "rival is a bot", data.Resolved.Users[rival.ID.String()].Bot, true)
	check(t, "member", e.Member.User.GlobalName, "Player One")
	check(t, "token", e.Token, sent.Token)
	if made, _ := discordgo.SnowflakeTimestamp(e.ID); time.Since(made).Abs() > time.Minute {
		t.Errorf("the id dates from %v", made)
	}

	sent.Redeliver()
	check(t, "id of the second delivery", r.event().ID, e.ID)
}

func TestPlacesDifferAsInDiscord(t *testing.T) {
	r := newRig(t, fakediscord.Options{})
	r.player.Type(r.NewDM(), "/game pick 2,3 1,3")
	e := r.event()
	check(t, "a DM has a user and no member", e.User != nil && e.Member == nil && e.GuildID == "", true)
	check(t, "unnamed value", e.ApplicationCommandData().Options[0].Options[0].StringValue(), "2,3 1,3")

	thread := r.channel.NewThread("side")
	r.player.Command(thread, "game pick", fakediscord.Args{"card": "0 0"})
	check(t, "thread's channel", r.event().ChannelID, thread.ID.String())
}

func TestClientRefusesWhatDiscordWouldNotSend(t *testing.T) {
	r := newRig(t, fakediscord.Options{})
	admin := r.NewUser(fakediscord.Profile{Permissions: fakediscord.ManageServer})
	other := r.NewUser(fakediscord.Profile{})
	_, private := r.post(r.channel, `{"flags":64,"components":`+button+`}`)
	for cause, i := range map[string]*fakediscord.Interaction{
		`"/game" is not a command`:  r.player.Type(r.channel, "/game"),
		`"/admin" is not a command`: r.player.Type(r.channel, "/admin"),
		"can be used here":          admin.Type(r.NewDM(), "/admin"),
		"card needs a value":        r.player.Type(r.channel, "/game pick"),
		"one of 3x4, 5x6":           r.player.Type(r.channel, "/game start size:9x9"),
		"put one of these":          r.player.Type(r.channel, "/game start 3x4"),
		"at most 3":                 r.player.Type(r.channel, "/game start level:4"),
		`no "@Nobody"`:              r.player.Type(r.channel, "/game start rival:@Nobody"),
		`no option "colour"`:        r.player.Command(r.channel, "game start", fakediscord.Args{"colour": "red"}),
		`no "Stop"`:                 r.player.Press(private, "Stop"),
		"private to someone else":   other.Press(private, "Go"),
	} {
		if _, err := i.Wait(t.Context()); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want an error with %q", err, cause)
		}
	}
	check(t, "interactions sent", r.Stats().Interactions, 1)
}

func TestAutocomplete(t *testing.T) {
	r := newRig(t, fakediscord.Options{})
	i := r.player.Autocomplete(r.channel, "/game pick card:2")
	option := r.event().ApplicationCommandData().Options[0].Options[0]
	check(t, "focused on 2", option.Focused && option.Value == "2", true)
	r.want(50035, "POST", callback(i), `{"type":4,"data":{"content":"no"}}`)
	r.want(50035, "POST", callback(i), `{"type":8,"data":{}}`)
	r.want(0, "POST", callback(i), `{"type":8,"data":{"choices":[{"name":"Row 2","value":"2,0"}]}}`)
	check(t, "choice", fakediscordtest.Answer(t, i).Choices[0].Value, "2,0")
}

func TestSelectCarriesItsMessageAndValues(t *testing.T) {
	r := newRig(t, fakediscord.Options{})
	_, m := r.post(r.channel, `{"content":"Choose","components":[{"type":1,"components":[
		{"type":3,"custom_id":"menu","options":[{"label":"A","value":"a"}]}]}]}`)
	r.event()
	if _, err := r.player.Select(m, "menu", "b").Wait(t.Context()); err == nil {
		t.Error("a value that is not on the menu was sent")
	}
	r.player.Select(m, "menu", "a")
	e := r.event()
	check(t, "value", e.MessageComponentData().Values[0], "a")
	check(t, "message", e.Message.ID, m.ID.String())
	check(t, "rows", len(e.Message.Components), 1)
}
