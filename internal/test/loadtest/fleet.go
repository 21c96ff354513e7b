package loadtest

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"net/http"
	"os/exec"
	"strconv"
	"strings"
	"time"

	"memorybot/internal/fakediscord"
	"memorybot/internal/test/child"
)

// patience bounds the wait for a start-up, a stop or a deferred answer.
const patience = time.Minute

// fleet is a stand-in and the processes that serve it.
type fleet struct {
	discord   *fakediscord.Server
	processes []*process
	startUp   time.Duration // of the first
}

type process struct{ *child.Process }

func launch(ctx context.Context, config Config, dir string) (*fleet, error) {
	// A token must outlast the reveal delay, however fast its channel moves.
	keep := max(64, 20_000/config.Channels)
	if config.Race {
		keep *= config.Channels // they share one channel
	}
	discord, err := fakediscord.Start(fakediscord.Options{Keep: keep, ChannelEdits: config.ChannelEdits})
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
			base, _ := p.URLs()
			endpoints = append(endpoints, base+"/interactions")
		}
	}
	discord.SetEndpoints(endpoints...)
	return f, nil
}

func (f *fleet) start(config Config, dir string) (*process, error) {
	cmd := exec.Command(config.Program, "run")
	cmd.Dir, cmd.Env = dir, child.Env(f.discord, config.Database, config.HTTP)
	started, err := child.Start(cmd)
	return &process{started}, err
}

// stop ends everything, and fails if a process had ended badly or broken a rule of Discord's.
func (f *fleet) stop() (err error) {
	defer f.discord.Close()
	for _, p := range f.processes {
		if stopErr := p.Stop(); stopErr != nil {
			err = errors.Join(err, fmt.Errorf("the bot ended with %w; the end of its log:\n%s", stopErr, p.Log.Tail()))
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
		case <-p.Done():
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
	base, _ := p.URLs()
	response, err := get(ctx, base+"/healthz")
	if err != nil {
		return false
	}
	defer response.Body.Close()
	return response.StatusCode == http.StatusOK
}

// scrape reads the bot's metrics.
func (p *process) scrape(ctx context.Context) (map[string]float64, error) {
	_, metrics := p.URLs()
	response, err := get(ctx, metrics)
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
