// Package loadtest plays many games against a built bot through the stand-in
// for Discord, and measures it from outside. It reads /proc, so it needs Linux.
package loadtest

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"memorybot/internal/clock"
	"memorybot/internal/fakediscord"
	"memorybot/internal/test/pgtest"
)

const (
	channelsToAServer = 10
	// bystanderMoves is about how many moves the bystanders make between them,
	// however long the run: enough for a p99, and no more load than that takes.
	bystanderMoves = 2500
	// oversleep is how late Go's timers wake on average, since they poll by the millisecond.
	oversleep = 500 * time.Microsecond
)

// Config describes one run.
type Config struct {
	Program           string // the bot or the baseline, which is started with the argument "run"
	HTTP              bool   // instead of the gateway
	Database          string // a path or a URL; the default is a file that is removed afterwards
	Replicas          int
	DatabaseRoundTrip time.Duration // added on the way to PostgreSQL
	Stored            int           // games to deal and leave, before the bot is started afresh

	Channels     int
	Race         bool // that many players share one race instead, with one try each
	Input        Input
	Think        time.Duration // the mean pause before each move
	RoundTrip    time.Duration
	Bystanders   int // ordinary games in other servers, which are timed apart
	ChannelEdits int // how many Discord allows a channel in a minute; zero is no limit

	WarmUp, Duration time.Duration
	// Sample, if set, is how often the first process's size is noted.
	Sample time.Duration
}

func (c Config) onPostgres() bool { return strings.Contains(c.Database, "://") }

func (c Config) validate() error {
	switch {
	case c.Channels < 1 || c.Replicas < 1 || c.Duration <= 0:
		return errors.New("the channels, replicas and duration must be positive")
	case c.Think < 0 || c.RoundTrip < 0 || c.DatabaseRoundTrip < 0 || c.Stored < 0 || c.Bystanders < 0 || c.ChannelEdits < 0:
		return errors.New("times and counts cannot be negative")
	case c.DatabaseRoundTrip > 0 && !c.onPostgres():
		return errors.New("the database's latency needs a PostgreSQL database")
	case c.Replicas > 1 && (!c.HTTP || !c.onPostgres()):
		return errors.New("replicas need the HTTP transport and a PostgreSQL database")
	default:
		return nil
	}
}

// Run makes one run.
func Run(ctx context.Context, config Config) (result Result, err error) {
	if err := config.validate(); err != nil {
		return result, err
	}
	dir, err := os.MkdirTemp("", "memorybot-load")
	if err != nil {
		return result, err
	}
	defer os.RemoveAll(dir)
	config.Database = cmp.Or(config.Database, filepath.Join(dir, "memory.db"))
	if config.Stored > 0 {
		if err := store(ctx, config, dir); err != nil {
			return result, fmt.Errorf("store the games: %w", err)
		}
	}
	if config.DatabaseRoundTrip > 0 {
		proxy, err := pgtest.StartProxy(config.Database)
		if err != nil {
			return result, err
		}
		defer proxy.Close()
		defer func() { result.DatabaseRoundTrip = proxy.MeanDelay() }()
		proxy.SetRoundTrip(config.DatabaseRoundTrip - oversleep)
		config.Database = proxy.URL()
	}
	f, err := launch(ctx, config, dir)
	if err != nil {
		return result, err
	}
	result, err = measure(ctx, config, f)
	return result, errors.Join(err, f.stop())
}

func measure(ctx context.Context, config Config, f *fleet) (Result, error) {
	result := Result{StartUp: f.startUp}
	if metrics, err := f.processes[0].scrape(ctx); err == nil { // the baseline has none
		result.Stored = int(metrics["memorybot_running_games"])
	}
	f.discord.SetLatency(config.RoundTrip)
	playing, leave := context.WithCancel(ctx)
	var players sync.WaitGroup
	defer players.Wait()
	defer leave()
	var tally, aside tally
	members := seats(f.discord, config.Channels)
	var race *fakediscord.Message
	if config.Race {
		var err error
		if race, err = startRace(ctx, f.discord); err != nil {
			return result, err
		}
		members = racers(f.discord, race, config.Channels)
	}
	bystanders := map[*fakediscord.Channel]bool{}
	for who, channel := range seats(f.discord, config.Bystanders) {
		bystanders[channel] = true
		pace := config.Duration * time.Duration(config.Bystanders) / bystanderMoves
		p := player{config: Config{Input: Pressed, Think: pace - config.RoundTrip}, who: who, channel: channel, tally: &aside}
		players.Go(func() { p.play(playing) })
	}
	f.discord.Intercept(func(call fakediscord.Call) fakediscord.Fault {
		if (call.Route == fakediscord.EditByToken || call.Route == fakediscord.EditInChannel) && !bystanders[call.Channel] {
			tally.edit()
		}
		return fakediscord.Fault{}
	})
	for who, channel := range members {
		p := player{config: config, who: who, channel: channel, race: race, tally: &tally}
		players.Go(func() { p.play(playing) })
	}

	_ = clock.Sleep(ctx, config.WarmUp)
	before, err := f.usage()
	if err != nil {
		return result, err
	}
	tally.open()
	aside.open()
	if result.Samples, err = watch(ctx, config, f.processes[0]); err != nil {
		return result, err
	}
	result.Play, result.Bystanders = tally.close(), aside.close()
	after, err := f.usage()
	result.Usage = after.since(before)
	if err == nil && config.Race && result.FirstError == nil {
		err = checkStandings(ctx, f.discord, race, config.Channels)
	}
	return result, cmp.Or(context.Cause(ctx), err)
}

// seats makes n channels with a member for each.
func seats(discord *fakediscord.Server, n int) iter.Seq2[*fakediscord.User, *fakediscord.Channel] {
	return func(yield func(*fakediscord.User, *fakediscord.Channel) bool) {
		var guild *fakediscord.Guild
		for i := range n {
			if i%channelsToAServer == 0 {
				guild = discord.NewGuild(fakediscord.GuildOptions{})
			}
			if !yield(discord.NewUser(fakediscord.Profile{Name: fmt.Sprint("Player", i)}), guild.NewChannel("general")) {
				return
			}
		}
	}
}
