package render

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"memorybot/game"
	"memorybot/internal/cards"
	"memorybot/internal/discord"
	"memorybot/internal/markup"
	"memorybot/internal/match"
)

// inWords tells a private game to a screen reader: what was turned up and where,
// what to do next, and last, since it is the longest, what is left.
func (p painter) inWords() (text markup.Lines) {
	if p.Quitting != game.Nobody {
		text.Add(p.quitQuestion())
	}
	for _, turn := range p.toldTurns() {
		text.Add(p.tell(turn))
	}
	_, firstUp := p.View.First()
	switch {
	case p.View.Over():
	case firstUp && p.View.Turn != game.Computer:
		return append(text, p.say.LineSecondCard(), p.faceDown())
	case p.View.Turns == 0:
		return append(text, p.say.WordsNewBoard(p.View.Size.Rows, p.View.Size.Cols))
	case p.takesTurns() && p.View.Turn != game.Computer:
		text.Add(p.say.WordsYourTurn())
	}
	if p.takesTurns() {
		text.Add(p.say.WordsScore(p.View.Points(p.Starter), p.View.Points(game.Computer)))
	}
	if p.View.Over() {
		return append(text, p.result()...)
	}
	return append(text, p.say.LinePairsLeft(p.View.PairsLeft), p.faceDown())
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
	if p.View.Faces == game.Emoji {
		return picture(game.Face(face[0]))
	}
	return cards.Face(face).Markdown()
}

// faceDown lists, row by row, the columns that can still be turned.
func (p painter) faceDown() string {
	var rows []string
	for cells := range slices.Chunk(p.View.Cells, p.View.Size.Cols) {
		var columns []string
		for _, cell := range cells {
			if p.turnable(cell) {
				columns = append(columns, strconv.Itoa(cell.Card.Col))
			}
		}
		if row := cells[0].Card.Row; len(columns) == len(cells) {
			rows = append(rows, p.say.WordsWholeRow(row))
		} else if len(columns) > 0 {
			rows = append(rows, p.say.WordsRow(row, strings.Join(columns, ", ")))
		}
	}
	return p.say.WordsFaceDown(strings.Join(rows, "; "))
}

// labelInWords gives a card's button its position, whatever else it shows. A
// screen reader says by itself that the button of a found card is disabled.
func (p painter) labelInWords(b discord.Button, cell game.Cell) discord.Button {
	label := cell.Card.String()
	if face, up := p.Deck.Faces[cell.Card]; up {
		label += " " + faceLabel(face)
	} else if cell.Face != 0 {
		label += " " + cmp.Or(b.Emoji, b.Label)
	}
	b.Label, b.Emoji = label, ""
	return b
}

// preamble opens a public game in which someone plays by ear. Like the status,
// it has the same number of lines after every move.
func (p painter) preamble() markup.Lines {
	if !slices.ContainsFunc(p.People, func(person match.Person) bool { return person.Words }) {
		return nil
	}
	text := slices.Repeat(markup.Lines{blank}, 6)
	turn := p.LastTurn()
	for i, card := range turn.Cards {
		text[0], text[1+i] = p.say.LineTurnedUp(p.shortName(turn.By)), p.say.LineFaceAt(p.spoken(turn.Faces[i]), card.String())
	}
	if turn.Found {
		text[3] = p.say.LineFound(p.shortName(turn.By))
	} else if len(turn.Cards) == 2 {
		text[3] = p.say.LineMissed()
	}
	if p.View.Over() {
		return append(slices.DeleteFunc(text, func(line string) bool { return line == blank }), p.result()...)
	}
	if p.takesTurns() {
		text[4] = p.say.LineTurn(p.shortName(p.View.Turn))
	}
	text[5] = p.say.LinePairsLeft(p.View.PairsLeft)
	if p.Deck.Height > 0 { // a long face would wrap
		return slices.Replace(text, 1, 3, p.faceLines()...)
	}
	return text
}
