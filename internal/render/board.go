// Package render turns a match into a Discord message. It is pure, and sees only
// a match.Snapshot, so it cannot leak a face.
package render

import (
	"slices"
	"strconv"
	"strings"

	"memorybot/game"
	"memorybot/internal/discord"
	"memorybot/internal/i18n"
	"memorybot/internal/markup"
	"memorybot/internal/match"
)

// painter draws one snapshot in one language.
type painter struct {
	*match.Snapshot
	say  *i18n.Printer
	trim match.Trim
}

// Match draws a match: its challenge, its lobby or its board. What matters most
// comes last, since a phone shows the end of a long message.
func Match(say *i18n.Printer, snapshot *match.Snapshot) discord.Message {
	p := painter{Snapshot: snapshot, say: say}
	if p.Part != nil {
		p.trim = p.Part.Draw(say, snapshot)
	}
	switch {
	case p.trim.Whole != nil:
		return *p.trim.Whole
	case !p.Dealt:
		return p.invitation()
	case p.PutAway:
		return discord.Message{Content: say.BusyPrivate() + " " + say.AdvisePick(), Private: true}
	}
	text := p.trim.Title
	if p.ByEar {
		text.Add(p.inWords()...)
		text.Add(p.Deck.List(say, slices.Concat(text, p.trim.Footer))...)
	} else {
		text.Add(p.drawn()...)
	}
	text.Add(p.trim.Footer...)
	return discord.Message{Content: text.String(), Rows: append(p.cards(), p.controls()...), Private: p.Place != match.InChannel, Silent: true, NoPreviews: p.Setup.Deck != ""}
}

func (p painter) drawn() markup.Lines {
	say, text := p.say, p.preamble()
	parting := p.Farewell != game.Nobody && !p.takesTurns()
	if parting {
		text.Add(p.totalPoints())
	}
	text.Add(markup.Block(p.View.Board()))
	text.Add(p.pictures()...)
	if p.View.Over() {
		ending := p.ending()
		text.Add(p.Deck.List(say, slices.Concat(text, ending, p.trim.Footer, markup.Lines{say.Goodbye()}))...)
		text.Add(ending...)
	} else {
		text.Add(p.faceLines()...)
		text.Add(p.status()...)
	}
	if parting {
		text.Add(say.Goodbye())
	}
	return text
}

// takesTurns reports whether players are named, since "you" would be true for only one of them.
func (p painter) takesTurns() bool { return p.View.Seats > 1 }

// alone reports whether nobody but this player has turned a card, so that "you" can mean only them.
func (p painter) alone(player game.Player) bool {
	return !p.takesTurns() && !slices.ContainsFunc(p.People, func(other match.Person) bool { return other.Played && other.ID != player })
}

// totalPoints is for whoever quit, and says who that is if others have played.
func (p painter) totalPoints() string {
	line := p.say.TotalPoints(p.View.Points(p.Farewell))
	if p.alone(p.Farewell) {
		return line
	}
	return p.name(p.Farewell) + markup.Separator + line
}

func (p painter) name(id game.Player) string {
	if id == game.Computer {
		return p.say.ComputerName(LevelName(p.say, p.Setup.Level))
	}
	return markup.Name(p.say, p.Person(id).Name)
}

func (p painter) shortName(id game.Player) string {
	if id == game.Computer {
		return p.say.Computer()
	}
	return markup.ShortName(p.say, p.Person(id).Name)
}

// pictures draws the board again in emoji, where no buttons do.
func (p painter) pictures() (grid markup.Lines) {
	if p.View.Faces != game.Emoji && !p.Deck.Pictures || !usesMenus(p.View.Size) && !p.View.Over() {
		return nil
	}
	keycap := func(n int) string { return strconv.Itoa(n) + "\ufe0f\u20e3" }
	header := []string{"⬛"}
	for col := range p.View.Size.Cols {
		header = append(header, keycap(col))
	}
	grid.Add(strings.Join(header, ""))
	for cells := range slices.Chunk(p.View.Cells, p.View.Size.Cols) {
		line := []string{keycap(cells[0].Card.Row)}
		for _, cell := range cells {
			switch cell.State {
			case game.Down:
				line = append(line, "🔳")
			case game.Gone:
				line = append(line, "⬛")
			default:
				line = append(line, p.pictureOf(cell))
			}
		}
		grid.Add(strings.Join(line, ""))
	}
	return grid
}
