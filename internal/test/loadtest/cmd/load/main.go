// Command load measures a built bot, or the baseline, under many games at once.
package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"
	"time"

	"github.com/alecthomas/kong"

	"memorybot/internal/test/loadtest"
)

const (
	// soakSamples is how many samples a soak takes, whatever its length.
	soakSamples = 300
	// raceAllowance is how many times the p99 of separate games a race may take.
	raceAllowance = 1.5
	// bystanderAllowance is the same for other servers' games, beside each.
	bystanderAllowance = 1.2
	// enoughMoves leaves 20 moves above a p99.
	enoughMoves = 2000
	// editAllowance is how many edits a move a small race may take.
	editAllowance = 0.3
)

type flags struct {
	Programs []string `arg:"" type:"existingfile" help:"The built bot, the baseline, or both, which are measured in turn."`

	Channels int            `default:"200" help:"Games at once, each with its own player."`
	Think    time.Duration  `default:"0s" help:"Mean pause before each move."`
	Latency  time.Duration  `default:"0s" help:"Round trip to Discord."`
	Input    loadtest.Input `default:"pressed" enum:"pressed,typed,mixed" help:"One of ${enum}."`
	WarmUp   time.Duration  `default:"3s" help:"Play before the measurement."`
	Duration time.Duration  `default:"15s" help:"Length of the measurement."`

	Bystanders      int           `help:"Games in other servers, timed apart. With --race, fail if their p99 is over 1.2 times as long beside the race."`
	ChannelEdits    int           `help:"Edits that Discord allows each channel in a minute. The default is no limit."`
	DatabaseLatency time.Duration `default:"0s" help:"Round trip to PostgreSQL."`

	Transport string `default:"gateway" enum:"gateway,http" help:"One of ${enum}. The baseline has only the gateway."`
	Database  string `help:"A throwaway bbolt file or PostgreSQL URL, in which the games stay. The default is a temporary file."`
	Replicas  int    `default:"1" help:"Processes, over HTTP on PostgreSQL."`
	Stored    int    `help:"Games to add to the database beforehand."`
	Race      bool   `xor:"edits-race" help:"Then put as many players in one race, and fail if its p99 is over 1.5 times as long. Each has one try, so keep the run short."`
	RaceEdits bool   `xor:"edits-race,edits-soak" help:"Play only a race of 20 with a move every 4 s, for 150 s, and fail if it takes over 0.3 edits a move."`
	Soak      bool   `xor:"edits-soak" help:"Fail unless memory, goroutines, open files and the file's size level off."`
}

func main() {
	var f flags
	parsed := kong.Parse(&f, kong.Description("Play many games against a bot through a stand-in for Discord, and measure it."))
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	var err error
	for _, program := range f.Programs {
		if ctx.Err() == nil {
			err = errors.Join(err, f.measure(ctx, program))
		}
	}
	stop()
	parsed.FatalIfErrorf(err)
}

func (f flags) measure(ctx context.Context, program string) error {
	config := loadtest.Config{
		Program: program, HTTP: f.Transport == "http", Database: f.Database, Replicas: f.Replicas, Stored: f.Stored,
		Channels: f.Channels, Input: f.Input, Think: f.Think, RoundTrip: f.Latency, WarmUp: f.WarmUp, Duration: f.Duration,
		Bystanders: f.Bystanders, ChannelEdits: f.ChannelEdits, DatabaseRoundTrip: f.DatabaseLatency,
	}
	if f.Database != "" && !strings.Contains(f.Database, "://") {
		config.Database = kong.ExpandPath(f.Database) // the bot runs in another folder
	}
	if f.RaceEdits {
		return measureEdits(ctx, filepath.Base(program), config)
	}
	if f.Soak {
		config.Sample = f.Duration / soakSamples
	}
	result, err := report(ctx, filepath.Base(program), config)
	if f.Soak && result.Moves > 0 {
		err = errors.Join(err, judgeSoak(result.Samples))
	}
	if f.Race && result.Moves > 0 {
		config.Race = true
		race, raceErr := report(ctx, filepath.Base(program)+", in one race", config)
		err = errors.Join(err, raceErr, judgeRace(race, result))
		if f.Bystanders > 0 {
			err = errors.Join(err, judgeBystanders(race.Bystanders, result.Bystanders))
		}
	}
	return err
}

func report(ctx context.Context, title string, config loadtest.Config) (loadtest.Result, error) {
	fmt.Println("==", title)
	result, err := loadtest.Run(ctx, config)
	if err != nil {
		return result, err
	}
	fmt.Print(result)
	if first := cmp.Or(result.FirstError, result.Bystanders.FirstError); first != nil {
		err = fmt.Errorf("the first move that went wrong: %w", first)
	}
	return result, err
}

// measureEdits covers every try from its first move to its last, since misses,
// and so edits, are commoner early in a game. The longest takes about 125 s.
func measureEdits(ctx context.Context, name string, config loadtest.Config) error {
	config.Race, config.Channels, config.Think = true, 20, 4*time.Second
	config.WarmUp, config.Duration = 0, 150*time.Second
	race, err := report(ctx, name+", in a race of 20", config)
	if err != nil {
		return err
	}
	if race.Games < config.Channels {
		return fmt.Errorf("only %d of the %d players finished", race.Games, config.Channels)
	}
	return judge("edits a move", race.EditsAMove(), editAllowance)
}

func judgeRace(race, separate loadtest.Result) error {
	if race.Moves == 0 {
		return errors.New("no move was measured in the race")
	}
	return judge("the race's p99 over that of separate games", race.P99.Seconds()/separate.P99.Seconds(), raceAllowance)
}

func judgeBystanders(race, separate loadtest.Play) error {
	err := judge("the bystanders' p99 beside the race over beside separate games", race.P99.Seconds()/separate.P99.Seconds(), bystanderAllowance)
	if moves := min(race.Moves, separate.Moves); moves < enoughMoves {
		err = errors.Join(err, fmt.Errorf("the bystanders made %d moves, and a p99 needs %d: add bystanders or time", moves, enoughMoves))
	}
	return err
}

func judge(what string, figure, most float64) error {
	fmt.Printf("%s: %.2f (at most %v)\n", what, figure, most)
	if figure > most {
		return fmt.Errorf("missed the target for %s", what)
	}
	return nil
}

func judgeSoak(samples []loadtest.Sample) error {
	trends, err := loadtest.Trends(samples)
	fmt.Println("The median in each third of the run:")
	for _, trend := range trends {
		fmt.Println(trend)
		if !trend.Level() {
			err = errors.New("the bot did not level off")
		}
	}
	return err
}
