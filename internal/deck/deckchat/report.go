package deckchat

import (
	"cmp"
	"errors"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"memorybot/internal/cards"
	"memorybot/internal/deck"
	"memorybot/internal/deck/deckfile"
	"memorybot/internal/i18n"
	"memorybot/internal/markup"
)

// A report shows so much of a deck.
const firstPairs, pairLength, firstNotes = 5, 40, 10

// Report puts the first pairs of a reading under a headline, and then all that needs a word.
func Report(say *i18n.Printer, headline string, r deckfile.Reading, problem error) string {
	text := append(markup.Lines{headline}, preview(say, r, firstPairs)...)
	room := func() int { return markup.MaxMessage - markup.Length(text...) }
	text.Add(titled(say, say.DeckSharedTitle(), sharedFaces(say, r, problem), 0, room()/2)...)
	kept := func(n deckfile.Note) bool { return n.Cause == deckfile.OneFace }
	second := noteLines(say, say.DeckCheck(), slices.DeleteFunc(slices.Clone(r.Notes), func(n deckfile.Note) bool { return !kept(n) }), room()/3)
	text.Add(noteLines(say, say.DeckLeftOut(), slices.DeleteFunc(slices.Clone(r.Notes), kept), room()-markup.Length(second...))...)
	return append(text, second...).String()
}

// preview is the first pairs, the lessons, and what of the file has no part in the deck.
func preview(say *i18n.Printer, r deckfile.Reading, pairs int) (text markup.Lines) {
	if len(r.Deck) > 0 {
		text.Add(markup.Bold(say.DeckFirstPairs()))
	}
	for _, entry := range r.Deck[:min(len(r.Deck), pairs)] {
		text.Add("- " + entry.Pair.Short(pairLength))
	}
	if lessons := r.Deck.Lessons(); len(lessons) > 0 {
		for i, lesson := range lessons {
			lessons[i] = markup.Escape(cards.Shorten(lesson, 24))
		}
		text.Add(say.DeckLessons(len(lessons), list(say, lessons, 80)))
	}
	if len(r.LeftOut) > 0 {
		var names []string
		for _, c := range r.LeftOut {
			names = append(names, columnName(c.Number, markup.Escape(cards.Shorten(c.Name, 16))))
		}
		text.Add(say.DeckColumnsLeftOut(list(say, names, 300)))
	}
	if r.Media {
		text.Add(say.DeckMediaDropped())
	}
	return text
}

// list writes as many of the items as fit, on one line.
func list(say *i18n.Printer, items []string, room int) string {
	const most = 40
	shown := items[:min(len(items), most)]
	return strings.Join(markup.Fit(say, shown, len(items)-len(shown), room), ", ")
}

// sharedFaces names the lines that keep a deck from filling a board.
func sharedFaces(say *i18n.Printer, r deckfile.Reading, problem error) (lines []string) {
	if _, small := errors.AsType[*deck.TooSmallError](problem); !small {
		return nil
	}
	shared := r.SharedFaces()
	for _, s := range shared[:min(len(shared), deck.MinPairs)] {
		var numbers []string
		for _, line := range s.Lines {
			numbers = append(numbers, strconv.Itoa(line))
		}
		lines = append(lines, "- "+say.DeckShared(list(say, numbers, 50), s.Face.Short(24)))
	}
	return lines
}

func noteLines(say *i18n.Printer, title string, notes []deckfile.Note, room int) []string {
	causes := map[deckfile.Cause]string{
		deckfile.Title:     say.DeckLineTitle(),
		deckfile.HeaderRow: say.DeckLineHeader(),
		deckfile.Comment:   say.DeckLineComment(),
		deckfile.Prose:     say.DeckLineProse(),
		deckfile.NoText:    say.DeckLineNoText(),
		deckfile.NoPartner: say.DeckLineNoPartner(),
		deckfile.LongFace:  say.DeckLineLongFace(cards.MaxFaceLength),
		deckfile.Repeated:  say.DeckLineRepeated(),
		deckfile.BadQuotes: say.DeckLineBadQuotes(),
		deckfile.ExtraCell: say.DeckLineExtraCell(),
		deckfile.OneFace:   say.DeckLineOneFace(),
	}
	var lines []string
	named := map[deckfile.Cause]bool{}
	for _, note := range notes {
		// Past the first few, each further cause is still named once.
		if len(lines) < firstNotes || !named[note.Cause] {
			line := say.DeckLine(note.Line, causes[note.Cause], markup.Escape(note.Text()))
			if note.Cause == deckfile.Hidden {
				line = say.DeckHiddenSheet(markup.Escape(note.Text()))
			} else if note.Sheet != "" {
				line = markup.Escape(cards.Shorten(note.Sheet, 24)) + markup.Separator + line
			}
			lines = append(lines, "- "+line)
		}
		named[note.Cause] = true
	}
	return titled(say, title, lines, len(notes)-len(lines), room)
}

// titled is fit under a title, or nothing if no line fits.
func titled(say *i18n.Printer, title string, lines []string, leftOff, room int) []string {
	title = markup.Bold(title)
	if lines = markup.Fit(say, lines, leftOff, room-markup.Length(title)); len(lines) == 0 {
		return nil
	}
	return append([]string{title}, lines...)
}

// Explain words an error from reading or drawing a deck.
func Explain(say *i18n.Printer, err error) string {
	if e, ok := errors.AsType[*deckfile.Error](err); ok {
		return map[deckfile.Problem]string{
			deckfile.TooLarge:        say.DeckTooLarge(deckfile.MaxBytes >> 20),
			deckfile.UnpacksTooLarge: say.DeckUnpacksTooLarge(deckfile.MaxUnpacked >> 20),
			deckfile.TooManyPairs:    say.DeckTooManyPairs(deck.MaxPairs),
			deckfile.OtherFormat:     say.DeckOtherFormat(),
			deckfile.Damaged:         say.DeckFileDamaged(),
			deckfile.NotUnicode:      say.DeckNotUnicode(e.Line),
			deckfile.BadHeader:       say.DeckBadHeader(e.Line),
			deckfile.OneLine:         say.DeckOneLine(),
			deckfile.BadColumns:      say.DeckBadColumns(),
			deckfile.NoSuchColumn:    say.DeckNoSuchColumn(e.Column),
			deckfile.NoPairs:         say.DeckNoPairs(),
		}[e.Problem]
	}
	if small, ok := errors.AsType[*deck.TooSmallError](err); ok {
		return say.DeckTooSmall(markup.Size(small.Size), small.Size.Pairs(), small.Have)
	}
	return say.Trouble()
}

// FileName names a deck's export, with only the letters and digits of its name.
func FileName(name string) string {
	words := strings.FieldsFunc(name, func(r rune) bool { return !unicode.In(r, unicode.L, unicode.M, unicode.N) })
	return cmp.Or(strings.Join(words, "-"), "deck") + ".csv"
}

// List names a shelf's decks, and then the built-in ones.
func List(say *i18n.Printer, kind *deck.ShelfKind, decks []deck.Upload) string {
	var builtIn, stored []string
	for _, b := range deck.BuiltIns() {
		builtIn = append(builtIn, b.Name)
	}
	title, empty := say.DeckListTitle(len(decks), kind.MaxDecks), say.DeckListEmpty()
	if kind == deck.Members {
		title, empty = say.DeckListTitleOwn(len(decks), kind.MaxDecks), say.DeckListEmptyOwn()
	}
	title, footer := markup.Bold(title), markup.Small(say.DeckListBuiltIn(strings.Join(builtIn, ", ")))
	if len(decks) == 0 {
		return markup.Lines{empty, footer}.String()
	}
	for _, d := range decks {
		stored = append(stored, "- "+markup.Escape(d.Name)+markup.Separator+say.DeckPairs(d.Pairs))
	}
	return slices.Concat(markup.Lines{title}, markup.Fit(say, stored, 0, markup.MaxMessage-markup.Length(title, footer)), markup.Lines{footer}).String()
}
