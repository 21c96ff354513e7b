package deckchat

import (
	"cmp"

	"memorybot/internal/cards"
	"memorybot/internal/deck"
	"memorybot/internal/deck/deckfile"
	"memorybot/internal/i18n"
	"memorybot/internal/markup"
)

// tellChanges gives each kind of change a share of the message, and leaves room to ask again.
func tellChanges(say *i18n.Printer, headline string, c deck.Changes, notes []deckfile.Note) string {
	const listed, share = 8, 400
	text := markup.Lines{headline}
	section := func(title string, count int, line func(i int) string) {
		var lines []string
		for i := range min(count, listed) {
			lines = append(lines, "- "+line(i))
		}
		text.Add(titled(say, title, lines, count-len(lines), share)...)
	}
	section(say.DeckEditAdded(len(c.Added)), len(c.Added), func(i int) string { return c.Added[i].Pair.Short(pairLength) })
	section(say.DeckEditChanged(len(c.Changed)), len(c.Changed), func(i int) string {
		was, is := c.Changed[i].Old, c.Changed[i].New
		if was.Pair != is.Pair {
			was.Pair, is.Pair = fromDifference(was.Pair, is.Pair)
			return "~~" + was.Pair.Short(pairLength) + "~~ → " + is.Pair.Short(pairLength)
		}
		return is.Pair.Short(pairLength) + " → " + cmp.Or(markup.Escape(cards.Shorten(is.Lesson, pairLength)), say.LessonNone())
	})
	section(say.DeckEditRemoved(len(c.Removed)), len(c.Removed), func(i int) string { return c.Removed[i].Pair.Short(pairLength) })
	return append(text, noteLines(say, say.DeckLeftOut(), notes, share)...).String()
}

// fromDifference leaves out the start of a long face, if its change would otherwise be cut off.
func fromDifference(was, is cards.Pair) (_, _ cards.Pair) {
	const lead = pairLength / 4
	for side := range was {
		a, b, same := []rune(string(was[side])), []rune(string(is[side])), 0
		for same < min(len(a), len(b)) && a[same] == b[same] {
			same++
		}
		if was[side] != is[side] && same > pairLength/2 && max(len(a), len(b)) > pairLength && !was[side].Emoji() {
			was[side], is[side] = cards.Face("…"+string(a[same-lead:])), cards.Face("…"+string(b[same-lead:]))
		}
	}
	return was, is
}
