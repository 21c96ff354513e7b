package loadtest_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"testing"
	"time"

	"memorybot/internal/test/loadtest"
	"memorybot/internal/test/pgtest"
	"memorybot/internal/test/rig"
	"memorybot/internal/test/testkit"
)

func TestMain(m *testing.M) { os.Exit(rig.Main(m)) }

func TestEachSetUpPlaysAndIsMeasured(t *testing.T) {
	if runtime.GOOS != "linux" {
		testkit.Skip(t, "Linux: the load test reads /proc")
	}
	for name, change := range map[string]func(*testing.T, *loadtest.Config){
		"stored games": func(_ *testing.T, c *loadtest.Config) { c.Stored = 30 },
		"a race":       func(_ *testing.T, c *loadtest.Config) { c.Race, c.Channels, c.Think = true, 5, 200*time.Millisecond },
		"bystanders and a distant database": func(t *testing.T, c *loadtest.Config) {
			c.Bystanders, c.Database, c.DatabaseRoundTrip = 2, pgtest.URL(t), 2*time.Millisecond
		},
		"soak over HTTP": func(_ *testing.T, c *loadtest.Config) {
			c.HTTP, c.Input, c.Sample = true, loadtest.Mixed, 100*time.Millisecond
		},
		"replicas": func(t *testing.T, c *loadtest.Config) {
			c.HTTP, c.Input, c.Database, c.Replicas = true, loadtest.Typed, pgtest.URL(t), 2
		},
		"baseline": func(t *testing.T, c *loadtest.Config) {
			c.Program = filepath.Join(t.TempDir(), "baseline")
			if output, err := exec.Command("go", "build", "-buildvcs=false", "-o", c.Program, "./cmd/baseline").CombinedOutput(); err != nil {
				t.Fatalf("%v: %s", err, output)
			}
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			config := loadtest.Config{
				Program: rig.Binary(t), Replicas: 1, Channels: 2, Input: loadtest.Pressed,
				Think: 10 * time.Millisecond, RoundTrip: 20 * time.Millisecond, Duration: 3 * time.Second,
			}
			change(t, &config)
			got, err := loadtest.Run(t.Context(), config)
			if err != nil {
				t.Fatal(err)
			}
			if got.Moves == 0 || got.FirstError != nil || got.Stored != config.Stored || got.P50 < config.RoundTrip || got.PeakMemory == 0 {
				t.Errorf("first error: %v\n%v", got.FirstError, got)
			}
			if (got.Bystanders.Moves > 0) != (config.Bystanders > 0) || got.Bystanders.FirstError != nil || (got.DatabaseRoundTrip > 0) != (config.DatabaseRoundTrip > 0) {
				t.Errorf("the bystanders' first error: %v\n%v", got.Bystanders.FirstError, got)
			}
			complete := func(s loadtest.Sample) bool { return s.Memory > 0 && s.Goroutines > 0 && s.Open > 0 && s.File > 0 }
			if config.Sample > 0 && !slices.ContainsFunc(got.Samples, complete) {
				t.Errorf("samples: %v", got.Samples)
			}
		})
	}
}

func TestTrendsTellALeakFromAWarmUp(t *testing.T) {
	for name, c := range map[string]struct {
		size  func(second float64) float64
		level bool
	}{
		"warm-up": {func(second float64) float64 { return 100 + min(second, 150) }, true},
		"spikes":  {func(second float64) float64 { return 100 + second*float64(int(second)%10/9) }, true},
		"leak":    {func(second float64) float64 { return 100 + second/4 }, false},
	} {
		var samples []loadtest.Sample
		for second := range 600 {
			size := c.size(float64(second))
			samples = append(samples, loadtest.Sample{Memory: size, Goroutines: size, Open: size, File: size})
		}
		trends, err := loadtest.Trends(samples)
		if err != nil {
			t.Fatal(err)
		}
		for _, trend := range trends {
			if trend.Level() != c.level {
				t.Errorf("%s: %v", name, trend)
			}
		}
	}
}
