package loadtest

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"syscall"
	"time"

	"memorybot/internal/fakediscord"
)

// patience bounds the wait for a start-up, a stop or a deferred answer.
const patience = time.Minute

// fleet is a stand-in and the processes that serve it.
type fleet struct {
	discord   *fakediscord.Server
	processes []*process
	startUp   time.Duration // of the first
}

type process struct {
	cmd             *exec.Cmd
	listen, metrics string
	logPath         string
	ended           chan struct{}
	err             error // set before ended is closed
}

func launch(ctx context.Context, config Config, dir string) (*fleet, error) {
	// A token must outlast the reveal delay, however fast its channel moves.
	discord, err := fakediscord.Start(fakediscord.Options{Keep: max(64, 20_000/config.Channels)})
	if err != nil {
		return nil, err
	}
	f := &fleet{discord: discord}
	var endpoints []string
	for range config.Replicas {
		began := time.Now()
		p, err := f.start(config, dir)
		if err == nil {
			f.processes = append(f.processes, p)
			err = p.await(ctx, func() bool {
				if config.HTTP {
					return len(discord.Commands(nil)) > 0 && p.healthy(ctx)
				}
				return discord.Ready()
			})
		}
		if err != nil {
			return nil, errors.Join(err, f.stop())
		}
		if len(f.processes) == 1 {
			f.startUp = time.Since(began)
		}
		if config.HTTP {
			endpoints = append(endpoints, "http://"+p.listen+"/interactions")
		}
	}
	discord.SetEndpoints(endpoints...)
	return f, nil
}

func (f *fleet) start(config Config, dir string) (*process, error) {
	ports, err := freePorts()
	if err != nil {
		return nil, err
	}
	log, err := os.CreateTemp(dir, "log")
	if err != nil {
		return nil, err
	}
	defer log.Close()
	transport := "gateway"
	if config.HTTP {
		transport = "http"
	}
	p := &process{
		cmd: exec.Command(config.Program, "run"), listen: ports[0], metrics: ports[1],
		logPath: log.Name(), ended: make(chan struct{}),
	}
	p.cmd.Dir, p.cmd.Stdout, p.cmd.Stderr = dir, log, log
	p.cmd.Env = []string{
		"DISCORD_TOKEN=" + f.discord.Token,
		"MEMORY_DISCORD_API_URL=" + f.discord.URL,
		"MEMORY_DISCORD_TRANSPORT=" + transport,
		"MEMORY_DATABASE=" + config.Database,
		"MEMORY_RATE_LIMIT=0",
		"MEMORY_HTTP_LISTEN=" + p.listen,
		"MEMORY_HTTP_METRICS_LISTEN=" + p.metrics,
	}
	if err := p.cmd.Start(); err != nil {
		return nil, err
	}
	go func() {
		defer close(p.ended)
		p.err = p.cmd.Wait()
	}()
	return p, nil
}

func freePorts() (addresses [2]string, err error) {
	for i := range addresses {
		listener, err := net.Listen("tcp", "127.0.0.1:0")
		if err != nil {
			return addresses, err
		}
		defer listener.Close()
		addresses[i] = listener.Addr().String()
	}
	return addresses, nil
}

// stop ends everything, and fails if a process had ended badly or broken a rule of Discord's.
func (f *fleet) stop() (err error) {
	defer f.discord.Close()
	for _, p := range f.processes {
		_ = p.cmd.Process.Signal(syscall.SIGTERM) // fails only if it has ended
		kill := time.AfterFunc(patience, func() { _ = p.cmd.Process.Kill() })
		<-p.ended
		kill.Stop()
		if p.err != nil {
			log, _ := os.ReadFile(p.logPath) // the exit status must do without it
			err = errors.Join(err, fmt.Errorf("the bot ended with %w; the end of its log:\n%s", p.err, log[max(0, len(log)-2000):]))
		}
	}
	if violations := f.discord.Violations(); len(violations) > 0 {
		err = errors.Join(err, fmt.Errorf("the bot broke a rule of Discord's: %s", violations[0]))
	}
	return err
}

func (p *process) await(ctx context.Context, ready func() bool) error {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	for !ready() {
		select {
		case <-p.ended:
			return errors.New("the bot ended before it was ready")
		case <-ctx.Done():
			return fmt.Errorf("wait for the bot to be ready: %w", context.Cause(ctx))
		case <-time.After(time.Millisecond):
		}
	}
	return nil
}

func get(ctx context.Context, url string) (*http.Response, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, url, nil)
	if err != nil {
		return nil, err
	}
	return http.DefaultClient.Do(request)
}

func (p *process) healthy(ctx context.Context) bool {
	response, err := get(ctx, "http://"+p.listen+"/healthz")
	if err != nil {
		return false
	}
	defer response.Body.Close()
	return response.StatusCode == http.StatusOK
}

// scrape reads the bot's metrics.
func (p *process) scrape(ctx context.Context) (map[string]float64, error) {
	response, err := get(ctx, "http://"+p.metrics+"/metrics")
	if err != nil {
		return nil, fmt.Errorf("read the bot's metrics: %w", err)
	}
	defer response.Body.Close()
	values := map[string]float64{}
	lines := bufio.NewScanner(response.Body)
	for lines.Scan() {
		name, text, _ := strings.Cut(lines.Text(), " ")
		if value, err := strconv.ParseFloat(text, 64); err == nil {
			values[name] = value
		}
	}
	return values, lines.Err()
}
