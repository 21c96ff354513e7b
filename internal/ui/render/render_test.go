package render

import (
	"math"
	"strings"
	"testing"
	"time"
	"unicode/utf16"

	"github.com/google/go-cmp/cmp"

	"memorybot/game"
	"memorybot/internal/discord"
	"memorybot/internal/match"
	"memorybot/internal/ui/i18n"
	"memorybot/storage"
)

func catalogue(t testing.TB) *i18n.Catalogue {
	texts, err := i18n.Load()
	if err != nil {
		t.Fatal(err)
	}
	return texts
}

// Two deals that differ only in cards that are down must look the same.
func TestAMessageTellsNothingOfCardsThatAreDown(t *testing.T) {
	say := catalogue(t).For(i18n.English)
	for _, faces := range []game.FaceSet{game.Letters, game.Emoji} {
		var messages []discord.Message
		for _, deal := range []string{"ABABCCDDEEFF", "XYYXPQRSPQRS"} {
			g, err := game.FromDeal(game.Rules{Size: game.Size{Rows: 3, Cols: 4}, Faces: faces}, deal)
			if err != nil {
				t.Fatal(err)
			}
			if outcome, _ := g.Flip(7, game.Card{}, game.Card{Col: 1}); outcome != game.Miss {
				t.Fatal("want a miss")
			}
			g.Conceal()
			messages = append(messages, Table(say, &match.Scene{Dealt: true, View: g.View()}))
		}
		if diff := cmp.Diff(messages[0], messages[1]); diff != "" {
			t.Error(diff)
		}
	}
}

func TestThePlot(t *testing.T) {
	want := "" +
		" +8 |   *\n" +
		" +6 |\n" +
		" +4 |  *\n" +
		" +2 | *  *\n" +
		" +0 |*    *\n" +
		"    +------\n"
	if got := plot([]int{0, 1, 3, 7, 2, 0}); got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}

// crowded plays a whole 6x6 game, with each pair found by the next of so many people.
func crowded(t *testing.T, name string, seats, people int) *match.Scene {
	scene := &match.Scene{Dealt: true, Deadline: time.Now(), Setup: match.Setup{Size: game.Size{Rows: 6, Cols: 6}}}
	rules := game.Rules{Size: scene.Setup.Size, Faces: game.Emoji}
	for i := range people {
		person := match.Person{ID: math.MaxUint64 - game.Player(i), Name: name}
		if i < seats {
			person.Rating, person.Gain = 1000, -10
			rules.Seats = append(rules.Seats, person.ID)
		}
		scene.People = append(scene.People, person)
	}
	g, err := game.FromDeal(rules, "AABBCCDDEEFFGGHHIIJJKKLLMMNNOOPPQQRR")
	for pair := 0; err == nil && pair < 18; pair++ {
		player := scene.People[pair%people].ID
		if seats > 0 {
			player = rules.Seats[0]
		}
		_, err = g.Flip(player, game.Card{Row: pair / 3, Col: pair % 3 * 2}, game.Card{Row: pair / 3, Col: pair%3*2 + 1})
	}
	if err != nil {
		t.Fatal(err)
	}
	scene.View, scene.Quitting, scene.Starter = g.View(), scene.People[0].ID, scene.People[0].ID
	return scene
}

func TestTheLongestMessagesFitDiscordsLimitsInEveryLanguage(t *testing.T) {
	texts := catalogue(t)
	const big = 1_000_000_000
	name := "ש" + strings.Repeat("*", 15) + strings.Repeat("𒐫", 16) // escapes and surrogate pairs both count twice
	page := storage.Page{Own: storage.Row{Person: storage.Person{ID: 1, Name: name}, Rank: big, Score: big}, Total: big, Next: "a"}
	for range 10 {
		page.Rows = append(page.Rows, storage.Row{Person: storage.Person{ID: 2, Name: name}, Rank: big, Score: big})
	}
	stats := storage.Stats{
		Games: big, Wins: big, Points: big, Rating: big, Recent: make([]int, storage.RecentGames),
		Computer: map[game.Level]storage.Tally{}, Solo: map[game.Size]storage.SoloStats{},
	}
	stats.Recent[storage.RecentGames-1] = 1000
	for _, level := range game.Levels() {
		stats.Computer[level] = storage.Tally{Won: big, Drew: big, Lost: big}
	}
	for _, size := range game.Sizes() {
		stats.Solo[size] = storage.SoloStats{Finished: big, Abandoned: big}
	}
	settings := ServerSettings{JustSaved: true}
	for range 50 {
		settings.Channels = append(settings.Channels, math.MaxUint64)
	}
	lobby := crowded(t, name, 6, 6)
	lobby.Dealt, lobby.Phase = false, match.Gathering

	for _, locale := range texts.Locales() {
		say := texts.For(locale)
		for what, m := range map[string]discord.Message{
			"open game":   Table(say, crowded(t, name, 0, 18)),
			"versus game": Table(say, crowded(t, name, 6, 6)),
			"lobby":       Table(say, lobby),
			"leaderboard": Leaderboard(say, 0, storage.Query{By: storage.ByPoints, Period: storage.ThisMonth}, page, page.Own.Person),
			"stats":       Stats(say, name, stats),
			"settings":    Settings(say, settings),
		} {
			if n := len(utf16.Encode([]rune(m.Content))); n > 2000 {
				t.Errorf("%s: the %s has %d characters", locale, what, n)
			}
		}
	}
}
