package library_test

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"memorybot/game"
	"memorybot/internal/cards"
	"memorybot/internal/deck"
	"memorybot/internal/deck/library"
	"memorybot/internal/discord"
	"memorybot/internal/i18n"
	"memorybot/internal/test/roomtest"
	"memorybot/internal/test/storetest"
)

type fixture struct {
	storetest.Store
	library.Library
	added deck.ID
}

var errBusy = errors.New("busy")

// newFixture has a library that never gives a turn to a large deck.
func newFixture(t *testing.T) *fixture {
	f := &fixture{Store: storetest.New(t)}
	shelf := deck.Shelf{DB: f.DB, Limit: deck.DefaultStorage, Now: time.Now}
	f.Library = library.Library{
		Server: shelf, Own: shelf, Say: roomtest.Catalogue(t).For(i18n.English),
		InTurn: func(context.Context, deck.Shelf, func() error) error { return errBusy },
	}
	f.Server.Guild, f.Own.User = 1, 2
	return f
}

func lines(count int, format string) string {
	var text strings.Builder
	for i := range count {
		fmt.Fprintf(&text, format+"\n", i)
	}
	return text.String()
}

func (f *fixture) add(shelf deck.Shelf, name, text string) {
	f.added++
	_, err := shelf.Add(f.T.Context(), deck.Upload{ID: f.added, Name: name, Pairs: strings.Count(text, "\n")}, text)
	f.OK(err)
}

func (f *fixture) find(name string) library.Source {
	source, err := f.Find(f.T.Context(), name)
	f.OK(err)
	return source
}

func (f *fixture) values(choices []discord.Choice, err error) (values []string) {
	f.OK(err)
	for _, choice := range choices {
		storetest.Expect(f.T, choice.Name+" fits", len([]rune(choice.Name)) <= 100, true)
		values = append(values, fmt.Sprint(choice.Value))
	}
	return values
}

func TestANameMeansTheServersDeckThenTheMembersThenABuiltInOne(t *testing.T) {
	f := newFixture(t)
	for _, name := range []string{"Words", "Kana", "👤 Mine"} {
		f.add(f.Server, name, "a\tb\n")
	}
	for _, name := range []string{"words", "Mine", "Morse"} {
		f.add(f.Own, name, "a\tb\n")
	}
	tell := func(source library.Source, err error) string {
		switch _, unknown := errors.AsType[library.NoDeckError](err); {
		case unknown:
			return "none"
		case source.Own():
			return "own " + source.Name
		case source.BuiltIn():
			return "built-in " + source.Name
		default:
			f.OK(err)
			return source.Name
		}
	}
	for typed, want := range map[string][2]string{
		" WORDS":  {"Words", "Words"},
		"👤words":  {"own 👤 words", "own 👤 words"},
		"mine":    {"own 👤 Mine", "none"},
		"👤 Mine":  {"own 👤 Mine", "own 👤 Mine"},
		"kana":    {"Kana", "Kana"},
		"morse":   {"own 👤 Morse", "built-in morse"},
		"👤 flags": {"none", "none"},
		"":        {"none", "none"},
	} {
		storetest.Expect(t, "found for "+typed+", and found again", [2]string{tell(f.Find(t.Context(), typed)), tell(f.FindAgain(t.Context(), typed))}, want)
	}
	f.Own.User++
	storetest.Expect(t, "for another member", tell(f.Find(t.Context(), "👤 words")), "none")
	storetest.Expect(t, "the server's that looks like a member's", tell(f.Find(t.Context(), "👤 Mine")), "👤 Mine")
}

func TestSuggestionsHoldWhatWasTyped(t *testing.T) {
	f, long := newFixture(t), strings.Repeat("語", deck.MaxLessonLength)
	f.add(f.Server, "Kanji", "a\t1\tWeek 10\nb\t2\tWeek 1\nc\t3\t"+long+"\nd\t4\n")
	f.add(f.Own, "kanji", "a\tb\n")
	f.add(f.Own, "Other", "a\tb\n")
	storetest.Expect(t, "decks", f.values(f.Suggest(t.Context(), "KAN", deck.BuiltIns()...)), []string{"Kanji", "👤 kanji", "kana", "katakana"})
	for typed, want := range map[string][]string{"": {"Week 10", "Week 1", long}, "week1": {"Week 1", "Week 10"}, "x": nil} {
		storetest.Expect(t, "lessons for "+typed, f.values(f.SuggestLessons(t.Context(), "kanji", typed)), want)
	}
}

func TestAGameIsDrawnFromItsLessonAlone(t *testing.T) {
	f, sizes := newFixture(t), library.Sizes(game.Size{Rows: 4, Cols: 4})
	f.add(f.Server, "Words", lines(7, "a%d\tb%[1]d\tOne")+lines(5, "c%d\td%[1]d\tTwo"))
	drawn, err := f.Draw(t.Context(), f.find("words"), deck.LessonOf("ONE"), i18n.English, sizes)
	f.OK(err)
	storetest.Expect(t, "size and lesson", fmt.Sprint(drawn.Size.Pairs(), drawn.Lesson.Name), "6One")
	storetest.Expect(t, "a pair of the other", strings.Contains(fmt.Sprint(drawn.Hand.Pairs), "c"), false)

	for _, test := range []struct {
		deck   string
		lesson cards.Lesson
		want   string
	}{
		{"words", deck.LessonOf("two"), "this lesson has only 5"},
		{"words", deck.LessonOf("three"), "no lesson called **three**"},
		{"words", cards.Lesson{Key: 1}, "renamed or removed"},
		{"flags", deck.LessonOf("one"), "has no lessons"},
	} {
		_, err := f.Draw(t.Context(), f.find(test.deck), test.lesson, i18n.English, sizes)
		storetest.ExpectFailure(t, err, nil, test.want)
	}
}

func TestOnlyTheWholeOfALargeDeckWaitsItsTurn(t *testing.T) {
	f, ctx, sizes := newFixture(t), t.Context(), game.Sizes()[:1]
	f.add(f.Server, "large", lines(5000, "word %d\tmeaning %[1]d\tOne"))
	f.add(f.Server, "shared", lines(5000, "word %d\tthe same meaning"))
	_, err := f.Draw(ctx, f.find("large"), cards.Lesson{}, i18n.English, sizes)
	f.OK(err)
	_, err = f.Draw(ctx, f.find("large"), deck.LessonOf("One"), i18n.English, sizes)
	storetest.ExpectFailure(t, err, errBusy)
	_, err = f.Draw(ctx, f.find("shared"), cards.Lesson{}, i18n.English, sizes)
	storetest.ExpectFailure(t, err, errBusy)
}
