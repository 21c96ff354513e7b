package render

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"memorybot/game"
	"memorybot/internal/cards"
	"memorybot/internal/discord"
	"memorybot/internal/markup"
	"memorybot/internal/match"
)

// longestLabel is how much of a face a button says by ear.
const longestLabel = 28

// inWords tells a private game to a screen reader: what was turned up and where,
// what to do next, and last, since it is the longest, what is left.
func (p painter) inWords() (text markup.Lines) {
	if p.Quitting != game.Nobody {
		text.Add(p.quitQuestion())
	}
	text.Add(p.toldTurns()...)
	switch _, firstUp := p.View.First(); {
	case firstUp && p.View.Turn != game.Computer:
		return append(text, p.say.LineSecondCard(), p.faceDown())
	case p.View.Turns == 0:
		text.Add(p.trim.Title, p.say.WordsNewBoard(p.View.Size.Rows, p.View.Size.Cols), p.trim.Opening, p.trim.Status)
		return withoutEmpty(text)
	case p.takesTurns() && p.View.Turn != game.Computer:
		text.Add(p.say.WordsYourTurn())
	}
	if p.takesTurns() {
		text.Add(p.say.WordsScore(p.View.Points(p.Starter), p.View.Points(game.Computer)))
	}
	return withoutEmpty(append(text, p.say.LinePairsLeft(p.View.PairsLeft), p.trim.Status, p.faceDown()))
}

func withoutEmpty(text markup.Lines) markup.Lines {
	return slices.DeleteFunc(text, func(line string) bool { return line == "" })
}

// toldTurns tells the turns since the player last acted. Of a long run of pairs
// with long faces, the first are left out, so that the message fits.
func (p painter) toldTurns() (text markup.Lines) {
	const room = 1200
	turns := append(slices.Clone(p.Earlier), p.LastTurn())
	turns = slices.DeleteFunc(turns, func(t match.Turn) bool { return len(t.Cards) == 0 })
	for _, turn := range turns {
		text.Add(p.tell(turn))
	}
	for markup.Length(text...) > room {
		oldest := slices.IndexFunc(turns, func(t match.Turn) bool { return t.Found })
		if oldest < 0 {
			break
		}
		turns, text = slices.Delete(turns, oldest, oldest+1), slices.Delete(text, oldest, oldest+1)
	}
	return text
}

// tell puts one turn into a sentence or two.
func (p painter) tell(turn match.Turn) string {
	cards := p.say.WordsFaceAt(p.spoken(turn.Faces[0]), turn.Cards[0].String())
	var verdict string
	if len(turn.Cards) == 2 {
		cards = p.say.WordsAnd(cards, p.say.WordsFaceAt(p.spoken(turn.Faces[1]), turn.Cards[1].String()))
		if verdict = " " + p.say.LineMissed(); turn.Found {
			verdict = " " + p.say.WordsPair()
		}
	}
	if turn.By == game.Computer {
		return p.say.WordsComputer(cards) + verdict
	}
	return p.say.WordsYou(cards) + verdict
}

// spoken writes a face as a screen reader should meet it.
func (p painter) spoken(face string) string {
	if p.pictured() {
		return string(p.Setup.Theme.Picture(game.Face(face[0])))
	}
	return cards.Face(face).Markdown()
}

// faceDown lists, row by row, the columns that can still be turned.
func (p painter) faceDown() string {
	return p.say.WordsFaceDown(strings.Join(withoutEmpty(p.rowsDown()), "; "))
}

// faceDownByRow is faceDown for a public game, in the same number of lines after every move.
func (p painter) faceDownByRow() markup.Lines {
	text := append(markup.Lines{p.say.LineFaceDown()}, p.rowsDown()...).Held()
	for i := range text {
		text[i] = markup.Small(text[i])
	}
	return text
}

// rowsDown has a line for each row, which is empty if none of its cards is left.
func (p painter) rowsDown() (rows markup.Lines) {
	for cells := range slices.Chunk(p.View.Cells, p.View.Size.Cols) {
		var columns []string
		for _, cell := range cells {
			if p.turnable(cell) {
				columns = append(columns, strconv.Itoa(cell.Card.Col))
			}
		}
		switch row := cells[0].Card.Row; len(columns) {
		case 0:
			rows.Add("")
		case len(cells):
			rows.Add(p.say.WordsWholeRow(row))
		default:
			rows.Add(p.say.WordsRow(row, strings.Join(columns, ", ")))
		}
	}
	return rows
}

// labelInWords gives a card's button its position, whatever else it shows. A
// screen reader says by itself that the button of a found card is disabled.
func (p painter) labelInWords(b discord.Button, cell game.Cell) discord.Button {
	face := p.faceOf(cell)
	name, own := face.ServerEmoji()
	switch b.Label, b.Emoji = cell.Card.String(), ""; {
	case face == "", !p.ByEar && !face.Picture() && utf8.RuneCountInString(string(face)) > 1: // more would break the grid for those who see it
	case own:
		b.Label += " " + name
	default:
		b.Label += " " + cards.Shorten(string(face), longestLabel)
	}
	return b
}
