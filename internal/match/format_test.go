package match_test

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/fxamacker/cbor/v2"

	"memorybot/game"
	"memorybot/internal/calendar"
	"memorybot/internal/cards"
	"memorybot/internal/daily"
	"memorybot/internal/deck"
	"memorybot/internal/deck/library"
	"memorybot/internal/discord"
	"memorybot/internal/match"
	"memorybot/internal/msgsync"
	"memorybot/internal/practice"
	"memorybot/internal/race"
	"memorybot/internal/records"
	"memorybot/internal/records/kv"
	"memorybot/internal/render"
	"memorybot/internal/scores"
	"memorybot/internal/settings"
	"memorybot/internal/test/roomtest"
	"memorybot/internal/test/testkit"
)

// A fixture is a whole database as one format wrote it. Once that format is
// released it is never written again: every later release must open it.
func fixture(format int) string { return fmt.Sprintf("testdata/format%d.db", format) }

const currentFormat = kv.Format

var update = flag.Bool("update", false, "write the current format's fixture, while that format is unreleased")

// storedRooms says how each room of the fixture came about, and how it goes on.
// A room that an earlier format lacks needs an entry in firstFormat.
var storedRooms = []struct {
	name        string
	id          match.RoomID
	write, read func(*roomtest.Room)
}{
	{
		"an open game", match.RoomID{Guild: guild, Channel: 1},
		func(c *roomtest.Room) {
			c.Do(ada, roomtest.Start(match.Setup{Style: game.Vanish, Faces: game.Emoji}))
			for c.Shown.View.Points(bea.ID) == 0 {
				c.Flip(bea)
			}
			c.Flip(bea)
			c.Do(ada, c.At((*match.Step).AskQuit))
		},
		func(c *roomtest.Room) {
			c.Do(ada, match.Typed((*match.Step).Board))
			roomtest.Expect(c.T, "style", c.Shown.View.Style, game.Vanish)
			roomtest.Expect(c.T, "quitting", c.Shown.Quitting, ada.ID)
			c.Refused(ada, roomtest.Pick(game.Card{Row: 2, Col: 3}), "not your turn")
			roomtest.Expect(c.T, "points in the game", c.Shown.View.Points(bea.ID), 1)
			roomtest.Expect(c.T, "points in the server", c.Stats(guild, bea).Points, 1)
		},
	},
	{
		"a miss on its way", match.RoomID{Guild: guild, Channel: 2},
		func(c *roomtest.Room) {
			c.Do(ada, roomtest.Start(match.Setup{Mode: match.Computer, Level: game.Perfect}))
			c.Holding = true
			c.Do(ada, roomtest.Pick(game.Card{}, game.Card{Col: 1}))
		},
		func(c *roomtest.Room) {
			c.Holding = true
			c.Do(ada, match.Typed((*match.Step).Board))
			roomtest.Expect(c.T, "cards showing", len(c.Shown.View.Showing), 2)
			roomtest.Expect(c.T, "turn", c.Shown.View.Turn, game.Computer)
			roomtest.Expect(c.T, "level", c.Shown.Setup.Level, game.Perfect)
		},
	},
	{
		"a lobby beside a challenge", match.RoomID{Guild: guild, Channel: 3},
		func(c *roomtest.Room) {
			c.Do(cato, roomtest.Start(match.Setup{Mode: match.Challenge, Opponent: ada.ID}))
			c.Do(ada, roomtest.Start(match.Setup{Mode: match.Versus}))
			c.Do(bea, c.At((*match.Step).Join))
		},
		func(c *roomtest.Room) {
			c.Do(ada, match.Typed((*match.Step).Board))
			c.Do(ada, c.At((*match.Step).Begin))
			roomtest.Expect(c.T, "second seat", c.Shown.People[1].Name, bea.Name)
			roomtest.Expect(c.T, "members", len(c.Stored().Members), 3)
		},
	},
	{
		"a game with a deck", match.RoomID{Guild: guild, Channel: 30},
		func(c *roomtest.Room) {
			c.Do(ada, startWithDeck)
			c.Do(ada, roomtest.Pick(game.Card{}))
		},
		func(c *roomtest.Room) {
			c.Do(ada, match.Typed((*match.Step).Board))
			roomtest.Expect(c.T, "deck", c.Shown.Setup.Deck, "Words")
			roomtest.Expect(c.T, "the first card is a digit", strings.ContainsAny(string(c.Shown.Deck.Faces[game.Card{}]), "123456"), true)
			c.Do(ada, match.Typed((*match.Step).Quit))
			roomtest.Expect(c.T, "the ending lists the pairs", strings.Contains(c.Text(), "f = 6"), true)
		},
	},
	{
		"a game with a lesson", match.RoomID{Guild: guild, Channel: 31},
		func(c *roomtest.Room) {
			plan := roomtest.WithDeck(match.Open)
			plan.Lesson = deck.LessonOf("Week 1")
			c.Do(ada, func(s *match.Step) (match.Answer, error) { return s.Start(plan, "") })
		},
		func(c *roomtest.Room) {
			c.Do(ada, match.Typed((*match.Step).Board))
			roomtest.Expect(c.T, "lesson", c.Shown.Setup.Lesson, deck.LessonOf("Week 1"))
		},
	},
	{
		"a sitting", match.RoomID{Guild: guild, Channel: 32, Owner: ada.ID},
		func(c *roomtest.Room) {
			_, err := dealer(c).Library.Server.Add(c.T.Context(), deck.Upload{ID: 1, Name: "Words"}, "a\t1\tWeek 1\nb\t2\tWeek 1\nc\t3\nd\t4\ne\t5\n")
			deal, errDeal := dealer(c).First(c.T.Context(), practice.Wish{Deck: "Words", Lesson: deck.LessonOf("Week 1")})
			testkit.Must(c.T, errors.Join(err, errDeal))
			c.Do(ada, func(s *match.Step) (match.Answer, error) { return practice.Begin(s, deal) })
			choose(c, "a", "1", "b", "3", "b")
		},
		func(c *roomtest.Room) {
			c.Shown = storedMatch(c).Snapshot()
			choose(c, "2")
			roomtest.Expect(c.T, c.Text(), strings.Contains(c.Text(), "Week 1") && strings.Contains(c.Text(), "cleared"), true)
			deal, err := dealer(c).First(c.T.Context(), practice.Wish{})
			testkit.Must(c.T, err)
			roomtest.Expect(c.T, "pairs, known, and the first to come", fmt.Sprint(deal.Board.Left.Pairs, deal.Board.Left.Known, " ", deal.Board.Prompts[0].Face), "2 1 b")
		},
	},
	{
		"a race", match.RoomID{Guild: guild, Channel: 40},
		func(c *roomtest.Room) {
			n := c.StartRace(ada)
			n.Join(bea).Finish(bea)
			testkit.Must(c.T, scores.Reset(c.T.Context(), c.DB, guild, bea.ID, c.Now)) // the open game counts her points
			n.End()
			n.NextRound()
			n.Join(bea).Flip(bea)
			n.Pass(2 * time.Second)
		},
		func(c *roomtest.Room) {
			own := c.In(match.RoomID{Guild: guild, Channel: 40, Owner: bea.ID})
			own.Do(bea, match.Typed((*match.Step).Board))
			first, _ := own.Shown.View.First()
			own.Faces[first] = own.Shown.View.At(first).Face
			own.Score(bea)
			roomtest.Expect(c.T, "place", own.Status().Place, 1)
			c.Now = c.Now.Add(2 * time.Minute)
			c.Try(match.Caller{}, nil)
			c.Wait(0)
			roomtest.Expect(c.T, "totals", roomtest.Places(c.Round().Totals), "1 Bea 20")
		},
	},
	{
		"a podium that is owed", match.RoomID{Guild: guild, Channel: 41},
		func(c *roomtest.Room) {
			n := c.StartRace(ada)
			n.Join(cato).Score(cato)
			n.Wait(time.Minute - time.Second)
			n.Holding = true
			n.Wait(17 * time.Minute)
		},
		func(c *roomtest.Room) {
			c.Shown = storedMatch(c).Snapshot()
			roomtest.Expect(c.T, "phase", c.Shown.Phase, match.Closed)
			roomtest.Expect(c.T, "podium", roomtest.Places(c.Round().Leaders), "1 Cato")
		},
	},
	{
		"an evening in its second round", match.RoomID{Guild: guild + 2, Channel: 42},
		func(c *roomtest.Room) {
			n := c.StartEvening(2, time.Minute)
			n.Join(owl).Score(owl)
			n.Pass(time.Minute + race.Break)
			n.PostRound(race.Opening{Evening: n.Round().Evening, After: n.Shown.ID, Ends: n.Now.Add(time.Minute)})
		},
		func(c *roomtest.Room) {
			c.Now = c.Now.Add(5 * time.Minute)
			c.Try(match.Caller{}, nil)
			c.Wait(10 * time.Second)
			roomtest.Expect(c.T, "evening", c.Round().Evening, race.Evening{Name: "Quiz", Rounds: 2, Role: 9})
			roomtest.Expect(c.T, "podium", roomtest.Places(c.Round().Totals), "1 Eve 10")
			roomtest.Expect(c.T, "points", eventPoints(c, owl), 10)
		},
	},
	{
		"an evening that has scored", match.RoomID{Guild: guild + 3, Channel: 43},
		func(c *roomtest.Room) {
			n := c.StartEvening(1, time.Minute)
			n.Join(lark).Score(lark)
			n.Pass(time.Minute + 10*time.Second)
		},
		func(c *roomtest.Room) {
			c.Now = c.Now.Add(5 * time.Minute)
			c.Try(match.Caller{}, nil)
			roomtest.Expect(c.T, "points after another count", eventPoints(c, lark), 10)
		},
	},
	{
		"a daily board half played", match.RoomID{Owner: ada.ID},
		func(c *roomtest.Room) {
			c.Prefer(ada, settings.Cards)
			c.Do(ada, daily.Play)
			c.Score(ada)
		},
		func(c *roomtest.Room) {
			roomtest.Expect(c.T, "cards alone", storedMatch(c).CardsAlone, true)
			c.Do(ada, daily.Play)
			roomtest.Expect(c.T, "points", c.Shown.View.Points(ada.ID), 1)
			c.Wait(time.Minute)
			c.Finish(ada)
			roomtest.Expect(c.T, "theme", c.Shown.Setup.Theme, cards.ThemeOf(c.Daily().Day))
			roomtest.Expect(c.T, "time", c.Shown.Took, time.Minute)
		},
	},
	{
		"a daily result", match.RoomID{Owner: cato.ID},
		func(c *roomtest.Room) {
			c.PlayDaily(cato)
			c.Share(cato)
		},
		func(c *roomtest.Room) {
			c.Wait(day)
			c.PlayDaily(cato)
			roomtest.Expect(c.T, "streak", c.Daily().Streak, 2)
		},
	},
	{
		"a daily result that waits for its day", match.RoomID{Owner: inTheWest.ID},
		func(c *roomtest.Room) {
			c.SetZone(inTheWest.Guild, "Etc/GMT+12")
			c.Wait(13 * time.Hour)
			inUTC := inTheWest
			inUTC.Guild = guild
			c.PlayDaily(inUTC)
			c.Do(inTheWest, daily.Play)
		},
		func(c *roomtest.Room) {
			roomtest.Expect(c.T, "dailies", c.Stats(inTheWest.Guild, inTheWest).Dailies, 0)
			c.Wait(day)
			c.RunJobs()
			roomtest.Expect(c.T, "dailies", c.Stats(inTheWest.Guild, inTheWest).Dailies, 1)
			summary, err := scores.Summarize(c.Reader(), inTheWest.Guild, calendar.DayOf(roomtest.Noon)+2)
			testkit.Must(c.T, err)
			roomtest.Expect(c.T, "time", summary.Yesterday.Took, time.Millisecond) // the least, since the clock stood still
		},
	},
}

func storedMatch(c *roomtest.Room) *match.Match {
	room, err := match.Decode(c.Stored().State)
	testkit.Must(c.T, err)
	return room.Matches[0]
}

func dealer(c *roomtest.Room) practice.Dealer {
	shelf := deck.Shelf{DB: c.DB, Guild: guild, Limit: deck.DefaultStorage, Now: func() time.Time { return c.Now }}
	return practice.Dealer{Records: c.Reader(), Library: library.Library{Server: shelf, Say: c.English()}, Room: c.ID, Now: c.Now}
}

// choose presses faces on Ada's board of practice.
func choose(c *roomtest.Room, faces ...string) {
	for _, face := range faces {
		for _, row := range render.Match(c.English(), &c.Shown).Rows {
			for _, b := range row.Buttons {
				if choice, ok := practice.ChoiceButton.Read(b.ID); ok && strings.Contains(b.Label, face) {
					c.Do(ada, func(s *match.Step) (match.Answer, error) { return practice.Choose(s, choice) })
				}
			}
		}
	}
}

func eventPoints(c *roomtest.Room, who match.Caller) int {
	page, err := scores.ReadPage(c.T.Context(), c.DB, who.Guild, scores.Query{By: scores.ByEvents}, "", who.ID, c.Now)
	testkit.Must(c.T, err)
	return page.Own.Score
}

// Each has a server of their own.
var (
	inTheWest = match.Caller{ID: 14, Name: "Dov", Guild: guild + 1}
	owl       = match.Caller{ID: 15, Name: "Eve", Guild: guild + 2}
	lark      = match.Caller{ID: 16, Name: "Fay", Guild: guild + 3}
)

// firstFormat has, by name, the stored rooms that came after format 1.
var firstFormat = map[string]int{
	"a game with a deck": 2, "a race": 2,
	"a podium that is owed": 3, "a daily board half played": 3, "a daily result that waits for its day": 3,
	"a game with a lesson": 3, "a sitting": 3, "an evening in its second round": 3, "an evening that has scored": 3,
}

func TestADatabaseInEachFormatOpens(t *testing.T) {
	written := filepath.Join(t.TempDir(), "memory.db")
	if *update {
		written = fixture(currentFormat)
	}
	c := roomtest.New(t)
	for _, room := range slices.Backward(storedRooms) {
		room.write(c.In(room.id))
	}
	testkit.Must(t, c.Store.BackupFile(t.Context(), written))

	goesOn := func(format int, path string) {
		c := openCopy(t, path)
		for _, room := range storedRooms {
			if firstFormat[room.name] <= format {
				t.Run(filepath.Base(path)+"/"+room.name, func(t *testing.T) {
					c := c.In(room.id)
					c.T, c.Serial = t, 1000
					room.read(c)
				})
			}
		}
	}
	goesOn(currentFormat, written)
	for format := 1; format <= currentFormat; format++ {
		if _, err := os.Stat(fixture(format)); err == nil || format < currentFormat {
			goesOn(format, fixture(format))
		}
	}
}

func TestAGameFromBeforeTheClockEndsWithNoTime(t *testing.T) {
	c := openCopy(t, fixture(2)).In(match.RoomID{Guild: guild, Channel: 1})
	c.Serial = 1000
	c.Wait(time.Minute)
	c.Do(bea, match.Typed((*match.Step).Board))
	c.Finish(bea)
	roomtest.Expect(t, "time", c.Shown.Took, 0)
}

func openCopy(t testing.TB, database string) *roomtest.Room {
	data, err := os.ReadFile(database)
	path := filepath.Join(t.TempDir(), "memory.db")
	testkit.Must(t, errors.Join(err, os.WriteFile(path, data, 0o600)))
	return roomtest.Open(t, path)
}

// Whatever is stored, a room is either reported as damaged or can be run and drawn.
func FuzzStoredRoom(f *testing.F) {
	c, rooms := openCopy(f, fixture(currentFormat)), []match.RoomID{{Guild: guild, Channel: 40, Owner: bea.ID}} // which has a race's tries
	for _, room := range storedRooms {
		rooms = append(rooms, room.id)
	}
	for i, id := range rooms {
		f.Add(uint(i), c.In(id).Stored().State)
	}
	say, rollBack := c.English(), errors.New("roll back")
	foreign := func(match.ID, msgsync.Ticket) bool { return false }
	f.Fuzz(func(t *testing.T, place uint, state []byte) {
		id := rooms[place%uint(len(rooms))]
		user := discord.User{ID: discord.UserID(cmp.Or(id.Owner, ada.ID))}
		_ = match.Update(t.Context(), c.DB, id, func(tx records.Writer) error {
			testkit.Must(t, match.Records.Put(tx, id.Key(), match.Stored{State: state}))
			if room, err := match.Decode(state); err == nil {
				for _, m := range room.Matches {
					render.Match(say, new(m.Snapshot()))
				}
			}
			for i := range 4 {
				result, err := match.Run(tx, id, match.Input{
					Now: roomtest.Noon.Add(time.Duration(i) * time.Minute), Own: foreign, Move: roomtest.Pick(game.Card{}),
					Request: &discord.Interaction{ID: discord.InteractionID(1000 + i), Guild: discord.GuildID(id.Guild), Channel: discord.ChannelID(id.Channel), User: user},
				})
				if err != nil {
					return err
				}
				if board := result.Answer.Board; board != nil {
					result.Calls = append(result.Calls, *board)
				}
				for _, call := range result.Calls {
					render.Match(say, &call.Snapshot)
				}
			}
			return rollBack
		})
	})
}

func TestWhatANewerReleaseStoredIsNotDamage(t *testing.T) {
	type record = map[int]any
	for name, room := range map[string]record{
		"a field of the room":    {99: true},
		"a field of a match":     {1: []record{{3: match.Closed, 99: true}}},
		"a part in a plain mode": {1: []record{{3: match.Closed, 31: record{}}}},
		"a field of a part":      {1: []record{{2: record{4: race.Mode}, 3: match.Hosting, 31: record{99: true}}}},
		"a mode":                 {1: []record{{2: record{4: 200}, 3: match.Closed}}},
		"a style":                {1: []record{{2: record{2: 200}, 3: match.Closed}}},
		"a theme":                {1: []record{{2: record{8: 200}, 3: match.Closed}}},
		"a phase":                {1: []record{{3: 200}}},
		"the format of a game":   {1: []record{{3: match.Playing, 7: []byte{200}}}},
	} {
		state, err := cbor.Marshal(room)
		testkit.Must(t, err)
		if _, err := match.Decode(state); !errors.Is(err, kv.ErrNewer) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}
