package match_test

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/fxamacker/cbor/v2"

	"memorybot/game"
	"memorybot/internal/cards"
	"memorybot/internal/discord"
	"memorybot/internal/i18n"
	"memorybot/internal/match"
	"memorybot/internal/msgsync"
	"memorybot/internal/render"
	"memorybot/internal/test/testkit"
	"memorybot/storage"
)

// A fixture is a whole database as one format wrote it. Once that format is
// released it is never written again: every later release must open it.
func fixture(format int) string { return fmt.Sprintf("testdata/format%d.db", format) }

const currentFormat = 3

var update = flag.Bool("update", false, "write the current format's fixture, while that format is unreleased")

// storedRooms says how each room of the fixture came about, and how it goes on.
// A room that an earlier format lacks needs an entry in firstFormat.
var storedRooms = []struct {
	name        string
	id          storage.RoomID
	write, read func(*testRoom)
}{
	{
		"an open game", storage.RoomID{Guild: guild, Channel: 1},
		func(c *testRoom) {
			c.do(ada, start(match.Setup{Style: game.Vanish, Faces: game.Emoji}))
			for c.shown.View.Points(bea.ID) == 0 {
				c.flip(bea)
			}
			c.flip(bea)
			c.do(ada, c.at((*match.Step).AskQuit))
		},
		func(c *testRoom) {
			c.do(ada, match.Typed((*match.Step).Board))
			expect(c.t, "style", c.shown.View.Style, game.Vanish)
			expect(c.t, "quitting", c.shown.Quitting, ada.ID)
			c.refused(ada, pick(game.Card{Row: 2, Col: 3}), "not your turn")
			expect(c.t, "points in the game", c.shown.View.Points(bea.ID), 1)
			expect(c.t, "points in the server", c.stats(guild, bea).Points, 1)
		},
	},
	{
		"a miss on its way", storage.RoomID{Guild: guild, Channel: 2},
		func(c *testRoom) {
			c.do(ada, start(match.Setup{Mode: match.Computer, Level: game.Perfect}))
			c.holding = true
			c.do(ada, pick(game.Card{}, game.Card{Col: 1}))
		},
		func(c *testRoom) {
			c.holding = true
			c.do(ada, match.Typed((*match.Step).Board))
			expect(c.t, "cards showing", len(c.shown.View.Showing), 2)
			expect(c.t, "turn", c.shown.View.Turn, game.Computer)
			expect(c.t, "level", c.shown.Setup.Level, game.Perfect)
		},
	},
	{
		"a lobby beside a challenge", storage.RoomID{Guild: guild, Channel: 3},
		func(c *testRoom) {
			c.do(cato, start(match.Setup{Mode: match.Challenge, Opponent: ada.ID}))
			c.do(ada, start(match.Setup{Mode: match.Versus}))
			c.do(bea, c.at((*match.Step).Join))
		},
		func(c *testRoom) {
			c.do(ada, match.Typed((*match.Step).Board))
			c.do(ada, c.at((*match.Step).Begin))
			expect(c.t, "second seat", c.shown.People[1].Name, bea.Name)
			expect(c.t, "members", len(c.stored().Members), 3)
		},
	},
	{
		"a game with a deck", storage.RoomID{Guild: guild, Channel: 30},
		func(c *testRoom) {
			c.do(ada, func(s *match.Step) (match.Answer, error) {
				s.Hand = &cards.Hand{Pairs: []cards.Pair{{"a", "1"}, {"b", "2"}, {"c", "3"}, {"d", "4"}, {"e", "5"}, {"f", "6"}}, Reversed: 0b111111, Height: 1}
				return s.Start(match.Setup{Size: game.Size{Rows: 3, Cols: 4}, Deck: "Words"}, "")
			})
			c.do(ada, pick(game.Card{}))
		},
		func(c *testRoom) {
			c.do(ada, match.Typed((*match.Step).Board))
			expect(c.t, "deck", c.shown.Setup.Deck, "Words")
			expect(c.t, "the first card is a digit", strings.ContainsAny(string(c.shown.Deck.Faces[game.Card{}]), "123456"), true)
		},
	},
	{
		"a race", storage.RoomID{Guild: guild, Channel: 40},
		func(c *testRoom) {
			n := raceNight{c, map[game.Player]*testRoom{}}
			n.do(ada, startRace)
			n.stand(bea, 6, 8, time.Second)
			n.end()
			n.nextRound()
			n.join(bea).flip(bea)
			n.pass(2 * time.Second)
		},
		func(c *testRoom) {
			own := c.in(storage.RoomID{Guild: guild, Channel: 40, Owner: bea.ID})
			own.do(bea, match.Typed((*match.Step).Board))
			first, _ := own.shown.View.First()
			own.faces[first] = own.shown.View.At(first).Face
			own.score(bea)
			expect(c.t, "place", own.shown.Try.Place, 1)
			c.now = c.now.Add(2 * time.Minute)
			c.try(match.Caller{}, nil)
			c.wait(0)
			expect(c.t, "totals", places(c.shown.Race.Totals), "1 Bea 20")
		},
	},
	{
		"a daily result", storage.RoomID{Owner: cato.ID},
		func(c *testRoom) {
			c.playDaily(cato)
			c.do(cato, c.at(func(s *match.Step, id match.ID) (match.Answer, error) {
				_, err := s.Share(id)
				return match.Answer{}, err
			}))
		},
		func(c *testRoom) {
			c.wait(day)
			c.playDaily(cato)
			expect(c.t, "streak", c.shown.Streak, 2)
		},
	},
	{
		"a daily result that waits for its day", storage.RoomID{Owner: inTheWest.ID},
		func(c *testRoom) {
			c.setZone(inTheWest.Guild, "Etc/GMT+12")
			c.wait(13 * time.Hour)
			inUTC := inTheWest
			inUTC.Guild = guild
			c.playDaily(inUTC)
			c.do(inTheWest, daily)
		},
		func(c *testRoom) {
			expect(c.t, "dailies", c.stats(inTheWest.Guild, inTheWest).Dailies, 0)
			c.now = c.now.Add(day)
			c.try(match.Caller{}, nil)
			expect(c.t, "dailies", c.stats(inTheWest.Guild, inTheWest).Dailies, 1)
		},
	},
}

var inTheWest = match.Caller{ID: 14, Name: "Dov", Guild: guild + 1}

// firstFormat has, by name, the stored rooms that came after format 1.
var firstFormat = map[string]int{"a game with a deck": 2, "a race": 2, "a daily result that waits for its day": 3}

func TestADatabaseInEachFormatOpens(t *testing.T) {
	written := filepath.Join(t.TempDir(), "memory.db")
	if *update {
		written = fixture(currentFormat)
	}
	c := newRoom(t)
	for _, room := range storedRooms {
		room.write(c.in(room.id))
	}
	testkit.Must(t, c.store.BackupFile(t.Context(), written))

	goesOn := func(format int, path string) {
		c := openCopy(t, path)
		for _, room := range storedRooms {
			if firstFormat[room.name] <= format {
				t.Run(filepath.Base(path)+"/"+room.name, func(t *testing.T) {
					c := c.in(room.id)
					c.t, c.serial = t, 1000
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

func openCopy(t testing.TB, database string) *testRoom {
	data, err := os.ReadFile(database)
	path := filepath.Join(t.TempDir(), "memory.db")
	testkit.Must(t, errors.Join(err, os.WriteFile(path, data, 0o600)))
	return openRoom(t, path)
}

// Whatever is stored, a room is either reported as damaged or can be run and drawn.
func FuzzStoredRoom(f *testing.F) {
	c := openCopy(f, fixture(1))
	for _, room := range storedRooms {
		f.Add(c.in(room.id).stored().State)
	}
	texts, err := i18n.Load()
	if err != nil {
		f.Fatal(err)
	}
	rollBack := errors.New("roll back")
	foreign := func(match.ID, msgsync.Ticket) bool { return false }
	f.Fuzz(func(t *testing.T, state []byte) {
		_ = c.store.Update(t.Context(), c.room, func(tx *storage.Tx) error {
			testkit.Must(t, tx.SetRoom(storage.Room{State: state}))
			for i := range 4 {
				result, err := match.Run(tx, c.room, match.Input{
					Now: noon.Add(time.Duration(i) * time.Minute), Own: foreign, Move: pick(game.Card{}),
					Request: &discord.Interaction{ID: discord.InteractionID(1000 + i), User: discord.User{ID: discord.UserID(ada.ID)}},
				})
				if err != nil {
					return err
				}
				if board := result.Answer.Board; board != nil {
					result.Calls = append(result.Calls, *board)
				}
				for _, call := range result.Calls {
					render.Match(texts.For(call.Snapshot.Locale), &call.Snapshot)
				}
			}
			return rollBack
		})
	})
}

func TestWhatANewerReleaseStoredIsNotDamage(t *testing.T) {
	type record = map[int]any
	for name, room := range map[string]record{
		"a field of the room":  {99: true},
		"a field of a match":   {1: []record{{3: match.Closed, 99: true}}},
		"a mode":               {1: []record{{2: record{4: 200}, 3: match.Closed}}},
		"a style":              {1: []record{{2: record{2: 200}, 3: match.Closed}}},
		"a phase":              {1: []record{{3: 200}}},
		"the format of a game": {1: []record{{3: match.Playing, 7: []byte{200}}}},
	} {
		state, err := cbor.Marshal(room)
		testkit.Must(t, err)
		if _, err := match.Decode(storage.Room{State: state}); !errors.Is(err, storage.ErrNewer) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}
