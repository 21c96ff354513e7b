package practice

import (
	"math"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"

	"memorybot/internal/cards"
	"memorybot/internal/deck"
	"memorybot/internal/discord"
	"memorybot/internal/i18n"
	"memorybot/internal/markup"
	"memorybot/internal/test/property"
	"memorybot/internal/test/roomtest"
	"memorybot/internal/test/storetest"
)

func labelsOf(m discord.Message) (labels []string) {
	for _, row := range m.Rows {
		for _, b := range row.Buttons {
			labels = append(labels, b.Emoji+strings.Trim(b.Label, hold+space))
		}
	}
	return labels
}

func TestAFaceThatFitsNoButtonIsNumberedAndWrittenAbove(t *testing.T) {
	const long = "a *long* face, which no phone could show on a button"
	p := painter{say: roomtest.Catalogue(t).For(i18n.English)}
	p.Board = board{Prompts: []prompt{{Face: "1"}, {Face: long}, {Face: "🍎"}}, Answers: [rows]cards.Face{"one", "<:ab:1>", "*two*", "apple"}}
	shown := p.drawn()
	storetest.Expect(t, "labels", labelsOf(shown), []string{"1", "one", "[1]", "[2]", "🍎", "*two*", blank, "apple", "Stop", blank})
	storetest.Expect(t, "above", strings.Split(shown.Content, "\n")[1:3], []string{"**[1]** " + markup.Escape(long), "**[2]** <:ab:1>"})
	storetest.Expect(t, "an emoji that Discord may not know", shown.Rows[2].Buttons[0].Emoji, "")
	p.Known = true
	storetest.Expect(t, "one that it knows", p.drawn().Rows[2].Buttons[0].Emoji, "🍎")
}

func TestARightPairIsNamedOnOneLine(t *testing.T) {
	for face, want := range map[cards.Face]string{"*Hund*": `\*Hund\* = dog`, cards.Face(strings.Repeat("o", 100)): strings.Repeat("o", 24) + "… = dog"} {
		var p painter
		p.Board = board{Prompts: []prompt{{Face: face, Answer: 1}}, Answers: [rows]cards.Face{"cat", "dog"}}
		for row, want := range []string{"", want} {
			p.Board.press(Prompts, 0)
			p.Board.press(Answers, row)
			storetest.Expect(t, "line", p.justFound(), want)
		}
	}
}

func checkLimits(t *rapid.T, m discord.Message) {
	if length := markup.Length(m.Content) - 1; length > markup.MaxMessage || len(m.Rows) != rows {
		t.Fatalf("%d rows, and %d characters:\n%s", len(m.Rows), length, m.Content)
	}
	ids := map[string]bool{}
	for _, row := range m.Rows {
		for _, b := range row.Buttons {
			if ids[b.ID] || b.Label+b.Emoji == "" || utf8.RuneCountInString(b.Label) > longestLabel {
				t.Fatalf("the button %+v", b)
			}
			ids[b.ID] = true
		}
	}
}

func TestAnyBoardFitsAMessageAndHoldsStill(t *testing.T) {
	catalogue := roomtest.Catalogue(t)
	property.Check(t, func(t *rapid.T) {
		piece := rapid.SampledFrom([]string{"*", "𒐫", "i", "語", "\u0301", "ש*", "🍎", "<a:" + strings.Repeat("_", 32) + ":12345678901234567890>"})
		usual := piece.Draw(t, "usual")
		text := rapid.Custom(func(t *rapid.T) string {
			times := rapid.SampledFrom([]int{100, 100, 100, 46, 12, 1}).Draw(t, "times")
			return cards.Shorten(strings.Repeat(rapid.OneOf(rapid.Just(usual), piece).Draw(t, "piece"), times), cards.MaxFaceLength)
		})
		p := painter{say: catalogue.For(rapid.SampledFrom(catalogue.Locales()).Draw(t, "locale")), at: At{math.MaxUint64, 1}}
		p.Course, p.Watched, p.Known = course{Deck: text.Draw(t, "deck"), Lesson: deck.LessonOf(text.Draw(t, "lesson"))}, true, rapid.Bool().Draw(t, "known")
		p.Board.Left = tally{Due: deck.MaxPairs, New: newADay}
		for row := range rows {
			if p.Board.Answers[row] = cards.Face(text.Draw(t, "answer")); row < promptsToABoard {
				p.Board.Prompts = append(p.Board.Prompts, prompt{Face: cards.Face(text.Draw(t, "prompt")), Answer: row})
			}
		}
		still := func() []string { // all but the last three lines, and the control
			m := p.drawn()
			checkLimits(t, m)
			checkLimits(t, p.inWords())
			lines := strings.Split(m.Content, "\n")
			return append(slices.Delete(labelsOf(m), 8, 9), lines[:len(lines)-3]...)
		}
		first := still()
		for i, row := range []int{0, 4, 0, 0, 1, 1, 2, 2, 3, 3} {
			if p.Board.press(Side(i%2), row); !slices.Equal(still(), first) {
				t.Fatalf("press %d made %q of %q", i, still(), first)
			}
		}
	})
}

func TestTheBarIsEmptyOrFullOnlyWhenItShouldBe(t *testing.T) {
	for counted, want := range map[tally]string{
		{Pairs: 600}:                        "⬜⬜⬜⬜⬜⬜⬜⬜⬜⬜",
		{Pairs: 600, Seen: 1}:               "🟨⬜⬜⬜⬜⬜⬜⬜⬜⬜",
		{Pairs: 600, Seen: 599, Known: 1}:   "🟩🟨🟨🟨🟨🟨🟨🟨🟨⬜",
		{Pairs: 600, Seen: 600, Known: 599}: "🟩🟩🟩🟩🟩🟩🟩🟩🟩🟨",
		{Pairs: 600, Seen: 600, Known: 600}: "🟩🟩🟩🟩🟩🟩🟩🟩🟩🟩",
	} {
		storetest.Expect(t, "bar", bar(counted), want)
	}
}
