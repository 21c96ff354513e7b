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

// soakSamples is how many samples a soak takes, whatever its length.
const soakSamples = 300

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
	fmt.Println("==", filepath.Base(program))
	result, err := loadtest.Run(ctx, config)
	if err != nil {
		return err
	}
	fmt.Print(result)
	if result.FirstError != nil {
		err = fmt.Errorf("the first move that went wrong: %w", result.FirstError)
	}
	if f.Soak {
		err = errors.Join(err, judgeSoak(result.Samples))
	}
	return err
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
