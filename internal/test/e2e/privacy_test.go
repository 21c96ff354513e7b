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
	"memorybot/internal/fakediscord"
	"memorybot/internal/test/rig"
	"memorybot/internal/test/rig/play"
)

// stores reports whether a live record holds an id in any usual encoding, or
// one of the other signs. A backup is the live records and nothing else.
func (p *party) stores(id fakediscord.ID, signs ...string) bool {
	p.t.Helper()
	var records bytes.Buffer
	p.must(p.Bot.Store.Backup(p.Context(), &records))
	signs = append(signs, id.String(),
		string(binary.BigEndian.AppendUint64(nil, uint64(id))),
		string(binary.LittleEndian.AppendUint64(nil, uint64(id))),
		string(binary.AppendUvarint(nil, uint64(id))))
	return slices.ContainsFunc(signs, func(sign string) bool { return bytes.Contains(records.Bytes(), []byte(sign)) })
}

// deleteData presses Delete and confirms, and checks that nothing is left.
func (p *party) deleteData(u *fakediscord.User) {
	p.t.Helper()
	name := u.Profile().Name
	question := p.press(u, p.in(p.NewDM()).ask(u, "/memory privacy"), "Delete")
	if !p.stores(u.ID, name) {
		p.t.Fatalf("nothing of %s is stored before the confirmation", name)
	}
	p.says(p.agree(u, question), "deleted")
	if p.stores(u.ID, name) {
		p.t.Fatalf("%s is still in the database", name)
	}
}

// awaitPressForgotten lets the time pass for which a press is kept to tell a
// double tap. Nothing of the member may then be stored.
func (p *party) awaitPressForgotten(u *fakediscord.User) {
	p.t.Helper()
	p.Clock.Advance(time.Minute)
	p.Poll("the press is forgotten", func() bool { return !p.stores(u.ID, u.Profile().Name) })
}

// repainted waits until a channel's last message has some words, and no longer mentions a user.
func (p *party) repainted(in *fakediscord.Channel, gone *fakediscord.User, words string) fakediscord.Message {
	p.t.Helper()
	var last fakediscord.Message
	err := p.Until(p.Context(), func() bool {
		_, broken := play.Settled(in, nil)
		messages := in.Messages(nil)
		last = messages[len(messages)-1]
		return broken == nil && strings.Contains(last.Content, words) &&
			!strings.Contains(last.Content, gone.Profile().Name) && !strings.Contains(last.Content, gone.ID.String())
	})
	if err != nil {
		p.t.Fatalf("want %q and no %s at the end of:\n%s", words, gone.Profile().Name, play.Transcript(in, nil))
	}
	return last
}

func TestExportSendsOnlyTheCallersOwnData(t *testing.T) {
	p := newParty(t, rig.Options{})
	ann, bob, dm := p.Member("Annabel"), p.Member("Roberto"), p.NewDM()
	export := func(u *fakediscord.User) []byte {
		m := p.privately(u.Press(p.privately(u.Type(p.here, "/memory privacy"), "id", "name"), "Export"))
		if len(m.Files) != 1 || !strings.HasSuffix(m.Files[0].Name, ".json") || !json.Valid(m.Files[0].Data) {
			t.Fatalf("want one JSON file, got %s", m.Files)
		}
		return m.Files[0].Data
	}
	p.ask(ann, "/memory stats")
	p.ask(ann, "/memory leaderboard")
	if p.stores(ann.ID, "Annabel") {
		t.Fatal("merely asking made a record")
	}
	export(ann)
	p.awaitPressForgotten(ann)

	p.beat(ann, bob)
	p.score(p.in(dm).deal(ann, ""), ann, 3)
	data := export(ann)
	for _, want := range []string{ann.ID.String(), "Annabel", p.Guild.ID.String(), dm.ID.String(), `"rating": 1016`, `"points": 3`} {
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
	onBothStores(t, rig.Options{}, func(p *party) {
		ann, bob := p.Member("Annabel"), p.Member("Roberto")
		there := p.NewGuild(fakediscord.GuildOptions{}).NewChannel("general")
		for _, in := range []*fakediscord.Channel{p.here, there} {
			p.givePoints(in.Guild, ann, 3, p.Clock.Now())
			p.givePoints(in.Guild, bob, 2, p.Clock.Now())
			p.in(in).beat(ann, bob)
		}
		p.score(p.in(p.NewDM()).deal(ann, ""), ann, 1)
		p.press(ann, p.finish(p.daily(ann), ann, play.Pressing).Message, "Share")

		p.press(ann, p.press(ann, p.in(there).ask(ann, "/memory privacy"), "Delete"), "Cancel")
		p.in(there).ranks(bob, "", "1. Annabel · 3 points", "2. Roberto · 2 points")
		p.deleteData(ann)
		for _, in := range []*fakediscord.Channel{p.here, there} {
			p.in(in).ranks(bob, "", "1. Roberto · 2 points")
			p.in(in).ranks(bob, "by:rating", "1. Roberto · 984")
			p.in(in).ranks(bob, "by:streak")
		}
		p.score(p.deal(ann, ""), ann, 1)
		p.ranks(bob, "", "1. Roberto · 2 points", "2. Annabel · 1 point")
	})
}

func TestDeleteTakesAPlayerOutOfWhateverIsRunning(t *testing.T) {
	t.Parallel()
	lobby := func(p *party, in *fakediscord.Channel, starter *fakediscord.User, others ...*fakediscord.User) fakediscord.Message {
		m := p.in(in).ask(starter, "/memory start size:3x4 mode:versus")
		for _, u := range others {
			m = p.press(u, m, "Join")
		}
		return m
	}
	// Each case deletes ann, and leaves the channel free for a new game.
	for name, test := range map[string]func(p *party, in *fakediscord.Channel, ann, bob *fakediscord.User){
		"open game, first card up": func(p *party, in *fakediscord.Channel, ann, bob *fakediscord.User) {
			g := p.in(in).deal(ann, "")
			p.score(g, ann, 2)
			p.flip(g, ann, play.Typing, g.Next())
			p.deleteData(ann)
			p.must(g.See(p.repainted(in, ann, "Turns")))
			p.finish(g, bob, play.Pressing)
			p.in(in).ranks(bob, "", "1. Roberto · 6 points")
		},
		"solo, miss showing": func(p *party, in *fakediscord.Channel, ann, _ *fakediscord.User) {
			p.in(in).ask(p.admin(), "/memory-admin settings reveal_delay:1s")
			p.miss(p.in(in).deal(ann, "mode:solo"), ann, play.Typing)
			p.deleteData(ann)
			p.repainted(in, ann, "Turns")
		},
		"against the computer, asked to quit": func(p *party, in *fakediscord.Channel, ann, _ *fakediscord.User) {
			p.press(ann, p.in(in).deal(ann, "computer:hard").Message, "Quit")
			p.deleteData(ann)
			p.repainted(in, ann, "Turns")
		},
		"against one person": func(p *party, in *fakediscord.Channel, ann, bob *fakediscord.User) {
			g := p.in(in).challenge(ann, bob)
			p.flip(g, ann, play.Pressing, g.Next())
			p.deleteData(ann)
			p.repainted(in, ann, "Roberto wins")
			p.says(p.in(in).ask(bob, "/memory stats"), "Games: 1", "Wins: 1")
		},
		"against two people": func(p *party, in *fakediscord.Channel, ann, bob *fakediscord.User) {
			cat := p.Member("Catalina")
			g := p.Follow(ann.Press(lobby(p, in, ann, bob, cat), "Begin"))
			p.deleteData(ann)
			p.repainted(in, ann, "Turn: ")
			p.takeTurns(g, bob, cat)
			if rated := p.rows(p.in(in).ask(bob, "/memory leaderboard by:rating")); len(rated) != 2 {
				p.t.Errorf("the ratings are %q", rated)
			}
		},
		"own lobby": func(p *party, in *fakediscord.Channel, ann, bob *fakediscord.User) {
			lobby(p, in, ann, bob)
			p.deleteData(ann)
			p.repainted(in, ann, "called off")
		},
		"another's lobby": func(p *party, in *fakediscord.Channel, ann, bob *fakediscord.User) {
			lobby(p, in, bob, ann)
			p.deleteData(ann)
			p.press(bob, p.repainted(in, ann, "(1/6)"), "Leave")
		},
		"challenging": func(p *party, in *fakediscord.Channel, ann, bob *fakediscord.User) {
			invitation := p.in(in).ask(ann, "/memory start opponent:"+bob.Mention())
			p.deleteData(ann)
			p.repainted(in, ann, "called off")
			p.refused(bob.Press(invitation, "Accept"), "ended")
		},
		"challenged": func(p *party, in *fakediscord.Channel, ann, bob *fakediscord.User) {
			p.in(in).ask(bob, "/memory start opponent:"+ann.Mention())
			p.deleteData(ann)
			p.repainted(in, ann, "called off")
		},
		"daily board": func(p *party, in *fakediscord.Channel, ann, _ *fakediscord.User) {
			g := p.in(in).daily(ann)
			p.score(g, ann, 1)
			p.deleteData(ann)
			p.refused(g.Send(ann, play.Pressing, g.Next()), "ended")
			p.awaitPressForgotten(ann)
		},
	} {
		t.Run(name, func(t *testing.T) {
			p := newParty(t, rig.Options{RevealDelay: 100 * time.Millisecond})
			ann, bob := p.Member("Annabel"), p.Member("Roberto")
			test(p, p.here, ann, bob)
			p.deal(bob, "")
			if p.stores(ann.ID, "Annabel") {
				t.Error("the deleted player has come back")
			}
		})
	}
}

func TestForgettingAServerMidRevealStillHidesTheCards(t *testing.T) {
	t.Parallel()
	onBothStores(t, rig.Options{RevealDelay: time.Second}, func(p *party) {
		p.awaitLook(time.Time{}) // the first one dates every server that it finds
		ann, bob, there := p.Member("Annabel"), p.Member("Roberto"), p.NewGuild(fakediscord.GuildOptions{}).NewChannel("general")
		p.givePoints(there.Guild, bob, 2, p.Clock.Now())
		p.givePoints(p.Guild, ann, 2, p.Clock.Now())
		p.in(p.Channel()).ask(p.admin(), "/memory-admin settings timezone:Asia/Tokyo")
		p.in(p.Channel()).ask(ann, "/memory start opponent:"+bob.Mention())
		typed, pressed := p.in(p.Channel()).deal(ann, ""), p.in(p.Channel()).deal(ann, "")
		p.miss(typed, ann, play.Typing)
		p.miss(pressed, ann, play.Pressing)

		p.must(bot.ForgetGuild(p.Context(), p.Bot.Store, uint64(p.Guild.ID)))
		if p.stores(ann.ID, "Annabel", "Asia/Tokyo") {
			p.t.Error("the server's player or settings are still in the database")
		}
		for _, g := range []*play.Game{typed, pressed} {
			if boards := p.quiet(g.Message.Channel); len(boards) != 1 {
				p.t.Errorf("%d boards are left", len(boards))
			}
			p.repainted(g.Message.Channel, ann, "The game is over")
		}
		p.Poll("the server's id has left the database", func() bool { return !p.stores(p.Guild.ID) })
		p.in(there).ranks(bob, "", "1. Roberto · 2 points")
	})
}

func TestEveryFeatureStoresOnlyDeclaredRecordsAndAllAreForgotten(t *testing.T) {
	t.Parallel()
	onBothStores(t, rig.Options{}, func(p *party) {
		c, elsewhere := clubOf(p), func() *party { return p.in(p.Channel()) }
		c.crownAnn()
		p.ask(c.owner, "/memory-admin settings timezone:Pacific/Auckland")
		p.ask(c.owner, "/memory-admin exclude player:@Cat")
		p.addDeck("words", wordPairs(6, ""))
		p.privately(p.upload("verbs", verbs), "not saved yet")
		p.playOut(p.bob, elsewhere().ask(p.bob, "/memory start deck:words"), play.Pressing)
		elsewhere().beat(p.ann, p.bob)
		p.finish(elsewhere().deal(p.cat, "mode:solo size:3x4"), p.cat, play.Pressing)
		for _, options := range []string{"", "private:true", "computer:easy"} {
			p.turn(elsewhere().deal(p.ann, options), p.ann, play.Pressing)
		}
		p.turn(elsewhere().versus("", p.bob, p.cat), p.ann, play.Typing)
		race := p.ask(p.ann, "/memory race")
		p.match(p.joinRace(p.bob, race), p.bob, play.Pressing)
		p.awaitEdit(race, "Bob")
		night := elsewhere()
		night.addEvent("Weekly", "when:now every:week duration:10m")
		night.addEvent("Homework", "when:now duration:7d")
		for _, post := range night.awaitPosts(2) {
			night.takePart(post, p.ann, p.bob)
		}
		p.press(p.ann, p.finishDaily(p.ann), "Share")
		behind := p.inNewServer()
		behind.ask(p.ann, "/memory daily") // where it waits for its day
		p.ask(p.cat, "/memory preferences display:words")
		p.practise(p.ann, "deck:words").miss(0)
		p.typeDeck(p.bob, ownDecks, "mine", weeks(6))
		p.privately(p.uploadOwn(p.bob, "verbs", verbs), "not saved yet")
		p.practise(p.bob, "deck:mine").find(0)
		p.privately(p.bob.Submit(p.openEdit(p.bob, ownDecks, "name:mine"), weeks(7)), "Save these changes")
		pupil := p.Member("Pupil") // who is forgotten with the server alone
		p.practise(pupil, "deck:words").find(0)

		census := p.census()
		if census.Unknown > 0 {
			p.t.Errorf("%d keys are of no declared kind", census.Unknown)
		}
		for _, kind := range []string{
			"games", "scores", "races", "daily", "daily_results_waiting", "decks", "recap", "preferences", "excluded_from_leaderboards",
			"own_decks", "own_deck_text", "last_practice", "practice", "practice_pages", "unsaved_edits", "events", "event_line",
		} {
			if census.Records[kind] == 0 {
				p.t.Errorf("no %s are among %v", kind, census.Records)
			}
		}

		awaitGone := func(what string, ids ...fakediscord.ID) {
			p.Poll(what+" have left the database", func() bool {
				p.Clock.Advance(time.Second)
				return !slices.ContainsFunc(ids, func(id fakediscord.ID) bool { return p.stores(id) })
			})
		}
		for _, u := range []*fakediscord.User{p.ann, p.bob, p.cat, c.owner} {
			p.must(bot.ForgetUser(p.Context(), p.Bot.Store, uint64(u.ID)))
		}
		awaitGone("the users", p.ann.ID, p.bob.ID, c.owner.ID)
		for _, server := range []*party{p, behind} {
			p.must(bot.ForgetGuild(p.Context(), p.Bot.Store, uint64(server.guild())))
		}
		awaitGone("the servers and the excluded user", p.Guild.ID, behind.here.Guild.ID, p.here.ID, c.role.ID, p.cat.ID, pupil.ID)
		c.wantHolders()
	})
}
