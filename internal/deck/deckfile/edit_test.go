package deckfile_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"memorybot/internal/cards"
	"memorybot/internal/deck"
	"memorybot/internal/deck/deckfile"
	"memorybot/internal/test/property"
)

// oddText is tidy, and full of what has a meaning in a form.
var oddText = rapid.Map(rapid.SliceOfN(rapid.SampledFrom([]string{
	"a", "a", "a = a", "=", " = ", " ", "#", "# ", "＃", "🍎", "<:ab:1>", "\u0301", "\u3164", ",", `"`, " - ", "Week 1",
}), 0, 3), func(pieces []string) string { return deck.Tidy(strings.Join(pieces, "")) })

func TestAFormThatIsLeftAloneChangesNothing(t *testing.T) {
	check := func(t failer, d deck.Deck) {
		for _, name := range append(d.Lessons(), "") {
			part, lesson := d.Part(deck.LessonOf(name))
			text := deckfile.FormText(part)
			got, err := deckfile.Edited(d, lesson, text)
			if diff := cmp.Diff(d.WithPart(lesson, part), got.Deck); diff != "" || err != nil || got.Notes != nil {
				t.Fatalf("%q gave %v, %v:\n%s", text, err, got.Notes, diff)
			}
		}
	}
	check(t, deck.Parse("a = b\tc\na\tb = c\n"))  // two pairs that are written alike
	check(t, deck.Parse("# a\tb\nc\td\ta = b\n")) // and a pair and a heading
	face := rapid.Map(oddText.Filter(func(text string) bool { return text != "" }), func(text string) cards.Face { return cards.Face(text) })
	entry := rapid.Custom(func(t *rapid.T) deck.Entry {
		return deck.Entry{Pair: cards.Pair{face.Draw(t, "front"), face.Draw(t, "back")}, Lesson: oddText.Draw(t, "lesson")}
	})
	either := func(e deck.Entry) cards.Pair { return cards.Pair{min(e.Pair[0], e.Pair[1]), max(e.Pair[0], e.Pair[1])} }
	property.Check(t, func(t *rapid.T) { check(t, rapid.SliceOfNDistinct(entry, 1, 12, either).Draw(t, "deck")) })
}

func TestAnEditGivesOnlyPairsThatCanBeStored(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		text := strings.Join(rapid.SliceOf(oddText).Draw(t, "words"), rapid.SampledFrom([]string{"\n", "\t", " = "}).Draw(t, "between"))
		got, err := deckfile.Edited(nil, cards.Lesson{}, text)
		untidy := func(face cards.Face) bool { return face == "" || deck.Tidy(string(face)) != string(face) }
		if err != nil || slices.ContainsFunc(got.Deck, func(e deck.Entry) bool { return untidy(e.Pair[0]) || untidy(e.Pair[1]) }) {
			t.Fatalf("%q gave %q, %v", text, got.Deck.Text(), err)
		}
	})
}

func TestLinesAsPeopleTypeThemInAnEdit(t *testing.T) {
	old := deck.Parse("1 + 1 = 2\tsum\nKatze\tcat\n")
	edit := func(line string) deckfile.Reading {
		got, err := deckfile.Edited(old, cards.Lesson{}, "\r\n"+line+"\r\n  Katze  =  cat ")
		if err != nil {
			t.Fatal(err)
		}
		return got
	}
	const cat = "Katze\tcat\n"
	for want, lines := range map[string][]string{
		"Hund\tdog\n" + cat: {
			"Hund = dog", "Hund=dog", "Hund =dog", "Hund= dog", "Hund＝dog", "Hund\u00a0=\u3000dog", "Hund\tdog", "Hund    dog",
			"Hund - dog", "Hund – dog", "Hund -> dog", "Hund => dog", "Hund: dog", "Hund, dog", "Hund;dog", "Hund | dog",
		},
		"der Hund, -e\tdog\n" + cat: {"der Hund, -e = dog", "der Hund, -e=dog", "der Hund, -e\tdog"},
		"犬\tdog\n" + cat:            {"犬：dog", "犬 dog"},
		"🍎\t🍎\n" + cat:              {"🍎", "🍎 = 🍎"},
		"#ff0000\tred\n" + cat:      {"#ff0000 = red", "#ff0000=red"},
		"x\ty = z\n" + cat:          {"x = y = z"},
		"1 + 1 = 2\ta sum\n" + cat:  {"1 + 1 = 2 = a sum"},
		"1 + 2 = 3\tsum\n" + cat:    {"1 + 2 = 3 = sum"},
		"Katze\tcat\tWeek 2\n":      {"# Week 2", "##  Week 2 ", "#Week 2", "＃ Week 2", "＃Week 2", "Week 2", "Week 2:", "[Week 2]"},
		cat:                         {"", " \t", "# Week 2\n#"},
	} {
		for _, line := range lines {
			if got := edit(line); got.Deck.Text() != want || got.Notes != nil {
				t.Errorf("%q gave %q, %v; want %q", line, got.Deck.Text(), got.Notes, want)
			}
		}
	}
	long := strings.Repeat("a", cards.MaxFaceLength+1)
	for cause, lines := range map[deckfile.Cause][]string{
		deckfile.NoPartner: {"Hund", "Hund =", "= dog", "Hund = \u3164", "der Hund", "well-known", "Hund (m)", "---"},
		deckfile.LongFace:  {"Hund = " + long, long + "=dog"},
	} {
		for _, line := range lines {
			if got := edit(line); got.Deck.Text() != cat || len(got.Notes) != 1 || got.Notes[0].Cause != cause || got.Notes[0].Line != 2 {
				t.Errorf("%q gave %q, %v", line, got.Deck.Text(), got.Notes)
			}
		}
	}
}

func TestAnEditOfALessonLeavesTheOthers(t *testing.T) {
	old := deck.Parse("a\t1\tOne\nb\t2\tTwo\nc\t3\tThree\n")
	_, lesson := old.Part(deck.LessonOf("TWO"))
	for text, want := range map[string]string{
		"x = 9\n# Two\nb = 2":  "x\t9\tTwo\nb\t2\tTwo\n",
		"# Zwei\nb = 2":        "b\t2\tZwei\n",
		"b = 2\n2 = b\n1 = a":  "b\t2\tTwo\n",
		"b = 2\n# More\nx = 9": "b\t2\tTwo\nx\t9\tMore\n",
		"# Two":                "",
	} {
		if got, err := deckfile.Edited(old, lesson, text); err != nil || got.Deck.Text() != "a\t1\tOne\n"+want+"c\t3\tThree\n" {
			t.Errorf("%q gave %q, %v", text, got.Deck.Text(), err)
		}
	}
	full := append(deck.Parse(numbered(deck.MaxPairs-1, "%d\tx\n")), old[1])
	_, err := deckfile.Edited(full, lesson, "b = 2\nc = 3")
	if refusal, _ := errors.AsType[*deckfile.Error](err); refusal == nil || refusal.Problem != deckfile.TooManyPairs {
		t.Errorf("one pair too many gave %v", err)
	}
}
