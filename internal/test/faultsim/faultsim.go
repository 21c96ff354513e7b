// Package faultsim plays many games, holds events and practises against the built bot while Discord
// misbehaves and the bot is killed again and again, crowded, paused and cut off
// from its store. It then judges the bot by what
// Discord's side saw, and never opens the database.
//
// A seed fixes the set-up and each source of chance but the deals. The timing
// is the machine's, so a seed repeats a kind of run, not its every step.
package faultsim

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"memorybot/bot"
	"memorybot/game"
	"memorybot/internal/button"
	"memorybot/internal/fakediscord"
	"memorybot/internal/match"
	"memorybot/internal/race"
	"memorybot/internal/test/pgtest"
	"memorybot/internal/test/rig"
	"memorybot/internal/test/rig/play"
)

const (
	revealDelay = 500 * time.Millisecond
	shortTurn   = 3 * time.Second
	// A server's people play in all its channels at once, and so contend for their scores.
	channelsToAServer, peopleToAServer = 4, 4
)

// Config describes one run.
type Config struct {
	Seed     uint64
	Channels int
	Kills    int // play goes on until the last
	// Life is how often each channel acts between two kills, on average.
	Life float64
	// Episodes adds a crowd, a pause and an outage. Their checks hold the bot to
	// Discord's deadline, so they need a processor that is not saturated.
	Episodes bool
	// Program is the path of the bot to try. The default is built from this source.
	Program string
	// Postgres is the URL of an empty database for two HTTP replicas. Without it,
	// one process runs on bbolt: on the gateway, or over HTTP for every third seed.
	Postgres string
}

// Tally counts what happened in a run.
type Tally struct {
	Kills, Faults, Doubled int
	Interactions           int
	Moves                  int // answered with their board
	OnCards, InWords       int // of those, by their display
	Unanswered             int // as when the bot was dead
	Games, Points          int
	Recaps                 int
	Tries                  int // in practice, that were answered
	// Completed is the games played to the last pair: open, solo, versus, challenge, computer, daily, race.
	Completed [race.Mode + 1]int
	// Private and WithDeck are how many of those were started so.
	Private, WithDeck int
	Rounds            int // of races
	// Starts and EventRounds are what events posted, and Places the final places that scored.
	Starts, EventRounds, Places int
	// UnknownFates are events' posts that the bot gave up repeating, whether or not they had landed.
	UnknownFates int
}

// Add counts another run in.
func (t *Tally) Add(run Tally) {
	t.Kills += run.Kills
	t.Faults += run.Faults
	t.Doubled += run.Doubled
	t.Interactions += run.Interactions
	t.Moves += run.Moves
	t.OnCards += run.OnCards
	t.InWords += run.InWords
	t.Unanswered += run.Unanswered
	t.Games += run.Games
	t.Points += run.Points
	t.Recaps += run.Recaps
	t.Tries += run.Tries
	t.Private += run.Private
	t.WithDeck += run.WithDeck
	t.Rounds += run.Rounds
	t.Starts += run.Starts
	t.EventRounds += run.EventRounds
	t.Places += run.Places
	t.UnknownFates += run.UnknownFates
	for mode, games := range run.Completed {
		t.Completed[mode] += games
	}
}

func (t *Tally) countMove(answer fakediscord.Message) {
	t.Moves++
	if play.CardsAlone(answer) {
		t.OnCards++
	} else if strings.Contains(answer.Content, "Face down") {
		t.InWords++
	}
}

func (t *Tally) complete(setup button.Rematch) {
	t.Completed[setup.Mode]++
	if setup.Place == match.Aside {
		t.Private++
	}
	if setup.Deck != "" {
		t.WithDeck++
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
	proxy   *pgtest.Proxy // nil on bbolt
	servers []*server
	calm    *server // of the episodes' channels
	classes []class
	venues  []*venue
	rooms   []*room
	recaps  recaps
	people  atomic.Int64
	log     runLog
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
	options := rig.Options{Process: true, Program: config.Program, RevealDelay: revealDelay, TurnTimeout: 10 * time.Minute}
	options.Env = []string{"GOGC=800"} // or collecting start-up's garbage would be much of a short life's cost
	if config.Seed%2 == 0 {
		options.TurnTimeout = shortTurn
	}
	replicas := 1
	if config.Postgres != "" {
		s.proxy = pgtest.NewProxy(t, config.Postgres)
		options.Database, options.Transport, replicas = s.proxy.URL(), bot.HTTP, 2
	} else if config.Seed%3 == 0 {
		options.Transport = bot.HTTP
	}
	s.Rig = rig.New(t, options)
	s.ExcuseFailures(math.MaxInt32)
	for range replicas {
		s.bots = append(s.bots, s.Launch())
	}
	s.populate()
	s.prepareRecaps()
	s.playThroughFaults()
	s.judge()
	s.judgeRecaps()
	return s.report
}

func (s *simulation) fork() *rand.Rand {
	return rand.New(rand.NewPCG(s.config.Seed, s.random.Uint64()))
}

func (s *simulation) newPerson() *fakediscord.User {
	return s.Member(fmt.Sprint("Player", s.people.Add(1)))
}

func (s *simulation) newAdmin() *fakediscord.User {
	return s.NewUser(fakediscord.Profile{Name: "Admin", Permissions: fakediscord.ManageServer})
}

func (s *simulation) populate() {
	for len(s.rooms) < s.config.Channels {
		here := s.addServer()
		var people []*fakediscord.User
		for range peopleToAServer {
			people = append(people, s.newPerson())
		}
		// The last of them plays by ear, and only in public, where a miss is hidden as soon as any other.
		s.Visible(people[len(people)-1].Type(here.scores, "/memory preferences display:words"))
		s.addDeck(here, appendPairs(nil, 0, 20))
		if (s.config.Seed+uint64(len(s.servers)))%2 == 0 {
			s.Visible(s.newAdmin().Type(here.scores, "/memory-admin settings display:cards"))
		}
		for range min(channelsToAServer, s.config.Channels-len(s.rooms)) {
			switch r := s.addRoom(here, fmt.Sprint("channel ", len(s.rooms)), people); len(s.rooms) % 6 {
			case 2:
				r.people, r.newcomer = people[:1:1], s.newPerson
			case 4:
				r.people, r.private = people[:1:1], true
			}
		}
	}
	s.addRace()
	if s.addVenue(1); s.config.Kills >= killsForRounds {
		s.addVenue(2, 3, 2)
	}
	s.addClass(1, "cards")
	s.addClass(practiceRooms-1, "words")
	s.calm = s.addServer()
	s.Answer(s.newAdmin().Type(s.calm.scores, "/memory-admin settings reveal_delay:"+episodeReveal.String()))
}

func (s *simulation) addServer() *server {
	added := &server{scores: s.NewGuild(fakediscord.GuildOptions{}).NewChannel(fmt.Sprint("server ", len(s.servers)))}
	s.servers = append(s.servers, added)
	return added
}

// appendPairs writes pairs whose two faces end in the same number.
func appendPairs(file []byte, from, count int) []byte {
	for i := from; i < from+count; i++ {
		file = fmt.Appendf(file, "word%d = mot%d\n", i, i)
	}
	return file
}

// addDeck gives a server the deck "words".
func (s *simulation) addDeck(in *server, pairs []byte) {
	admin, file := s.newAdmin(), s.Upload("words.txt", pairs)
	preview := s.Visible(admin.Command(in.scores, "memory-admin deck add", fakediscord.Args{"name": "words", "file": file}))
	if saved := s.Visible(admin.Press(preview.Message, "Save")); !strings.Contains(saved.Content, "Added") {
		s.t.Fatalf("the deck was not saved: %s", saved.Content)
	}
}

func (s *simulation) addRoom(in *server, name string, people []*fakediscord.User) *room {
	r := &room{
		channel: in.scores.Guild.NewChannel(name), people: people, starter: people[0], invited: people[1],
		random: s.fork(), log: &s.log, doubleRate: 0.08, faces: map[match.ID]map[game.Card]string{},
	}
	in.rooms, s.rooms = append(in.rooms, r), append(s.rooms, r)
	return r
}

// playThroughFaults has people play through the faults, the kills and the episodes. After
// the last kill they walk away, and of two replicas the dead one stays dead.
func (s *simulation) playThroughFaults() {
	inj := &injector{
		held: make(chan chan struct{}), heldPost: make(chan chan struct{}),
		rate:   []float64{0.04, 0.1, 0.2}[s.random.IntN(3)],
		random: s.fork(), log: &s.log, calm: s.calm.scores.Guild,
	}
	s.SetLatency(time.Duration(s.random.IntN(40)) * time.Millisecond)
	s.Intercept(inj.intercept)
	var players sync.WaitGroup
	var leave atomic.Bool
	for _, r := range s.rooms {
		players.Go(func() { r.play(s.t.Context(), &leave) })
	}
	defer leave.Store(true)

	var episodes []func()
	if s.config.Episodes {
		episodes = []func(){s.crowd, s.pause, s.outage}
	}
	for i, episode := range episodes {
		for s.report.Kills < s.config.Kills*(i+1)/(len(episodes)+1) {
			s.letPlay(inj)
			s.relaunch(s.kill(inj))
		}
		episode()
		s.Await("the bot is back after an episode", s.Ready)
	}
	for s.report.Kills < s.config.Kills {
		if s.report.Kills == s.config.Kills-1 {
			waitUntil(1, func() bool { return s.venues[0].places() > 0 }) // however slow the machine, some place is to score
		}
		s.letPlay(inj)
		victim := s.kill(inj)
		leave.Store(s.report.Kills == s.config.Kills)
		if !leave.Load() || len(s.bots) == 1 {
			s.relaunch(victim)
		}
	}
	leave.Store(true)
	players.Wait()
	s.Intercept(nil)
	s.report.Faults = inj.count()
}

// letPlay waits for some interactions, and now and then cuts the gateway. They
// are counted, not timed, so that a slow machine sees as much play between kills.
// An event's post that waits for a kill cuts it short.
func (s *simulation) letPlay(inj *injector) {
	for _, v := range s.venues {
		s.spare(v)
	}
	for {
		next := s.Stats().Interactions + int(s.random.ExpFloat64()*s.config.Life*float64(s.config.Channels+practiceRooms))
		for s.Stats().Interactions < next {
			if inj.waiting.Load() > 0 {
				return
			}
			time.Sleep(tick / 5)
		}
		if s.random.IntN(10) > 0 {
			return
		}
		s.DropGateway(0)
	}
}

func (s *simulation) relaunch(victim int) {
	s.SetLoginsLeft(1000) // or the bot would rightly begin to ration them
	began := time.Now()
	if s.bots[victim] = s.Launch(); time.Since(began) > roundLength/2 {
		s.log.add(nil, slowStart)
	}
}

// breakStore fails every write until mend is called.
func (s *simulation) breakStore() (mend func()) {
	if s.proxy == nil {
		return s.bots[0].FillDisk()
	}
	s.proxy.Cut()
	return s.proxy.Heal
}

// kill strikes one bot, at once or, more often, in the middle of the next call to Discord.
func (s *simulation) kill(inj *injector) (victim int) {
	victim = s.random.IntN(len(s.bots))
	held, midCall := inj.held, s.random.IntN(3) > 0 || inj.waiting.Load() > 0
	if s.endSomeDays() {
		held, midCall = inj.heldPost, true
	}
	if midCall {
		select {
		case release := <-held:
			defer close(release)
		case <-time.After(time.Second):
		}
	}
	s.bots[victim].Kill()
	s.report.Kills++
	s.log.add(nil, "process %d is killed", s.bots[victim].Process.Pid)
	return victim
}
