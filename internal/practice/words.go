package practice

import (
	"cmp"
	"strings"

	"memorybot/internal/cards"
	"memorybot/internal/discord"
	"memorybot/internal/markup"
)

// inWords tells a board to a screen reader: what has just happened, what to do, and then what is left.
func (p painter) inWords() discord.Message {
	b, say := &p.Board, p.say
	pressed := func(side Side) string { return b.face(side, b.Pressed[side]-1).Markdown() }
	var text markup.Lines
	switch tried := b.tried(); {
	case tried != nil && tried.Found:
		text.Add(say.WordsRight(pressed(Prompts), pressed(Answers)))
	case tried != nil:
		text.Add(say.WordsWrong(pressed(Prompts), pressed(Answers)))
	case b.Pressed[Prompts] != 0:
		text.Add(say.WordsChosePrompt(pressed(Prompts)))
	case b.Pressed[Answers] != 0:
		text.Add(say.WordsChoseAnswer(pressed(Answers)))
	default:
		if text.Add(p.title(), say.WordsPracticeBoard()); p.Watched {
			text.Add(say.PracticeWatched())
		}
	}
	var labels [2][rows]label
	for side, words := range [...]struct{ one, list func(string) string }{
		Prompts: {say.WordsPrompt, say.WordsPrompts}, Answers: {say.WordsAnswer, say.WordsAnswers},
	} {
		var left []string
		for row := range rows {
			face := b.face(Side(side), row)
			name, _ := face.ServerEmoji()
			if labels[side][row].text = blank; face == "" {
				continue
			} else if !b.found(Side(side), row) {
				left = append(left, face.Short(longestLabel-20))
			}
			labels[side][row].text = cards.Shorten(words.one(cmp.Or(name, string(face))), longestLabel)
		}
		if !b.cleared() {
			text.Add(words.list(strings.Join(left, "; ")))
		}
	}
	if labels[Prompts][rows-1].text = p.controlName(); b.cleared() {
		text.Add(say.LineCleared(), p.toDo())
	}
	return discord.Message{Content: text.String(), Rows: p.buttons(labels)}
}
