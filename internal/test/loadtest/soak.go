package loadtest

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"time"

	"memorybot/internal/clock"
)

// growthAllowed is how far a figure may rise from the middle third of a soak to the last.
const growthAllowed = 0.05

// Sample is the bot's size at one moment.
type Sample struct {
	Memory     float64 // MB, without mapped files
	Goroutines float64
	Open       float64 // files and sockets
	File       float64 // MB; zero on PostgreSQL
}

// watch lets the run's time pass, and takes its samples.
func watch(ctx context.Context, config Config, p *process) (samples []Sample, err error) {
	if config.Sample == 0 {
		_ = clock.Sleep(ctx, config.Duration)
		return nil, nil
	}
	for end := time.Now().Add(config.Duration); time.Now().Before(end); {
		_ = clock.Sleep(ctx, config.Sample)
		metrics, err := p.scrape(ctx)
		if err != nil {
			return nil, err
		}
		_, status, err := inspect(p.Pid)
		if err != nil {
			return nil, err
		}
		sample := Sample{Memory: float64(status.RssAnon) / megabyte, Goroutines: metrics["go_goroutines"], Open: metrics["process_open_fds"]}
		if !config.onPostgres() {
			file, err := os.Stat(config.Database)
			if err != nil {
				return nil, err
			}
			sample.File = float64(file.Size()) / megabyte
		}
		samples = append(samples, sample)
	}
	return samples, nil
}

// Trend is one figure's median in each third of a soak.
type Trend struct {
	Name   string
	Thirds [3]float64
	noise  float64 // a rise this small says nothing
}

// Level reports whether the figure has stopped growing. Anything that grows
// steadily from zero rises by two thirds between the last two medians.
func (t Trend) Level() bool { return t.Thirds[2] <= t.Thirds[1]*(1+growthAllowed)+t.noise }

func (t Trend) String() string {
	verdict := "level"
	if !t.Level() {
		verdict = "STILL GROWING"
	}
	return fmt.Sprintf("%-15s %.1f, %.1f, %.1f: %s", t.Name, t.Thirds[0], t.Thirds[1], t.Thirds[2], verdict)
}

// Trends sums up a soak's samples.
func Trends(samples []Sample) ([]Trend, error) {
	if len(samples) < 3 {
		return nil, errors.New("the soak was too short to show a trend")
	}
	trend := func(name string, noise float64, figure func(Sample) float64) Trend {
		t := Trend{Name: name, noise: noise}
		for i := range t.Thirds {
			var values []float64
			for _, sample := range samples[i*len(samples)/3 : (i+1)*len(samples)/3] {
				values = append(values, figure(sample))
			}
			slices.Sort(values)
			t.Thirds[i] = values[len(values)/2]
		}
		return t
	}
	return []Trend{
		trend("memory, MB", 0.5, func(s Sample) float64 { return s.Memory }),
		// Each connection that a burst adds to the bot's pool has two goroutines.
		trend("goroutines", 20, func(s Sample) float64 { return s.Goroutines }),
		trend("open files", 10, func(s Sample) float64 { return s.Open }),
		trend("file, MB", 0, func(s Sample) float64 { return s.File }),
	}, nil
}
