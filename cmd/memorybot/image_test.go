//go:build image

package main

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"memorybot/internal/standin"
	"memorybot/internal/standin/standintest"
)

// image is what `buildah inspect` says of how to run it.
type image struct {
	Docker struct {
		Config struct {
			User, WorkingDir     string
			Env, Entrypoint, Cmd []string
			Healthcheck          struct{ Test []string }
		}
	}
	root string
}

// command runs a program as a container engine would: in the image's root, as
// its user, with only its environment and the given variables.
func (i image) command(t *testing.T, args []string, env ...string) *exec.Cmd {
	config := i.Docker.Config
	var user syscall.Credential
	if _, err := fmt.Sscanf(config.User, "%d:%d", &user.Uid, &user.Gid); err != nil || user.Uid == 0 {
		t.Fatalf("the image's user is %q", config.User)
	}
	return &exec.Cmd{
		Path: filepath.Join("/usr/bin", args[0]), Args: args, Dir: config.WorkingDir,
		Env:         append(env, config.Env...),
		SysProcAttr: &syscall.SysProcAttr{Chroot: i.root, Credential: &user},
	}
}

// TestImage is run by scripts/check-image, which mounts the image read-only
// with new volumes, in a network namespace that has only loopback.
func TestImage(t *testing.T) {
	i := image{root: os.Getenv("MEMORY_TEST_IMAGE_ROOT")}
	if err := json.Unmarshal([]byte(os.Getenv("MEMORY_TEST_IMAGE_CONFIG")), &i); err != nil {
		t.Fatal("run scripts/check-image:", err)
	}
	config := i.Docker.Config
	game := newChannelGame(standintest.Start(t, standin.Options{}))
	env := []string{"DISCORD_TOKEN=" + game.discord.Token, "MEMORY_DISCORD_API_URL=" + game.discord.URL, "MEMORY_BACKUP_DIR=/backups"}
	healthy := func() bool { return i.command(t, config.Healthcheck.Test[1:], env...).Run() == nil }
	expect := func(answer string, err error, want string) {
		t.Helper()
		if !strings.Contains(answer, want) {
			t.Fatalf("want %q, got %q and error %v", want, answer, err)
		}
	}
	typed := func(line, want string) {
		t.Helper()
		answer, err := game.send(line)
		expect(answer, err, want)
	}
	tool := func(want string, args ...string) {
		t.Helper()
		out, err := i.command(t, append(config.Entrypoint, args...), env...).CombinedOutput()
		expect(string(out), err, want)
	}
	whileRunning := func(work func()) {
		t.Helper()
		bot := i.command(t, append(config.Entrypoint, config.Cmd...), env...)
		bot.Stderr = t.Output()
		if err := bot.Start(); err != nil {
			t.Fatal(err)
		}
		defer func() {
			_ = bot.Process.Signal(syscall.SIGTERM)
			if err := bot.Wait(); err != nil || healthy() {
				t.Errorf("want a clean stop and then a failing health check, got %v", err)
			}
		}()
		if !waitUntil(func() bool { return healthy() && game.discord.Ready() }) {
			t.Fatal("the image's health check never passed")
		}
		work()
	}

	whileRunning(func() {
		typed("/memory start", "0 | $")
		if err := game.playToEnd(); err != nil {
			t.Fatal(err)
		}
		game.player.SetProfile(standin.Profile{Name: "Player", Permissions: standin.ManageServer})
		typed("/memory-admin settings timezone:asia/kathmandu", "Asia/Kathmandu")
		tool("Backed up", "backup", "/backups/copy.db")
		tool("read-only file system", "backup", "/tmp/copy.db")
		tool("is running and well", "doctor")
	})
	tool("Restored /data/memory.db", "restore", "/backups/copy.db")
	whileRunning(func() { typed("/memory leaderboard", "Player") })

	if err := os.Chown(filepath.Join(i.root, "data"), 0, 0); err != nil {
		t.Fatal(err)
	}
	env = append(env, "MEMORY_DATABASE=other.db")
	tool("chown 65532 /data", "run")
}
