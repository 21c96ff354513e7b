package faultsim_test

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"testing"

	"memorybot/internal/test/faultsim"
	"memorybot/internal/test/pgtest"
	"memorybot/internal/test/rig"
)

var (
	firstSeed = flag.Uint64("seed", 1, "the first seed")
	seeds     = flag.Uint64("seeds", 2, "how many seeds to run on each set-up")
	kills     = flag.Int("kills", 5, "the kills in each run")
	channels  = flag.Int("channels", 6, "the channels in each run")
	life      = flag.Float64("life", 5, "how often each channel acts between two kills, on average")
	episodes  = flag.Bool("episodes", true, "add a crowd, a pause and an outage to each run")
	program   = flag.String("program", "", "the absolute path of a built bot to try, in place of this source")
)

func TestMain(m *testing.M) { os.Exit(rig.Main(m)) }

func TestSimulation(t *testing.T) {
	for _, setup := range []struct {
		name     string
		postgres func(testing.TB) string
	}{
		{"bbolt", func(testing.TB) string { return "" }},
		{"replicas", pgtest.PooledURL},
	} {
		t.Run(setup.name, func(t *testing.T) {
			t.Parallel()
			var mu sync.Mutex
			var total faultsim.Tally
			t.Cleanup(func() { t.Logf("in all: %+v", total) })
			for seed := *firstSeed; seed < *firstSeed+*seeds; seed++ {
				t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
					t.Parallel()
					run := simulate(t, faultsim.Config{
						Seed: seed, Channels: *channels, Kills: *kills, Life: *life,
						Episodes: *episodes, Program: *program, Postgres: setup.postgres(t),
					})
					mu.Lock()
					defer mu.Unlock()
					total.Add(run)
				})
			}
		})
	}
}

func simulate(t *testing.T, config faultsim.Config) faultsim.Tally {
	report := faultsim.Run(t, config)
	t.Logf("%+v", report.Tally)
	if report.Moves == 0 || report.Tries == 0 {
		t.Error("no move or no try was answered, so the run shows too little")
	}
	if report.Starts == 0 || report.Places == 0 {
		t.Error("no event started or no place at one scored, so the run shows too little")
	}
	for _, finding := range report.Findings {
		t.Error(finding)
	}
	for channel, trace := range report.Traces {
		path := filepath.Join(t.ArtifactDir(), channel+".txt")
		if err := os.WriteFile(path, []byte(trace), 0o600); err != nil {
			t.Error(err)
		}
		t.Logf("with -artifacts, the story of %s stays in %s", channel, path)
	}
	return report.Tally
}
