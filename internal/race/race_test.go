package race_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"memorybot/game"
	"memorybot/internal/calendar"
	"memorybot/internal/cards"
	"memorybot/internal/markup"
	"memorybot/internal/match"
	"memorybot/internal/race"
	"memorybot/internal/records"
	"memorybot/internal/test/roomtest"
	"memorybot/internal/test/testkit"
)

const guild = roomtest.Guild

var ada, bea, cato = roomtest.Ada, roomtest.Bea, roomtest.Cato

type raceNight struct{ roomtest.Race }

func newRace(t *testing.T) raceNight { return raceNight{roomtest.New(t).StartRace(ada)} }

// stand stores a standing as the player's moves would.
func (n raceNight) stand(who match.Caller, pairs, turns int, took time.Duration) {
	key := records.Key{Guild: guild, Channel: n.ID.Channel, ID: uint64(n.Shown.ID), User: who.ID}
	testkit.Must(n.T, race.Stand(n.T.Context(), n.DB, key, who.Name, race.Score{Pairs: pairs, Turns: turns, Took: took}))
}

// standings lists the user's, as their export has them.
func (n raceNight) standings(who match.Caller) []map[string]any {
	data, err := records.Export(n.T.Context(), n.DB, who.ID)
	testkit.Must(n.T, err)
	var export struct {
		Records struct{ Races []map[string]any }
	}
	testkit.Must(n.T, json.Unmarshal(data, &export))
	return export.Records.Races
}

func (n raceNight) hasStanding(who match.Caller) bool { return n.standings(who) != nil }

func (n raceNight) room() *match.Room {
	room, err := match.Decode(n.Stored().State)
	testkit.Must(n.T, err)
	return room
}

// tells checks the answer to My place in a first round.
func (n raceNight) tells(who match.Caller, place, players, points int) {
	n.T.Helper()
	say := n.English()
	message, err := race.PlaceOf(say, n.room(), n.Shown.ID, who.ID)
	testkit.Must(n.T, err)
	roomtest.Expect(n.T, "My place", message.Content, markup.Bold(say.RaceYourPlace(place, players))+"\n"+say.RaceYourTotal(place, say.ScorePoints(points)))
}

func TestARaceRanksByPairsThenTurnsThenTime(t *testing.T) {
	n := newRace(t)
	n.stand(roomtest.Player(1), 2, 2, time.Second)
	n.stand(roomtest.Player(2), 3, 9, time.Second)
	n.stand(roomtest.Player(3), 3, 8, 50*time.Second)
	n.stand(roomtest.Player(4), 3, 8, 40*time.Second)
	n.stand(roomtest.Player(5), 3, 9, time.Second)
	n.Join(ada) // and turns no card
	n.Pass(2 * time.Second)
	roomtest.Expect(t, "standings", roomtest.Places(n.Round().Leaders), "1 P4, 2 P3, 3 P2, 3 P5, 5 P1")
}

func TestALatecomerIsTimedFromTheirOwnFirstCard(t *testing.T) {
	n := newRace(t)
	early := n.Join(ada)
	early.Flip(ada)
	n.Pass(10 * time.Second)
	early.Finish(ada)
	late := n.Join(bea)
	n.Pass(20 * time.Second)
	late.Flip(bea)
	n.Pass(3 * time.Second)
	late.Finish(bea)
	roomtest.Expect(t, "turns with the same luck", late.Shown.View.Turns, early.Shown.View.Turns)
	roomtest.Expect(t, "the latecomer's place at once", late.Status().Place, 1)

	n.Pass(40 * time.Second)
	roomtest.Expect(t, "podium", roomtest.Places(n.Round().Leaders), "1 Bea, 2 Ada")
	roomtest.Expect(t, "time", n.Round().Leaders[0].Score.Took, 3*time.Second)
	roomtest.Expect(t, "Ada's board", early.Status(), race.Status{Place: 2, Final: true})
	roomtest.Expect(t, "points", n.Stats(guild, bea).Points, 6)
	roomtest.Expect(t, "games", n.Stats(guild, bea).Games, 1)
}

func TestAMissDoesNotPutAPlayerBehindThemselves(t *testing.T) {
	n := newRace(t)
	c := n.Join(ada)
	c.Score(ada)
	n.Pass(2 * time.Second)
	var down []game.Card
	for _, cell := range c.Shown.View.Cells {
		if cell.State == game.Down {
			down = append(down, cell.Card)
		}
	}
	c.Do(ada, roomtest.Pick(down[:2]...))
	roomtest.Expect(t, "a miss", c.Shown.View.Last.Outcome, game.Miss)
	roomtest.Expect(t, "place", c.Status().Place, 1)
}

func TestNoMoveCountsAfterTheEnd(t *testing.T) {
	for name, end := range map[string]func(raceNight){
		"by End":  func(n raceNight) { n.Do(ada, n.At(roomtest.EndRace)) },
		"by time": func(n raceNight) { n.Now, n.Own[bea.ID].Now = n.Now.Add(time.Minute), n.Now.Add(time.Minute) },
	} {
		t.Run(name, func(t *testing.T) {
			n := newRace(t)
			c := n.Join(bea)
			c.Score(bea)
			turns := c.Shown.View.Turns
			c.Flip(bea)
			try := c.Shown.ID
			end(n)
			c.Refused(bea, func(s *match.Step) (match.Answer, error) { return s.Press(try, game.Card{Row: 2, Col: 3}) }, "race is over")
			c.Refused(bea, n.At(race.Join), "race is over")
			n.Try(match.Caller{}, nil)
			n.Pass(6 * time.Second)
			roomtest.Expect(t, "over", n.Round().Over, true)
			roomtest.Expect(t, "score", n.Round().Leaders[0].Score, race.Score{Pairs: 1, Turns: turns})
			roomtest.Expect(t, "cards up", len(c.Shown.View.Last.Cards), 0)
		})
	}
}

func TestAFinishedTrysButtonsSayWhenTheRaceIsOver(t *testing.T) {
	n := newRace(t)
	c := n.Join(bea)
	c.Finish(bea)
	quit := c.At((*match.Step).AskQuit)
	c.Refused(bea, quit, "game has ended")
	n.Do(ada, n.At(roomtest.EndRace))
	c.Refused(bea, quit, "race is over")

	// Unlike a try that was cut short, it keeps no typed command from another game.
	n.Do(cato, roomtest.Start(match.Setup{}))
	n.Flip(bea)
}

func TestRoundsAddUpToOneWinner(t *testing.T) {
	n := newRace(t)
	for i := 1; i <= 9; i++ {
		n.stand(roomtest.Player(i), 6, 6+i, time.Second)
	}
	n.End()
	for i, points := range []int{10, 8, 6, 5, 4, 3, 2, 1, 1} {
		n.tells(roomtest.Player(i+1), i+1, 9, points)
	}

	first := n.At(roomtest.NextRound)
	n.Refused(bea, first, "Only Ada")
	n.NextRound()
	n.Refused(ada, first, "is running")
	n.stand(roomtest.Player(2), 6, 7, time.Second)
	n.stand(roomtest.Player(1), 6, 8, time.Second)
	n.stand(bea, 6, 9, time.Second)
	n.End()
	roomtest.Expect(t, "a tie goes to the better last round", roomtest.Places(n.Round().Totals[:5]), "1 P2 18, 2 P1 18, 3 Bea 6, 4 P3 6, 5 P4 5")
	n.Refused(ada, first, "already been dealt")
	n.NextRound()
	roomtest.Expect(t, "round", n.Round().Round, 3)
	roomtest.Expect(t, "carried over", roomtest.Places(n.Round().Totals[:3]), "1 P2 18, 2 P1 18, 3 Bea 6")
}

func TestOtherRacesBetweenRoundsLeaveTheTotalsAlone(t *testing.T) {
	n := newRace(t)
	n.End()
	n.NextRound()
	n.stand(bea, 6, 6, time.Second)
	n.End()
	evening := n.Shown
	for range 12 {
		n.StartRace(ada)
		n.End()
	}
	n.Shown = evening
	n.NextRound()
	roomtest.Expect(t, "totals", roomtest.Places(n.Round().Totals), "1 Bea 10")
}

func TestAnExcludedPlayerPlaysButHasNoPlace(t *testing.T) {
	n := newRace(t)
	n.Exclude(bea, true)
	c := n.Join(bea)
	c.Finish(bea)
	catos := n.Join(cato)
	catos.Score(cato)
	n.End()
	roomtest.Expect(t, "podium", roomtest.Places(n.Round().Leaders), "1 Cato")
	roomtest.Expect(t, "her board", c.Status(), race.Status{Final: true, Excluded: true})

	wins := func() string { return fmt.Sprint(n.Stats(guild, bea).Wins, n.Stats(guild, cato).Wins) }
	roomtest.Expect(t, "wins", wins(), "0 1")

	n.Exclude(bea, false)
	n.Pass(12 * time.Second)
	roomtest.Expect(t, "podium after the undo", roomtest.Places(n.Round().Leaders), "1 Bea, 2 Cato")
	roomtest.Expect(t, "her board", c.Status(), race.Status{Final: true, Place: 1})
	roomtest.Expect(t, "his board", catos.Status(), race.Status{Final: true, Place: 2})
	n.tells(cato, 2, 2, 8)
	roomtest.Expect(t, "wins", wins(), "1 0")

	n.Exclude(bea, true)
	n.NextRound()
	roomtest.Expect(t, "totals", roomtest.Places(n.Round().Totals), "1 Cato 10")
	second := n.Shown.ID
	n.Exclude(bea, false)
	n.Pass(4 * time.Second)
	roomtest.Expect(t, "totals after an undo in the next round", roomtest.Places(n.room().Match(second).Snapshot().Part.(race.Board).Totals), "1 Cato 10, 2 Bea 10")
}

func TestARaceIsWonAloneWithAPairAgainstSomeone(t *testing.T) {
	for name, test := range map[string]struct {
		pairs  []int
		podium string
		wins   int
	}{
		"alone":                    {[]int{3}, "1 P0", 0},
		"against one with no pair": {[]int{1, 0}, "1 P0", 1},
		"with no pair":             {[]int{0, 0}, "", 0},
		"tied":                     {[]int{2, 2, 1}, "1 P0, 1 P1, 3 P2", 0},
	} {
		t.Run(name, func(t *testing.T) {
			n := newRace(t)
			for i, pairs := range test.pairs {
				n.stand(roomtest.Player(i), pairs, 5, time.Second)
			}
			n.Pass(2 * time.Second)
			roomtest.Expect(t, "wins before the end", n.Stats(guild, roomtest.Player(0)).Wins, 0)
			n.Pass(2 * time.Minute)
			roomtest.Expect(t, "podium", roomtest.Places(n.Round().Leaders), test.podium)
			roomtest.Expect(t, "players", n.Round().Players, len(test.pairs))
			roomtest.Expect(t, "wins", n.Stats(guild, roomtest.Player(0)).Wins, test.wins)
			roomtest.Expect(t, "the other's wins", n.Stats(guild, roomtest.Player(1)).Wins, 0)
		})
	}
}

func TestThereIsOneTryOnceACardIsTurned(t *testing.T) {
	n := newRace(t)
	c := n.Join(bea)
	quit := func() {
		c.Do(bea, c.At((*match.Step).AskQuit))
		c.Do(bea, c.At((*match.Step).ConfirmQuit))
	}
	quit()
	roomtest.Expect(t, "over, after quitting unplayed", n.Join(bea).Shown.View.Over(), false)
	c.Score(bea)
	quit()
	n.Pass(20 * time.Second)
	roomtest.Expect(t, "over, after quitting", n.Join(bea).Shown.View.Over(), true)
	roomtest.Expect(t, "standings", roomtest.Places(n.Round().Leaders), "1 Bea")
}

func TestNothingOfARaceOutlivesItsQuarterOfAnHour(t *testing.T) {
	n := newRace(t)
	c := n.Join(bea)
	c.Score(bea)
	n.Pass(time.Minute + 15*time.Minute - time.Second)
	roomtest.Expect(t, "a standing, just before", n.hasStanding(bea), true)
	n.Pass(time.Second)
	roomtest.Expect(t, "a standing", n.hasStanding(bea), false)
	roomtest.Expect(t, "the podium stays up", roomtest.Places(n.Round().Leaders), "1 Bea")
	n.Refused(ada, n.At(roomtest.NextRound), "race is over")
	n.Pass(time.Minute)
	roomtest.Expect(t, "the channel's room", len(n.Stored().State), 0)
	roomtest.Expect(t, "her own room", len(c.Stored().State), 0)
	roomtest.Expect(t, "her board stays as it was", c.Status(), race.Status{Final: true, Place: 1})
}

func TestAStandingIsExportedAndPurged(t *testing.T) {
	n := newRace(t)
	n.stand(bea, 3, 5, 1500*time.Millisecond)
	n.stand(cato, 1, 1, time.Second)
	roomtest.Expect(t, "export", fmt.Sprint(n.standings(bea)),
		"[map[channel_id:1 data:map[name:Bea nanoseconds:1.5e+09 pairs:3 played_this_round:true points_before:0 turns:5] server_id:100]]")

	n.Erase(records.Key{User: bea.ID})
	n.Pass(2 * time.Second)
	roomtest.Expect(t, "standings", roomtest.Places(n.Round().Leaders), "1 Cato")
	roomtest.Expect(t, "Bea's index", n.hasStanding(bea), false)
	n.Erase(records.Key{Guild: guild})
	n.Wait(0)
	left, err := records.Holds(t.Context(), n.DB, records.Key{Guild: guild})
	testkit.Must(t, err)
	roomtest.Expect(t, "something is left", left || n.hasStanding(cato), false)
}

func TestAPodiumThatIsStillOwedIsErasedOnRequest(t *testing.T) {
	for name, whose := range map[string]records.Key{"the racer": {User: bea.ID}, "the server": {Guild: guild}} {
		t.Run(name, func(t *testing.T) {
			n := newRace(t)
			n.stand(bea, 3, 5, time.Second)
			n.Pass(time.Minute - time.Second)
			n.Holding = true // so the podium never lands
			n.Pass(17 * time.Minute)
			named := func() bool { return strings.Contains(string(n.Stored().State), bea.Name) }
			roomtest.Expect(t, "a standing", n.hasStanding(bea), false)
			roomtest.Expect(t, "named before", named(), true)
			rooms, err := match.Records.Of(n.Reader(), records.Key{User: bea.ID})
			testkit.Must(t, err)
			roomtest.Expect(t, "rooms found by her id", len(rooms), 1)

			n.Erase(whose)
			roomtest.Expect(t, "named after", named(), false)
		})
	}
}

func TestAStoredPlaceOfZeroGetsNoMedal(t *testing.T) {
	board := race.Board{Over: true, Leaders: []race.Standing{{Name: "Bea"}}}
	text := board.Draw(roomtest.New(t).English(), new(match.Snapshot)).Whole.Content
	roomtest.Expect(t, text, strings.Contains(text, "**0.** Bea"), true)
}

func TestPairsNeverFoundAreListedOnlyOnceTheRoundIsOver(t *testing.T) {
	n := roomtest.Race{Room: roomtest.New(t), Own: map[game.Player]*roomtest.Room{}}
	n.Do(ada, func(s *match.Step) (match.Answer, error) {
		return race.Start(s, n.English(), roomtest.WithDeck(race.Mode), time.Minute)
	})
	playing, quitter := n.Join(ada), n.Join(bea)
	playing.Flip(ada)
	quitter.Flip(bea)
	quitter.Do(bea, quitter.At((*match.Step).AskQuit))
	quitter.Do(bea, quitter.At((*match.Step).ConfirmQuit))
	lists := func(c *roomtest.Room) bool { return strings.Contains(c.Text(), "f = 6") }
	n.Pass(10 * time.Second)
	roomtest.Expect(t, "while another plays", lists(quitter), false)
	n.End()
	roomtest.Expect(t, "for who quit", lists(quitter), true)
	roomtest.Expect(t, "for who ran out of time", lists(playing), true)
}

func TestARaceWithoutADeckHasTheDaysPictures(t *testing.T) {
	own := newRace(t).Join(bea).Shown
	roomtest.Expect(t, "faces", own.View.Faces, game.Emoji)
	roomtest.Expect(t, "theme", own.Setup.Theme, cards.ThemeOf(calendar.DayOf(roomtest.Noon)))
}

func TestARoundFitsOneMessageAndItsStandingsAPhoneInEveryLanguage(t *testing.T) {
	line := race.Standing{Name: roomtest.LongestName, Place: 5, Points: 1000, Score: race.Score{Pairs: 18, Turns: 48, Took: 10 * time.Minute}}
	board := race.Board{Round: 10, Players: 2000, NextUntil: roomtest.Noon, Leaders: slices.Repeat([]race.Standing{line}, 8)}
	board.Totals, board.Leaders[0].Name = board.Leaders, strings.Repeat("n", 32)
	texts, shown := roomtest.Catalogue(t), &match.Snapshot{Setup: match.Setup{Deck: roomtest.LongestName}}
	for _, locale := range texts.Locales() {
		for _, board.Over = range []bool{true, false} {
			say := texts.For(locale)
			text := board.Draw(say, shown).Whole.Content
			if markup.Length(text) > markup.MaxMessage || !strings.Contains(text, say.DeckPairs(18)+markup.Separator+say.Turns(48)) {
				t.Errorf("%s: %d characters in\n%s", locale, markup.Length(text), text)
			}
			for line := range strings.SplitSeq(strings.ReplaceAll(text, "**", ""), "\n") {
				if !board.Over && strings.HasPrefix(line, "5. n") && markup.Width(line) > markup.LineWidth {
					t.Errorf("%s: %q wraps", locale, line)
				}
			}
		}
	}
}
