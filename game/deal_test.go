package game_test

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"memorybot/game"
)

func TestEveryCombinationDealsPairsOrIsRefused(t *testing.T) {
	for _, size := range game.Sizes() {
		for _, style := range game.Styles() {
			for _, set := range game.FaceSets() {
				rules := game.Rules{Size: size, Style: style, Faces: set}
				if set == game.Digits && size.Pairs() > 10 {
					if _, err := game.New(rules, seed(0)); !errors.Is(err, game.ErrTooFewFaces) {
						t.Errorf("%+v: %v, want too few faces", rules, err)
					}
					continue
				}
				for n := range 5 {
					faces := string(peek(t, deal(t, rules, seed(n))))
					for _, f := range faces {
						if strings.Count(faces, string(f)) != 2 || strings.ContainsRune(" `|"+style.Back().String(), f) {
							t.Fatalf("%+v dealt %q", rules, faces)
						}
					}
				}
			}
		}
	}
}

func TestFixedFaceSets(t *testing.T) {
	for want, rules := range map[string]game.Rules{
		"12345678": {Faces: game.Digits},
		"!#$%&*@^": {Faces: game.Symbols, Style: game.Vanish},
	} {
		faces := peek(t, deal(t, rules, seed(1)))
		slices.Sort(faces)
		equal(t, "faces", string(slices.Compact(faces)), want)
	}
}

// A fair shuffle makes any two places equally likely to hold a pair, and any
// letter equally likely in any place.
func TestShuffleIsUniform(t *testing.T) {
	const deals = 5000
	pairs, letters := map[[2]int]int{}, map[[2]int]int{}
	for n := range deals {
		faces := peek(t, deal(t, game.Rules{}, seed(n)))
		for i, f := range faces {
			letters[[2]int{i, int(f)}]++
			if j := slices.Index(faces, f); j < i {
				pairs[[2]int{j, i}]++
			}
		}
	}
	checkUniform(t, "pairs", pairs, 16*15/2, deals/15.0)
	checkUniform(t, "letters", letters, 16*26, deals/26.0)
}

// checkUniform is a chi-squared test with a limit of four standard deviations.
func checkUniform(t *testing.T, what string, counts map[[2]int]int, bins int, expected float64) {
	t.Helper()
	equal(t, what+" that occur", len(counts), bins)
	var chi2 float64
	for _, n := range counts {
		chi2 += math.Pow(float64(n)-expected, 2) / expected
	}
	if limit := float64(bins) + 4*math.Sqrt(2*float64(bins)); chi2 > limit {
		t.Errorf("%s: chi-squared is %.0f, above %.0f", what, chi2, limit)
	}
}

func TestASequencedDealFollowsThePlayerNotThePlace(t *testing.T) {
	rules := game.Rules{Size: game.Size{Rows: 4, Cols: 5}, Seats: []game.Player{ann}, Sequenced: true}
	forwards := peek(t, deal(t, rules, seed(7)))

	g := deal(t, rules, seed(7))
	var backwards []game.Face
	for _, c := range slices.Backward(g.View().Cells) {
		for range 2 { // a second look shows the same face, and uses none up
			flip(t, g, ann, c.Card)
			backwards = append(backwards, g.View().At(c.Card).Face)
			g.Timeout()
		}
	}
	for k, want := range forwards {
		equal(t, fmt.Sprint("new card ", k), backwards[2*k:2*k+2], []game.Face{want, want})
	}
}

func TestBadRules(t *testing.T) {
	for _, c := range []struct {
		rules game.Rules
		want  error
	}{
		{game.Rules{Size: game.Size{Rows: 4, Cols: 3}}, game.ErrSize},
		{game.Rules{Style: 2}, game.ErrStyle},
		{game.Rules{Faces: 4}, game.ErrFaceSet},
		{game.Rules{Seats: []game.Player{ann, ben, ann}}, game.ErrSeats},
		{game.Rules{Seats: []game.Player{game.Nobody}}, game.ErrSeats},
		{game.Rules{Seats: []game.Player{1, 2, 3, 4, 5, 6, 7}}, game.ErrSeats},
	} {
		if _, err := game.New(c.rules, seed(0)); !errors.Is(err, c.want) {
			t.Errorf("%+v: %v, want %v", c.rules, err, c.want)
		}
	}
}

func TestBadDealsNameTheCause(t *testing.T) {
	for faces, cause := range map[string]string{
		"AABB":          "needs 12 faces, not 4",
		"AABBCCDDEEFG":  `"F" is on 1 of the cards`,
		"AAAACCDDEEFF":  `"A" is on 4 of the cards`,
		"AABBCCDDEE$$":  "the back",
		"AABBCCDDEE``":  "break the board",
		"AABBCCDDEE  ":  "break the board",
		"AABBCCDDEEéé":  "not ASCII",
		"AABBCCDDEE11":  "no emoji",
		"AABBCCDDEEFF!": "not 13",
	} {
		_, err := game.FromDeal(game.Rules{Size: game.Size{Rows: 3, Cols: 4}, Faces: game.Emoji}, faces)
		if !errors.Is(err, game.ErrDeal) || !strings.Contains(err.Error(), cause) {
			t.Errorf("%q: %v, want %q", faces, err, cause)
		}
	}
}

func TestNames(t *testing.T) {
	checkNames(t, game.Sizes(), game.ParseSize, game.ErrSize, "3x4, 4x4, 4x5, 5x6, 6x6")
	checkNames(t, game.Styles(), game.ParseStyle, game.ErrStyle, "classic, vanish")
	checkNames(t, game.FaceSets(), game.ParseFaceSet, game.ErrFaceSet, "letters, digits, symbols, emoji")
	checkNames(t, game.Levels(), game.ParseLevel, game.ErrLevel, "easy, medium, hard, perfect")
}

func checkNames[T any](t *testing.T, values []T, parse func(string) (T, error), cause error, names string) {
	t.Helper()
	for i, name := range strings.Split(names, ", ") {
		got, err := parse(strings.ToUpper(name))
		must(t, err)
		equal(t, name, got, values[i])
	}
	if _, err := parse(""); !errors.Is(err, cause) || !strings.HasSuffix(err.Error(), names) {
		t.Errorf("error %v does not list %s", err, names)
	}
}
