package render

import (
	"strings"

	"memorybot/game"
	"memorybot/internal/i18n"
	"memorybot/internal/markup"
)

// marksToALine keeps a strip of marks within a phone's width.
const marksToALine = 10

// AgainstPar says how a finished game compares with par, which nobody can beat.
func AgainstPar(say *i18n.Printer, r game.Review) string {
	if r.Turns <= r.Par {
		return say.AtPar()
	}
	return say.OverPar(r.Turns-r.Par, r.Par)
}

// Marks shows each turn as a square, and explains them and par. It names no card and no face.
func Marks(say *i18n.Printer, r game.Review) markup.Lines {
	squares := map[game.Mark]string{game.Hit: "🟩", game.Unlucky: "⬜", game.Slip: "🟥"}
	var strip strings.Builder
	for i, mark := range r.Marks {
		if i > 0 && i%marksToALine == 0 {
			strip.WriteByte('\n')
		}
		strip.WriteString(squares[mark])
	}
	if r.Turns > len(r.Marks) {
		strip.WriteString("…")
	}
	key := say.MarksKey()
	if r.Slips > 0 {
		key += markup.Separator + say.MarksKeySlip()
	}
	return markup.Lines{markup.Small(say.ParMeans()), strip.String(), markup.Small(key)}
}
