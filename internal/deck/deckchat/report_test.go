package deckchat

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"memorybot/game"
	"memorybot/internal/cards"
	"memorybot/internal/deck"
	"memorybot/internal/deck/deckfile"
	"memorybot/internal/i18n"
	"memorybot/internal/markup"
)

func TestTheLongestTextsFitOneMessageInEveryLanguage(t *testing.T) {
	catalogue, err := i18n.Load()
	if err != nil {
		t.Fatal(err)
	}
	worst := cards.Pair{cards.Face(strings.Repeat("*", 100)), cards.Face(strings.Repeat("🍎", 100))}
	var decks []deck.Upload
	file := []string{strings.Repeat(strings.Repeat("_", 40)+"a,", 30)}
	for i := range 50 {
		file = append(file, fmt.Sprintf("\n%s%d\n\"%[1]s\n", strings.Repeat("_a", 20), i)+strings.Repeat(strings.Repeat("*a", 49)+",", 30))
		decks = append(decks, deck.Upload{Name: strings.Repeat("_", 32), Pairs: 5000})
	}
	reading, err := deckfile.Typed(strings.Join(file, "")).Read(deckfile.Choice{Separator: deckfile.Comma, Lone: deckfile.LoneItself})
	if err != nil {
		t.Fatal(err)
	}
	for i := range 50 {
		reading.Deck = slices.Insert(reading.Deck, 0, deck.Entry{Pair: worst, Lesson: fmt.Sprint(i, worst[0])})
		reading.Lines = append(reading.Lines, 19999-i)
	}
	for about := deckfile.WhichColumns; about <= deckfile.ManyLeftOut; about++ {
		reading.Doubts = append(reading.Doubts, deckfile.Doubt{About: about, Line: 19999, Text: strings.Repeat("_", 40)})
	}
	changes := deck.Changes{Added: reading.Deck, Removed: reading.Deck, Changed: slices.Repeat([]deck.Change{{Old: reading.Deck[0], New: reading.Deck[50]}}, 50)}
	small := &deck.TooSmallError{Size: game.Sizes()[0]}
	for _, locale := range catalogue.Locales() {
		say := catalogue.For(locale)
		for want, text := range map[string]string{
			"🍎":     Report(say, say.DeckAdded(cards.Name(decks[0].Name), say.DeckPairs(5000), "6x6"), reading, small),
			"19999": Question(say, decks[0].Name, reading, small),
			"flags": List(say, deck.Servers, decks),
			"10":    List(say, deck.Members, decks[:10]),
			"~~":    tellChanges(say, say.DeckEditAsk(cards.Name(decks[0].Name)), changes, reading.Notes) + "\n" + markup.Bold(say.AnsweredTooSoon()),
		} {
			if markup.Length(text)-1 > markup.MaxMessage || !strings.Contains(text, want) {
				t.Errorf("%s: %d characters, which should hold %q:\n%s", locale, markup.Length(text), want, text)
			}
		}
	}
}
