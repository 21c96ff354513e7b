package decktext

import (
	"cmp"
	"errors"
	"slices"
	"strings"
	"unicode"

	"memorybot/internal/deck"
	"memorybot/internal/ui/i18n"
	"memorybot/internal/ui/markup"
	"memorybot/storage"
)

// A report shows so much of a deck.
const firstPairs, pairLength, firstNotes = 5, 40, 10

// Report puts the first pairs of a file under a headline, and then the lines that need a word.
func Report(say *i18n.Printer, headline string, pairs deck.Deck, notes []deck.Note) string {
	text := markup.Lines{headline}
	if len(pairs) > 0 {
		text.Add(markup.Bold(say.DeckFirstPairs()))
	}
	for _, p := range pairs[:min(len(pairs), firstPairs)] {
		text.Add("- " + pair(p, pairLength))
	}
	leftOut := slices.DeleteFunc(slices.Clone(notes), deck.Note.Kept)
	kept := slices.DeleteFunc(slices.Clone(notes), func(n deck.Note) bool { return !n.Kept() })
	room := markup.MaxMessage - markup.Length(text...)
	second := noteLines(say, say.DeckCheck(), kept, room/3)
	text.Add(noteLines(say, say.DeckLeftOut(), leftOut, room-markup.Length(second...))...)
	return append(text, second...).String()
}

func noteLines(say *i18n.Printer, title string, notes []deck.Note, room int) []string {
	if len(notes) == 0 {
		return nil
	}
	causes := map[deck.Cause]string{
		deck.Title:         say.DeckLineTitle(),
		deck.Header:        say.DeckLineHeader(),
		deck.Comment:       say.DeckLineComment(),
		deck.NoText:        say.DeckLineNoText(),
		deck.LongFace:      say.DeckLineLongFace(deck.MaxFaceLength),
		deck.Repeated:      say.DeckLineRepeated(),
		deck.BadQuotes:     say.DeckLineBadQuotes(),
		deck.ExtraCell:     say.DeckLineExtraCell(),
		deck.OneFace:       say.DeckLineOneFace(),
		deck.TwoSeparators: say.DeckLineTwoSeparators(),
	}
	var lines []string
	named := map[deck.Cause]bool{}
	for _, note := range notes {
		// Past the first few, each further cause is still named once.
		if len(lines) < firstNotes || !named[note.Cause] {
			lines = append(lines, "- "+say.DeckLine(note.Line, causes[note.Cause], markup.Escape(note.Text)))
		}
		named[note.Cause] = true
	}
	title = markup.Bold(title)
	return append([]string{title}, fit(say, lines, len(notes)-len(lines), room-markup.Length(title))...)
}

// Explain words an error from reading or drawing a deck. Of several, a *deck.Error comes first.
func Explain(say *i18n.Printer, err error) string {
	if e, ok := errors.AsType[*deck.Error](err); ok {
		return map[deck.Problem]string{
			deck.TooLarge:     say.DeckTooLarge(),
			deck.TooManyPairs: say.DeckTooManyPairs(deck.MaxPairs),
			deck.NotText:      say.DeckNotText(),
			deck.NotUnicode:   say.DeckNotUnicode(e.Line),
			deck.BadHeader:    say.DeckBadHeader(e.Line),
			deck.OneLine:      say.DeckOneLine(),
			deck.BadColumns:   say.DeckBadColumns(),
			deck.NoSuchColumn: say.DeckNoSuchColumn(e.Column),
			deck.NoPairs:      say.DeckNoPairs(),
		}[e.Problem]
	}
	if small, ok := errors.AsType[*deck.TooSmallError](err); ok {
		return say.DeckTooSmall(Size(small.Size), small.Size.Pairs(), small.Have)
	}
	return say.Trouble()
}

// FileName names a deck's export, with only the letters and digits of its name.
func FileName(name string) string {
	words := strings.FieldsFunc(name, func(r rune) bool { return !unicode.In(r, unicode.L, unicode.M, unicode.N) })
	return cmp.Or(strings.Join(words, "-"), "deck") + ".csv"
}

// List names a server's own decks, and then the built-in ones.
func List(say *i18n.Printer, decks []storage.Deck) string {
	var builtIn, own []string
	for _, b := range deck.BuiltIns() {
		builtIn = append(builtIn, b.Name)
	}
	footer := markup.Small(say.DeckListBuiltIn(strings.Join(builtIn, ", ")))
	if len(decks) == 0 {
		return markup.Lines{say.DeckListEmpty(), footer}.String()
	}
	for _, d := range decks {
		own = append(own, "- "+markup.Escape(d.Name)+markup.Separator+say.DeckPairs(d.Pairs))
	}
	title := markup.Bold(say.DeckListTitle(len(decks), storage.MaxDecks))
	return slices.Concat(markup.Lines{title}, fit(say, own, 0, markup.MaxMessage-markup.Length(title, footer)), markup.Lines{footer}).String()
}
