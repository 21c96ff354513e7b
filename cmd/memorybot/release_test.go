//go:build release

package main

import (
	"archive/zip"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"memorybot/internal/fakediscord"
	"memorybot/internal/test/child"
	"memorybot/internal/test/fakediscordtest"
	"memorybot/internal/test/testkit"
)

// host is a machine on which scripts/check-release has built versions 0.0.1 and 0.0.2.
type host struct {
	channelGame
	t           *testing.T
	builds, dir string
}

func newHost(t *testing.T) *host {
	builds := os.Getenv("MEMORY_TEST_RELEASE")
	if builds == "" {
		t.Fatal("run scripts/check-release")
	}
	discord := fakediscordtest.Start(t, fakediscord.Options{})
	t.Setenv("MEMORY_DISCORD_API_URL", discord.URL)
	t.Setenv("PATH", "/usr/sbin:/usr/bin:/sbin:/bin") // without the memorybot that TestMain adds
	t.Setenv("MEMORY_RATE_LIMIT", "0")
	return &host{newChannelGame(discord), t, builds, t.TempDir()}
}

func (h *host) command(args ...string) *exec.Cmd {
	cmd := exec.Command(args[0], args[1:]...)
	cmd.Dir = h.dir
	return cmd
}

// run wants a command to succeed and print the text. Its input is the token.
func (h *host) run(want string, args ...string) {
	h.t.Helper()
	if out, err := h.try(args...); err != nil || !strings.Contains(out, want) {
		h.t.Fatalf("want %q in that; the error was %v", want, err)
	}
}

func (h *host) try(args ...string) (string, error) {
	cmd := h.command(args...)
	cmd.Stdin = strings.NewReader(h.discord.Token + "\r\n")
	out, err := cmd.CombinedOutput()
	h.t.Logf("%s:\n%s", strings.Join(args, " "), out)
	return string(out), err
}

func (h *host) whileRunning(args []string, work func()) {
	h.t.Helper()
	run := h.command(args...)
	run.Stderr = h.t.Output()
	bot, err := child.Start(run)
	testkit.Must(h.t, err)
	defer bot.Kill()
	testkit.Eventually(h.t, "the bot is online", h.discord.Ready)
	work()
	testkit.Must(h.t, bot.Signal(os.Interrupt))
	testkit.Must(h.t, bot.Wait())
	testkit.Eventually(h.t, "the bot is offline", func() bool { return !h.discord.Ready() })
}

func (h *host) typed(line, want string) {
	h.t.Helper()
	if answer, err := h.send(line); err != nil || !strings.Contains(answer.Content, want) {
		h.t.Fatalf("want %q, got %q and error %v", want, answer.Content, err)
	}
}

// playAndDeal finishes one game, and leaves another running.
func (h *host) playAndDeal() {
	h.typed("/memory start", "")
	testkit.Must(h.t, h.playToEnd())
	h.typed("/memory start", "")
}

// resume wants the scores and the game that playAndDeal left.
func (h *host) resume() {
	h.typed("/memory leaderboard", "Player")
	testkit.Must(h.t, h.playToEnd())
}

func TestReleaseDeb(t *testing.T) {
	newHost(t).tryPackage("memorybot_%s_amd64.deb", []string{"dpkg", "--install"}, []string{"dpkg", "--purge"})
}

func TestReleaseRPM(t *testing.T) {
	h := newHost(t)
	// On Debian, rpm's own database is empty, so it knows of no dependency.
	rpm := []string{"rpm", "--dbpath", h.builds + "/rpm", "--nodeps"}
	h.tryPackage("memorybot-%s-1.x86_64.rpm", slices.Concat(rpm, []string{"--upgrade"}), slices.Concat(rpm, []string{"--erase"}))
}

// tryPackage installs a package, plays, upgrades in mid-game, and removes it.
func (h *host) tryPackage(fileName string, install, remove []string) {
	t := h.t
	installing := func(version string) []string {
		return append(slices.Clone(install), filepath.Join(h.builds, version, fmt.Sprintf(fileName, version)))
	}
	t.Cleanup(func() {
		_, _ = h.try("userdel", "memorybot")
		testkit.Must(t, errors.Join(os.RemoveAll("/var/lib/memorybot"), os.RemoveAll("/etc/memorybot")))
	})
	h.run("Next: sudo memorybot setup", installing("0.0.1")...)
	h.run("systemctl", "memorybot", "setup", "--force", "--config", serviceConfigFile)
	h.run("root:memorybot 640", "stat", "--format=%U:%G %a", serviceConfigFile)

	// No systemd runs here, so start the unit's command as it would.
	const unitFile = "/usr/lib/systemd/system/memorybot.service"
	h.run("", "systemd-analyze", "verify", unitFile)
	unit, err := os.ReadFile(unitFile)
	testkit.Must(t, err)
	field := func(name string) string {
		_, rest, _ := strings.Cut(string(unit), "\n"+name+"=")
		value, _, _ := strings.Cut(rest, "\n")
		return value
	}
	asUser := []string{"setpriv", "--reuid", field("User"), "--regid", field("User"), "--init-groups"}
	service := slices.Concat(asUser, []string{"env", "-C", field("WorkingDirectory")}, strings.Fields(field("ExecStart")))
	h.whileRunning(service, h.playAndDeal)

	h.run("", installing("0.0.2")...)
	h.run("memorybot 0.0.2", "memorybot", "version")
	h.whileRunning(service, func() {
		h.resume()
		h.run("is running and well", append(asUser, "memorybot", "doctor", "--config", serviceConfigFile)...)
	})

	h.run("", append(remove, "memorybot")...)
	h.run("", "test", "-s", "/var/lib/memorybot/memory.db")
	for _, path := range []string{"/usr/bin/memorybot", "/usr/share/memorybot", "/usr/share/doc/memorybot", serviceConfigFile} {
		h.run("", "test", "!", "-e", path)
	}
}

func TestReleaseWindows(t *testing.T) {
	h := newHost(t)
	archive, err := zip.OpenReader(h.builds + "/0.0.2/memorybot_0.0.2_windows_amd64.zip")
	testkit.Must(t, err)
	defer archive.Close()
	testkit.Must(t, os.CopyFS(h.dir, archive))
	exe := func(args ...string) []string { return append([]string{"wine", "memorybot.exe"}, args...) }

	// A double click, from another folder: it offers setup, runs, and stays open at the end.
	click := h.command("wine", h.builds+"/explorer.exe", "Z:"+filepath.Join(h.dir, "memorybot.exe"))
	click.Dir = t.TempDir()
	window := inTerminal(t, click)
	window.answer("now?", "\r")
	window.answer("show):", h.discord.Token+"\r")
	testkit.Eventually(t, "the bot is online", h.discord.Ready)
	h.playAndDeal()
	window.answer("", "\x03")
	window.answer("close", "\r")
	if status := window.ended(); status != 0 || strings.Contains(window.screen.String(), h.discord.Token) {
		t.Errorf("want status 0 and no token on the screen, got status %d", status)
	}

	h.run("Backed up", exe("backup", "copy.db")...)
	h.run("Compacted", exe("compact")...)
	h.run("Forgot", exe("forget", "--user", h.player.ID.String())...)
	h.run("Players: 1. Running games: 1", exe("restore", "copy.db")...)
	h.whileRunning(exe("run"), func() {
		h.resume()
		for _, tool := range [][]string{exe("restore", "copy.db"), exe("compact"), exe("run")} {
			if out, err := h.try(tool...); err == nil || !strings.Contains(out, "in use") {
				t.Errorf("%s did not refuse a database in use", tool)
			}
		}
	})
	h.run("every record is sound", exe("doctor")...)
}
