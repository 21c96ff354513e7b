package cards

import (
	"memorybot/game"
	"memorybot/internal/markup"
)

const (
	// buttonWidth is the widest label that leaves a card's button its size, give or take a few pixels.
	buttonWidth = 38
	// positionWidth is what a card's position takes of the line that it begins.
	positionWidth = 42
	// boldLine and smallLine are how much bold text fits a phone's line, in the usual size and in the small one.
	boldLine, smallLine = markup.LineWidth * 19 / 20, markup.SmallLineWidth * 19 / 20
	// tallest is the most lines of the usual size for a face. With more, two faces would push each other off a phone.
	tallest = 3
)

// FitsButton reports whether a card's button can show the face. A server's
// emoji cannot go there, since Discord refuses a whole message once it has been deleted.
func (f Face) FitsButton() bool { return markup.Width(string(f)) <= buttonWidth || f.Picture() }

// Room is what a message keeps free for each of a turn's two faces, so that the buttons hold still.
type Room struct {
	Lines int // zero if every face fits a button
	Small bool
}

func (h *Hand) room() Room {
	measure := func(r Room) Room {
		for _, pair := range h.Pairs {
			for _, face := range pair {
				if !face.FitsButton() {
					r.Lines = max(r.Lines, len(r.wrap(face)))
				}
			}
		}
		return r
	}
	if usual := measure(Room{}); usual.Lines <= tallest {
		return usual
	}
	return measure(Room{Small: true})
}

// wrap breaks a face into lines that a phone will not break again.
func (r Room) wrap(face Face) (lines []string) {
	text, limit := string(face), boldLine
	if r.Small {
		limit = smallLine
	}
	if markup.Width(text)+positionWidth <= limit || face.Emoji() {
		return []string{text}
	}
	start, width, space := 0, positionWidth, -1
	for i, letter := range text {
		if letter == ' ' {
			space = i
		}
		for width += markup.Width(string(letter)); width > limit; { // the word that moves down may not fit there either
			end, next := i, i
			if space > start {
				end, next = space, space+1
			}
			lines, start = append(lines, text[start:end]), next
			width = markup.Width(text[start : i+len(string(letter))])
		}
	}
	return append(lines, text[start:])
}

// Lines writes out the faces of the last move that lie face up, but for those on
// their buttons. It fills the room, with empty lines first.
func (shown Shown) Lines(view game.View, hasButtons bool) markup.Lines {
	var text markup.Lines
	for _, card := range view.Last.Cards {
		face, up := shown.Faces[card]
		if !up || shown.Room.Lines == 0 || hasButtons && face.FitsButton() {
			continue
		}
		for i, line := range shown.Room.wrap(face) {
			if !face.Emoji() {
				line = markup.Bold(markup.Escape(line))
			}
			if i == 0 {
				line = "`" + card.String() + "` " + line
			}
			text.Add(line)
		}
	}
	text = append(make(markup.Lines, 2*shown.Room.Lines-len(text)), text...).Held()
	for i := 0; i < len(text) && shown.Room.Small; i++ {
		text[i] = markup.Small(text[i])
	}
	return text
}
