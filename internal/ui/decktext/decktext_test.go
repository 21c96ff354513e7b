package decktext

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"memorybot/game"
	"memorybot/internal/deck"
	"memorybot/internal/ui/i18n"
	"memorybot/internal/ui/markup"
	"memorybot/storage"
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

func TestTheLongestTextsFitOneMessageInEveryLanguage(t *testing.T) {
	catalogue, err := i18n.Load()
	if err != nil {
		t.Fatal(err)
	}
	worst := deck.Pair{deck.Face(strings.Repeat("*", 100)), deck.Face(strings.Repeat("🍎", 100))}
	shown := deck.Shown{Height: 7}
	var notes []deck.Note
	var pairs deck.Deck
	var decks []storage.Deck
	for i := range 50 {
		if i < 18 {
			shown.Found = append(shown.Found, deck.Found{Letter: game.Face('A' + i), Pair: worst, Slipped: true})
		}
		notes = append(notes, deck.Note{Line: 19999, Cause: deck.Cause(1 + i%10), Text: strings.Repeat("_", 40)})
		pairs, decks = append(pairs, worst), append(decks, storage.Deck{Name: strings.Repeat("_", 32), Pairs: 5000})
	}
	rest := markup.Lines{strings.Repeat("x", 1000)}
	for _, locale := range catalogue.Locales() {
		say := catalogue.For(locale)
		for want, text := range map[string]string{
			"`A`":   append(rest, Found(say, shown, rest)...).String(),
			"19999": Report(say, say.DeckAdded(Name(decks[0].Name), say.DeckPairs(5000), "6x6"), pairs, notes),
			"flags": List(say, decks),
		} {
			if markup.Length(text)-1 > markup.MaxMessage || !strings.Contains(text, want) {
				t.Errorf("%s: %d characters, which should hold %q:\n%s", locale, markup.Length(text), want, text)
			}
		}
	}
}
