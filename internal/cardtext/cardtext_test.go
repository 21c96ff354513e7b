package cardtext_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"memorybot/game"
	"memorybot/internal/cardtext"
)

func accepted() map[string][]string {
	return map[string][]string{
		"[2,3]": {
			"2,3", "2, 3", "2 3", "23", "(2,3)", "[2, 3]", "2;3", "2.3", "2-3", "2/3", "2x3", "r2c3", "row 2 col 3",
			"2 X 3", "2×3", "2 - 3", "2–3", "R2 C3", "Row: 2, Column: 3", "col 3 row 2", "[2][3]", "`2,3`", "2,3.", "02,03",
			"２，３", "（２、３）", "２３", "ｒ２ｃ３", "٢،٣", "۲٫۳", "२,३", "২ ৩", "𝟚,𝟛", "2\ufe0f\u20e33\ufe0f\u20e3",
			"  2 ,\t3 \r\n", "2\u00a03", "2\u30003", "\ufeff2,\u200b3\u200d", "\u200f٢٣",
		},
		"[0,0]":     {"0,0", "00"},
		"[3,4]":     {"3,4", "34"},
		"[1,1 1,1]": {"1,1 1,1"},
		"[2,3 1,3]": {
			"2,3 1,3", "23 13", "(2,3)(1,3)", "2 3 1 3", "2,3,1,3", "2,3; 1,3", "(2, 3), (1, 3)", "2-3 1-3",
			"r2c3 r1c3", "23 1,3", "2,3 13", "2,3 and 1,3", "٢٣ ١٣",
		},
	}
}

func refused() map[error][]string {
	return map[error][]string{
		cardtext.ErrUnreadable: {"", "  ", "hello", "q", "?", ",", ",2,3", "2,,3", "2,3!", "2+3", "²,³", "row col 2 3", "2,3\x00", "\xff", "<@23>"},
		cardtext.ErrIncomplete: {"2", "2,", "-1", "-23", "row 2", "r23", "row 2 col", "r2 r3", "2,3 1", "123", "2313"},
		cardtext.ErrLetter:     {"b3", "B3", "3b", "c3", "a,1", "x3", "c3 c2", "б3", "2,3 a1"},
		cardtext.ErrTooMany:    {"2,3 1,3 0,0", "23 13 00", "1 1 2 2 3"},
		cardtext.ErrOffBoard: {
			"4,0", "0,5", "40", "-1,2", "1,-2", "1 -2", "1--2", "−1,2", "-0,0", "10,2", "10 2", "2 10", "10,12", "2,3 9,9",
			"18446744073709551618,1", "1," + strings.Repeat("9", 500),
		},
	}
}

func TestFormsOfACard(t *testing.T) {
	for want, texts := range accepted() {
		for _, text := range texts {
			if got, err := cardtext.Parse(text, game.Size{Rows: 4, Cols: 5}); err != nil || fmt.Sprint(got) != want {
				t.Errorf("Parse(%q) = %v, %v; want %s", text, got, err, want)
			}
		}
	}
}

func TestRefusalsNameTheCause(t *testing.T) {
	for want, texts := range refused() {
		for _, text := range texts {
			if got, err := cardtext.Parse(text, game.Size{Rows: 4, Cols: 5}); !errors.Is(err, want) || got != nil {
				t.Errorf("Parse(%q) = %v, %v; want %q", text, got, err, want)
			}
		}
	}
}

func FuzzParse(f *testing.F) {
	var causes []error
	for _, texts := range accepted() {
		for _, text := range texts {
			f.Add(text, uint8(2))
		}
	}
	for cause, texts := range refused() {
		causes = append(causes, cause)
		for _, text := range texts {
			f.Add(text, uint8(0))
		}
	}
	f.Fuzz(func(t *testing.T, text string, sizeIndex uint8) {
		size := game.Sizes()[int(sizeIndex)%len(game.Sizes())]
		cards, err := cardtext.Parse(text, size)
		if err != nil {
			if cards != nil || !slices.ContainsFunc(causes, func(cause error) bool { return errors.Is(err, cause) }) {
				t.Fatalf("got %v with error %q, want no cards and a known cause", cards, err)
			}
			return
		}
		if len(cards) < 1 || len(cards) > 2 || !size.Contains(cards[0]) || !size.Contains(cards[len(cards)-1]) {
			t.Fatalf("got %v, want one or two cards on a %v board", cards, size)
		}
		for _, same := range []string{fmt.Sprint(cards), " \u200b" + text + "\t"} {
			if again, err := cardtext.Parse(same, size); err != nil || !slices.Equal(again, cards) {
				t.Fatalf("%q is %v, but %q is %v, %v", text, cards, same, again, err)
			}
		}
	})
}
