package rig

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	"memorybot/bot"
	"memorybot/internal/test/child"
)

const (
	// buildDirEnv carries Main's folder to the build.
	buildDirEnv = "RIG_BUILD_DIR"
	// sideBySide replaces -parallel's default, since these tests mostly wait.
	sideBySide = 16
)

// Main runs a package's tests, many at a time, and then removes the binary.
// Call it from TestMain.
func Main(m *testing.M) int {
	dir, err := os.MkdirTemp("", "memorybot-rig")
	if err == nil {
		defer os.RemoveAll(dir)
		// m.Run parses the command line after this, so -parallel still wins.
		err = errors.Join(os.Setenv(buildDirEnv, dir), flag.Set("test.parallel", strconv.Itoa(sideBySide)))
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		return 1
	}
	return m.Run()
}

var build = sync.OnceValues(func() (string, error) {
	dir := os.Getenv(buildDirEnv)
	if dir == "" {
		return "", errors.New("a child process needs a TestMain that calls rig.Main")
	}
	info, ok := debug.ReadBuildInfo()
	race := ok && slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"})
	path := filepath.Join(dir, "memorybot")
	output, err := exec.Command("go", "build", "-race="+strconv.FormatBool(race), "-buildvcs=false", "-ldflags=-w",
		"-o", path, "memorybot/cmd/memorybot").CombinedOutput()
	if err != nil {
		return "", fmt.Errorf("build the bot: %w\n%s", err, output)
	}
	return path, nil
})

// Binary returns the path of the program, which is built once, with the race
// detector if the tests have it.
func Binary(t testing.TB) string {
	t.Helper()
	path, err := build()
	if err != nil {
		t.Fatal(err)
	}
	return path
}

// Command prepares a run of the program with the rig's settings, in an empty folder.
func (r *Rig) Command(args ...string) *exec.Cmd {
	r.t.Helper()
	o := r.Options
	if o.Program == "" {
		o.Program = Binary(r.t)
	}
	cmd := exec.Command(o.Program, args...)
	cmd.Dir = r.t.TempDir()
	cmd.Env = slices.Concat(child.Env(r.Server, o.Database, o.Transport == bot.HTTP), []string{
		"MEMORY_DISCORD_SHARD_COUNT=" + strconv.Itoa(o.ShardCount),
		"MEMORY_DISCORD_SHARD_IDS=" + strings.ReplaceAll(strings.Trim(fmt.Sprint(o.ShardIDs), "[]"), " ", ","),
		"MEMORY_REVEAL_DELAY=" + o.RevealDelay.String(),
		"MEMORY_TURN_TIMEOUT=" + o.TurnTimeout.String(),
		"MEMORY_RATE_LIMIT=" + strconv.Itoa(o.RateLimit),
		"MEMORY_LOG_LEVEL=debug",
	}, o.Env)
	return cmd
}

func (b *Bot) startChild(Options) (err error) {
	if b.Process, err = child.Start(b.rig.Command("run")); err != nil {
		return err
	}
	b.log, b.done, b.wait = b.Process.Log, b.Process.Done(), b.Process.Wait
	b.stop = func() { _ = b.Process.Stop() } // wait returns the same error
	return nil
}

// Kill ends a child as kill -9 does. It may be called from an intercept hook.
func (b *Bot) Kill() {
	b.rig.t.Helper()
	if b.Process == nil {
		b.rig.t.Error("only a bot with Options.Process can be killed")
		return
	}
	b.expected.Store(true)
	b.Process.Kill()
	b.leave()
}
