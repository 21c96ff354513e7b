package daily_test

import (
	"strings"
	"testing"
	"time"

	"memorybot/game"
	"memorybot/internal/calendar"
	"memorybot/internal/cards"
	"memorybot/internal/daily"
	"memorybot/internal/match"
	"memorybot/internal/records"
	"memorybot/internal/scores"
	"memorybot/internal/test/roomtest"
	"memorybot/internal/test/testkit"
)

const (
	day   = 24 * time.Hour
	guild = roomtest.Guild
)

var ada = roomtest.Ada

func private(t *testing.T, who match.Caller) *roomtest.Room {
	return roomtest.New(t).In(match.RoomID{Owner: who.ID})
}

func TestATrySpanningMidnightCountsOnceForTheDayItBegan(t *testing.T) {
	c := private(t, ada)
	c.Wait(12*time.Hour - time.Minute)
	c.Do(ada, daily.Play)
	c.Flip(ada)
	began := c.Shown
	c.Wait(2 * time.Minute)
	c.PlayDaily(ada)
	roomtest.Expect(t, "match", c.Shown.ID, began.ID)
	roomtest.Expect(t, "day", c.Daily().Day, calendar.DayOf(roomtest.Noon))
	roomtest.Expect(t, "dailies", c.Stats(guild, ada).Dailies, 1)
	roomtest.Expect(t, "the next board is ready", c.Daily().NextReady, true)
	today, err := scores.ReadPage(t.Context(), c.DB, guild, scores.Query{By: scores.ByDaily}, "", ada.ID, c.Now)
	if err != nil || today.Total != 0 {
		t.Fatalf("the new day's match is %+v, %v", today, err)
	}

	c.PlayDaily(ada)
	roomtest.Expect(t, "day", c.Daily().Day, calendar.DayOf(roomtest.Noon)+1)
	roomtest.Expect(t, "streak", c.Daily().Streak, 2)
}

func TestATryLeftOvernightGivesWayToTheNewBoard(t *testing.T) {
	c := private(t, ada)
	c.Do(ada, daily.Play)
	c.Flip(ada)
	old := c.At(func(s *match.Step, id match.ID) (match.Answer, error) { return s.Press(id, game.Card{Row: 1}) })
	c.Wait(day)
	c.Do(ada, daily.Play)
	roomtest.Expect(t, "day", c.Daily().Day, calendar.DayOf(roomtest.Noon)+1)
	c.Refused(ada, old, "has ended")
}

func TestAMissedDayEndsTheStreak(t *testing.T) {
	c := private(t, ada)
	for i, want := range []int{1, 2, 3, 0, 1} {
		if want > 0 {
			c.PlayDaily(ada)
			roomtest.Expect(t, "streak", c.Daily().Streak, want)
		}
		if c.Wait(day); i == 3 {
			roomtest.Expect(t, "streak in the stats", c.Stats(guild, ada).Streak, 0)
		}
	}
	roomtest.Expect(t, "best streak", c.Stats(guild, ada).BestStreak, 3)
}

func TestASecondServerListsTheSameTryInsteadOfDealingAnother(t *testing.T) {
	c := private(t, ada)
	c.PlayDaily(ada)
	elsewhere := ada
	elsewhere.Guild++
	for range 2 {
		c.Do(elsewhere, daily.Play)
		roomtest.Expect(t, "over", c.Shown.View.Over(), true)
		roomtest.Expect(t, "dailies there", c.Stats(elsewhere.Guild, ada).Dailies, 1)
	}
}

func TestAServerListsATryOnlyOnceItsDayHasComeThere(t *testing.T) {
	c := private(t, ada)
	c.SetZone(guild, "Pacific/Auckland")
	c.PlayDaily(ada)
	roomtest.Expect(t, "day at noon UTC", c.Daily().Day, calendar.DayOf(roomtest.Noon)+1)
	inUTC := ada
	inUTC.Guild++
	c.Do(inUTC, daily.Play)
	midnight := roomtest.Noon.Add(12 * time.Hour)
	roomtest.Expect(t, "the board says when", c.Daily().CountsAt.Unix(), midnight.Unix())
	c.Wait(12*time.Hour - time.Second)
	c.RunJobs()
	roomtest.Expect(t, "dailies before midnight", c.Stats(inUTC.Guild, ada).Dailies, 0)
	c.Wait(time.Second)
	c.RunJobs()
	roomtest.Expect(t, "dailies, with nothing typed", c.Stats(inUTC.Guild, ada).Dailies, 1)
}

func TestDirectMessagesKeepTheDayOfThePlayersLastServer(t *testing.T) {
	c := private(t, ada)
	c.SetZone(guild, "America/New_York")
	c.PlayDaily(ada)
	c.Wait(day + 13*time.Hour) // the next evening there, and the day after in UTC
	direct := ada
	direct.Guild = 0
	c.PlayDaily(direct)
	roomtest.Expect(t, "streak", c.Daily().Streak, 2)
}

func TestEachDayHasItsOwnSequenceAndPictures(t *testing.T) {
	c := private(t, ada)
	boards, themes := map[string]bool{}, map[cards.Theme]bool{}
	for range 3 {
		c.PlayDaily(ada)
		roomtest.Expect(t, "faces", c.Shown.View.Faces, game.Emoji)
		boards[c.Shown.View.Board()], themes[c.Shown.Setup.Theme] = true, true
		c.Wait(day)
	}
	roomtest.Expect(t, "different boards", len(boards), 3)
	roomtest.Expect(t, "different themes", len(themes), 3)
}

func TestATryIsTimedFromItsFirstCardToItsLastPair(t *testing.T) {
	c := private(t, ada)
	c.Do(ada, daily.Play)
	c.Wait(time.Minute)
	c.Score(ada)
	c.Wait(83 * time.Second)
	c.Finish(ada)
	c.Wait(time.Hour)
	elsewhere := ada
	elsewhere.Guild++
	for _, who := range []match.Caller{ada, elsewhere} {
		c.Do(who, daily.Play)
		today, err := scores.ReadPage(t.Context(), c.DB, who.Guild, scores.Query{By: scores.ByDaily}, "", ada.ID, c.Now)
		testkit.Must(t, err)
		roomtest.Expect(t, "time on the leaderboard", today.Own.Took, 83*time.Second)
	}
	for _, text := range []string{c.Text(), c.Share(ada)} {
		roomtest.Expect(t, text, strings.Contains(text, "1:23.0"), true)
	}
}

func TestADamagedRoomCostsNoStreakAndBuysNoSecondTry(t *testing.T) {
	c := private(t, ada)
	c.PlayDaily(ada)
	c.Put(match.Records.Raw(c.ID.Key()), []byte("damaged"))
	roomtest.Expect(t, "damaged", c.Try(match.Caller{}, nil).Damaged, true)
	c.Refused(ada, daily.Play, "had your try")
	c.Wait(day)
	c.PlayDaily(ada)
	roomtest.Expect(t, "streak", c.Daily().Streak, 2)
}

func TestAResultThatWaitsGoesWithItsServerOrItsPlayer(t *testing.T) {
	inUTC := ada
	inUTC.Guild++
	for _, whose := range []records.Key{{Guild: inUTC.Guild}, {User: ada.ID}} {
		c := private(t, ada)
		c.SetZone(guild, "Pacific/Auckland")
		c.PlayDaily(ada)
		c.Do(inUTC, daily.Play)
		c.Erase(whose)
		c.Wait(day)
		c.RunJobs()
		left, err := records.Holds(t.Context(), c.DB, whose)
		testkit.Must(t, err)
		roomtest.Expect(t, "something is left", left, false)
	}
}
