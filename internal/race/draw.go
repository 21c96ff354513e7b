package race

import (
	"strconv"
	"strings"

	"memorybot/game"
	"memorybot/internal/button"
	"memorybot/internal/discord"
	"memorybot/internal/i18n"
	"memorybot/internal/markup"
	"memorybot/internal/match"
	"memorybot/internal/render"
)

const (
	// liveLines is how many standings a running race shows. The lines are there
	// from the start, so that Play holds still.
	liveLines = 5
	// totalLines is how many of the running totals are shown.
	totalLines = 5
)

var medals = [...]string{"🥇", "🥈", "🥉"}

// The buttons below a round.
var (
	JoinButton  = roundButton("Rp")
	PlaceButton = roundButton("Rm")
	EndButton   = roundButton("Re")
	EndQuestion = button.Question[match.ID]{Yes: roundButton("RE"), Label: (*i18n.Printer).ButtonConfirmEndRace, Keep: (*i18n.Printer).ButtonKeepRacing}
	NextButton  = button.Kind[Ended]{Code: "Rn", Fields: func(c *button.Codec, e *Ended) {
		button.Number(c, &e.Round)
		button.Size(c, &e.Size)
		button.Name(c, &e.Deck)
	}}
)

func roundButton(code string) button.Kind[match.ID] {
	return button.Kind[match.ID]{Code: code, Fields: button.Number[match.ID]}
}

// Ended is a round that is over. It names its deck, which is read before the round is.
type Ended struct {
	Round match.ID
	Size  game.Size
	Deck  string
}

// painter draws a round's public message, which shows no card.
type painter struct {
	*match.Snapshot
	board Board
	say   *i18n.Printer
}

// Draw implements match.Look.
func (b Board) Draw(say *i18n.Printer, snapshot *match.Snapshot) match.Trim {
	message := painter{snapshot, b, say}.race()
	message.NoPreviews = snapshot.Setup.Deck != ""
	return match.Trim{Whole: &message}
}

func (p painter) race() discord.Message {
	r, say := p.board, p.say
	title := say.RaceTitle()
	if r.Round > 1 {
		title += markup.Separator + say.RaceRound(r.Round)
	}
	text := markup.Lines{markup.Bold(title), markup.Small(render.SizeName(say, p.Setup.Size) + markup.Separator + render.CardsName(say, p.Setup))}
	if r.Over {
		return p.podium(text)
	}
	text.Add(say.RaceRules())
	text.Add(p.totals()...)
	text.Add(markup.Bold(say.LineRaceEnds(markup.When(r.Ends))))
	for i := range liveLines {
		if i < len(r.Leaders) {
			text.Add(p.standing(ordinal(r.Leaders[i].Place), r.Leaders[i]))
		} else {
			text.Add(ordinal(i+1) + " –")
		}
	}
	text.Add(p.raceKey())
	return discord.Message{Content: text.String(), Rows: discord.Buttons(
		JoinButton.Button(say.ButtonPlay(), discord.StyleSuccess, p.ID),
		EndButton.Button(say.ButtonEndRace(), discord.StyleSecondary, p.ID),
	)}
}

func (p painter) podium(text markup.Lines) discord.Message {
	r, say := p.board, p.say
	text.Add(markup.Bold(say.RaceOver()))
	for _, line := range r.Leaders {
		place := ordinal(line.Place)
		if line.Place > 0 && line.Place <= len(medals) {
			place = medals[line.Place-1]
		}
		text.Add(p.standing(place, line))
	}
	if len(r.Leaders) == 0 {
		text.Add(say.RaceEmpty())
	} else {
		text.Add(p.raceKey())
	}
	text.Add(p.totals()...)
	if r.NextUntil.IsZero() {
		return discord.Message{Content: text.String()}
	}
	text.Add(markup.Small(say.RaceNextUntil(markup.Clock(r.NextUntil))))
	// Next round has the upper row, away from a thumb that was on its way to Play or End.
	return discord.Message{Content: text.String(), Rows: append(
		discord.Buttons(NextButton.Button(say.ButtonNextRound(), discord.StylePrimary, Ended{Round: p.ID, Size: p.Setup.Size, Deck: p.Setup.Deck})),
		discord.Buttons(PlaceButton.Button(say.ButtonMyPlace(), discord.StyleSecondary, p.ID))...,
	)}
}

// ordinal is bold, or Discord would make a list of it and number ties anew.
func ordinal(place int) string { return markup.Bold(strconv.Itoa(place) + ".") }

func (p painter) standing(place string, line Standing) string {
	figures := []string{markup.ShortName(p.say, line.Name), markup.Bold(strconv.Itoa(line.Score.Pairs)), strconv.Itoa(line.Score.Turns), seconds(line.Score)}
	return place + " " + strings.Join(figures, markup.Separator)
}

func seconds(score Score) string { return strconv.FormatFloat(score.Took.Seconds(), 'f', 1, 64) }

func (p painter) raceKey() string {
	return markup.Lines{markup.Small(p.say.RaceKey()), markup.Small(p.say.LeaderboardPlayers(p.board.Players))}.String()
}

func (p painter) totals() (text markup.Lines) {
	r := p.board
	if len(r.Totals) == 0 {
		return nil
	}
	rounds := r.Round
	if !r.Over {
		rounds--
	}
	text.Add(markup.Bold(p.say.RaceTotals(rounds)))
	for _, line := range r.Totals[:min(len(r.Totals), totalLines)] {
		text.Add(ordinal(line.Place) + " " + markup.ShortName(p.say, line.Name) + markup.Separator + p.say.ScorePoints(line.Points))
	}
	return text
}

// Draw ends a try's text. While the game runs it always has two lines.
func (t Status) Draw(say *i18n.Printer, p *match.Snapshot) match.Trim {
	var text markup.Lines
	switch {
	case t.Excluded:
		text.Add(say.LineRaceUnranked())
	case t.Place > 0 && t.Final:
		text.Add(markup.Bold(say.RaceFinalPlace(t.Place)))
	case t.Place > 0:
		text.Add(markup.Bold(say.LineRacePlace(t.Place)))
	case p.View.Over() && t.Final:
		text.Add(say.RaceNoPlace())
	case p.View.Over():
	case p.Person(p.Starter).Played:
		text.Add(say.LineRaceNoPair())
	default:
		text.Add(say.LineRaceFirstCard())
	}
	if !t.Ends.IsZero() {
		text.Add(say.LineRaceEnds(markup.When(t.Ends)))
	}
	return match.Trim{Footer: text}
}

// offer answers someone who asks for a race while this round runs.
func (r *round) offer(say *i18n.Printer) discord.Message {
	return discord.Private(say.RaceRunning()+"\n"+say.LineRaceEnds(markup.When(r.Ends)), JoinButton.Button(say.ButtonPlay(), discord.StyleSuccess, r.m.ID))
}

// PlaceOf tells a user how they did in a round, as of its last count.
func PlaceOf(say *i18n.Printer, room *match.Room, id match.ID, user game.Player) (discord.Message, error) {
	r := roundIn(room, id)
	if r == nil {
		return discord.Message{}, i18n.Refuse((*i18n.Printer).RaceNotKept)
	}
	text := markup.Lines{say.RaceNoPlace()}
	if _, place := r.Ladder.find(user); place > 0 {
		text[0] = markup.Bold(say.RaceYourPlace(place, r.Board.Players))
	}
	if total, _ := r.Totals.find(user); total > 0 {
		text.Add(say.RaceYourTotal(int(total>>32), say.ScorePoints(int(uint32(total)))))
	}
	return discord.Private(text.String()), nil
}
