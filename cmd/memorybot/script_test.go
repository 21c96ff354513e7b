package main

import (
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/testscript"

	"memorybot/internal/fakediscord"
	"memorybot/internal/test/child"
	"memorybot/internal/test/fakediscordtest"
	"memorybot/internal/test/pgtest"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"memorybot": main})
}

// TestScripts runs the program as an admin would, each script with a stand-in
// for Discord and a folder of its own.
func TestScripts(t *testing.T) {
	testscript.Run(t, scriptParams(t, "testdata/script"))
}

func TestScriptsOnPostgreSQL(t *testing.T) {
	params := scriptParams(t, "testdata/postgres")
	setUp := params.Setup
	params.Setup = func(env *testscript.Env) error {
		env.Setenv("POSTGRES", pgtest.PooledURL(env.T().(testing.TB)))
		return setUp(env)
	}
	testscript.Run(t, params)
}

// session is what a script's commands share.
type session struct {
	channelGame
	bot *child.Process
}

type sessionKey struct{}

func scriptParams(t *testing.T, dir string) testscript.Params {
	commands := map[string]func(*testscript.TestScript, bool, []string){}
	for name, command := range map[string]func(*session, *testscript.TestScript, []string){
		"launch": (*session).launch, "signal": (*session).signal, "discord": (*session).arrange,
		"freeze": (*session).freeze, "type": (*session).typeLine, "try": (*session).try, "finish": (*session).finish,
		"get": get, "status": status, "eventually": eventually,
	} {
		commands[name] = func(ts *testscript.TestScript, negated bool, args []string) {
			if negated {
				ts.Fatalf("%s cannot be negated", name)
			}
			command(ts.Value(sessionKey{}).(*session), ts, args)
		}
	}
	return testscript.Params{
		Dir: dir, Cmds: commands, RequireExplicitExec: true,
		Condition: func(name string) (bool, error) {
			if name != "root" {
				return false, fmt.Errorf("unknown condition %q", name)
			}
			return os.Geteuid() == 0, nil
		},
		Setup: func(env *testscript.Env) error {
			s := &session{channelGame: newChannelGame(fakediscordtest.Start(t, fakediscord.Options{}))}
			env.Values[sessionKey{}] = s
			env.Setenv("TOKEN", s.discord.Token)
			env.Setenv("PLAYER", s.player.ID.String())
			env.Setenv("GUILD", s.channel.Guild.ID.String())
			env.Setenv("MEMORY_DISCORD_API_URL", s.discord.URL)
			matchData, err := filepath.Abs("../../internal/match/testdata")
			env.Setenv("FIXTURES", matchData)
			env.Setenv("GORACE", "atexit_sleep_ms=0")
			return err
		},
	}
}

// launch [ARGS] starts `memorybot run` with the token, logging to bot.log.
func (s *session) launch(ts *testscript.TestScript, args []string) {
	log, err := os.Create(ts.MkAbs("bot.log"))
	ts.Check(err)
	defer log.Close()
	bot := program(ts, append([]string{"run"}, args...))
	bot.Env = append(bot.Env, "DISCORD_TOKEN="+s.discord.Token, "MEMORY_RATE_LIMIT=0")
	bot.Stderr = log
	s.bot, err = child.Start(bot)
	ts.Check(err)
	ts.Defer(s.bot.Kill)
}

// signal TERM|KILL|none STATUS waits for the bot to end with that status.
func (s *session) signal(ts *testscript.TestScript, args []string) {
	if signal, send := map[string]os.Signal{"TERM": syscall.SIGTERM, "KILL": syscall.SIGKILL}[args[0]]; send {
		ts.Check(s.bot.Signal(signal))
	}
	defer time.AfterFunc(patience, s.bot.Kill).Stop()
	code := s.bot.ExitCode()
	log := ts.ReadFile("bot.log")
	if got := strconv.Itoa(code); got != args[1] || strings.Contains(log, s.discord.Token) {
		ts.Fatalf("want status %s and no token in the log, got %s and:\n%s", args[1], got, log)
	}
}

// freeze pauses the bot for good.
func (s *session) freeze(ts *testscript.TestScript, _ []string) {
	ts.Check(s.bot.Signal(syscall.SIGSTOP))
}

const refusalBody = `{"code":%d,"errors":{"data":{"content":{"_errors":[{"code":"BASE_TYPE_MAX_LENGTH","message":"%s is too long"}]}}}}`

// discord VERB changes the stand-in, or checks it.
func (s *session) arrange(ts *testscript.TestScript, args []string) {
	switch args[0] {
	case "down", "up":
		s.discord.SetReachable(args[0] == "up")
	case "revoke":
		s.discord.RevokeToken()
	case "refuses": // every answer, with this code and no other effect
		code, err := strconv.Atoi(args[1])
		ts.Check(err)
		s.discord.Intercept(func(call fakediscord.Call) fakediscord.Fault {
			if call.Route != fakediscord.Callback {
				return fakediscord.Fault{}
			}
			return fakediscord.Fault{Status: http.StatusBadRequest, Body: fmt.Sprintf(refusalBody, code, s.player.ID)}
		})
	case "accepts":
		s.discord.Intercept(nil)
	case "endpoint":
		s.discord.SetEndpoints(args[1])
	case "logins":
		if got := strconv.Itoa(len(s.discord.Logins())); got != args[1] {
			ts.Fatalf("%s logins", got)
		}
	default:
		ts.Fatalf("unknown verb")
	}
}

// type LINE sends a command in the channel, and prints the answer.
func (s *session) typeLine(ts *testscript.TestScript, args []string) {
	answer, err := s.send(strings.Join(args, " "))
	ts.Check(err)
	fmt.Fprintln(ts.Stdout(), answer.Content)
}

// try LINE sends a command that may get no answer.
func (s *session) try(_ *testscript.TestScript, args []string) {
	s.player.Type(s.channel, strings.Join(args, " "))
}

// finish plays the running game to its end.
func (s *session) finish(ts *testscript.TestScript, _ []string) { ts.Check(s.playToEnd()) }

// get URL prints the status and the body.
func get(_ *session, ts *testscript.TestScript, args []string) {
	response, err := http.Get(args[0])
	ts.Check(err)
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	ts.Check(err)
	fmt.Fprintf(ts.Stdout(), "%d %s", response.StatusCode, body)
}

// status N ARGS runs memorybot, which must end with that status.
func status(_ *session, ts *testscript.TestScript, args []string) {
	cmd := program(ts, args[1:])
	cmd.Stdout, cmd.Stderr = ts.Stdout(), ts.Stderr()
	if err := cmd.Run(); strconv.Itoa(cmd.ProcessState.ExitCode()) != args[0] {
		ts.Fatalf("got %v", err)
	}
}

// eventually online|healthy|unhealthy waits for that state of the bot,
// eventually diagnosed PATTERN for such output from doctor, and
// eventually logged PATTERN for a line, whose named groups become variables.
func eventually(s *session, ts *testscript.TestScript, args []string) {
	healthy := func() bool { return program(ts, []string{"health"}).Run() == nil }
	holds := map[string]func() bool{
		"healthy":   healthy,
		"unhealthy": func() bool { return !healthy() },
		"online":    func() bool { return s.discord.Ready() && healthy() },
		"diagnosed": func() bool {
			output, _ := program(ts, []string{"doctor"}).Output()
			return regexp.MustCompile(args[1]).Match(output)
		},
		"logged": func() bool {
			pattern := regexp.MustCompile(args[1])
			match := pattern.FindStringSubmatch(ts.ReadFile("bot.log"))
			for i := 1; i < len(match); i++ {
				ts.Setenv(pattern.SubexpNames()[i], match[i])
			}
			return match != nil
		},
	}[args[0]]
	if !waitUntil(holds) {
		ts.Fatalf("timed out; the log:\n%s", ts.ReadFile("bot.log"))
	}
}

// program is memorybot in the script's folder and environment.
func program(ts *testscript.TestScript, args []string) *exec.Cmd {
	cmd := exec.Command("memorybot", args...)
	cmd.Dir = ts.MkAbs(".")
	for _, name := range []string{"GORACE", "GOCOVERDIR", "TMPDIR", "DISCORD_TOKEN", "MEMORY_DISCORD_API_URL", "MEMORY_DATABASE", "MEMORY_HTTP_LISTEN"} {
		cmd.Env = append(cmd.Env, name+"="+ts.Getenv(name))
	}
	return cmd
}
