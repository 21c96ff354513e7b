package cards

import (
	"slices"

	"memorybot/internal/i18n"
	"memorybot/internal/markup"
)

// Markdown writes a face so that it stays text. A server's emoji stays an emoji,
// and Discord shows its name if it has been deleted.
func (f Face) Markdown() string { return f.Short(MaxFaceLength) }

// Short is Markdown in at most so many characters.
func (f Face) Short(most int) string {
	if f.Emoji() {
		return string(f)
	}
	return markup.Escape(Shorten(string(f), most))
}

// Name writes a deck's name, or what was typed for one.
func Name(name string) string {
	return markup.Bold(markup.Escape(Shorten(name, MaxNameLength)))
}

// Short writes a pair, with at most so many characters of each face.
func (p Pair) Short(most int) string {
	if p[0] == p[1] {
		return p[0].Short(most)
	}
	return p[0].Short(most) + " = " + p[1].Short(most)
}

// List lists the pairs that a finished game missed or never found, shortened to fit in one message with the rest.
func (shown Shown) List(say *i18n.Printer, rest markup.Lines) (text markup.Lines) {
	for _, most := range []int{MaxFaceLength, 60, 40, 24, 12} {
		text = slices.Concat(titled(say.DeckMissed(), shown.MissedPairs(), most), titled(say.DeckNeverFound(), shown.NeverFound, most))
		if markup.Length(rest...)+markup.Length(text...) <= markup.MaxMessage {
			return text
		}
	}
	return markup.Fit(say, text, 0, markup.MaxMessage-markup.Length(rest...))
}

// titled puts as many pairs on a line as fit a phone, so that the result above them stays in view.
func titled(title string, pairs []Pair, most int) markup.Lines {
	if len(pairs) == 0 {
		return nil
	}
	text, taken := markup.Lines{markup.Bold(title)}, markup.LineWidth
	for _, pair := range pairs {
		entry := pair.Short(most)
		width := markup.Width(markup.Separator + entry)
		switch taken += width; {
		case width > markup.LineWidth: // or pairs that wrap would run together
			text.Add("- " + entry)
		case taken > markup.LineWidth:
			text, taken = append(text, entry), width
		default:
			text[len(text)-1] += markup.Separator + entry
		}
	}
	return text
}
