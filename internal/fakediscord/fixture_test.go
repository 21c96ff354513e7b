package fakediscord_test

import (
	"context"
	"errors"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"

	"memorybot/internal/fakediscord"
	"memorybot/internal/test/fakediscordtest"
)

const registered = `[
 {"name":"game","description":"Play","integration_types":[0,1],"options":[
  {"type":1,"name":"pick","description":"Pick","options":[
   {"type":3,"name":"card","description":"Which card","required":true,"autocomplete":true}]},
  {"type":1,"name":"start","description":"Start","options":[
   {"type":3,"name":"size","description":"Size","choices":[{"name":"Small","value":"3x4"},{"name":"Large","value":"5x6"}]},
   {"type":6,"name":"rival","description":"Rival"},
   {"type":7,"name":"where","description":"Where"},
   {"type":8,"name":"prize","description":"Prize"},
   {"type":11,"name":"deck","description":"Deck"},
   {"type":5,"name":"quiet","description":"Quiet"},
   {"type":4,"name":"level","description":"Level","min_value":1,"max_value":3}]}]},
 {"name":"admin","description":"Manage","default_member_permissions":"32","contexts":[0]}]`

const button = `[{"type":1,"components":[{"type":2,"style":1,"label":"Go","custom_id":"go"}]}]`

// rig is a stand-in with discordgo connected, so that its wire format is judged
// by a client that works with the real Discord. The test plays the bot.
type rig struct {
	*fakediscord.Server
	t       *testing.T
	bot     *discordgo.Session
	events  chan *discordgo.Interaction
	channel *fakediscord.Channel
	player  *fakediscord.User
}

func newRig(t *testing.T, opts fakediscord.Options) *rig {
	t.Helper()
	t.Parallel()
	if opts.Deadline == 0 {
		opts.Deadline = time.Minute
	}
	s, err := fakediscord.Start(opts)
	if err != nil {
		t.Fatal(err)
	}
	r := &rig{Server: s, t: t, events: make(chan *discordgo.Interaction, 64)}
	r.channel = s.NewGuild(fakediscord.GuildOptions{}).NewChannel("general")
	r.player = s.NewUser(fakediscord.Profile{Name: "Player One"})
	r.bot = r.session()
	t.Cleanup(s.Close)
	if err := r.bot.Open(); err != nil {
		t.Fatal(err)
	}
	r.want(0, "PUT", r.commandsPath(), registered)
	fakediscordtest.Until(t, s, "the bot is ready", s.Ready)
	return r
}

func (r *rig) session() *discordgo.Session {
	bot, _ := discordgo.New("Bot " + r.Token)
	bot.Client = &http.Client{Transport: redirect(strings.TrimPrefix(r.URL, "http://"))}
	bot.ShouldReconnectOnError, bot.ShouldRetryOnRateLimit, bot.SyncEvents = false, false, true
	bot.AddHandler(func(_ *discordgo.Session, e *discordgo.InteractionCreate) { r.events <- e.Interaction })
	return bot
}

// redirect sends discordgo's requests to the stand-in's address.
type redirect string

func (host redirect) RoundTrip(req *http.Request) (*http.Response, error) {
	req = req.Clone(req.Context())
	req.URL.Scheme, req.URL.Host, req.Host = "http", string(host), string(host)
	return http.DefaultTransport.RoundTrip(req)
}

func (r *rig) event() *discordgo.Interaction {
	r.t.Helper()
	select {
	case e := <-r.events:
		return e
	case <-time.After(30 * time.Second):
		r.t.Fatal("no interaction reached the bot")
		return nil
	}
}

func (r *rig) commandsPath() string { return "/applications/" + r.AppID.String() + "/commands" }

func (r *rig) webhook(i *fakediscord.Interaction) string {
	return "/webhooks/" + r.AppID.String() + "/" + i.Token
}

func (r *rig) original(i *fakediscord.Interaction) string {
	return r.webhook(i) + "/messages/@original"
}

func callback(i *fakediscord.Interaction) string {
	return "/interactions/" + i.ID.String() + "/" + i.Token + "/callback"
}

func (r *rig) call(method, path, body string) ([]byte, error) {
	return r.bot.RequestWithLockedBucket(method, r.URL+"/api/v10"+path, "application/json", []byte(body),
		r.bot.Ratelimiter.LockBucket(path), 0)
}

// want makes a call that must end with one of Discord's error codes, or well for 0.
func (r *rig) want(code int, method, path, body string) string {
	r.t.Helper()
	response, err := r.call(method, path, body)
	if rest, isREST := errors.AsType[*discordgo.RESTError](err); (code == 0) != (err == nil) ||
		code != 0 && (!isREST || rest.Message == nil || rest.Message.Code != code) {
		r.t.Fatalf("%s %.80s: got %v, want code %d", method, body, err, code)
	}
	return string(response)
}

// post has a command answered in a channel with this message.
func (r *rig) post(in *fakediscord.Channel, message string) (*fakediscord.Interaction, fakediscord.Message) {
	r.t.Helper()
	i := r.player.Type(in, "/game start")
	r.want(0, "POST", callback(i), `{"type":4,"data":`+message+`}`)
	return i, fakediscordtest.Answer(r.t, i).Message
}

// unanswered reports whether wait would block.
func unanswered(wait func(context.Context) (fakediscord.Answer, error)) bool {
	ctx, cancel := context.WithTimeout(context.Background(), 20*time.Millisecond)
	defer cancel()
	_, err := wait(ctx)
	return errors.Is(err, context.DeadlineExceeded)
}

func check[T comparable](t *testing.T, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("%s = %v, want %v", what, got, want)
	}
}
