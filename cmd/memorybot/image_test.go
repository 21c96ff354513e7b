//go:build image

package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"

	"memorybot/internal/fakediscord"
	"memorybot/internal/test/child"
	"memorybot/internal/test/fakediscordtest"
)

// container is the image as scripts/check-image mounts it: read-only, with
// small new volumes, in a network namespace that has only loopback.
type container struct {
	channelGame
	t      *testing.T
	root   string
	env    []string
	config imageConfig
}

// imageConfig is the part of `buildah inspect` that says how to run an image.
type imageConfig struct {
	User, WorkingDir     string
	Env, Entrypoint, Cmd []string
	Healthcheck          struct{ Test []string }
}

func TestImage(t *testing.T) {
	c := newContainer(t)
	c.whileRunning(func() {
		c.typed("/memory start", "0 | $")
		if err := c.playToEnd(); err != nil {
			t.Fatal(err)
		}
		c.player.SetProfile(fakediscord.Profile{Name: "Player", Permissions: fakediscord.ManageServer})
		c.typed("/memory-admin settings timezone:asia/kathmandu", "Asia/Kathmandu")
		c.tool("Backed up", "backup", "/backups/copy.db")
		c.tool("read-only file system", "backup", "/tmp/copy.db")
		c.tool("is running and well", "doctor")
		c.surviveAFullDisk()
	})
	c.tool("Restored /data/memory.db", "restore", "/backups/copy.db")
	c.whileRunning(func() { c.typed("/memory leaderboard", "Player") })

	if err := os.Chown(filepath.Join(c.root, "data"), 0, 0); err != nil {
		t.Fatal(err)
	}
	c.env = append(c.env, "MEMORY_DATABASE=other.db")
	c.tool("chown 65532 /data", "run")
}

func (c *container) surviveAFullDisk() {
	filler := filepath.Join(c.root, "data", "filler")
	if err := os.WriteFile(filler, make([]byte, 64<<20), 0o600); !errors.Is(err, syscall.ENOSPC) {
		c.t.Fatalf("the volume did not fill: %v", err)
	}
	// The database has some free pages to use up first.
	other := c.channelGame
	for games := 0; ; games++ {
		other.channel = c.channel.Guild.NewChannel("another")
		if fakediscordtest.Answer(c.t, c.player.Type(other.channel, "/memory start")).Ephemeral {
			break
		}
		if games > 10_000 {
			c.t.Fatal("no game was refused")
		}
	}
	c.tool("answers 503", "health")
	if err := os.Remove(filler); err != nil {
		c.t.Fatal(err)
	}
	if !waitUntil(c.healthy) {
		c.t.Fatal("still unhealthy with room on the disk")
	}
	if _, err := other.follow("/memory start"); err != nil {
		c.t.Fatal(err)
	}
}

func newContainer(t *testing.T) *container {
	var inspected struct{ Docker struct{ Config imageConfig } }
	if err := json.Unmarshal([]byte(os.Getenv("MEMORY_TEST_IMAGE_CONFIG")), &inspected); err != nil {
		t.Fatal("run scripts/check-image:", err)
	}
	discord := fakediscordtest.Start(t, fakediscord.Options{})
	return &container{
		channelGame: newChannelGame(discord),
		t:           t,
		root:        os.Getenv("MEMORY_TEST_IMAGE_ROOT"),
		config:      inspected.Docker.Config,
		env: append(inspected.Docker.Config.Env,
			"DISCORD_TOKEN="+discord.Token, "MEMORY_DISCORD_API_URL="+discord.URL, "MEMORY_BACKUP_DIR=/backups", "MEMORY_RATE_LIMIT=0"),
	}
}

// command runs a program as an engine would: in the image's root and working
// folder, as its user, with its environment.
func (c *container) command(args ...string) *exec.Cmd {
	var user syscall.Credential
	if _, err := fmt.Sscanf(c.config.User, "%d:%d", &user.Uid, &user.Gid); err != nil || user.Uid == 0 {
		c.t.Fatalf("the image's user is %q", c.config.User)
	}
	return &exec.Cmd{
		Path: filepath.Join("/usr/bin", args[0]), Args: args, Dir: c.config.WorkingDir, Env: c.env,
		SysProcAttr: &syscall.SysProcAttr{Chroot: c.root, Credential: &user},
	}
}

func (c *container) healthy() bool { return c.command(c.config.Healthcheck.Test[1:]...).Run() == nil }

func (c *container) whileRunning(work func()) {
	run := c.command(slices.Concat(c.config.Entrypoint, c.config.Cmd)...)
	run.Stderr = c.t.Output()
	bot, err := child.Start(run)
	if err != nil {
		c.t.Fatal(err)
	}
	defer func() {
		if err := bot.Stop(); err != nil || c.healthy() {
			c.t.Errorf("want a clean stop and then a failing health check, got %v", err)
		}
	}()
	if !waitUntil(func() bool { return c.healthy() && c.discord.Ready() }) {
		c.t.Fatal("the image's health check never passed")
	}
	work()
}

func (c *container) typed(line, want string) {
	c.t.Helper()
	if answer, err := c.send(line); !strings.Contains(answer.Content, want) {
		c.t.Fatalf("want %q, got %q and error %v", want, answer.Content, err)
	}
}

func (c *container) tool(want string, args ...string) {
	c.t.Helper()
	out, err := c.command(slices.Concat(c.config.Entrypoint, args)...).CombinedOutput()
	c.t.Logf("%s:\n%s", args[0], out)
	if !strings.Contains(string(out), want) {
		c.t.Fatalf("want %q in that; the error was %v", want, err)
	}
}
