// Command load measures a built bot, or the baseline, under many games at once.
package main

import (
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
)

type flags struct {
	Programs []string `arg:"" type:"existingfile" help:"The built bot, the baseline, or both, which are measured in turn."`

	Channels int            `default:"200" help:"Games at once, each with its own player."`
	Think    time.Duration  `default:"0s" help:"Mean pause before each move."`
	Latency  time.Duration  `default:"0s" help:"Round trip to Discord."`
	Input    loadtest.Input `default:"pressed" enum:"pressed,typed,mixed" help:"One of ${enum}."`
	WarmUp   time.Duration  `default:"3s" help:"Play before the measurement."`
	Duration time.Duration  `default:"15s" help:"Length of the measurement."`

	Transport string `default:"gateway" enum:"gateway,http" help:"One of ${enum}. The baseline has only the gateway."`
	Database  string `help:"A throwaway bbolt file or PostgreSQL URL, in which the games stay. The default is a temporary file."`
	Replicas  int    `default:"1" help:"Processes, over HTTP on PostgreSQL."`
	Stored    int    `help:"Games to add to the database beforehand."`
	Race      bool   `help:"Then put as many players in one race, and fail if its p99 is over 1.5 times as long. Each has one try, so keep the run short."`
	Soak      bool   `help:"Fail unless memory, goroutines, open files and the file's size level off."`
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
	}
	if f.Database != "" && !strings.Contains(f.Database, "://") {
		config.Database = kong.ExpandPath(f.Database) // the bot runs in another folder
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
	if result.FirstError != nil {
		err = fmt.Errorf("the first move that went wrong: %w", result.FirstError)
	}
	return result, err
}

func judgeRace(race, separate loadtest.Result) error {
	if race.Moves == 0 {
		return errors.New("no move was measured in the race")
	}
	ratio := race.P99.Seconds() / separate.P99.Seconds()
	fmt.Printf("The race's p99 is %.2f times that of separate games.\n", ratio)
	if ratio > raceAllowance {
		return fmt.Errorf("the race's p99 is over %v times that of separate games", raceAllowance)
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
