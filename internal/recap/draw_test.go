package recap_test

import (
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"memorybot/internal/markup"
	"memorybot/internal/recap"
	"memorybot/internal/scores"
	"memorybot/internal/test/roomtest"
)

func TestTheLongestRecapFitsOneMessageInEveryLanguage(t *testing.T) {
	texts := roomtest.Catalogue(t)
	for _, locale := range texts.Locales() {
		for _, tied := range []int{3, 1000} { // the most who keep their whole names, and a crowd
			w := scores.Winners{From: 21000, Players: 100_000, Score: 310, Took: 100 * time.Hour, Tied: tied}
			w.First = slices.Repeat([]scores.Person{{ID: math.MaxUint64, Name: roomtest.LongestName}}, min(tied, 10))
			events := slices.Repeat([]scores.EventWinners{{Name: roomtest.LongestName, First: w.First}}, 20)
			alone := recap.Draw(texts.For(locale), scores.Summary{Events: events}).Content
			if markup.Length(alone) > markup.MaxMessage || !strings.Contains(alone, "🥇") {
				t.Errorf("%s: %d characters, which should name an event's winner:\n%s", locale, markup.Length(alone), alone)
			}
			m := recap.Draw(texts.For(locale), scores.Summary{Yesterday: w, LastWeek: w, LastMonth: w, Streak: 1000, Events: events})
			for _, text := range []string{m.Content, m.Nameless} {
				if markup.Length(text) > markup.MaxMessage || strings.Count(text, "100:00:00") != 3 {
					t.Errorf("%s: %d characters, which should hold three times:\n%s", locale, markup.Length(text), text)
				}
			}
		}
	}
}
