package term_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"memorybot/game"
	"memorybot/internal/deck"
	"memorybot/internal/term"
)

func TestADeckGameWritesFacesBesideTheBoard(t *testing.T) {
	sixPairs := deck.Parse("un\tone\ndeux\ttwo\ntrois\tthree\nquatre\tfour\ncinq\tfive\nsix\thalf a dozen\n")
	// Trying every two cards wins any deal. A refused pick loses nothing.
	var input strings.Builder
	for a := range 12 {
		for b := range a {
			fmt.Fprintf(&input, "%d,%d %d,%d\n", a/4, a%4, b/4, b%4)
		}
	}
	out := play(t, term.Options{Style: game.Vanish, Deck: sixPairs}, input.String())
	for _, entry := range sixPairs {
		pair := entry.Pair
		for _, pattern := range []string{`\d,\d: %[1]s\n`, `\d,\d: %[2]s\n`, `(?s)You win!.*\n[A-F]: %s = %s`} {
			if !regexp.MustCompile(fmt.Sprintf(pattern, pair[0], pair[1])).MatchString(out) {
				t.Errorf("%v is not written as %s", pair, pattern)
			}
		}
	}
	if first := play(t, term.Options{Style: game.Vanish, Deck: sixPairs}, "0,0\n"); !strings.Contains(first, "0 | ? | X | X | X\n") {
		t.Errorf("a turned card is not a question mark:\n%s", first)
	}
}
