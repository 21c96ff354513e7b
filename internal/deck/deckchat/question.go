package deckchat

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"memorybot/internal/cards"
	"memorybot/internal/deck/deckfile"
	"memorybot/internal/discord"
	"memorybot/internal/i18n"
	"memorybot/internal/markup"
)

// Question shows a reading that is not saved yet. It is short, to share a phone's screen with its controls.
func Question(say *i18n.Printer, name string, r deckfile.Reading, problem error) string {
	const pairs = 3
	text := markup.Lines{say.DeckAsk(cards.Name(name), say.DeckPairs(len(r.Deck)))}
	for _, doubt := range r.Doubts {
		text.Add("❓ " + doubtText(say, doubt))
	}
	if problem != nil {
		text.Add("⚠️ " + Explain(say, problem))
	}
	rest := slices.Concat(sharedFaces(say, r, problem), preview(say, r, pairs))
	if leftOut := len(slices.DeleteFunc(slices.Clone(r.Notes), func(n deckfile.Note) bool { return n.Cause == deckfile.OneFace })); leftOut > 0 {
		rest = append(rest, say.DeckLinesLeftOut(leftOut))
	}
	return append(text, markup.Fit(say, rest, 0, markup.MaxMessage-markup.Length(text...))...).String()
}

func doubtText(say *i18n.Printer, d deckfile.Doubt) string {
	line := markup.Escape(cards.Shorten(d.Text, 30))
	switch d.About {
	case deckfile.WhichColumns:
		return say.DeckDoubtColumns()
	case deckfile.MaybeHeader:
		return say.DeckDoubtHeader(d.Line, line)
	case deckfile.WhichSeparator:
		return say.DeckDoubtSeparator(d.Line, line)
	case deckfile.LoneLines:
		return say.DeckDoubtLone(d.Line, line)
	case deckfile.MaybeNumbers:
		return say.DeckDoubtNumbers(d.Line, line)
	case deckfile.AllAlike:
		return say.DeckDoubtAlike()
	default:
		return say.DeckDoubtLeftOut(d.Line, line)
	}
}

func columnName(number int, name string) string { return strconv.Itoa(number) + " (" + name + ")" }

func columnLabel(c deckfile.Column) string { return columnName(c.Number, cards.Shorten(c.Name, 40)) }

// ColumnOptions offers as many columns as a menu holds, the likeliest of them, in their order.
func ColumnOptions(r deckfile.Reading) (options []discord.SelectOption) {
	const menuLength = 25
	columns := slices.Clone(r.Columns[:min(len(r.Columns), menuLength)])
	slices.SortFunc(columns, func(a, b deckfile.Column) int { return cmp.Compare(a.Number, b.Number) })
	for _, c := range columns {
		options = append(options, discord.SelectOption{Label: columnLabel(c), Value: strconv.Itoa(c.Number)})
	}
	return options
}

// FaceColumn says which column holds the first face, or the second.
func FaceColumn(say *i18n.Printer, r deckfile.Reading, side int) string {
	name := strconv.Itoa(r.Choice.Columns[side])
	if i := slices.IndexFunc(r.Columns, func(c deckfile.Column) bool { return c.Number == r.Choice.Columns[side] }); i >= 0 {
		name = columnLabel(r.Columns[i])
	}
	return []string{say.DeckFirstFace(name), say.DeckSecondFace(name)}[side]
}

// Separator names one in a menu.
func Separator(say *i18n.Printer, s deckfile.Separator) string {
	switch s {
	case deckfile.Lines:
		return say.DeckSplitLines()
	case deckfile.None:
		return say.DeckSplitNone()
	case deckfile.Tab:
		return say.DeckSplitTab()
	case deckfile.Space:
		return say.DeckSplitSpace()
	case deckfile.Gap:
		return say.DeckSplitGap()
	case deckfile.Brackets:
		return say.DeckSplitAt("( )", "a (b)")
	case deckfile.FirstComma:
		return say.DeckSplitFirstComma()
	default:
		return say.DeckSplitAt(strings.TrimSpace(string(s)), "a"+string(s)+"b")
	}
}

// Lone names a choice in a menu.
func Lone(say *i18n.Printer, l deckfile.Lone) string {
	return map[deckfile.Lone]string{
		deckfile.LoneItself:    say.DeckLoneItself(),
		deckfile.LoneHeading:   say.DeckLoneHeading(),
		deckfile.LoneContinues: say.DeckLoneContinues(),
		deckfile.LoneSkipped:   say.DeckLoneSkipped(),
	}[l]
}
