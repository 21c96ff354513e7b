package match_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"memorybot/game"
	"memorybot/internal/calendar"
	"memorybot/internal/daily"
	"memorybot/internal/markup"
	"memorybot/internal/match"
	"memorybot/internal/race"
	"memorybot/internal/records"
	"memorybot/internal/scores"
	"memorybot/internal/test/roomtest"
	"memorybot/internal/test/testkit"
)

// A deed is a game as one player and one server should count it.
type deed struct {
	who      match.Caller
	played   time.Time // its last move
	counts   time.Time // when the scores learn of it
	won      bool
	league   int // of a finished daily board
	isErased bool
}

// dailyTry is a player's latest daily board.
type dailyTry struct {
	day    calendar.Day
	league int // zero unless it was finished
	listed []records.GuildID
	spent  bool // its player has deleted their data
}

// world plays at random in servers far apart, and keeps its own record of what happened.
type world struct {
	*roomtest.Room
	*rand.Rand
	zones map[records.GuildID]*time.Location
	rooms map[match.RoomID]*roomtest.Room
	deeds []*deed
	tries map[game.Player]*dailyTry
}

const (
	worldPlayers = 4
	day          = 24 * time.Hour
)

func (w *world) roomAt(id match.RoomID) *roomtest.Room {
	if w.rooms[id] == nil {
		w.rooms[id] = w.In(id)
	}
	return w.rooms[id]
}

func (w *world) pass(d time.Duration) {
	w.Now = w.Now.Add(d)
	for _, c := range w.rooms {
		c.Wait(d)
	}
	w.RunJobs()
}

func (w *world) dayIn(guild records.GuildID, at time.Time) calendar.Day {
	return calendar.DayOf(at.In(w.zones[guild]))
}

func (w *world) note(d deed) { w.deeds = append(w.deeds, &d) }

func (w *world) erase(wanted func(match.Caller) bool) {
	for _, d := range w.deeds {
		d.isErased = d.isErased || wanted(d.who) && !d.counts.After(w.Now)
	}
}

func (w *world) step() {
	w.pass(time.Duration(1+w.IntN(5)) * time.Hour)
	who := roomtest.Player(w.IntN(worldPlayers))
	who.Guild += records.GuildID(w.IntN(len(w.zones)))
	switch roll := w.IntN(20); {
	case roll < 12:
		w.daily(who)
	case roll < 14:
		w.leaveLying(who)
	case roll < 16:
		w.race(who)
	case roll < 18:
		testkit.Must(w.T, scores.Reset(w.T.Context(), w.DB, who.Guild, who.ID, w.Now))
		w.erase(func(c match.Caller) bool { return c == who })
	case roll < 19:
		w.Exclude(who, true)
		w.daily(who)
		w.Exclude(who, false)
	default:
		w.delete(who)
	}
}

func (w *world) daily(who match.Caller) {
	c, try, today := w.roomAt(match.RoomID{Owner: who.ID}), w.tries[who.ID], w.dayIn(who.Guild, w.Now)
	if try != nil && try.day >= today && try.spent {
		c.Refused(who, daily.Play, "had your try")
		return
	}
	if c.Do(who, daily.Play); try == nil || try.day < today {
		try = &dailyTry{day: today}
		w.tries[who.ID] = try
		if c.Flip(who); w.IntN(5) == 0 {
			c.Do(who, c.At((*match.Step).AskQuit))
			c.Do(who, c.At((*match.Step).ConfirmQuit))
			clear(c.Faces)
			w.note(deed{who: who, played: w.Now, counts: w.Now})
			return
		}
		c.Finish(who)
		try.league = max(1, 10-max(0, c.Shown.Review.Turns-c.Shown.Review.Par))
	}
	if try.league == 0 {
		return
	}
	if !slices.Contains(try.listed, who.Guild) {
		at := w.Now
		for w.dayIn(who.Guild, at) < try.day {
			at = at.Truncate(time.Hour).Add(time.Hour)
		}
		try.listed = append(try.listed, who.Guild)
		w.note(deed{who: who, played: at, counts: at, league: try.league})
	}
	w.compareBoard(c, who)
}

// leaveLying begins an open game in a channel of its own, which ends a week later.
func (w *world) leaveLying(who match.Caller) {
	c := w.roomAt(match.RoomID{Guild: who.Guild, Channel: records.ChannelID(1 + len(w.rooms))})
	c.Do(who, roomtest.Start(match.Setup{}))
	c.Flip(who)
	w.note(deed{who: who, played: w.Now, counts: w.Now.Add(7 * day)})
}

func (w *world) race(who match.Caller) {
	loser := roomtest.Player(int(who.ID+1) % worldPlayers)
	loser.Guild = who.Guild
	channel := w.roomAt(match.RoomID{Guild: who.Guild, Channel: records.ChannelID(1 + len(w.rooms))})
	channel.StartRace(who)
	for _, player := range []match.Caller{who, loser} {
		c := w.roomAt(match.RoomID{Guild: who.Guild, Channel: channel.ID.Channel, Owner: player.ID})
		c.Do(player, channel.At(race.Join))
		if c.Flip(player); player == who {
			c.Score(player)
		}
		w.note(deed{who: player, played: w.Now, counts: w.Now, won: player == who})
	}
	for range 120 {
		w.pass(time.Second)
	}
	w.pass(time.Hour - 2*time.Minute)
}

// delete is the player's own Delete, unless a game of theirs is lying.
func (w *world) delete(who match.Caller) {
	if slices.ContainsFunc(w.deeds, func(d *deed) bool { return d.who.ID == who.ID && d.league == 0 && d.counts.After(w.Now) }) {
		return
	}
	w.Erase(records.Key{User: who.ID})
	w.deeds = slices.DeleteFunc(w.deeds, func(d *deed) bool { return d.who.ID == who.ID && d.counts.After(w.Now) })
	w.erase(func(c match.Caller) bool { return c.ID == who.ID })
	if try := w.tries[who.ID]; try != nil {
		try.spent = true
	}
}

// compareBoard holds a finished daily board, and Share, against the player's stats.
func (w *world) compareBoard(c *roomtest.Room, who match.Caller) {
	board, ending := c.Daily(), markup.Stopwatch(c.Shown.Took)
	if board.Streak > 0 {
		ending += markup.Separator + c.English().Streak(board.Streak)
	}
	if shared := c.Share(who); !strings.Contains(shared, ending+"\n") {
		w.T.Fatalf("the board has a streak of %d, and Share says %q", board.Streak, shared)
	}
	if board.CountsAt.IsZero() {
		roomtest.Expect(w.T, "the board's streak", board.Streak, w.Stats(who.Guild, who).Streak)
	}
	if board.League != nil {
		roomtest.Expect(w.T, "the board's league points", *board.League, w.tries[who.ID].league)
	}
}

type figures struct{ games, wins, dailies, league int }

func (w *world) compare(guild records.GuildID) {
	want, games, players := map[game.Player]figures{}, map[calendar.Day]int{}, map[calendar.Day][]game.Player{}
	for _, d := range w.deeds {
		if d.who.Guild != guild || d.counts.After(w.Now) {
			continue
		}
		day := w.dayIn(guild, d.played)
		if games[day]++; !slices.Contains(players[day], d.who.ID) {
			players[day] = append(players[day], d.who.ID)
		}
		if f := want[d.who.ID]; !d.isErased {
			f.games, f.dailies, f.league = f.games+1, f.dailies+min(1, d.league), f.league+d.league
			if d.won {
				f.wins++
			}
			want[d.who.ID] = f
		}
	}
	usage, err := scores.UsageOf(w.T.Context(), w.DB, guild, w.Now)
	testkit.Must(w.T, err)
	for _, got := range usage {
		roomtest.Expect(w.T, "usage", got, scores.Usage{Day: got.Day, Players: len(players[got.Day]), Games: games[got.Day]})
	}
	for n := range worldPlayers {
		who, stats := roomtest.Player(n), w.Stats(guild, roomtest.Player(n))
		page, err := scores.ReadPage(w.T.Context(), w.DB, guild, scores.Query{By: scores.ByLeague, Period: scores.AllTime}, "", who.ID, w.Now)
		testkit.Must(w.T, err)
		roomtest.Expect(w.T, "stats and the league", figures{stats.Games, stats.Wins, stats.Dailies, page.Own.Score}, want[who.ID])
	}
	testkit.Must(w.T, scores.Each(w.T.Context(), w.DB, guild, w.Now, func(s scores.Scores) error {
		roomtest.Expect(w.T, "the export", figures{s.Games, s.Wins, s.Dailies, s.League.AllTime}, want[s.ID])
		return nil
	}))
}

func TestEverythingThatTellsOfAGameAgrees(t *testing.T) {
	for seed := range uint64(4) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Parallel()
			w := world{
				Room: roomtest.New(t), Rand: rand.New(rand.NewPCG(seed, 0)),
				zones: map[records.GuildID]*time.Location{}, rooms: map[match.RoomID]*roomtest.Room{}, tries: map[game.Player]*dailyTry{},
			}
			for i, name := range []string{"UTC", "America/Los_Angeles", "Pacific/Kiritimati"} {
				zone, err := time.LoadLocation(name)
				testkit.Must(t, err)
				w.zones[guild+records.GuildID(i)] = zone
				w.SetZone(guild+records.GuildID(i), name)
			}
			for range 120 { // about two weeks
				w.step()
				for guild := range w.zones {
					w.compare(guild)
				}
			}
		})
	}
}
