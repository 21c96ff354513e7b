// Package decktext writes a deck's faces into messages, and tells an admin how
// their file was read.
package decktext

import (
	"fmt"
	"slices"
	"strings"

	"memorybot/game"
	"memorybot/internal/deck"
	"memorybot/internal/ui/i18n"
	"memorybot/internal/ui/markup"
)

// Face writes a face so that it stays text. A server's emoji stays an emoji,
// and Discord shows its name if it has been deleted.
func Face(face deck.Face) string { return shortFace(face, deck.MaxFaceLength) }

func shortFace(face deck.Face, most int) string {
	if face.Emoji() {
		return string(face)
	}
	return markup.Escape(deck.Shorten(string(face), most))
}

// Name writes a deck's name, or what was typed for one.
func Name(name string) string {
	return markup.Bold(markup.Escape(deck.Shorten(name, deck.MaxNameLength)))
}

// Size writes a board's size.
func Size(size game.Size) string { return fmt.Sprintf("%d×%d", size.Rows, size.Cols) }

// faceWidth leaves room on a phone's line for the card's position, and for bold letters.
const faceWidth = (markup.LineWidth - 40) * 19 / 20

// Height returns how many lines the longest face of a hand takes, or zero if all are emoji.
func Height(hand *deck.Hand) (lines int) {
	for _, pair := range hand.Pairs {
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

// Turned writes out the faces of the last move, for as long as they lie face
// up. It always returns twice shown.Height lines, of which any may be empty.
func Turned(view game.View, shown deck.Shown) markup.Lines {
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

func pair(p deck.Pair, most int) string {
	if p[0] == p[1] {
		return shortFace(p[0], most)
	}
	return shortFace(p[0], most) + " = " + shortFace(p[1], most)
}

// Found lists the pairs that a finished game found, shortened to fit in one message with the rest.
func Found(say *i18n.Printer, shown deck.Shown, rest markup.Lines) markup.Lines {
	if len(shown.Found) == 0 {
		return nil
	}
	title := say.DeckFoundTitle()
	if shown.Found[0].Slipped {
		title = say.DeckFoundSlips()
	}
	room := markup.MaxMessage - markup.Length(rest...) - markup.Length(markup.Small(title))
	var list []string
	for _, most := range []int{deck.MaxFaceLength, 60, 40, 24} {
		list = nil
		for _, found := range shown.Found {
			entry := "`" + found.Letter.String() + "` " + pair(found.Pair, most)
			if found.Slipped {
				entry += " 🟥"
			}
			list = append(list, entry)
		}
		if markup.Length(list...) <= room {
			break
		}
	}
	if list = fit(say, list, 0, room); len(list) == 0 {
		return nil
	}
	if shown.Height == 0 { // pictures are small enough to share a line
		list = []string{strings.Join(list, " ")}
	}
	return slices.Concat(markup.Lines{markup.Small(title)}, list)
}

// fit keeps the first lines that fit in the room, and says how many more there
// are, counting some that the caller has already left off.
func fit(say *i18n.Printer, lines []string, leftOff, room int) []string {
	for keep := len(lines); keep >= 0; keep-- {
		kept := slices.Clone(lines[:keep])
		if more := leftOff + len(lines) - keep; more > 0 {
			kept = append(kept, say.DeckMore(more))
		}
		if markup.Length(kept...) <= room {
			return kept
		}
	}
	return nil
}
