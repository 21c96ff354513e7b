package discord

import (
	"bytes"
	"context"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"memorybot/internal/fakediscord"
	"memorybot/internal/test/fakediscordtest"
	"memorybot/internal/test/testkit"
)

const (
	patience      = 30 * time.Second
	testBotToken  = Token("the.bot.secret")
	testCallToken = Token("the-interaction-secret")
)

func testCommands() []Command {
	return []Command{{
		Name: "memory", Description: "Play", DescriptionLocalizations: Localizations{"de": "Spielen"},
		Contexts:         []Context{ContextGuild, ContextBotDM, ContextOtherDM},
		IntegrationTypes: []IntegrationType{InstallGuild, InstallUser},
		Options: []Option{
			{Kind: OptionSubcommand, Name: "start", Description: "Deal", Options: []Option{
				{Kind: OptionString, Name: "size", Description: "Size", Choices: []Choice{
					{Name: "Small", NameLocalizations: Localizations{"de": "Klein"}, Value: "2x2"},
				}},
				{Kind: OptionUser, Name: "opponent", Description: "Opponent"},
				{Kind: OptionChannel, Name: "where", Description: "Channel"},
				{Kind: OptionBool, Name: "solo", Description: "Alone"},
				{Kind: OptionInteger, Name: "rounds", Description: "Rounds"},
			}},
			{Kind: OptionSubcommand, Name: "pick", Description: "Turn a card", Options: []Option{
				{Kind: OptionString, Name: "card", Description: "Card", Required: true, Autocomplete: true},
			}},
		},
	}, {
		Name: "memory-admin", Description: "Settings", DefaultMemberPermissions: ManageGuild,
		Options: []Option{{Kind: OptionGroup, Name: "deck", Description: "Decks", Options: []Option{
			{Kind: OptionSubcommand, Name: "add", Description: "Add", Options: []Option{
				{Kind: OptionAttachment, Name: "file", Description: "File"},
				{Kind: OptionRole, Name: "role", Description: "Role"},
				{Kind: OptionChannel, Name: "channel", Description: "Channel"},
			}},
		}}},
	}}
}

// testBoard is a 4x4 game's message: sixteen cards and Quit.
func testBoard() Message {
	m := Message{Content: "Pick a card.\n```\n" + strings.Repeat("0 | $ | $ | $ | $\n-----------------\n", 4) + "```"}
	for row := range 4 {
		var buttons []Button
		for col := range 4 {
			place := strconv.Itoa(row) + "," + strconv.Itoa(col)
			buttons = append(buttons, Button{ID: "1:card:" + place, Label: place})
		}
		m.Rows = append(m.Rows, Row{Buttons: buttons})
	}
	m.Rows = append(m.Rows, Row{Buttons: []Button{{ID: "1:quit", Label: "Quit", Style: StyleDanger}}})
	return m
}

// recorder keeps what a client logs and counts.
type recorder struct {
	mu         sync.Mutex
	log        bytes.Buffer
	errors     []ErrorKind
	reconnects int
}

func (r *recorder) Write(line []byte) (int, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.log.Write(line)
}

func (r *recorder) locked(f func()) {
	r.mu.Lock()
	defer r.mu.Unlock()
	f()
}

func (r *recorder) logged(text string) (found bool) {
	r.locked(func() { found = strings.Contains(r.log.String(), text) })
	return found
}

// newTestClient returns a client that fails the test if it logs its token.
func newTestClient(t testing.TB, url string, token Token) (*Client, *recorder) {
	t.Helper()
	seen := new(recorder)
	client, err := NewClient(ClientOptions{
		APIURL: url, Token: token, Log: slog.New(slog.NewJSONHandler(seen, nil)),
		OnError:     func(kind ErrorKind) { seen.locked(func() { seen.errors = append(seen.errors, kind) }) },
		OnReconnect: func() { seen.locked(func() { seen.reconnects++ }) },
	})
	must(t, err)
	t.Cleanup(func() {
		client.Close()
		if seen.logged(string(token)) {
			t.Error("the log holds the bot token")
		}
	})
	return client, seen
}

// clientOf returns a client of a server that the test scripts.
func clientOf(t testing.TB, handler http.HandlerFunc) (*Client, *recorder) {
	t.Helper()
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	client, seen := newTestClient(t, server.URL, testBotToken)
	client.application.Store(1)
	return client, seen
}

type delivery struct {
	*Interaction
	respond Responder
}

// fixture is a stand-in with a member, and a client whose commands are registered.
type fixture struct {
	t       *testing.T
	discord *fakediscord.Server
	guild   *fakediscord.Guild
	channel *fakediscord.Channel
	member  *fakediscord.User
	client  *Client
	seen    *recorder
	inbox   chan delivery
}

func newFixture(t *testing.T, opts fakediscord.Options) *fixture {
	t.Helper()
	f := &fixture{t: t, discord: fakediscordtest.Start(t, opts), inbox: make(chan delivery, 1000)}
	f.guild = f.discord.NewGuild(fakediscord.GuildOptions{})
	f.channel = f.guild.NewChannel("general")
	f.member = f.discord.NewUser(fakediscord.Profile{Name: "Player"})
	f.client, f.seen = newTestClient(t, f.discord.URL, Token(f.discord.Token))
	must(t, f.client.SyncCommands(t.Context(), testCommands(), 0, 0))
	return f
}

func (f *fixture) handle(in *Interaction, respond Responder) { f.inbox <- delivery{in, respond} }

func (f *fixture) next() delivery {
	f.t.Helper()
	return receive(f.t, f.inbox)
}

// answer responds to the next interaction, which must be sent.
func (f *fixture) answer(sent *fakediscord.Interaction, response Response) (delivery, Receipt, fakediscord.Answer) {
	f.t.Helper()
	d := f.next()
	if d.ID != InteractionID(sent.ID) {
		f.t.Fatalf("got interaction %d, want %d", d.ID, sent.ID)
	}
	receipt, err := d.respond(f.t.Context(), response)
	must(f.t, err)
	return d, receipt, fakediscordtest.Answer(f.t, sent)
}

func (f *fixture) start() *fakediscord.Interaction { return f.member.Type(f.channel, "/memory start") }

func (f *fixture) deal() (delivery, fakediscord.Message) {
	f.t.Helper()
	d, _, answer := f.answer(f.start(), Response{Kind: Reply, Message: testBoard()})
	return d, answer.Message
}

// quickGateway spares tests Discord's five seconds between logins.
func quickGateway(client *Client, opts GatewayOptions) *Gateway {
	g := NewGateway(client, opts)
	g.loginGap = 20 * time.Millisecond
	return g
}

func (f *fixture) connectGateway() (*Gateway, *running) {
	f.t.Helper()
	g := quickGateway(f.client, GatewayOptions{})
	r := run(f.t, g.Run, f.handle)
	awaitHealth(f.t, g.Healthy)
	return g, r
}

func (f *fixture) connectEndpoint() (url string) {
	f.t.Helper()
	e := NewEndpoint(f.client)
	server := httptest.NewServer(e)
	f.t.Cleanup(server.Close)
	run(f.t, e.Run, f.handle)
	awaitHealth(f.t, e.Healthy)
	f.discord.SetEndpoints(server.URL)
	return server.URL
}

// overBothTransports runs a test with a connected gateway, and with an endpoint.
func overBothTransports(t *testing.T, test func(*testing.T, *fixture)) {
	t.Parallel()
	t.Run("gateway", func(t *testing.T) {
		f := newFixture(t, fakediscord.Options{})
		f.connectGateway()
		test(t, f)
	})
	t.Run("http", func(t *testing.T) {
		f := newFixture(t, fakediscord.Options{})
		f.connectEndpoint()
		test(t, f)
	})
}

// running is a transport's Run in the background.
type running struct {
	stop context.CancelFunc
	done chan struct{}
	err  error
}

func run(t testing.TB, transport func(context.Context, Handler) error, handle Handler) *running {
	ctx, stop := context.WithCancel(context.Background())
	r := &running{stop: stop, done: make(chan struct{})}
	go func() {
		defer close(r.done)
		r.err = transport(ctx, handle)
	}()
	t.Cleanup(func() {
		stop()
		receive(t, r.done)
	})
	return r
}

func (r *running) result(t testing.TB) error {
	t.Helper()
	receive(t, r.done)
	return r.err
}

func receive[T any](t testing.TB, from <-chan T) (value T) {
	t.Helper()
	select {
	case value = <-from:
	case <-time.After(patience):
		t.Fatal("nothing arrived")
	}
	return value
}

func awaitHealth(t testing.TB, healthy func() error) {
	t.Helper()
	eventually(t, "the transport is healthy", func() bool { return healthy() == nil })
}

var must, eventually = testkit.Must, testkit.Eventually
