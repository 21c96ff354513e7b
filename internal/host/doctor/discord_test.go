package doctor_test

import (
	"log/slog"
	"net/http"
	"regexp"
	"strings"
	"testing"
	"time"

	"memorybot/internal/discord"
	"memorybot/internal/fakediscord"
	"memorybot/internal/host/config"
	"memorybot/internal/host/doctor"
	"memorybot/internal/test/fakediscordtest"
)

func TestEachFaultGetsItsNextStep(t *testing.T) {
	wanted := []discord.Command{{Name: "memory", Description: "Play."}}
	endpoint := func(s *fakediscord.Server) { s.SetEndpoints(s.URL + "/interactions") }
	noAccess := func(s *fakediscord.Server) {
		s.Intercept(func(call fakediscord.Call) fakediscord.Fault {
			if call.Route == fakediscord.ListCommands {
				return fakediscord.Fault{Status: http.StatusForbidden, Code: 50001}
			}
			return fakediscord.Fault{}
		})
	}
	overHTTP := []string{"MEMORY_DISCORD_TRANSPORT=http", "MEMORY_HTTP_LISTEN=127.0.0.1:0"}
	for name, test := range map[string]struct {
		arrange    func(*fakediscord.Server)
		environ    []string
		registered []discord.Command // by default, the wanted ones
		inGuild    bool
		want       string
	}{
		"all is well":     {want: `^(ok .*\n){4}$`},
		"well over HTTP":  {arrange: endpoint, environ: overHTTP, want: `^(ok .*\n){4}$`},
		"no token":        {environ: []string{"DISCORD_TOKEN="}, want: `FAIL +token +no token`},
		"reset token":     {arrange: (*fakediscord.Server).RevokeToken, want: `(?s)FAIL +token .*Reset Token.*ok +clock`},
		"no network":      {arrange: func(s *fakediscord.Server) { s.SetReachable(false) }, want: `FAIL +token .*check the network`},
		"stray endpoint":  {arrange: endpoint, want: `FAIL +delivery .*clear Interactions Endpoint URL`},
		"no endpoint":     {environ: overHTTP, want: `FAIL +delivery .*set Interactions Endpoint URL`},
		"few logins":      {arrange: func(s *fakediscord.Server) { s.SetLoginsLeft(40) }, want: `warn +delivery +only 40`},
		"older commands":  {registered: []discord.Command{{Name: "memory", Description: "Old."}}, want: `FAIL +commands .*restart the bot`},
		"no commands":     {inGuild: true, want: `FAIL +commands +none are registered in server`},
		"not invited":     {arrange: noAccess, inGuild: true, want: `FAIL +commands .*invite the bot`},
		"clock is ahead":  {arrange: func(s *fakediscord.Server) { s.SetClockSkew(-time.Hour) }, want: `FAIL +clock .* ahead .*set-ntp`},
		"clock is behind": {arrange: func(s *fakediscord.Server) { s.SetClockSkew(time.Hour) }, want: `FAIL +clock .* behind`},
	} {
		t.Run(name, func(t *testing.T) {
			server := fakediscordtest.Start(t, fakediscord.Options{})
			if test.registered == nil {
				test.registered = wanted
			}
			register(t, server, test.registered)
			if test.arrange != nil {
				test.arrange(server)
			}
			environ := append([]string{"DISCORD_TOKEN=" + server.Token, "MEMORY_DISCORD_API_URL=" + server.URL}, test.environ...)
			if test.inGuild {
				environ = append(environ, "MEMORY_DISCORD_GUILD_ID="+server.NewGuild(fakediscord.GuildOptions{}).ID.String())
			}
			cfg, err := config.Load("", config.ReadEnv(environ, ""))
			if err != nil {
				t.Fatal(err)
			}

			var out strings.Builder
			report := doctor.Report{Out: &out}
			report.Discord(t.Context(), cfg, wanted)
			if !regexp.MustCompile(test.want).MatchString(out.String()) || strings.Contains(out.String(), server.Token) {
				t.Errorf("want %s, and no token, in:\n%s", test.want, &out)
			}
			if failed := report.Err() != nil; failed != strings.Contains(test.want, "FAIL") {
				t.Errorf("got error %v after:\n%s", report.Err(), &out)
			}
			if logins := len(server.Logins()); logins > 0 {
				t.Errorf("spent %d logins", logins)
			}
		})
	}
}

func register(t *testing.T, server *fakediscord.Server, commands []discord.Command) {
	t.Helper()
	client, err := discord.NewClient(discord.ClientOptions{
		APIURL: server.URL, Token: discord.Token(server.Token), Log: slog.New(slog.DiscardHandler),
	})
	if err != nil {
		t.Fatal(err)
	}
	defer client.Close()
	if err := client.SyncCommands(t.Context(), commands, 0, 0); err != nil {
		t.Fatal(err)
	}
}
