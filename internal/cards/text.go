package cards

import (
	"slices"
	"strings"

	"memorybot/game"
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

// faceWidth leaves room on a phone's line for the card's position, and for bold letters.
const faceWidth = (markup.LineWidth - 40) * 19 / 20

// Measure returns how many lines the longest face takes, or zero if all are emoji.
func (h *Hand) Measure() (lines int) {
	for _, pair := range h.Pairs {
		for _, face := range pair {
			if !face.Emoji() {
				lines = max(lines, len(wrap(string(face))))
			}
		}
	}
	return lines
}

// wrap breaks text into lines that a phone will not break again.
func wrap(text string) (lines []string) {
	start, width, space := 0, 0, -1
	for i, r := range text {
		if r == ' ' {
			space = i
		}
		if width += markup.Width(string(r)); width <= faceWidth {
			continue
		}
		end, next := i, i
		if space > start {
			end, next = space, space+1
		}
		lines, start = append(lines, text[start:end]), next
		width = markup.Width(text[start : i+len(string(r))])
	}
	return append(lines, text[start:])
}

// Lines writes out the faces of the last move, for as long as they lie face
// up. It always returns twice shown.Height lines, of which any may be empty.
func (shown Shown) Lines(view game.View) markup.Lines {
	text := make(markup.Lines, 2*shown.Height)
	for i, card := range view.Last.Cards {
		face, up := shown.Faces[card]
		if !up || shown.Height == 0 {
			continue
		}
		lines := []string{string(face)}
		if !face.Emoji() {
			lines = wrap(string(face))
			for n, line := range lines {
				lines[n] = markup.Bold(markup.Escape(line))
			}
		}
		// Should a later release wrap differently, the face still comes out whole.
		last := min(len(lines), shown.Height) - 1
		lines[last] = strings.Join(lines[last:], " ")
		lines[0] = "`" + card.String() + "` " + lines[0]
		copy(text[i*shown.Height:], lines[:last+1])
	}
	return text
}

// Short writes a pair, with at most so many characters of each face.
func (p Pair) Short(most int) string {
	if p[0] == p[1] {
		return p[0].Short(most)
	}
	return p[0].Short(most) + " = " + p[1].Short(most)
}

// List lists the pairs that a finished game found, shortened to fit in one message with the rest.
func (shown Shown) List(say *i18n.Printer, rest markup.Lines) markup.Lines {
	if len(shown.Found) == 0 {
		return nil
	}
	title := say.DeckFoundTitle()
	if shown.Found[0].Slipped {
		title = say.DeckFoundSlips()
	}
	room := markup.MaxMessage - markup.Length(rest...) - markup.Length(markup.Small(title))
	var list []string
	for _, most := range []int{MaxFaceLength, 60, 40, 24} {
		list = nil
		for _, found := range shown.Found {
			entry := "`" + found.Letter.String() + "` " + found.Pair.Short(most)
			if found.Slipped {
				entry += " 🟥"
			}
			list = append(list, entry)
		}
		if markup.Length(list...) <= room {
			break
		}
	}
	if list = markup.Fit(say, list, 0, room); len(list) == 0 {
		return nil
	}
	if shown.Height == 0 { // pictures are small enough to share a line
		list = []string{strings.Join(list, " ")}
	}
	return slices.Concat(markup.Lines{markup.Small(title)}, list)
}
