package practice

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"memorybot/internal/cards"
	"memorybot/internal/markup"
)

const (
	// rowWidth is how much text two buttons hold on a phone, as markup.Width measures it.
	rowWidth = 224
	// Discord draws a label of 80 characters at most, and trims its spaces unless a mark holds them.
	longestLabel            = 80
	space, spaceWidth, hold = "\u2002", 7, "\u200b"
	// blank labels a button for which a small lesson has no face.
	blank = "·"
)

type label struct{ text, emoji string }

// width is that of a face on a button. A server's emoji fits none: see [cards.Face.FitsButton].
func width(face cards.Face) int {
	if _, own := face.ServerEmoji(); own || utf8.RuneCountInString(string(face)) > longestLabel-rowWidth/spaceWidth-2 {
		return rowWidth + 1
	}
	return markup.Width(string(face))
}

func (p painter) controlName() string {
	if p.Board.cleared() {
		return p.say.ButtonNext()
	}
	return p.say.ButtonStop()
}

// labels returns what the buttons show, and the faces that are too long for theirs.
// Each side has half a row, and what the other leaves.
func (p painter) labels() (labels [2][rows]label, above []cards.Face) {
	widest := func(side Side, room int) (most int) {
		if side == Prompts {
			most = max(markup.Width(p.say.ButtonNext()), markup.Width(p.say.ButtonStop()))
		}
		for row := range rows {
			if w := width(p.Board.face(side, row)); w <= room {
				most = max(most, w)
			}
		}
		return most
	}
	var widths [2]int
	widths[Prompts] = widest(Prompts, rowWidth-widest(Answers, rowWidth/2))
	widths[Answers] = widest(Answers, rowWidth-widths[Prompts])
	for _, side := range []Side{Prompts, Answers} {
		for row := range rows {
			text := string(p.Board.face(side, row))
			switch face := cards.Face(text); {
			case side == Prompts && row == rows-1:
				text = p.controlName()
			case face == "":
				text = blank
			case p.Known && face.Picture():
				labels[side][row].emoji = text
				continue
			case width(face) > widths[side]:
				above = append(above, face)
				text = numeral(len(above))
			}
			labels[side][row].text = padded(text, widths[side])
		}
	}
	return labels, above
}

// numeral cannot be taken for a face that is a number.
func numeral(n int) string { return "[" + strconv.Itoa(n) + "]" }

// padded makes the buttons of a side about as wide as each other, so that the sides stand in columns.
func padded(text string, to int) string {
	spaces := (to - markup.Width(text) + spaceWidth/2) / spaceWidth
	if spaces <= 0 {
		return text
	}
	return hold + strings.Repeat(space, spaces/2) + text + strings.Repeat(space, spaces-spaces/2) + hold
}

// numbered writes the faces that are on no button, shortened only if they would not fit the message.
func numbered(faces []cards.Face, room int) (text markup.Lines) {
	for most := cards.MaxFaceLength; text == nil && len(faces) > 0 || markup.Length(text...) > room; most -= 10 {
		text = nil
		for i, face := range faces {
			text.Add(markup.Bold(numeral(i+1)) + " " + face.Short(most))
		}
	}
	return text
}
