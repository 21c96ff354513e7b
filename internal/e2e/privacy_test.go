package e2e

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"slices"
	"strings"
	"testing"
	"time"

	"memorybot/bot"
	"memorybot/internal/rig"
	"memorybot/internal/rig/play"
	"memorybot/internal/standin"
)

// stores reports whether a live record holds an id in any usual encoding, or
// one of the other signs. A backup is the live records and nothing else.
func (c club) stores(id standin.ID, signs ...string) bool {
	c.t.Helper()
	var records bytes.Buffer
	c.must(c.Bot.Store.Backup(c.Context(), &records))
	signs = append(signs, id.String(),
		string(binary.BigEndian.AppendUint64(nil, uint64(id))),
		string(binary.LittleEndian.AppendUint64(nil, uint64(id))),
		string(binary.AppendUvarint(nil, uint64(id))))
	return slices.ContainsFunc(signs, func(sign string) bool { return bytes.Contains(records.Bytes(), []byte(sign)) })
}

// deleteData presses Delete and confirms, and checks that nothing is left.
func (c club) deleteData(u *standin.User) {
	c.t.Helper()
	name := u.Profile().Name
	question := c.press(u, c.ask(u, c.NewDM(), "/memory privacy"), "Delete")
	if !c.stores(u.ID, name) {
		c.t.Fatalf("nothing of %s is stored before the confirmation", name)
	}
	c.says(c.press(u, question, "Yes, delete my data"), "deleted")
	if c.stores(u.ID, name) {
		c.t.Fatalf("%s is still in the database", name)
	}
}

// repainted waits until a channel's last message has some words, and no longer mentions a user.
func (c club) repainted(in *standin.Channel, gone *standin.User, words string) standin.Message {
	c.t.Helper()
	var last standin.Message
	err := c.Until(c.Context(), func() bool {
		_, broken := play.Settled(in, nil)
		messages := in.Messages(nil)
		last = messages[len(messages)-1]
		return broken == nil && strings.Contains(last.Content, words) &&
			!strings.Contains(last.Content, gone.Profile().Name) && !strings.Contains(last.Content, gone.ID.String())
	})
	if err != nil {
		c.t.Fatalf("want %q and no %s at the end of:\n%s", words, gone.Profile().Name, play.Transcript(in, nil))
	}
	return last
}

func TestExportSendsOnlyTheCallersOwnData(t *testing.T) {
	t.Parallel()
	c := openClub(t, rig.Options{})
	ann, bob, here, dm := c.Member("Annabel"), c.Member("Roberto"), c.Channel(), c.NewDM()
	export := func(u *standin.User) []byte {
		m := c.privately(u.Press(c.privately(u.Type(here, "/memory privacy"), "id", "name"), "Export"))
		if len(m.Files) != 1 || !strings.HasSuffix(m.Files[0].Name, ".json") || !json.Valid(m.Files[0].Data) {
			t.Fatalf("want one JSON file, got %s", m.Files)
		}
		return m.Files[0].Data
	}
	export(ann)
	c.ask(ann, here, "/memory stats")
	c.ask(ann, here, "/memory leaderboard")
	if c.stores(ann.ID, "Annabel") {
		t.Fatal("merely asking made a record")
	}

	c.challenge(ann, bob, here)
	c.ask(bob, here, "/memory quit")
	c.score(c.deal(ann, dm, ""), ann, 3)
	data := export(ann)
	for _, want := range []string{ann.ID.String(), "Annabel", c.Guild.ID.String(), dm.ID.String(), `"rating": 1016`, `"points": 3`} {
		if !bytes.Contains(data, []byte(want)) {
			t.Errorf("%s is missing from %s", want, data)
		}
	}
	if bytes.Contains(data, []byte(bob.ID.String())) || bytes.Contains(data, []byte("Roberto")) {
		t.Errorf("the opponent is in %s", data)
	}
}

func TestDeleteClearsEveryServerAndNobodyElse(t *testing.T) {
	t.Parallel()
	inClubsOnBothStores(t, rig.Options{}, func(c club) {
		ann, bob := c.Member("Annabel"), c.Member("Roberto")
		here, there := c.Channel(), c.NewGuild(standin.GuildOptions{}).NewChannel("general")
		for _, in := range []*standin.Channel{here, there} {
			c.grant(in.Guild, ann, 3, time.Now())
			c.grant(in.Guild, bob, 2, time.Now())
			c.challenge(ann, bob, in)
			c.ask(bob, in, "/memory quit")
		}
		c.score(c.deal(ann, c.NewDM(), ""), ann, 1)
		c.press(ann, c.finish(c.Follow(ann.Type(here, "/memory daily")), ann).Message, "Share")

		c.press(ann, c.press(ann, c.ask(ann, there, "/memory privacy"), "Delete"), "Cancel")
		c.ranks(bob, there, "", "1. Annabel · 3 points", "2. Roberto · 2 points")
		c.deleteData(ann)
		for _, in := range []*standin.Channel{here, there} {
			c.ranks(bob, in, "", "1. Roberto · 2 points")
			c.ranks(bob, in, "by:rating", "1. Roberto · 984")
			c.ranks(bob, in, "by:streak")
		}
		c.score(c.deal(ann, here, ""), ann, 1)
		c.ranks(bob, here, "", "1. Roberto · 2 points", "2. Annabel · 1 point")
	})
}

func TestDeleteTakesAPlayerOutOfWhateverIsRunning(t *testing.T) {
	t.Parallel()
	lobby := func(c club, in *standin.Channel, starter *standin.User, others ...*standin.User) standin.Message {
		m := c.ask(starter, in, "/memory start size:3x4 mode:versus")
		for _, u := range others {
			m = c.press(u, m, "Join")
		}
		return m
	}
	// Each case deletes ann, and leaves the channel free for a new game.
	for name, test := range map[string]func(c club, in *standin.Channel, ann, bob *standin.User){
		"open game, first card up": func(c club, in *standin.Channel, ann, bob *standin.User) {
			g := c.deal(ann, in, "")
			c.score(g, ann, 2)
			c.flip(g, ann, play.Typing, g.Next())
			c.deleteData(ann)
			c.must(g.See(c.repainted(in, ann, "Turns")))
			c.finish(g, bob)
			c.ranks(bob, in, "", "1. Roberto · 6 points")
		},
		"solo, miss showing": func(c club, in *standin.Channel, ann, _ *standin.User) {
			c.ask(c.admin(), in, "/memory-admin settings reveal_delay:1s")
			c.miss(c.deal(ann, in, "mode:solo"), ann, play.Typing)
			c.deleteData(ann)
			c.repainted(in, ann, "Turns")
		},
		"against the computer, asked to quit": func(c club, in *standin.Channel, ann, _ *standin.User) {
			c.press(ann, c.deal(ann, in, "computer:hard").Message, "Quit")
			c.deleteData(ann)
			c.repainted(in, ann, "Turns")
		},
		"against one person": func(c club, in *standin.Channel, ann, bob *standin.User) {
			g := c.challenge(ann, bob, in)
			c.flip(g, ann, play.Pressing, g.Next())
			c.deleteData(ann)
			c.repainted(in, ann, "Roberto wins")
			c.says(c.ask(bob, in, "/memory stats"), "Games: 1", "Wins: 1")
		},
		"against two people": func(c club, in *standin.Channel, ann, bob *standin.User) {
			cat := c.Member("Catalina")
			g := c.Follow(ann.Press(lobby(c, in, ann, bob, cat), "Begin"))
			c.deleteData(ann)
			c.repainted(in, ann, "Turn: ")
			c.takeTurns(g, bob, cat)
			if rated := c.rows(c.ask(bob, in, "/memory leaderboard by:rating")); len(rated) != 2 {
				c.t.Errorf("the ratings are %q", rated)
			}
		},
		"own lobby": func(c club, in *standin.Channel, ann, bob *standin.User) {
			lobby(c, in, ann, bob)
			c.deleteData(ann)
			c.repainted(in, ann, "called off")
		},
		"another's lobby": func(c club, in *standin.Channel, ann, bob *standin.User) {
			lobby(c, in, bob, ann)
			c.deleteData(ann)
			c.press(bob, c.repainted(in, ann, "(1/6)"), "Leave")
		},
		"challenging": func(c club, in *standin.Channel, ann, bob *standin.User) {
			invitation := c.ask(ann, in, "/memory start opponent:"+bob.Mention())
			c.deleteData(ann)
			c.repainted(in, ann, "called off")
			c.privately(bob.Press(invitation, "Accept"), "ended")
		},
		"challenged": func(c club, in *standin.Channel, ann, bob *standin.User) {
			c.ask(bob, in, "/memory start opponent:"+ann.Mention())
			c.deleteData(ann)
			c.repainted(in, ann, "called off")
		},
		"daily board": func(c club, in *standin.Channel, ann, _ *standin.User) {
			g := c.Follow(ann.Type(in, "/memory daily"))
			c.score(g, ann, 1)
			c.deleteData(ann)
			c.privately(g.Send(ann, play.Pressing, g.Next()), "ended")
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			c := openClub(t, rig.Options{RevealDelay: 100 * time.Millisecond})
			ann, bob, here := c.Member("Annabel"), c.Member("Roberto"), c.Channel()
			test(c, here, ann, bob)
			c.deal(bob, here, "")
			if c.stores(ann.ID, "Annabel") {
				t.Error("the deleted player has come back")
			}
		})
	}
}

func TestForgettingAServerMidRevealStillHidesTheCards(t *testing.T) {
	t.Parallel()
	inClubsOnBothStores(t, rig.Options{RevealDelay: time.Second}, func(c club) {
		ann, bob, there := c.Member("Annabel"), c.Member("Roberto"), c.NewGuild(standin.GuildOptions{}).NewChannel("general")
		c.grant(there.Guild, bob, 2, time.Now())
		c.grant(c.Guild, ann, 2, time.Now())
		c.ask(c.admin(), c.Channel(), "/memory-admin settings timezone:Asia/Tokyo")
		c.ask(ann, c.Channel(), "/memory start opponent:"+bob.Mention())
		typed, pressed := c.deal(ann, c.Channel(), ""), c.deal(ann, c.Channel(), "")
		c.miss(typed, ann, play.Typing)
		c.miss(pressed, ann, play.Pressing)

		c.must(bot.ForgetGuild(c.Context(), c.Bot.Store, uint64(c.Guild.ID)))
		if c.stores(ann.ID, "Annabel", "Asia/Tokyo") {
			c.t.Error("the server's player or settings are still in the database")
		}
		for _, g := range []*play.Game{typed, pressed} {
			if boards := c.quiet(g.Message.Channel); len(boards) != 1 {
				c.t.Errorf("%d boards are left", len(boards))
			}
			c.repainted(g.Message.Channel, ann, "The game is over")
		}
		c.Poll("the server's id has left the database", func() bool {
			time.Sleep(200 * time.Millisecond) // each look is a whole backup
			return !c.stores(c.Guild.ID)
		})
		c.ranks(bob, there, "", "1. Roberto · 2 points")
	})
}
