package rig

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime/debug"
	"slices"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"testing"

	"memorybot/bot"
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
	transport := "gateway"
	if o.Transport == bot.HTTP {
		transport = "http"
	}
	cmd := exec.Command(Binary(r.t), args...)
	cmd.Dir = r.t.TempDir()
	cmd.Env = append([]string{
		"GORACE=atexit_sleep_ms=0",
		"DISCORD_TOKEN=" + r.Token,
		"MEMORY_DISCORD_API_URL=" + r.URL,
		"MEMORY_DISCORD_TRANSPORT=" + transport,
		"MEMORY_DISCORD_SHARD_COUNT=" + strconv.Itoa(o.ShardCount),
		"MEMORY_DISCORD_SHARD_IDS=" + strings.ReplaceAll(strings.Trim(fmt.Sprint(o.ShardIDs), "[]"), " ", ","),
		"MEMORY_DATABASE=" + o.Database,
		"MEMORY_REVEAL_DELAY=" + o.RevealDelay.String(),
		"MEMORY_TURN_TIMEOUT=" + o.TurnTimeout.String(),
		"MEMORY_RATE_LIMIT=" + strconv.Itoa(o.RateLimit),
		"MEMORY_HTTP_LISTEN=127.0.0.1:0",
		"MEMORY_HTTP_METRICS_LISTEN=localhost:0",
		"MEMORY_LOG_LEVEL=debug",
	}, o.Env...)
	return cmd
}

func (b *Bot) startChild(Options) error {
	cmd := b.rig.Command("run")
	cmd.Stdout, cmd.Stderr = &b.log, &b.log
	if err := cmd.Start(); err != nil {
		return err
	}
	b.Process = cmd.Process
	b.stop = func() { _ = cmd.Process.Signal(syscall.SIGTERM) } // fails only if it has ended
	go func() {
		defer close(b.done)
		b.err = cmd.Wait()
	}()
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
	_ = b.Process.Kill() // fails only if it has ended
	<-b.done
	b.leave()
}

var listening = regexp.MustCompile(`http\.(metrics_)?listen"?[ ,]"?address"?[=:]"?([\d.]+:\d+)`)

// findURLs reads a child's ports from its log.
func (b *Bot) findURLs() bool {
	for _, match := range listening.FindAllStringSubmatch(b.Log(), -1) {
		if match[1] == "" {
			b.URL = "http://" + match[2]
		} else {
			b.MetricsURL = "http://" + match[2] + "/metrics"
		}
	}
	return b.URL != "" && b.MetricsURL != ""
}
