package discord

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"memorybot/internal/fakediscord"
	"memorybot/internal/test/fakediscordtest"
)

func TestInteractionsKeepTheirOrder(t *testing.T) {
	t.Parallel()
	f := newFixture(t, fakediscord.Options{})
	f.connectGateway()
	var sent []*fakediscord.Interaction
	for range 500 {
		sent = append(sent, f.start())
	}
	for n, want := range sent {
		if got := f.next(); got.ID != InteractionID(want.ID) {
			t.Fatalf("interaction %d was overtaken", n)
		}
	}
}

func TestALostConnectionIsResumedWithWhatItMissed(t *testing.T) {
	t.Parallel()
	for name, lose := range map[string]func(*fakediscord.Server){
		"cut":                func(s *fakediscord.Server) { s.DropGateway(0) },
		"closed with 4000":   func(s *fakediscord.Server) { s.DropGateway(4000) },
		"closed with 1001":   func(s *fakediscord.Server) { s.DropGateway(1001) },
		"asked to reconnect": (*fakediscord.Server).AskToReconnect,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			f := newFixture(t, fakediscord.Options{Deadline: patience})
			g, _ := f.connectGateway()
			lose(f.discord)
			f.deal()
			awaitHealth(t, g.Healthy)
			f.deal()
			f.seen.locked(func() {
				if stats := f.discord.Stats(); stats.Identifies != 1 || stats.Resumes != 1 || f.seen.reconnects != 1 {
					t.Errorf("%+v, with %d reconnects counted", stats, f.seen.reconnects)
				}
			})
		})
	}
}

func TestALostSessionLogsInAgain(t *testing.T) {
	t.Parallel()
	for name, lose := range map[string]func(*fakediscord.Server){
		"timed out": func(s *fakediscord.Server) { s.DropGateway(closeSessionTimedOut) },
		"forgotten": (*fakediscord.Server).ForgetSessions,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			f := newFixture(t, fakediscord.Options{})
			f.connectGateway()
			lose(f.discord)
			fakediscordtest.Until(t, f.discord, "a second login", func() bool { return len(f.discord.Logins()) == 2 })
			f.deal()
		})
	}
}

func TestASilentLinkIsUnhealthyAndReplaced(t *testing.T) {
	t.Parallel()
	f := newFixture(t, fakediscord.Options{Heartbeat: time.Second})
	g, _ := f.connectGateway()
	fakediscordtest.Until(t, f.discord, "heartbeats", func() bool { return f.discord.Stats().Heartbeats >= 3 })
	if f.seen.logged("stopped answering") {
		t.Error("a quiet connection was taken for a dead one")
	}
	f.discord.SilenceGateway()
	eventually(t, "health fails", func() bool { return g.Healthy() != nil })
	awaitHealth(t, g.Healthy)
	f.deal()
	if !f.seen.logged("stopped answering") || f.discord.Stats().Identifies != 1 {
		t.Errorf("want a logged cause and a resume: %+v", f.discord.Stats())
	}
}

func TestFatalCloseCodesEndTheRunWithAdvice(t *testing.T) {
	t.Parallel()
	for code, advice := range map[int]string{4004: "token", 4010: "shard_ids", 4011: "shard_count", 4012: "upgrade", 4013: "upgrade", 4014: "upgrade"} {
		f := newFixture(t, fakediscord.Options{})
		g, r := f.connectGateway()
		f.discord.DropGateway(code)
		if err := r.result(t); err == nil || !strings.Contains(err.Error(), advice) || g.Healthy() == nil {
			t.Errorf("code %d: %v", code, err)
		}
		if stats := f.discord.Stats(); stats.Identifies+stats.Resumes != 1 {
			t.Errorf("code %d: it reconnected: %+v", code, stats)
		}
	}
}

func TestAWrongTokenEndsBothTransports(t *testing.T) {
	t.Parallel()
	discord := fakediscordtest.Start(t, fakediscord.Options{})
	client, _ := newTestClient(t, discord.URL, testBotToken)
	for _, r := range []*running{run(t, NewGateway(client, GatewayOptions{}).Run, nil), run(t, NewEndpoint(client).Run, nil)} {
		if err := r.result(t); !errors.Is(err, ErrTokenRejected) || !strings.Contains(err.Error(), "DISCORD_TOKEN") {
			t.Errorf("got %v", err)
		}
	}
}

func TestItWaitsForDiscordAtStart(t *testing.T) {
	t.Parallel()
	f := newFixture(t, fakediscord.Options{})
	f.discord.SetReachable(false)
	g := quickGateway(f.client, GatewayOptions{})
	run(t, g.Run, f.handle)
	eventually(t, "the outage is logged", func() bool { return f.seen.logged("cannot reach Discord") })
	if g.Healthy() == nil {
		t.Error("healthy without a connection")
	}
	f.discord.SetReachable(true)
	awaitHealth(t, g.Healthy)
	f.deal()
}

func TestStoppingDisconnects(t *testing.T) {
	t.Parallel()
	f := newFixture(t, fakediscord.Options{})
	g, r := f.connectGateway()
	r.stop()
	must(t, r.result(t))
	fakediscordtest.Until(t, f.discord, "the bot is offline", func() bool { return f.discord.Stats().Connected == 0 })
	if g.Healthy() == nil {
		t.Error("healthy after the stop")
	}
}

func TestAPanicEndsOnlyItsInteraction(t *testing.T) {
	t.Parallel()
	f := newFixture(t, fakediscord.Options{})
	g := quickGateway(f.client, GatewayOptions{})
	run(t, g.Run, func(in *Interaction, respond Responder) {
		if in.Command == "memory pick" {
			panic("a bug")
		}
		f.handle(in, respond)
	})
	awaitHealth(t, g.Healthy)
	doomed := f.member.Type(f.channel, "/memory pick 1,1")
	f.deal()
	if !f.seen.logged("a bug") || f.seen.logged(doomed.Token) {
		t.Error("want the panic in the log, without the token")
	}
}

func TestShardsOpenAtDiscordsPace(t *testing.T) {
	t.Parallel()
	const shards, concurrency = 4, 2
	f := newFixture(t, fakediscord.Options{Shards: shards, MaxConcurrency: concurrency})
	g := NewGateway(f.client, GatewayOptions{})
	g.loginGap = 300 * time.Millisecond
	run(t, g.Run, f.handle)
	awaitHealth(t, g.Healthy)

	last := map[int]time.Time{}
	for _, login := range f.discord.Logins() {
		bucket := login.Shard % concurrency
		if login.Shards != shards || login.Intents != 0 || login.At.Sub(last[bucket]) < g.loginGap {
			t.Errorf("%+v came %v after the last in its bucket", login, login.At.Sub(last[bucket]))
		}
		last[bucket] = login.At
	}
	for range shards {
		f.channel = f.discord.NewGuild(fakediscord.GuildOptions{}).NewChannel("general")
		f.deal()
	}
}

func TestAProcessOpensOnlyItsOwnShards(t *testing.T) {
	t.Parallel()
	f := newFixture(t, fakediscord.Options{})
	g := quickGateway(f.client, GatewayOptions{ShardCount: 4, ShardIDs: []int{3, 1, 3}})
	run(t, g.Run, f.handle)
	awaitHealth(t, g.Healthy)
	var got []int
	for _, login := range f.discord.Logins() {
		got = append(got, 10*login.Shard+login.Shards)
	}
	if slices.Sort(got); !slices.Equal(got, []int{14, 34}) {
		t.Errorf("logins: %+v", f.discord.Logins())
	}
	for _, opts := range []GatewayOptions{{ShardIDs: []int{0}}, {ShardCount: 2, ShardIDs: []int{2}}, {ShardCount: -1}} {
		if err := run(t, NewGateway(f.client, opts).Run, nil).result(t); err == nil {
			t.Errorf("%+v was accepted", opts)
		}
	}
}

func TestTheLastLoginsAreNeverSpent(t *testing.T) {
	t.Parallel()
	f := newFixture(t, fakediscord.Options{})
	f.discord.SetLoginsLeft(5)
	r := run(t, quickGateway(f.client, GatewayOptions{}).Run, f.handle)
	eventually(t, "the wait is explained", func() bool { return f.seen.logged("waiting to log in") })
	r.stop()
	must(t, r.result(t))
	if n := f.discord.Stats().Identifies; n != 0 {
		t.Errorf("%d logins", n)
	}
}

func TestACrashLoopCannotSpendADaysLogins(t *testing.T) {
	info := GatewayInfo{LoginsTotal: 1000, LoginsRemaining: 1000, LoginsResetIn: 24 * time.Hour}
	var longest time.Duration
	for info.LoginsResetIn > 0 {
		wait, allowed := loginDelay(info)
		if allowed {
			info.LoginsRemaining--
		}
		longest = max(longest, wait)
		info.LoginsResetIn -= wait + 10*time.Millisecond
	}
	if info.LoginsRemaining < 10 || longest > 5*time.Minute {
		t.Errorf("%d logins were left, and one waited %v", info.LoginsRemaining, longest)
	}
}

func TestASecondCopyIsNamedAsTheCause(t *testing.T) {
	t.Parallel()
	f := newFixture(t, fakediscord.Options{Deadline: patience})
	f.connectGateway()
	f.connectGateway()
	f.deal()
	if _, err := f.next().respond(t.Context(), Response{Kind: DeferReply}); !errors.Is(err, ErrAlreadyAnswered) || !f.seen.logged("a second copy") {
		t.Errorf("got %v, and the log does not name the cause", err)
	}
}
