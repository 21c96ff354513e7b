package main

import (
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/creack/pty"

	"memorybot/internal/fakediscord"
	"memorybot/internal/test/child"
	"memorybot/internal/test/fakediscordtest"
	"memorybot/internal/test/testkit"
)

// terminal is a program in a real pseudo-terminal.
type terminal struct {
	*child.Process
	t      *testing.T
	keys   io.Writer
	screen child.Log
	read   int // how much of the screen has been answered
}

func inTerminal(t *testing.T, cmd *exec.Cmd) *terminal {
	outside, inside, err := pty.Open()
	testkit.Must(t, err)
	defer inside.Close()
	testkit.Must(t, pty.Setsize(outside, &pty.Winsize{Rows: 50, Cols: 200}))
	cmd.Stdin, cmd.Stdout, cmd.Stderr = inside, inside, inside
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true, Setctty: true}
	term := &terminal{t: t, keys: outside}
	term.Process, err = child.Start(cmd)
	testkit.Must(t, err)
	go func() { _, _ = io.Copy(&term.screen, outside) }()
	t.Cleanup(func() {
		term.Kill()
		outside.Close()
		t.Logf("the screen:\n%s", term.screen.String())
	})
	return term
}

// answer waits for new text on the screen, and then types.
func (term *terminal) answer(prompt, keys string) {
	term.t.Helper()
	testkit.Eventually(term.t, "the screen shows "+prompt, func() bool { return strings.Contains(term.screen.String()[term.read:], prompt) })
	term.read += strings.Index(term.screen.String()[term.read:], prompt) + len(prompt)
	if keys != "" {
		_, err := io.WriteString(term.keys, keys)
		testkit.Must(term.t, err)
	}
}

func (term *terminal) ended() (status int) {
	defer time.AfterFunc(testkit.Patience, term.Kill).Stop()
	return term.ExitCode()
}

// desk is an empty folder, and a stand-in for Discord.
type desk struct {
	discord *fakediscord.Server
	dir     string
}

func newDesk(t *testing.T) desk {
	return desk{fakediscordtest.Start(t, fakediscord.Options{}), t.TempDir()}
}

func (d desk) open(t *testing.T, args ...string) *terminal {
	cmd := exec.Command("memorybot", args...)
	cmd.Dir, cmd.Env = d.dir, []string{"MEMORY_DISCORD_API_URL=" + d.discord.URL}
	return inTerminal(t, cmd)
}

func TestRunOffersSetupInATerminal(t *testing.T) {
	d := newDesk(t)
	declined := d.open(t, "run")
	declined.answer("Set one up now? [Y/n]", "No\r")
	if status := declined.ended(); status != exitSettings {
		t.Errorf("declining gives status %d", status)
	}

	run := d.open(t, "run")
	run.answer("Set one up now?", "\r")
	run.answer("will not show", "123456789012345678\r")
	run.answer("the application's id", "")
	run.answer("will not show", d.discord.Token+"x\r")
	run.answer("rejected by Discord", "")
	run.answer("will not show", "Bot "+d.discord.Token+"\r")
	run.answer("oauth2/authorize", "")
	testkit.Eventually(t, "the bot is online", d.discord.Ready)
	run.answer("", "\x03")
	if status := run.ended(); status != 0 || strings.Contains(run.screen.String(), d.discord.Token) {
		t.Errorf("want status 0 and no token on the screen, got status %d", status)
	}
	if info, err := os.Stat(filepath.Join(d.dir, "config.yaml")); err != nil || info.Mode() != 0o600 {
		t.Errorf("the config file is %v, with error %v", info, err)
	}
}

func TestSetupChangesNoFileUnasked(t *testing.T) {
	d := newDesk(t)
	const settings = "rate_limit: 3\n"
	file := filepath.Join(d.dir, "config.yaml")
	testkit.Must(t, os.WriteFile(file, []byte(settings), 0o600))

	declined := d.open(t, "setup")
	declined.answer("config.yaml exists", "\r")
	interrupted := d.open(t, "setup")
	interrupted.answer("[y/N]", "y\r")
	interrupted.answer("will not show", "\x03")
	statuses := [2]int{declined.ended(), interrupted.ended()}
	if saved, _ := os.ReadFile(file); string(saved) != settings || statuses != [2]int{exitFailure, exitSettings} {
		t.Errorf("the statuses are %v, and the file holds %q", statuses, saved)
	}
}

func TestASlowBackupShowsProgress(t *testing.T) {
	d := newDesk(t)
	testkit.Must(t, os.WriteFile(filepath.Join(d.dir, ".env"), []byte("DISCORD_TOKEN="+d.discord.Token), 0o600))
	bot := d.open(t, "run")
	testkit.Eventually(t, "the bot is online", d.discord.Ready)
	testkit.Must(t, bot.Signal(syscall.SIGSTOP))
	backup := d.open(t, "backup", "copy.db")
	backup.answer("Waiting for the bot's copy", "")
	testkit.Must(t, bot.Signal(syscall.SIGCONT))
	backup.answer("Backed up", "")
}
