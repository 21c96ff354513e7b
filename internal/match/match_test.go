package match_test

import (
	"bytes"
	"fmt"
	"slices"
	"testing"
	"time"

	"memorybot/game"
	"memorybot/internal/discord"
	"memorybot/internal/match"
	"memorybot/internal/msgsync"
	"memorybot/internal/records"
	"memorybot/internal/test/roomtest"
	"memorybot/internal/test/testkit"
)

const guild = roomtest.Guild

var ada, bea, cato = roomtest.Ada, roomtest.Bea, roomtest.Cato

func TestAnyoneMayQuitAfterFifteenIdleMinutes(t *testing.T) {
	c := roomtest.New(t)
	c.Do(ada, roomtest.Start(match.Setup{}))
	c.Wait(10 * time.Minute)
	c.Flip(ada)
	c.Wait(15*time.Minute - time.Second)
	c.Refused(bea, match.Typed((*match.Step).Quit), "not yours to quit")
	c.Wait(time.Second)
	c.Do(bea, match.Typed((*match.Step).Quit))
	roomtest.Expect(t, "ending", c.Shown.View.Ending, game.Stopped)
}

func TestASoloGameCannotBeParked(t *testing.T) {
	c := roomtest.New(t)
	c.Do(ada, roomtest.Start(match.Setup{Mode: match.Solo}))
	for range 2 {
		c.Flip(ada)
		c.Wait(time.Hour)
	}
	roomtest.Expect(t, "abandoned games", c.Stats(guild, ada).Solo[c.Shown.View.Size].Abandoned, 1)
}

func TestALeadCountsForNothingWhenAModeratorEndsTheGame(t *testing.T) {
	moderator := match.Caller{ID: 99, Guild: guild, Moderator: true}
	for _, forfeit := range []bool{false, true} {
		c := roomtest.New(t)
		c.Versus(ada, bea, cato)
		for c.Shown.View.Last.Outcome != game.Match {
			c.Wait(roomtest.RevealDelay)
			c.Flip(match.Caller{ID: c.Shown.View.Turn, Guild: guild})
		}
		if forfeit {
			c.Do(cato, match.Typed((*match.Step).Quit))
		}
		c.Do(moderator, match.Typed((*match.Step).Quit))
		a, b := c.Stats(guild, ada), c.Stats(guild, bea)
		roomtest.Expect(t, "games", a.Games, 1)
		roomtest.Expect(t, "equal ratings", a.Rating, b.Rating)
		roomtest.Expect(t, "losses of those who stayed", a.Versus.Lost+b.Versus.Lost, 0)
		roomtest.Expect(t, "the third lost", c.Stats(guild, cato).Versus.Lost == 1, forfeit)
	}
}

func TestAGameLeftForAWeekCountsAndIsPruned(t *testing.T) {
	c := roomtest.New(t)
	c.Do(ada, roomtest.Start(match.Setup{}))
	c.Miss(ada)
	c.Wait(7*24*time.Hour - time.Second)
	roomtest.Expect(t, "running", c.Stored().Running, true)
	c.Wait(2 * time.Minute)
	roomtest.Expect(t, "games", c.Stats(guild, ada).Games, 1)
	roomtest.Expect(t, "stored bytes", len(c.Stored().State), 0)
}

func TestQuittingBeforeAnyCardIsSeenCountsNothing(t *testing.T) {
	c := roomtest.New(t)
	c.Do(ada, roomtest.Start(match.Setup{Mode: match.Solo}))
	c.Do(ada, match.Typed((*match.Step).Quit))
	roomtest.Expect(t, "games", c.Stats(guild, ada).Games, 0)
}

func TestARevealIsTimedFromItsDelivery(t *testing.T) {
	c := roomtest.New(t)
	c.Do(ada, roomtest.Start(match.Setup{}))
	c.Holding = true
	c.Do(ada, roomtest.Pick(game.Card{}, game.Card{Col: 1}))
	roomtest.Expect(t, "outcome", c.Shown.View.Last.Outcome, game.Miss)
	c.Wait(2 * roomtest.RevealDelay)
	c.Holding = false
	c.Wait(roomtest.RevealDelay - time.Millisecond)
	roomtest.Expect(t, "cards showing", len(c.Shown.View.Showing), 2)
	c.Wait(time.Millisecond)
	roomtest.Expect(t, "cards showing", len(c.Shown.View.Showing), 0)
}

func TestQuitIsConfirmedOnlyByWhoeverWasAskedAndOnlyForAWhile(t *testing.T) {
	c := roomtest.New(t)
	moderator := bea
	moderator.Moderator = true
	c.Do(ada, roomtest.Start(match.Setup{}))
	c.Do(ada, c.At((*match.Step).AskQuit))
	c.Do(moderator, c.At((*match.Step).ConfirmQuit))
	roomtest.Expect(t, "asked", c.Shown.Quitting, bea.ID)
	c.Wait(time.Minute)
	roomtest.Expect(t, "asked", c.Shown.Quitting, game.Nobody)
	c.Do(moderator, c.At((*match.Step).ConfirmQuit))
	roomtest.Expect(t, "over", c.Shown.View.Over(), false)
	c.Do(moderator, c.At((*match.Step).ConfirmQuit))
	roomtest.Expect(t, "over", c.Shown.View.Over(), true)
}

func TestAStarterWhoForfeitsCannotEndTheOthersGame(t *testing.T) {
	c := roomtest.New(t)
	c.Versus(ada, bea, cato)
	c.Do(ada, match.Typed((*match.Step).Quit))
	c.Refused(ada, match.Typed((*match.Step).Quit), "not yours to quit")
	roomtest.Expect(t, "turn", c.Shown.View.Turn, bea.ID)
}

func TestLeavingGivesTheMoverNoMoreTime(t *testing.T) {
	c := roomtest.New(t)
	c.Versus(ada, bea, cato)
	deadline := c.Shown.Deadline
	c.Wait(roomtest.TurnTimeout / 2)
	c.Do(cato, match.Typed((*match.Step).Quit))
	roomtest.Expect(t, "deadline unchanged", c.Shown.Deadline.Equal(deadline), true)
}

func TestAGameThatEveryoneLeavesIdleEndsByItself(t *testing.T) {
	c := roomtest.New(t)
	c.Versus(ada, bea, cato)
	c.Flip(ada)
	c.Wait(10 * roomtest.TurnTimeout)
	roomtest.Expect(t, "ending", c.Shown.View.Ending, game.Forfeited)
	roomtest.Expect(t, "the first to be dropped loses", c.Stats(guild, ada).Versus.Lost, 1)
	roomtest.Expect(t, "stored bytes", len(c.Stored().State), 0)
}

func TestForgettingLeavesNoTraceInTheRoom(t *testing.T) {
	gone := match.Caller{ID: 0x0123_4567_89ab_cdef, Name: "Forgettable", Guild: guild}
	for name, arrange := range map[string]func(*roomtest.Room){
		"a first card up": func(c *roomtest.Room) { c.Do(ada, roomtest.Start(match.Setup{})); c.Flip(gone) },
		"the starter":     func(c *roomtest.Room) { c.Do(gone, roomtest.Start(match.Setup{})); c.Miss(gone) },
		"about to quit": func(c *roomtest.Room) {
			c.Do(gone, roomtest.Start(match.Setup{}))
			c.Do(gone, c.At((*match.Step).AskQuit))
		},
		"versus": func(c *roomtest.Room) { c.Versus(gone, ada, bea); c.Miss(gone) },
		"the computer": func(c *roomtest.Room) {
			c.Do(gone, roomtest.Start(match.Setup{Mode: match.Computer, Level: game.Easy}))
			c.Miss(gone)
		},
		"a lobby": func(c *roomtest.Room) {
			c.Do(ada, roomtest.Start(match.Setup{Mode: match.Versus}))
			c.Do(gone, c.At((*match.Step).Join))
		},
		"challenged": func(c *roomtest.Room) {
			c.Do(ada, roomtest.Start(match.Setup{Mode: match.Challenge, Opponent: gone.ID}))
		},
	} {
		t.Run(name, func(t *testing.T) {
			c := roomtest.New(t)
			arrange(c)
			id := []byte{0x01, 0x23, 0x45, 0x67, 0x89, 0xab, 0xcd, 0xef}
			roomtest.Expect(t, "holds the id before", bytes.Contains(c.Stored().State, id), true)
			forget(c, gone)
			room := c.Stored()
			if bytes.Contains(room.State, id) || bytes.Contains(room.State, []byte(gone.Name)) || slices.Contains(room.Members, gone.ID) {
				t.Fatalf("the room still holds the user: %q", room.State)
			}
			games := c.Stats(guild, gone).Games
			c.Wait(8 * 24 * time.Hour)
			roomtest.Expect(t, "games counted for them since", c.Stats(guild, gone).Games, games)
			roomtest.Expect(t, "stored bytes in the end", len(c.Stored().State), 0)
		})
	}
}

// forget leaves their scores, which show what was counted for them.
func forget(c *roomtest.Room, who match.Caller) {
	testkit.Must(c.T, match.Records.Erase(c.T.Context(), c.DB, records.Key{User: who.ID}, c.Now))
	c.Due = c.Now
}

func TestErasingOnesDataIsAForfeit(t *testing.T) {
	c := roomtest.New(t)
	c.Versus(ada, bea)
	c.Flip(ada)
	forget(c, ada)
	roomtest.Expect(t, "the winner's rating", c.Stats(guild, bea).Rating, 1016)
}

func TestNobodyRunsOutOfTimeInAnOutage(t *testing.T) {
	c := roomtest.New(t)
	c.Versus(ada, bea)
	c.Now = c.Now.Add(time.Hour)
	c.Outage, c.Due = c.Now, c.Now
	c.Wait(roomtest.TurnTimeout - time.Second)
	roomtest.Expect(t, "turn", c.Shown.View.Turn, ada.ID)
	c.Wait(time.Second)
	roomtest.Expect(t, "turn", c.Shown.View.Turn, bea.ID)
}

func TestOutagesPutAnInvitationOffOnlyWhileItsMessageCanBeEdited(t *testing.T) {
	for name, setup := range map[string]match.Setup{"lobby": {Mode: match.Versus}, "challenge": {Mode: match.Challenge, Opponent: bea.ID}} {
		t.Run(name, func(t *testing.T) {
			c := roomtest.New(t)
			c.Do(ada, roomtest.Start(setup))
			for c.Shown.Closing != match.Lapsed && c.Now.Sub(roomtest.Noon) < time.Hour {
				c.Outage = c.Now
				c.Wait(10 * time.Second)
			}
			if lasted := c.Now.Sub(roomtest.Noon); lasted < 10*time.Minute || lasted >= discord.TokenLifetime {
				t.Errorf("it lasted %v, want most of its token's life", lasted)
			}
		})
	}
}

func TestARoomKnowsRepeatsInAnyOrder(t *testing.T) {
	c := roomtest.New(t)
	c.Do(ada, roomtest.Start(match.Setup{}))
	arrives := func(id discord.InteractionID) string {
		result := c.Run(match.Input{Now: c.Now, Own: func(match.ID, msgsync.Ticket) bool { return true }, Request: &discord.Interaction{ID: id}})
		return fmt.Sprint(result.Repeated, result.Refusal != nil)
	}
	for id := range discord.InteractionID(100) {
		roomtest.Expect(t, "repeated, refused: the newest first", arrives(1000-id), "false false")
	}
	roomtest.Expect(t, "a repeat", arrives(950), "true false")
	roomtest.Expect(t, "ten seconds later", arrives(10_000<<22), "false false")
	roomtest.Expect(t, "a repeat from before that", arrives(950), "false true")
}
