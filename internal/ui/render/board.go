package render

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"memorybot/game"
	"memorybot/internal/discord"
	"memorybot/internal/match"
	"memorybot/internal/ui/commands"
	"memorybot/internal/ui/i18n"
)

// maxScores is how many of an open game's players fit beside the board, whatever their names.
const maxScores = 10

// painter draws one scene in one language.
type painter struct {
	*match.Scene
	say *i18n.Printer
}

// Table draws a table: its challenge, its lobby or its board.
func Table(say *i18n.Printer, scene *match.Scene) discord.Message {
	p := painter{scene, say}
	if !p.Dealt {
		return p.invitation()
	}
	var text lines
	if p.Setup.Mode == match.Daily {
		text.add(bold(say.DailyTitle(dayNumber(p.Day))))
	}
	text.add(p.lastMove()...)
	if p.View.Over() {
		text.add(p.ending()...)
	} else {
		text.add(p.prompt()...)
	}
	if p.Farewell == game.Nobody {
		text.add(block(p.View.Board()), p.scores())
	} else {
		text.add(say.TotalPoints(p.View.Points(p.Farewell)), block(p.View.Board()), p.scores(), say.Goodbye())
	}
	if p.Quitting != game.Nobody {
		text.add(bold(say.QuitAsk(p.name(p.Quitting))))
	}
	return discord.Message{
		Content: text.String(),
		Rows:    append(p.cards(), p.controls()...),
		Private: p.Setup.Mode == match.Daily,
	}
}

func (p painter) name(id game.Player) string {
	if id == game.Computer {
		return p.say.ComputerName(commands.LevelName(p.say, p.Setup.Level))
	}
	return Name(p.say, p.Person(id).Name)
}

// lastMove says what has just happened.
func (p painter) lastMove() lines {
	last := p.View.Last
	if p.Farewell != game.Nobody && p.View.Ending != game.Stopped {
		return lines{p.say.LeftGame(p.name(p.Farewell))}
	}
	if p.View.Ending == game.Stopped {
		return nil
	}
	switch last.Outcome {
	case game.FirstCard:
		return p.turnedUp()
	case game.Match:
		if last.By == game.Computer {
			return append(p.turnedUp(), bold(p.say.ComputerMatch()))
		}
		return append(p.turnedUp(), bold(p.say.Match()), p.say.CurrentPoints(p.View.Points(last.By)))
	case game.Miss:
		if len(p.View.Showing) == 0 {
			return nil
		}
		if last.By == game.Computer {
			return append(p.turnedUp(), bold(p.say.ComputerMiss()))
		}
		return append(p.turnedUp(), bold(p.say.Miss()))
	case game.TimedOut:
		return lines{p.say.TimedOut(p.name(last.By))}
	case game.Dropped:
		return lines{p.say.Dropped(p.name(last.By))}
	case game.Left:
		return lines{p.say.LeftGame(p.name(last.By))}
	default:
		return nil
	}
}

// turnedUp names the cards of the last move, for as long as the board shows them.
func (p painter) turnedUp() lines {
	var cards []string
	for _, card := range p.View.Last.Cards {
		face := p.View.At(card).Face
		if face == 0 {
			return nil
		}
		shown := "`" + face.String() + "`"
		if p.View.Faces == game.Emoji {
			shown = picture(face) + " " + shown
		}
		cards = append(cards, p.say.FaceAt(shown, card.String()))
	}
	switch name := p.name(p.View.Last.By); len(cards) {
	case 1:
		return lines{p.say.TurnedOne(name, cards[0])}
	case 2:
		return lines{p.say.TurnedTwo(name, cards[0], cards[1])}
	default:
		return nil
	}
}

// prompt says who must do what, and by when.
func (p painter) prompt() lines {
	_, firstUp := p.View.First()
	timed := !p.Deadline.IsZero()
	var text lines
	switch {
	case p.View.Seats > 1 && timed:
		text.add(p.say.TurnOfUntil(p.name(p.View.Turn), when(p.Deadline)))
	case p.View.Seats > 1:
		return lines{p.say.TurnOf(p.name(p.View.Turn))}
	case firstUp && timed:
		return lines{p.say.SecondCardBy(when(p.Deadline))}
	case firstUp:
		return lines{p.say.SecondCard()}
	}
	switch {
	case firstUp || len(p.View.Showing) > 0 || p.View.Last.Outcome == game.Match:
	case p.Setup.Mode == match.Daily:
		text.add(p.say.PressACard())
	case usesMenus(p.View.Size):
		text.add(p.say.ChooseACard())
	default:
		text.add(p.say.PickACard())
	}
	return text
}

// scores gives everyone's points and the turns so far.
func (p painter) scores() string {
	standings := p.View.Standings
	if p.View.Seats == 0 {
		standings = slices.Clone(standings)
		slices.SortStableFunc(standings, func(a, b game.Standing) int { return cmp.Compare(b.Points, a.Points) })
	}
	var parts []string
	for _, s := range standings[:min(len(standings), maxScores)] {
		part := p.name(s.Player) + ": " + bold(strconv.Itoa(s.Points))
		if s.Out != 0 {
			part += " (" + p.say.Out() + ")"
		}
		parts = append(parts, part)
	}
	if more := len(standings) - maxScores; more > 0 {
		parts = append(parts, p.say.MorePlayers(more))
	}
	return strings.Join(append(parts, p.say.TurnCount(p.View.Turns)), separator)
}
