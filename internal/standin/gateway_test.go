package standin_test

import (
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"

	"memorybot/internal/standin"
	"memorybot/internal/standin/standintest"
)

// reopen waits for the bot to notice that its connection was cut, then opens another.
func (r *rig) reopen(cut func()) error {
	r.t.Helper()
	lost := make(chan struct{})
	r.bot.AddHandlerOnce(func(*discordgo.Session, *discordgo.Disconnect) { close(lost) })
	cut()
	<-lost
	return r.bot.Open()
}

func TestResumeReplaysWhatWasMissed(t *testing.T) {
	r := newRig(t, standin.Options{})
	r.player.Type(r.channel, "/game start")
	r.event()
	var missed *standin.Interaction
	if err := r.reopen(func() {
		r.DropGateway(4000)
		missed = r.player.Type(r.channel, "/game start")
	}); err != nil {
		t.Fatal(err)
	}
	check(t, "replayed", r.event().ID, missed.ID.String())
	check(t, "resumes", r.Stats().Resumes, 1)
	check(t, "identifies", r.Stats().Identifies, 1)
}

func TestForgottenSessionMustIdentify(t *testing.T) {
	r := newRig(t, standin.Options{})
	if err := r.reopen(r.ForgetSessions); err != nil {
		t.Fatal(err)
	}
	standintest.Until(t, r.Server, "the bot is back", r.Ready)
	check(t, "logins", len(r.Logins()), 2)
}

func TestLastLoginResetsTheToken(t *testing.T) {
	r := newRig(t, standin.Options{})
	r.SetLoginsLeft(0)
	if err := r.session().Open(); !websocket.IsCloseError(err, 4004) {
		t.Errorf("got %v, want close code 4004", err)
	}
	if _, err := r.bot.User("@me"); err == nil {
		t.Error("the token still works")
	}
}

func TestShardsGetTheirOwnServers(t *testing.T) {
	r := newRig(t, standin.Options{Shards: 2})
	r.DropGateway(0)
	advice, err := r.bot.GatewayBot()
	if err != nil {
		t.Fatal(err)
	}
	check(t, "logins left", advice.SessionStartLimit.Remaining, 999)
	second := r.session()
	second.ShardID, second.ShardCount = 1, advice.Shards
	if err := second.Open(); err != nil {
		t.Fatal(err)
	}
	check(t, "ready with one shard of two", r.Ready(), false)

	r.player.Type(r.channel, "/game start")
	r.player.Type(r.NewDM(), "/game start")
	mine := r.player.Type(r.NewGuild(standin.GuildOptions{}).NewChannel("general"), "/game start")
	check(t, "first event on shard 1", r.event().ID, mine.ID.String())
}

func TestSilentGatewayAnswersNoHeartbeat(t *testing.T) {
	r := newRig(t, standin.Options{Heartbeat: 200 * time.Millisecond})
	standintest.Until(t, r.Server, "heartbeats arrive", func() bool { return r.Stats().Heartbeats > 1 })
	if err := r.reopen(r.SilenceGateway); err != nil {
		t.Fatal(err)
	}
	check(t, "resumes", r.Stats().Resumes, 1)
}
