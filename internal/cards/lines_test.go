package cards

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"memorybot/internal/markup"
	"memorybot/internal/test/property"
)

func TestWrappingLosesNothingAndFitsAPhone(t *testing.T) {
	word := rapid.StringOfN(rapid.RuneFrom([]rune("iW語🍎é")), 1, 40, -1)
	property.Check(t, func(t *rapid.T) {
		words := rapid.SliceOfN(word, 1, 8).Draw(t, "words")
		room, limit := Room{}, boldLine
		if rapid.Bool().Draw(t, "small") {
			room, limit = Room{Small: true}, smallLine
		}
		lines, taken := room.wrap(Face(strings.Join(words, " "))), positionWidth
		for _, line := range lines {
			if line == "" || taken+markup.Width(line) > limit {
				t.Fatalf("the line %q", line)
			}
			taken = 0
		}
		if strings.ReplaceAll(strings.Join(lines, ""), " ", "") != strings.Join(words, "") {
			t.Fatalf("wrapped to %q", lines)
		}
	})
}

func TestAWordThatMovesDownIsBrokenIfItDoesNotFitThere(t *testing.T) {
	for _, line := range (Room{}).wrap("i i iWWWWWWWW WW WW i WWWWWWWWWWW語語語語語語") {
		if markup.Width(line) > boldLine {
			t.Errorf("the line %q", line)
		}
	}
}

func TestAHandKeepsRoomForItsTallestFace(t *testing.T) {
	for face, want := range map[Face]Room{
		"7×8": {}, "12×9": {}, "きゃ": {}, "👩🏻‍❤️‍💋‍👨🏿": {},
		"house": {Lines: 1},
		Face("<:" + strings.Repeat("w", 32) + ":123456789012345678>"): {Lines: 1},
		Face(strings.Repeat("n", 80)):                                 {Lines: 3},
		Face(strings.Repeat("n", 100)):                                {Lines: 3, Small: true},
		Face(strings.Repeat("語", 100)):                                {Lines: 6, Small: true},
	} {
		if got := (&Hand{Pairs: []Pair{{"a", "b"}, {"c", face}}}).room(); got != want {
			t.Errorf("%q gets %+v, want %+v", face, got, want)
		}
	}
}
