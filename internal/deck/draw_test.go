package deck_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"memorybot/game"
	"memorybot/internal/cards"
	"memorybot/internal/deck"
	"memorybot/internal/deck/deckfile"
	"memorybot/internal/i18n"
	"memorybot/internal/test/property"
)

var (
	smallest = game.Size{Rows: 3, Cols: 4}
	largest  = game.Size{Rows: 6, Cols: 6}
)

func deckOf(pairs []cards.Pair) (d deck.Deck) {
	for _, pair := range pairs {
		d = append(d, deck.Entry{Pair: pair})
	}
	return d
}

func samePair(a, b deck.Entry) bool { return a.Pair == b.Pair }

func idsOf(d deck.Deck) (ids []deck.PairID) {
	for _, entry := range d {
		ids = append(ids, entry.ID())
	}
	return ids
}

func distinct(ids []deck.PairID) bool {
	return len(slices.Compact(slices.Sorted(slices.Values(ids)))) == len(ids)
}

// mostUnlike tries every choice of pairs.
func mostUnlike(d []cards.Pair, used map[cards.Face]bool) int {
	if len(d) == 0 {
		return 0
	}
	most := mostUnlike(d[1:], used)
	if a, b := d[0][0], d[0][1]; !used[a] && !used[b] {
		used[a], used[b] = true, true
		most = max(most, 1+mostUnlike(d[1:], used))
		used[a], used[b] = false, false
	}
	return most
}

func TestADeckFillsTheLargestBoardThatItCan(t *testing.T) {
	face := rapid.Map(rapid.IntRange(0, 17), func(i int) cards.Face { return cards.Face(fmt.Sprint(i)) })
	pair := rapid.Custom(func(t *rapid.T) cards.Pair { return cards.Pair{face.Draw(t, "a"), face.Draw(t, "b")} })
	property.Check(t, func(t *rapid.T) {
		pairs := rapid.SliceOfN(pair, 8, 28).Draw(t, "deck")
		d, most := deckOf(pairs), mostUnlike(pairs, map[cards.Face]bool{})
		for seed := range byte(20) {
			_, _, err := d.Draw(largest, game.Seed{seed})
			if small, _ := errors.AsType[*deck.TooSmallError](err); most < 18 && (small == nil || small.Have != most) {
				t.Fatalf("%v, and it has %d", err, most)
			}
			hand, size, err := d.Draw(game.Size{}, game.Seed{seed})
			if most < 6 {
				if err == nil {
					t.Fatalf("%d pairs filled %v", most, size)
				}
				continue
			}
			if want := min(most, 8) &^ 1; err != nil || size.Pairs() != want || mostUnlike(hand.Pairs, map[cards.Face]bool{}) != want {
				t.Fatalf("%d pairs gave %v, %v, %v", most, hand, size, err)
			}
			for _, pair := range hand.Pairs {
				if !slices.Contains(pairs, pair) {
					t.Fatalf("%v is not in the deck", pair)
				}
			}
		}
	})
}

func TestFacesThatLookAlikeAreSharedButLetterCaseCounts(t *testing.T) {
	d := deckOf([]cards.Pair{{"Bank", "a"}, {"b", "bank"}, {"❄", "c"}, {"❄️", "d"}, {"<:old:1>", "e"}, {"<:renamed:1>", "f"}, {"<:old:2>", "g"}})
	_, err := d.Fills()
	if small, _ := errors.AsType[*deck.TooSmallError](err); small == nil || small.Have != 5 {
		t.Errorf("got %v, want 5 pairs", err)
	}
}

func TestBuiltInDecks(t *testing.T) {
	catalogue, err := i18n.Load()
	if err != nil {
		t.Fatal(err)
	}
	themes, lessons := 0, 0
	for _, builtIn := range deck.BuiltIns() {
		for _, locale := range catalogue.Locales() {
			d := builtIn.Deck(string(locale))
			if size, err := d.Fills(); size != largest {
				t.Errorf("%s in %s fills %v: %v", builtIn.Name, locale, size, err)
			}
			if again, _ := deckfile.Typed(string(deckfile.CSV(d)[len("\ufeff"):])).Read(deckfile.Choice{}); !slices.EqualFunc(again.Deck, d, samePair) {
				t.Errorf("%s in %s has empty or repeated pairs", builtIn.Name, locale)
			}
			if ids := idsOf(d); !slices.Equal(ids, idsOf(builtIn.Deck(""))) || !distinct(ids) {
				t.Errorf("%s in %s has ids that repeat, or differ from the English", builtIn.Name, locale)
			}
		}
		if slices.ContainsFunc(builtIn.Deck(""), func(e deck.Entry) bool { return e.Pair[0] != e.Pair[1] || !e.Pair[0].Picture() }) {
			lessons++
		} else {
			themes++
		}
	}
	if themes != 16 || lessons != 9 {
		t.Errorf("%d picture themes and %d decks to learn from", themes, lessons)
	}
	for _, c := range [][4]string{
		{"flags", "de", "🇦🇹", "Österreich"}, {"Flags", "zh-TW", "🇩🇪", "德國"}, {"flags", "xx", "🇿🇼", "Zimbabwe"},
		{"sums", "", "9+8", "17"}, {"times-tables", "", "8×7", "56"}, {"roman-numerals", "", "XLIX", "49"},
		{"kana", "", "ん", "n"}, {"kana", "", "ツ", "tsu"}, {"greek-letters", "", "ω", "omega"}, {"morse", "", "Z", "−−••"},
	} {
		builtIn, _ := deck.FindBuiltIn(c[0])
		if !slices.ContainsFunc(builtIn.Deck(c[1]), func(e deck.Entry) bool { return e.Pair == cards.Pair{cards.Face(c[2]), cards.Face(c[3])} }) {
			t.Errorf("missing: %v", c)
		}
	}
}

func words(count int) (pairs []cards.Pair) {
	for i := range count {
		pairs = append(pairs, cards.Pair{cards.Face(fmt.Sprint("word", i)), cards.Face(fmt.Sprint("meaning", i))})
	}
	return pairs
}

func TestACardKeepsItsFaceAndOnlyCardsThatAreUpShowOne(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		rules := game.Rules{
			Size: smallest, Style: rapid.SampledFrom(game.Styles()).Draw(t, "style"), Sequenced: rapid.Bool().Draw(t, "sequenced"),
		}
		seed := game.Seed{rapid.Byte().Draw(t, "seed")}
		hand, _, _ := deckOf(words(20)).Draw(smallest, seed)
		g, err := hand.Deal(rules, seed)
		if err != nil {
			t.Fatal(err)
		}
		faces, places := map[game.Card]cards.Face{}, map[cards.Face]game.Card{}
		for _, place := range rapid.SliceOfN(rapid.IntRange(0, 11), 20, 200).Draw(t, "flips") {
			outcome, _ := g.Flip(2, game.Card{Row: place / 4, Col: place % 4})
			view, shown := hand.Show(g, false)
			for _, cell := range view.Cells {
				face, visible := shown.Faces[cell.Card]
				if visible != (cell.State == game.Up || cell.State == game.Found) || (cell.State == game.Up) != (cell.Face == cards.Turned) {
					t.Fatalf("%+v shows %q", cell, face)
				}
				if other, met := places[face]; visible && (met && other != cell.Card || !met && faces[cell.Card] != "") {
					t.Fatalf("%v shows %q, and the faces were %v", cell.Card, face, faces)
				} else if visible {
					faces[cell.Card], places[face] = face, cell.Card
				}
			}
			if outcome == game.Match || outcome == game.Miss {
				a, b := faces[view.Last.Cards[0]], faces[view.Last.Cards[1]]
				if belong := slices.Contains(hand.Pairs, cards.Pair{a, b}) || slices.Contains(hand.Pairs, cards.Pair{b, a}); belong != (outcome == game.Match) {
					t.Fatalf("%q and %q came to %v", a, b, outcome)
				}
			}
		}
	})
}

func TestTheFirstCardShowsEitherFace(t *testing.T) {
	const games = 400
	fronts := 0
	for i := range games {
		seed := game.Seed{byte(i), byte(i >> 8)}
		hand, _, _ := deckOf(words(6)).Draw(smallest, seed)
		g, _ := hand.Deal(game.Rules{Size: smallest}, seed)
		_, _ = g.Flip(2, game.Card{})
		if _, shown := hand.Show(g, false); strings.HasPrefix(string(shown.Faces[game.Card{}]), "word") {
			fronts++
		}
	}
	if fronts < games*4/10 || fronts > games*6/10 {
		t.Errorf("%d of %d first cards showed the front", fronts, games)
	}
}

func TestTheEndSortsPairsIntoMissedCleanAndNeverFound(t *testing.T) {
	d := words(6)
	hand := &cards.Hand{Pairs: d}
	g, _ := game.FromDeal(game.Rules{Size: smallest, Style: game.Vanish}, "AABBCCDDEEFF")
	for _, turn := range [][2]int{
		{0, 4},  // A and C, both new
		{5, 2},  // C again, overlooking its partner
		{10, 6}, // F and D, both new
		{8, 6},  // D in vain
		{0, 1}, {4, 5}, {6, 7},
	} {
		if _, err := hand.Flip(g, 2, game.Card{Row: turn[0] / 4, Col: turn[0] % 4}, game.Card{Row: turn[1] / 4, Col: turn[1] % 4}); err != nil {
			t.Fatal(err)
		}
	}
	if _, shown := hand.Show(g, false); shown.Missed != nil || shown.Clean != nil || shown.NeverFound != nil {
		t.Errorf("a running game lists %+v", shown)
	}
	_ = g.Stop()
	missed, clean := []cards.Found{{Letter: 'C', Pair: d[2]}, {Letter: 'D', Pair: d[3]}}, []cards.Found{{Letter: 'A', Pair: d[0]}}
	for secret, neverFound := range map[bool][]cards.Pair{false: {d[1], d[4], d[5]}, true: nil} {
		_, shown := hand.Show(g, secret)
		if diff := cmp.Diff([]any{missed, clean, neverFound}, []any{shown.Missed, shown.Clean, shown.NeverFound}); diff != "" {
			t.Error(diff)
		}
	}
}

func BenchmarkDraw(b *testing.B) {
	var crowded []cards.Pair // every pair shares a face with hundreds
	for i := range deck.MaxPairs {
		crowded = append(crowded, cards.Pair{cards.Face(fmt.Sprint(i)), cards.Face(fmt.Sprint("x", i%17))})
	}
	for name, d := range map[string]deck.Deck{"plain": deckOf(words(deck.MaxPairs)), "crowded": deckOf(crowded)} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				_, _, _ = d.Draw(largest, game.Seed{})
			}
		})
	}
}
