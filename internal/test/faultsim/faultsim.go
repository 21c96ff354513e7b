// Package faultsim plays many games against the built bot while Discord
// misbehaves and the bot is killed again and again. It then judges the bot by
// what Discord's side saw, and never opens the database.
//
// A seed fixes the set-up and each source of chance but the deals. The timing
// is the machine's, so a seed repeats a kind of run, not its every step.
package faultsim

import (
	"fmt"
	"math"
	"math/rand/v2"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"memorybot/bot"
	"memorybot/internal/fakediscord"
	"memorybot/internal/match"
	"memorybot/internal/test/rig"
)

const (
	revealDelay = 500 * time.Millisecond
	// actsToAKill is how often each channel acts between two kills, on average.
	actsToAKill = 5
	// A server's people play in all its channels at once, and so contend for their scores.
	channelsToAServer, peopleToAServer = 4, 4
)

// Config describes one run.
type Config struct {
	Seed     uint64
	Channels int
	Kills    int // play goes on until the last
	// Postgres is the URL of an empty database for two HTTP replicas. Without
	// it, one process runs on bbolt and the gateway.
	Postgres string
}

// Tally counts what happened in a run.
type Tally struct {
	Kills, Faults, Doubled int
	Interactions           int
	Moves                  int // answered with their board
	Unanswered             int // as when the bot was dead
	Games, Points          int
	// Completed is the games played to the last pair: open, solo, versus, challenge, computer, daily.
	Completed [match.Daily + 1]int
}

// Add counts another run in.
func (t *Tally) Add(run Tally) {
	t.Kills += run.Kills
	t.Faults += run.Faults
	t.Doubled += run.Doubled
	t.Interactions += run.Interactions
	t.Moves += run.Moves
	t.Unanswered += run.Unanswered
	t.Games += run.Games
	t.Points += run.Points
	for mode, games := range run.Completed {
		t.Completed[mode] += games
	}
}

// Report is the result of a run.
type Report struct {
	Tally
	Findings []Finding
	// Traces holds the whole story of each channel that has a finding.
	Traces map[string]string
}

type simulation struct {
	*rig.Rig
	t       testing.TB
	config  Config
	random  *rand.Rand
	bots    []*rig.Bot
	servers []*server
	rooms   []*room
	people  atomic.Int64
	log     eventLog
	report  Report
}

type server struct {
	scores *fakediscord.Channel // where nobody plays
	rooms  []*room
}

// Run makes one run. The test also fails for all that a [rig.Rig] watches,
// apart from unanswered interactions.
func Run(t testing.TB, config Config) Report {
	t.Helper()
	s := &simulation{t: t, config: config, random: rand.New(rand.NewPCG(config.Seed, 0))}
	// Short turns bring time-outs into play. Long ones leave no timer that
	// would repaint a stale board by luck.
	options := rig.Options{Process: true, RevealDelay: revealDelay, TurnTimeout: 10 * time.Minute}
	if config.Seed%2 == 0 {
		options.TurnTimeout = 2 * time.Second
	}
	replicas := 1
	if config.Postgres != "" {
		options.Database, options.Transport, replicas = config.Postgres, bot.HTTP, 2
	}
	s.Rig = rig.New(t, options)
	s.ExcuseFailures(math.MaxInt32)
	for range replicas {
		s.bots = append(s.bots, s.Launch())
	}
	s.populate()
	s.storm()
	s.judge()
	return s.report
}

func (s *simulation) fork() *rand.Rand {
	return rand.New(rand.NewPCG(s.config.Seed, s.random.Uint64()))
}

func (s *simulation) newPerson() *fakediscord.User {
	return s.Member(fmt.Sprint("Player", s.people.Add(1)))
}

func (s *simulation) populate() {
	for len(s.rooms) < s.config.Channels {
		guild := s.NewGuild(fakediscord.GuildOptions{})
		here := &server{scores: guild.NewChannel(fmt.Sprint("server ", len(s.servers)))}
		s.servers = append(s.servers, here)
		var people []*fakediscord.User
		for range peopleToAServer {
			people = append(people, s.newPerson())
		}
		for range min(channelsToAServer, s.config.Channels-len(s.rooms)) {
			r := &room{channel: guild.NewChannel(fmt.Sprint("channel ", len(s.rooms))), people: people, random: s.fork(), log: &s.log}
			if len(s.rooms)%6 == 1 {
				r.people, r.newcomer = people[:1:1], s.newPerson
			}
			here.rooms, s.rooms = append(here.rooms, r), append(s.rooms, r)
		}
	}
}

// storm has people play through the faults and the kills. After the last kill
// they walk away, and of two replicas the dead one stays dead.
func (s *simulation) storm() {
	w := &weather{ambush: make(chan chan struct{}), rate: []float64{0.04, 0.1, 0.2}[s.random.IntN(3)], random: s.fork(), log: &s.log}
	s.SetLatency(time.Duration(s.random.IntN(40)) * time.Millisecond)
	s.Intercept(w.intercept)
	var players sync.WaitGroup
	var leave atomic.Bool
	for _, r := range s.rooms {
		players.Go(func() { r.play(s.t.Context(), &leave) })
	}
	defer leave.Store(true)

	for s.report.Kills < s.config.Kills {
		// Counted, not timed, so that a slow machine sees as much play between kills.
		next := s.Stats().Interactions + int(s.random.ExpFloat64()*float64(actsToAKill*len(s.rooms)))
		for s.Stats().Interactions < next {
			time.Sleep(tick / 10)
		}
		if s.random.IntN(10) == 0 {
			s.DropGateway(0)
			continue
		}
		victim := s.random.IntN(len(s.bots))
		s.kill(s.bots[victim], w)
		s.report.Kills++
		leave.Store(s.report.Kills == s.config.Kills)
		if !leave.Load() || len(s.bots) == 1 {
			s.SetLoginsLeft(1000) // or the bot would rightly begin to ration them
			s.bots[victim] = s.Launch()
		}
	}
	players.Wait()
	s.Intercept(nil)
	s.report.Faults = w.count()
}

// kill strikes at once or, more often, in the middle of the next call to Discord.
func (s *simulation) kill(victim *rig.Bot, w *weather) {
	if s.random.IntN(3) > 0 {
		select {
		case release := <-w.ambush:
			defer close(release)
		case <-time.After(time.Second):
		}
	}
	victim.Kill()
	s.log.add(nil, "process %d is killed", victim.Process.Pid)
}
