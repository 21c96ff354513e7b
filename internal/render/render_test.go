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
	"memorybot/internal/i18n"
	"memorybot/internal/match"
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
			messages = append(messages, Match(say, &match.Snapshot{Dealt: true, View: g.View()}))
		}
		if diff := cmp.Diff(messages[0], messages[1]); diff != "" {
			t.Error(diff)
		}
	}
}

// crowded plays a whole 6x6 game, with each pair found by the next of so many people.
func crowded(t *testing.T, name string, seats, people int) *match.Snapshot {
	snapshot := &match.Snapshot{Dealt: true, Deadline: time.Now(), Setup: match.Setup{Size: game.Size{Rows: 6, Cols: 6}}}
	rules := game.Rules{Size: snapshot.Setup.Size, Faces: game.Emoji}
	for i := range people {
		person := match.Person{ID: math.MaxUint64 - game.Player(i), Name: name}
		if i < seats {
			person.Rating, person.Gain = 1000, -10
			rules.Seats = append(rules.Seats, person.ID)
		}
		snapshot.People = append(snapshot.People, person)
	}
	g, err := game.FromDeal(rules, "AABBCCDDEEFFGGHHIIJJKKLLMMNNOOPPQQRR")
	for pair := 0; err == nil && pair < 18; pair++ {
		player := snapshot.People[pair%people].ID
		if seats > 0 {
			player = rules.Seats[0]
		}
		_, err = g.Flip(player, game.Card{Row: pair / 3, Col: pair % 3 * 2}, game.Card{Row: pair / 3, Col: pair%3*2 + 1})
	}
	if err != nil {
		t.Fatal(err)
	}
	snapshot.View, snapshot.Quitting, snapshot.Starter = g.View(), snapshot.People[0].ID, snapshot.People[0].ID
	return snapshot
}

func TestTheLongestMessagesFitDiscordsLimitsInEveryLanguage(t *testing.T) {
	texts := catalogue(t)
	name := "ש" + strings.Repeat("*", 15) + strings.Repeat("𒐫", 16) // escapes and surrogate pairs both count twice
	lobby := crowded(t, name, 6, 6)
	lobby.Dealt, lobby.Phase = false, match.Gathering

	for _, locale := range texts.Locales() {
		say := texts.For(locale)
		for what, m := range map[string]discord.Message{
			"open game":   Match(say, crowded(t, name, 0, 18)),
			"versus game": Match(say, crowded(t, name, 6, 6)),
			"lobby":       Match(say, lobby),
		} {
			if n := len(utf16.Encode([]rune(m.Content))); n > 2000 {
				t.Errorf("%s: the %s has %d characters", locale, what, n)
			}
		}
	}
}
