package deck_test

import (
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"memorybot/internal/cards"
	"memorybot/internal/deck"
	"memorybot/internal/test/property"
	"memorybot/internal/test/storetest"
)

func TestAPairKeepsItsIDThroughEditsThatLeaveItAFace(t *testing.T) {
	first := deck.Parse("Hund\tdgo\nBank\tbench\nBank\tbank\n")
	d, ids := first, idsOf(first)
	for _, edit := range []struct{ text, changes string }{
		{"Hund\tdog\nBank\tbench\nBank\tbank\n", "0 1 0"},
		{"der Hund\tdog\nBank\tseat\nBank\tbank\n", "0 2 0"},
		{"hound\tder Hund\nseat\tBank\nBank\tbank\tMoney\n", "0 3 0"},
		{"hound\tder Hund\nseat\tBank\nBank\tbank\tMoney\nHund\tdgo\n", "1 0 0"}, // the first's old faces
		{"hound\tder Hund\nseat\tBank\nBank\tbank\tMoney\n", "0 0 1"},
	} {
		next := deck.Parse(edit.text)
		c := next.Succeed(d)
		d = deck.Parse(next.Text())
		storetest.Expect(t, "added, changed and removed", fmt.Sprint(len(c.Added), len(c.Changed), len(c.Removed)), edit.changes)
		storetest.Expect(t, "ids of "+edit.text, idsOf(d)[:3], ids)
		storetest.Expect(t, "they are distinct", distinct(idsOf(d)), true)
	}
}

// Progress is stored under these.
func TestIDsAndKeysNeverChange(t *testing.T) {
	const stored = "❄\tsnow\nsnow\t❄️\tWeek 1\na\tb\t\tzz\n"
	d := deck.Parse(stored)
	storetest.Expect(t, "ids", idsOf(d), []deck.PairID{0xb1ea0ff5389d924e, 0xb1ea0ff5389d924e, 1295})
	storetest.Expect(t, "text", d.Text(), stored)
	storetest.Expect(t, "lesson", deck.LessonOf(d[1].Lesson).Key, 0x18e3776e)
}

func TestAnyChainOfReplacementsKeepsIDsApart(t *testing.T) {
	face := rapid.Map(rapid.IntRange(0, 7), func(i int) cards.Face { return cards.Face(fmt.Sprint(i)) })
	entry := rapid.Custom(func(t *rapid.T) deck.Entry {
		return deck.Entry{Pair: cards.Pair{face.Draw(t, "a"), face.Draw(t, "b")}, Lesson: rapid.SampledFrom([]string{"", "One"}).Draw(t, "lesson")}
	})
	share := func(a, b deck.Entry) bool {
		return slices.Contains(a.Pair[:], b.Pair[0]) || slices.Contains(a.Pair[:], b.Pair[1])
	}
	property.Check(t, func(t *rapid.T) {
		var old deck.Deck
		for range 8 {
			d := deck.Deck(rapid.SliceOfNDistinct(entry, 1, 8, deck.Entry.ID).Draw(t, "deck"))
			byFaces := idsOf(d)
			c := d.Succeed(old)
			if !distinct(idsOf(d)) || len(old)+len(c.Added)-len(c.Removed) != len(d) || !slices.Equal(deck.Parse(d.Text()), d) {
				t.Fatalf("%v became %v, by %+v", old, d, c)
			}
			for _, was := range old {
				same, heir := slices.Index(byFaces, deck.Entry{Pair: was.Pair}.ID()), slices.Index(idsOf(d), was.ID())
				switch removed := slices.Contains(c.Removed, was); {
				case same >= 0 && heir != same, !removed && (heir < 0 || !share(was, d[heir])):
					t.Fatalf("%v lost its id in %v", was, d)
				case removed && slices.ContainsFunc(c.Added, func(e deck.Entry) bool { return share(was, e) }):
					t.Fatalf("%v kept a face in %v", was, c.Added)
				}
			}
			old = d
		}
	})
}

func TestALessonIsFoundInAnyLetterCase(t *testing.T) {
	d := deck.Parse("a\t1\tGröße 1\nb\t2\nc\t3\tTwo\nd\t4\tgröße 1\n")
	for typed, want := range map[string]struct {
		name string
		part deck.Deck
	}{
		" GRÖSSE  1": {"Größe 1", deck.Deck{d[0], d[3]}},
		"größe1":     {"Größe 1", deck.Deck{d[0], d[3]}},
		"Größe":      {"Größe", nil},
		" ":          {"", d},
	} {
		part, lesson := d.Part(deck.LessonOf(typed))
		storetest.Expect(t, "pairs of "+typed, part, want.part)
		storetest.Expect(t, "its name", lesson.Name, want.name)
	}
	_, named := d.Part(cards.Lesson{Key: deck.LessonOf("two").Key})
	storetest.Expect(t, "a button's lesson", named.Name, "Two")
	storetest.Expect(t, "lessons", d[:3].Lessons(), []string{"Größe 1", "Two"})
}
