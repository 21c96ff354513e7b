package match_test

import (
	"fmt"
	"strings"
	"testing"

	"memorybot/game"
	"memorybot/internal/match"
	"memorybot/internal/records"
	"memorybot/internal/settings"
	"memorybot/internal/test/roomtest"
	"memorybot/internal/test/testkit"
)

func TestAPublicGameFollowsItsServerAndAnOwnBoardItsStarter(t *testing.T) {
	store, direct := roomtest.New(t), match.Caller{ID: ada.ID, Name: ada.Name}
	for i, test := range []struct {
		server, member          settings.Display
		public, private, direct bool // whether it has cards alone
	}{
		{"", "", false, false, false},
		{"", settings.Cards, false, true, true},
		{settings.Cards, "", true, true, false},
		{settings.Cards, settings.Board, true, false, false},
	} {
		store.Set(guild, settings.DisplayName, string(test.server))
		store.Prefer(ada, test.member)
		channel := records.ChannelID(10 + i)
		for id, want := range map[match.RoomID]bool{
			{Guild: guild, Channel: channel}: test.public, {Guild: guild, Channel: channel, Owner: ada.ID}: test.private, {Channel: channel}: test.direct,
		} {
			c, starter := store.In(id), ada
			if id.Guild == 0 {
				starter = direct
			}
			c.Do(starter, roomtest.Start(match.Setup{}))
			if id.Owner == game.Nobody {
				c.Flip(match.Caller{ID: bea.ID, Guild: id.Guild}) // who has not chosen
			}
			roomtest.Expect(t, fmt.Sprintf("%+v in %+v", test, id), c.Shown.CardsAlone, want)
		}
	}
}

func TestOnlyAPrivateBoardSwitchesItsDisplayAndTheChoiceIsKept(t *testing.T) {
	public := roomtest.New(t)
	c := public.In(match.RoomID{Guild: guild, Channel: 1, Owner: ada.ID})
	c.Do(ada, roomtest.Start(match.Setup{}))
	for _, want := range []settings.Display{settings.Cards, settings.Board} {
		c.Do(ada, c.At((*match.Step).SwitchDisplay))
		kept, err := settings.PreferencesOf(c.Reader(), ada.ID)
		testkit.Must(t, err)
		roomtest.Expect(t, "kept", kept.Drawn, want)
		roomtest.Expect(t, "cards alone", c.Shown.CardsAlone, want == settings.Cards)
	}
	public.Do(bea, roomtest.Start(match.Setup{}))
	public.Refused(bea, public.At((*match.Step).SwitchDisplay), public.English().Unknown())
}

func startWithDeck(s *match.Step) (match.Answer, error) {
	return s.Start(roomtest.WithDeck(match.Open), "")
}

func TestAGameWithNoCardTurnedListsNoPairs(t *testing.T) {
	c := roomtest.New(t)
	c.Do(ada, startWithDeck)
	c.Do(ada, match.Typed((*match.Step).Quit))
	roomtest.Expect(t, c.Text(), strings.Contains(c.Text(), "="), false)
}
