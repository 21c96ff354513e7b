// Package child runs the built bot as a child process, for tests and for the load generator.
package child

import (
	"bytes"
	"os"
	"os/exec"
	"regexp"
	"sync"
	"syscall"
	"time"

	"memorybot/internal/fakediscord"
)

// stopLimit is how long Stop waits before it kills.
const stopLimit = 45 * time.Second

// Env returns the variables that point a bot at a stand-in and a database, on
// free ports and with no rate limit. A variable added after them wins.
func Env(discord *fakediscord.Server, database string, overHTTP bool) []string {
	transport := "gateway"
	if overHTTP {
		transport = "http"
	}
	return []string{
		"GORACE=atexit_sleep_ms=0",
		"DISCORD_TOKEN=" + discord.Token,
		"MEMORY_DISCORD_API_URL=" + discord.URL,
		"MEMORY_DISCORD_TRANSPORT=" + transport,
		"MEMORY_DATABASE=" + database,
		"MEMORY_RATE_LIMIT=0",
		"MEMORY_HTTP_LISTEN=127.0.0.1:0",
		"MEMORY_HTTP_METRICS_LISTEN=localhost:0",
	}
}

// Process is a child that has been started.
type Process struct {
	*os.Process
	// Log holds its output, unless the command had somewhere else to write it.
	Log *Log

	done  chan struct{}
	state *os.ProcessState // these two are set before done is closed
	err   error
}

// Start starts a command.
func Start(cmd *exec.Cmd) (*Process, error) {
	p := &Process{Log: new(Log), done: make(chan struct{})}
	if cmd.Stderr == nil {
		cmd.Stdout, cmd.Stderr = p.Log, p.Log
	}
	if err := cmd.Start(); err != nil {
		return nil, err
	}
	p.Process = cmd.Process
	go func() {
		defer close(p.done)
		p.err = cmd.Wait()
		p.state = cmd.ProcessState
	}()
	return p, nil
}

// Done is closed when the process has ended.
func (p *Process) Done() <-chan struct{} { return p.done }

// Wait waits for the process to end, and returns nil if it ended cleanly.
func (p *Process) Wait() error {
	<-p.done
	return p.err
}

// ExitCode waits for the process to end, and returns its status: -1 after a signal.
func (p *Process) ExitCode() int {
	<-p.done
	return p.state.ExitCode()
}

// Stop sends SIGTERM and is then Wait. It kills a process that takes too long.
func (p *Process) Stop() error {
	_ = p.Signal(syscall.SIGTERM) // fails only if it has ended
	defer time.AfterFunc(stopLimit, p.Kill).Stop()
	return p.Wait()
}

// Kill ends the process as kill -9 does, and waits until it is gone.
func (p *Process) Kill() {
	_ = p.Process.Kill() // fails only if it has ended
	<-p.done
}

var listening = regexp.MustCompile(`http\.(metrics_)?listen"?[ ,]"?address"?[=:]"?([\d.]+:\d+)`)

// URLs returns where the bot serves its health and interactions, and its
// metrics. Each is empty until the bot has logged it.
func (p *Process) URLs() (base, metrics string) {
	for _, found := range listening.FindAllStringSubmatch(p.Log.String(), -1) {
		if found[1] == "" {
			base = "http://" + found[2]
		} else {
			metrics = "http://" + found[2] + "/metrics"
		}
	}
	return base, metrics
}

// Log is text that can be read while it is being written.
type Log struct {
	mu   sync.Mutex
	text bytes.Buffer
}

func (l *Log) Write(p []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.text.Write(p)
}

func (l *Log) String() string {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.text.String()
}

// Tail returns the last few kilobytes, for an error.
func (l *Log) Tail() string {
	text := l.String()
	return text[max(0, len(text)-4<<10):]
}
