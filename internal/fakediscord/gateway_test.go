package fakediscord_test

import (
	"os"
	"sync"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"

	"memorybot/internal/fakediscord"
	"memorybot/internal/test/fakediscordtest"
)

// reopen waits for the bot to notice that its connection was cut, then opens another.
func (r *rig) reopen(cut func()) error {
	r.t.Helper()
	lost := make(chan struct{})
	signal := sync.OnceFunc(func() { close(lost) })
	r.bot.AddHandler(func(*discordgo.Session, *discordgo.Disconnect) { signal() })
	cut()
	<-lost
	return r.bot.Open()
}

func TestResumeReplaysWhatWasMissed(t *testing.T) {
	r := newRig(t, fakediscord.Options{})
	r.player.Type(r.channel, "/game start")
	r.event()
	var missed *fakediscord.Interaction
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
	r := newRig(t, fakediscord.Options{})
	if err := r.reopen(r.ForgetSessions); err != nil {
		t.Fatal(err)
	}
	fakediscordtest.Until(t, r.Server, "the bot is back", r.Ready)
	check(t, "logins", len(r.Logins()), 2)
}

func TestLastLoginResetsTheToken(t *testing.T) {
	r := newRig(t, fakediscord.Options{})
	r.SetLoginsLeft(0)
	if err := r.session().Open(); !websocket.IsCloseError(err, 4004) {
		t.Errorf("got %v, want close code 4004", err)
	}
	if _, err := r.bot.User("@me"); err == nil {
		t.Error("the token still works")
	}
}

func TestShardsGetTheirOwnServers(t *testing.T) {
	r := newRig(t, fakediscord.Options{Shards: 2})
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
	mine := r.player.Type(r.NewGuild(fakediscord.GuildOptions{}).NewChannel("general"), "/game start")
	check(t, "first event on shard 1", r.event().ID, mine.ID.String())
}

func TestSilentGatewayStaysOpenAndAnswersNothing(t *testing.T) {
	r := newRig(t, fakediscord.Options{Heartbeat: time.Hour})
	url, err := r.bot.Gateway()
	if err != nil {
		t.Fatal(err)
	}
	conn, res, err := websocket.DefaultDialer.Dial(url, nil)
	if err != nil {
		t.Fatal(err)
	}
	defer res.Body.Close()
	defer conn.Close()
	beat := func() (string, error) {
		if err := conn.WriteJSON(map[string]int{"op": 1}); err != nil {
			return "", err
		}
		_, frame, err := conn.ReadMessage()
		return string(frame), err
	}
	_, hello, _ := conn.ReadMessage()
	check(t, "hello", string(hello), `{"op":10,"d":{"heartbeat_interval":3600000}}`)
	ack, _ := beat()
	check(t, "answer to a heartbeat", ack, `{"op":11}`)

	r.SilenceGateway()
	_ = conn.SetReadDeadline(time.Now().Add(100 * time.Millisecond))
	if ack, err = beat(); err == nil || !os.IsTimeout(err) {
		t.Errorf("got %q and %v, want a time-out", ack, err)
	}
}
