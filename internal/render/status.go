package render

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"memorybot/game"
	"memorybot/internal/markup"
)

const (
	// blank holds a line open. Discord would drop an empty one after a code block.
	blank = "\u200b"
	// scoresToALine is how many players' points fit one line of a phone.
	scoresToALine = 2
)

// status is the text below the board of a running game. It has the same number
// of lines after every move, and none wraps, so that the buttons hold still.
func (p painter) status() markup.Lines {
	text := p.lastMove()
	_, firstUp := p.View.First()
	var deadline string
	if !p.Deadline.IsZero() {
		deadline = p.say.LineDeadline(markup.When(p.Deadline))
	}
	switch {
	case p.takesTurns():
		text = append(text[:2], markup.Bold(p.say.LineTurn(p.shortName(p.View.Turn))), deadline)
	case firstUp:
		text[2] = deadline
	case text[1] != "":
	case usesMenus(p.View.Size):
		text[1], text[2] = p.say.LineChooseOrType(), p.say.LineHowToType()
	default:
		text[1], text[2] = p.say.LinePressOrType(), p.say.LineHowToType()
	}
	if p.Quitting != game.Nobody {
		text[len(text)-1] = p.quitQuestion()
	}
	text.Add(p.scores()...)
	for i := range text {
		text[i] = cmp.Or(text[i], blank)
	}
	title := p.Setup.Mode.Traits().Title(p.say)
	if p.Setup.Level != 0 {
		title = p.name(game.Computer)
	}
	return append(text, markup.Small(title+markup.Separator+p.say.TurnCount(p.View.Turns)))
}

func (p painter) quitQuestion() string {
	if p.Setup.Mode.Traits().OneTry {
		return markup.Bold(p.say.LineQuitOneTry())
	}
	return markup.Bold(p.say.LineQuitAsk(p.shortName(p.Quitting)))
}

// lastMove says what has just happened, in three lines of which any may be empty.
func (p painter) lastMove() markup.Lines {
	last := p.View.Last
	who, cards := p.shortName(last.By), p.turnedUp()
	addressed := p.alone(last.By) && !p.Retold // whether "you" is the reader's own move
	text := markup.Lines{cards, "", ""}
	switch last.Outcome {
	case game.FirstCard:
		if p.alone(last.By) {
			text[1] = p.say.LineSecondCard()
		} else if !p.takesTurns() {
			text[1] = markup.Bold(p.say.LineTurn(who))
		}
	case game.Match:
		if addressed {
			text = markup.Lines{cmp.Or(cards, p.say.LineFound(who)), markup.Bold(p.say.LineMatch()), p.say.LinePoints(p.View.Points(last.By))}
		} else {
			text[1] = markup.Bold(p.say.LineFound(who))
		}
	case game.Miss:
		if cards != "" && addressed {
			text[1] = markup.Bold(p.say.LineMiss())
		} else if cards != "" {
			text[1] = markup.Bold(p.say.LineMissed())
		}
	case game.TimedOut:
		text[0] = p.say.LineTimedOut(who)
	case game.Dropped:
		text[0] = p.say.LineDropped(who)
	case game.Left:
		text[0] = p.say.LineLeft(who)
	}
	if p.Farewell != game.Nobody && last.Outcome != game.Left { // they left while another's cards were up
		text[1] = p.say.LineLeft(p.shortName(p.Farewell))
	}
	return text
}

// turnedUp names the cards of the last move, for as long as the board shows them.
func (p painter) turnedUp() string {
	var cards []string
	for _, card := range p.View.Last.Cards {
		face := p.View.At(card).Face
		if face == 0 {
			return ""
		}
		switch at := " (" + card.String() + ")"; {
		case p.Deck.Height > 0: // the faces have lines of their own
			cards = append(cards, card.String())
		case p.View.Faces == game.Emoji:
			cards = append(cards, picture(face)+at)
		case p.Setup.Deck != "":
			cards = append(cards, p.Deck.Faces[card].Markdown()+at)
		default:
			cards = append(cards, "`"+face.String()+"`"+at)
		}
	}
	if cards == nil {
		return ""
	}
	return p.shortName(p.View.Last.By) + ": " + strings.Join(cards, markup.Separator)
}

// scores gives every seat's points or, in an open game, one line with the leaders'.
func (p painter) scores() (text markup.Lines) {
	var parts []string
	for _, s := range p.standings() {
		parts = append(parts, scoreOf(p.shortName(s.Player), s))
	}
	if p.View.Seats == 0 {
		if more := len(parts) - scoresToALine; more > 0 {
			parts = append(parts[:scoresToALine], markup.Signed(more))
		}
		return markup.Lines{strings.Join(parts, markup.Separator)}
	}
	for line := range slices.Chunk(parts, scoresToALine) {
		text.Add(strings.Join(line, markup.Separator))
	}
	return text
}

// standings is in seat order or, in an open game, by points.
func (p painter) standings() []game.Standing {
	if p.View.Seats > 0 {
		return p.View.Standings
	}
	return slices.SortedStableFunc(slices.Values(p.View.Standings), func(a, b game.Standing) int { return cmp.Compare(b.Points, a.Points) })
}

func scoreOf(name string, s game.Standing) string {
	if s.Out != 0 {
		name = "~~" + name + "~~"
	}
	return name + ": " + markup.Bold(strconv.Itoa(s.Points))
}
