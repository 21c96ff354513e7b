package render

import (
	"cmp"
	"slices"
	"strconv"

	"memorybot/game"
	"memorybot/internal/markup"
	"memorybot/internal/match"
)

// scoresToALine is how many players' points fit one line of a phone.
const scoresToALine = 2

// status is the text of a running game. It has the same number of lines after
// every move, and none wraps, so that the buttons hold still. One player has
// three, besides a deck's faces: where there is more to say, the score moves into the footnote.
func (p painter) status() markup.Lines {
	text := p.turnedUp()
	text.Add(p.event())
	if p.takesTurns() {
		text.Add(markup.Bold(p.say.LineTurn(p.shortName(p.View.Turn))))
	}
	// On a large board a race's clock has no line of its own, and takes turns with the score.
	sharesFootnote := p.trim.Status != "" && len(text) > 1
	if p.trim.Status != "" && !sharesFootnote {
		text.Add(p.trim.Status)
	}
	turns := p.say.TurnCount(p.View.Turns)
	footnote, beside := markup.Join(p.title(), turns), turns
	if p.addressesMatch() && p.Place == match.InChannel { // the rest of the channel are not "you"
		beside = p.shortName(p.View.Last.By)
		footnote = markup.Join(beside, turns)
	}
	switch scores, crowded := p.scores(), len(text) > 1 && !p.takesTurns(); {
	case sharesFootnote && !p.addressesMatch():
		footnote = p.trim.Status
	case crowded && len(p.View.Standings) > 1:
		footnote = scores[0]
	case crowded:
		footnote = markup.Join(scores[0], beside)
	default:
		text.Add(scores...)
	}
	if !p.Deadline.IsZero() {
		footnote = markup.Join(turns, p.say.LineDeadline(markup.When(p.Deadline)))
	}
	if p.untouched() && !p.takesTurns() && p.trim.Opening == "" && !p.cardsAlone() && p.Quitting == game.Nobody {
		text[0], text[1] = p.howToPlay(), p.say.LineHowToType()
	}
	return slices.Concat(text, markup.Lines{markup.Small(footnote)}, p.Deck.Lines(p.View, p.buttonsTell()))
}

func (p painter) untouched() bool { return p.View.Turns == 0 && p.View.Last.Outcome == 0 }

func (p painter) howToPlay() string {
	if p.hasButtons() {
		return p.say.LinePressOrType()
	}
	return p.say.LineChooseOrType()
}

func (p painter) title() string {
	if p.Setup.Level != 0 {
		return p.name(game.Computer)
	}
	return cmp.Or(p.trim.Title, p.Setup.Mode.Traits().Title(p.say))
}

func (p painter) quitQuestion() string {
	if p.Setup.Mode.Traits().OneTry {
		return markup.Bold(p.say.LineQuitOneTry())
	}
	return markup.Bold(p.say.LineQuitAsk(p.shortName(p.Quitting)))
}

// addresses reports whether "you" can only mean whoever made the last move.
func (p painter) addresses() bool { return p.alone(p.View.Last.By) && !p.Retold }

func (p painter) addressesMatch() bool { return p.View.Last.Outcome == game.Match && p.addresses() }

// event is one line on what has just happened, or else on what to do.
func (p painter) event() string {
	last := p.View.Last
	switch who, missed := p.shortName(last.By), len(p.View.Showing) > 0 && last.Outcome == game.Miss; {
	case p.Quitting != game.Nobody:
		return p.quitQuestion()
	case last.Outcome == game.Left:
		return p.say.LineLeft(who)
	case p.Farewell != game.Nobody: // they left while another's cards were up
		return p.say.LineLeft(p.shortName(p.Farewell))
	case last.Outcome == game.TimedOut:
		return p.say.LineTimedOut(who)
	case last.Outcome == game.Dropped:
		return p.say.LineDropped(who)
	case p.addressesMatch():
		return markup.Bold(p.say.LineMatch())
	case last.Outcome == game.Match:
		return markup.Bold(p.say.LineFound(who))
	case missed && p.addresses():
		return markup.Bold(p.say.LineMiss())
	case missed:
		return markup.Bold(p.say.LineMissed())
	case p.takesTurns():
		return "" // the next line says whose turn it is
	case last.Outcome == game.FirstCard && p.alone(last.By):
		return p.say.LineSecondCard()
	case last.Outcome == game.FirstCard:
		return markup.Bold(p.say.LineTurn(who))
	case p.untouched() && p.trim.Opening != "":
		return p.trim.Opening
	default:
		return p.say.LinePickCard()
	}
}

// turnedUp names the cards of the last move, where no button shows them to everyone.
// Long faces have lines of their own.
func (p painter) turnedUp() markup.Lines {
	if p.buttonsTell() || p.Deck.Room.Lines > 0 {
		return nil
	}
	var cards []string
	for _, card := range p.View.Last.Cards {
		switch face := p.faceOf(p.View.At(card)); {
		case face == "":
		case p.heard():
			cards = append(cards, p.say.WordsFaceAt(face.Markdown(), card.String()))
		case face.Picture():
			cards = append(cards, "`"+card.String()+"` "+string(face))
		default:
			cards = append(cards, "`"+card.String()+"` "+markup.Bold(face.Markdown()))
		}
	}
	line := markup.Join(cards...)
	if p.heard() && line != "" && !p.addresses() {
		who := p.shortName(p.View.Last.By)
		if p.View.Last.By != game.Computer {
			who = markup.NameBeside(p.say, p.Person(p.View.Last.By).Name, markup.Width(": "+line))
		}
		line = who + ": " + line
	}
	return markup.Lines{line}
}

// scores gives every seat's points or, in an open game, one line with the leaders'.
func (p painter) scores() (text markup.Lines) {
	switch {
	case p.addressesMatch():
		return markup.Lines{p.say.LinePoints(p.View.Points(p.View.Last.By))}
	case p.Place != match.InChannel && !p.takesTurns():
		return markup.Lines{p.say.LinePoints(p.View.Points(p.Starter))}
	case len(p.View.Standings) == 0:
		return markup.Lines{p.say.LinePairsLeft(p.View.PairsLeft)}
	}
	var parts []string
	for _, s := range p.standings() {
		parts = append(parts, scoreOf(p.shortName(s.Player), s, strconv.Itoa(s.Points)))
	}
	if p.View.Seats == 0 {
		if more := len(parts) - scoresToALine; more > 0 {
			parts = append(parts[:scoresToALine], markup.Signed(more))
		}
		return markup.Lines{markup.Join(parts...)}
	}
	for line := range slices.Chunk(parts, scoresToALine) {
		text.Add(markup.Join(line...))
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

func scoreOf(name string, s game.Standing, points string) string {
	if s.Out != 0 {
		name = "~~" + name + "~~"
	}
	return name + ": " + markup.Bold(points)
}
