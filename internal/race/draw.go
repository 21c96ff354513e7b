package race

import (
	"slices"
	"strconv"

	"memorybot/game"
	"memorybot/internal/button"
	"memorybot/internal/cards"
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
		button.Lesson(c, &e.Lesson)
	}}
)

func roundButton(code string) button.Kind[match.ID] {
	return button.Kind[match.ID]{Code: code, Fields: button.Number[match.ID]}
}

// Ended is a round that is over. It names its deck, which is read before the round is.
type Ended struct {
	Round  match.ID
	Size   game.Size
	Deck   string
	Lesson cards.Lesson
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
	text := p.heading()
	if r.Over {
		return p.podium(text)
	}
	if r.Round == 1 && r.Evening.Role != 0 {
		text.Add(markup.Role(r.Evening.Role))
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
	text.Add(markup.Small(say.LeaderboardPlayers(r.Players)))
	buttons := []discord.Button{JoinButton.Button(say.ButtonPlay(), discord.StyleSuccess, p.ID)}
	if !r.Evening.is() {
		buttons = append(buttons, EndButton.Button(say.ButtonEndRace(), discord.StyleSecondary, p.ID))
	}
	return discord.Message{Content: text.String(), Rows: discord.Buttons(buttons...)}
}

func (p painter) heading() markup.Lines {
	r, say := p.board, p.say
	title, terms := say.RaceTitle(), render.SizeName(say, p.Setup.Size)
	if p.Setup.Deck != "" {
		terms += markup.Separator + cards.Title(p.Setup.Deck, p.Setup.Lesson)
	}
	switch {
	case r.Evening.Rounds > 1:
		return markup.Lines{cards.Name(r.Evening.Name), markup.Small(markup.Join(say.EventRound(r.Round, r.Evening.Rounds), terms))}
	case r.Evening.is():
		return markup.Lines{cards.Name(r.Evening.Name), markup.Small(terms)}
	case r.Round > 1:
		title += markup.Separator + say.RaceRound(r.Round)
	}
	return markup.Lines{markup.Bold(title), markup.Small(terms)}
}

func (p painter) podium(text markup.Lines) discord.Message {
	r, say := p.board, p.say
	eveningEnds := r.Evening.is() && r.Round >= r.Evening.Rounds
	leaders, place, over := r.Leaders, medal, say.RaceOver()
	if r.Evening.Rounds > 1 { // the medals are for the whole evening
		leaders, place, over = leaders[:min(len(leaders), liveLines)], ordinal, say.EventRoundOver()
	}
	text.Add(markup.Bold(over))
	for _, line := range leaders {
		text.Add(p.standing(place(line.Place), line))
		if slices.ContainsFunc(r.Leaders, line.tiedButForTime) {
			text.Add(markup.Small(markup.Stopwatch(max(line.Score.Took, 1))))
		}
	}
	if len(r.Leaders) == 0 {
		text.Add(say.RaceEmpty())
	} else {
		text.Add(markup.Small(say.LeaderboardPlayers(r.Players)))
	}
	if eveningEnds {
		return p.eveningsEnd(text)
	}
	if text.Add(p.totals()...); r.Evening.is() {
		text.Add(markup.Bold(say.EventNextRound(markup.When(r.Ends.Add(Break)))))
	}
	if r.NextUntil.IsZero() {
		return discord.Message{Content: text.String()}
	}
	text.Add(markup.Small(say.RaceNextUntil(markup.Clock(r.NextUntil))))
	// Next round has the upper row, away from a thumb that was on its way to Play or End.
	return discord.Message{Content: text.String(), Rows: append(
		discord.Buttons(NextButton.Button(say.ButtonNextRound(), discord.StylePrimary, Ended{Round: p.ID, Size: p.Setup.Size, Deck: p.Setup.Deck, Lesson: p.Setup.Lesson})),
		discord.Buttons(PlaceButton.Button(say.ButtonMyPlace(), discord.StyleSecondary, p.ID))...,
	)}
}

func (p painter) eveningsEnd(text markup.Lines) discord.Message {
	r, say := p.board, p.say
	if len(r.Leaders)+len(r.Totals) == 0 {
		return discord.Message{Content: text.String()}
	} else if len(r.Totals) > 0 {
		text.Add("", markup.Bold(say.EventPodium()))
	}
	tied := false
	for i, line := range r.Totals {
		text.Add(p.total(medal(line.Place), line))
		tied = tied || i > 0 && line.Points == r.Totals[i-1].Points && line.Place != r.Totals[i-1].Place
	}
	if tied {
		text.Add(markup.Small(say.EventTieBreak()))
	}
	text.Add(markup.Small(say.EventScored()))
	return discord.Message{Content: text.String(), Rows: discord.Buttons(PlaceButton.Button(say.ButtonMyPlace(), discord.StyleSecondary, p.ID))}
}

func medal(place int) string {
	if place > 0 && place <= len(medals) {
		return medals[place-1]
	}
	return ordinal(place)
}

// ordinal is bold, or Discord would make a list of it and number ties anew.
func ordinal(place int) string { return markup.Bold(strconv.Itoa(place) + ".") }

// standing must not wrap, so the name gets what room is left.
func (p painter) standing(place string, line Standing) string {
	const placeWidth = 24
	figures := markup.Separator + markup.Join(p.say.DeckPairs(line.Score.Pairs), p.say.Turns(line.Score.Turns))
	return place + " " + markup.NameBeside(p.say, line.Name, placeWidth+markup.Width(figures)) + figures
}

func (s Standing) tiedButForTime(other Standing) bool {
	return s.ID != other.ID && s.Score.Pairs == other.Score.Pairs && s.Score.Turns == other.Score.Turns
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
		text.Add(p.total(ordinal(line.Place), line))
	}
	return text
}

func (p painter) total(place string, line Standing) string {
	return place + " " + markup.ShortName(p.say, line.Name) + markup.Separator + p.say.ScorePoints(line.Points)
}

// Draw implements match.Look.
func (t Status) Draw(say *i18n.Printer, _ *match.Snapshot) match.Trim {
	trim := match.Trim{Opening: say.LineTimed()}
	if !t.Ends.IsZero() {
		trim.Status = say.LineRaceEnds(markup.When(t.Ends))
		trim.Result.Add(trim.Status)
	}
	switch {
	case t.Excluded:
		trim.Opening = say.LineRaceUnranked()
		trim.Result.Add(trim.Opening)
	case t.Place > 0 && t.Final:
		trim.Lead = say.RaceFinalPlace(t.Place)
	case t.Place > 0:
		trim.Lead, trim.Status = say.RacePlaceSoFar(t.Place), say.LineRacePlace(t.Place, markup.When(t.Ends))
	case t.Final:
		trim.Result.Add(say.RaceNoPlace())
	}
	return trim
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
