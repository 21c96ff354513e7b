package cards

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"memorybot/internal/markup"
)

func TestWrappingLosesNothingAndFitsAPhone(t *testing.T) {
	word := rapid.StringOfN(rapid.RuneFrom([]rune("iW語🍎é")), 1, 40, -1)
	rapid.Check(t, func(t *rapid.T) {
		words := rapid.SliceOfN(word, 1, 8).Draw(t, "words")
		lines := wrap(strings.Join(words, " "))
		for _, line := range lines {
			if line == "" || markup.Width(line) > faceWidth {
				t.Fatalf("the line %q", line)
			}
		}
		if strings.ReplaceAll(strings.Join(lines, ""), " ", "") != strings.Join(words, "") {
			t.Fatalf("wrapped to %q", lines)
		}
	})
}
