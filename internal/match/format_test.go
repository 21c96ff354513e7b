package match_test

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"testing"
	"time"

	"memorybot/game"
	"memorybot/internal/match"
	"memorybot/internal/msgsync"
	"memorybot/internal/ui/i18n"
	"memorybot/internal/ui/render"
	"memorybot/storage"
)

// fixture is a whole database as format 1 wrote it. It is never written again:
// every later release must open it.
const fixture = "testdata/format1.db"

// storedRooms says how each room of the fixture came about, and how it goes on.
var storedRooms = []struct {
	name        string
	id          storage.RoomID
	write, read func(*club)
}{
	{
		"an open game", storage.RoomID{Guild: guild, Channel: 1},
		func(c *club) {
			c.do(ada, start(match.Setup{Style: game.Vanish, Faces: game.Emoji}))
			for c.shown.View.Points(bea.ID) == 0 {
				c.flip(bea)
			}
			c.flip(bea)
			c.do(ada, c.at((*match.Step).AskQuit))
		},
		func(c *club) {
			c.do(ada, (*match.Step).Board)
			expect(c.t, "style", c.shown.View.Style, game.Vanish)
			expect(c.t, "quitting", c.shown.Quitting, ada.ID)
			c.refused(ada, pick(game.Card{Row: 2, Col: 3}), "not your turn")
			expect(c.t, "points in the game", c.shown.View.Points(bea.ID), 1)
			expect(c.t, "points in the server", c.stats(guild, bea).Points, 1)
		},
	},
	{
		"a miss on its way", storage.RoomID{Guild: guild, Channel: 2},
		func(c *club) {
			c.do(ada, start(match.Setup{Mode: match.Computer, Level: game.Perfect}))
			c.holding = true
			c.do(ada, pick(game.Card{}, game.Card{Col: 1}))
		},
		func(c *club) {
			c.holding = true
			c.do(ada, (*match.Step).Board)
			expect(c.t, "cards showing", len(c.shown.View.Showing), 2)
			expect(c.t, "turn", c.shown.View.Turn, game.Computer)
			expect(c.t, "level", c.shown.Setup.Level, game.Perfect)
		},
	},
	{
		"a lobby beside a challenge", storage.RoomID{Guild: guild, Channel: 3},
		func(c *club) {
			c.do(cato, start(match.Setup{Mode: match.Challenge, Opponent: ada.ID}))
			c.do(ada, start(match.Setup{Mode: match.Versus}))
			c.do(bea, c.at((*match.Step).Join))
		},
		func(c *club) {
			c.do(ada, (*match.Step).Board)
			c.do(ada, c.at((*match.Step).Begin))
			expect(c.t, "second seat", c.shown.People[1].Name, bea.Name)
			expect(c.t, "members", len(c.stored().Members), 3)
		},
	},
	{
		"a daily result", storage.RoomID{Owner: cato.ID},
		func(c *club) {
			c.playDaily(cato)
			c.do(cato, c.at((*match.Step).Share))
		},
		func(c *club) {
			c.wait(day)
			c.playDaily(cato)
			expect(c.t, "streak", c.shown.Streak, 2)
		},
	},
}

func TestADatabaseInFormat1Opens(t *testing.T) {
	c := fixtureClub(t)
	for _, room := range storedRooms {
		t.Run(room.name, func(t *testing.T) {
			c := c.in(room.id)
			c.t, c.serial = t, 1000
			room.read(c)
		})
	}
}

func fixtureClub(t testing.TB) *club {
	data, err := os.ReadFile(fixture)
	if errors.Is(err, fs.ErrNotExist) {
		c := newClub(t)
		for _, room := range storedRooms {
			room.write(c.in(room.id))
		}
		t.Fatalf("%s was missing: restore it from git, or keep the new one (%v)", fixture, c.store.BackupFile(t.Context(), fixture))
	}
	path := filepath.Join(t.TempDir(), "memory.db")
	if err := errors.Join(err, os.WriteFile(path, data, 0o600)); err != nil {
		t.Fatal(err)
	}
	return openClub(t, path)
}

// Whatever is stored, a room is either reported as damaged or can be run and drawn.
func FuzzStoredRoom(f *testing.F) {
	c := fixtureClub(f)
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
		room, err := match.Decode(storage.Room{State: state})
		if errors.Is(err, storage.ErrDamaged) || errors.Is(err, storage.ErrNewer) {
			return
		} else if err != nil {
			t.Fatal(err)
		}
		_ = c.store.Update(t.Context(), c.room, func(tx *storage.Tx) error {
			s := &match.Step{Room: room, Tx: tx, Now: noon, Caller: ada}
			for range 4 {
				s.Now = s.Now.Add(time.Minute)
				if err := s.Advance(foreign); err != nil {
					return err
				}
				_, _ = pick(game.Card{})(s)
				for _, each := range s.Tables {
					render.Table(texts.For(each.Locale), new(each.Scene()))
				}
				if _, _, err := s.Save(foreign); err != nil {
					return err
				}
			}
			return rollBack
		})
	})
}
