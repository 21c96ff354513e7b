package practice

import (
	"slices"
	"strings"

	"memorybot/internal/cards"
	"memorybot/internal/discord"
	"memorybot/internal/i18n"
	"memorybot/internal/markup"
	"memorybot/internal/match"
)

// look is a sitting as it is drawn.
type look struct {
	number int
	Deal
}

type painter struct {
	look
	say   *i18n.Printer
	at    At
	byEar bool
}

// Draw implements match.Look.
func (l look) Draw(say *i18n.Printer, snapshot *match.Snapshot) match.Trim {
	p := painter{l, say, At{snapshot.ID, l.number}, snapshot.Person(snapshot.Starter).Words}
	var message discord.Message
	switch {
	case len(l.Board.Prompts) == 0:
		message = p.summary()
	case p.byEar:
		message = p.inWords()
	default:
		message = p.drawn()
	}
	message.Private, message.NoPreviews = true, true
	return match.Trim{Whole: &message}
}

func (p painter) title() string { return cards.Title(p.Course.Deck, p.Course.Lesson) }

// drawn has the same lines after every press, so that the buttons hold still.
func (p painter) drawn() discord.Message {
	top := markup.Lines{p.title()}
	if p.Watched {
		top.Add(markup.Small(p.say.PracticeWatched()))
	}
	bottom := markup.Lines{p.event(), p.justFound(), markup.Small(p.toDo())}.Held()
	labels, above := p.labels()
	const longestLine = 100 // so that every press shortens the faces alike
	written := numbered(above, markup.MaxMessage-markup.Length(top...)-len(bottom)*longestLine)
	return discord.Message{Content: slices.Concat(top, written, bottom).String(), Rows: p.buttons(labels)}
}

func (p painter) event() string {
	switch tried := p.Board.tried(); {
	case p.Board.cleared():
		return "🎉 " + markup.Bold(p.say.LineCleared())
	case tried != nil && tried.Found:
		return "✅ " + markup.Bold(p.say.LineRight())
	case tried != nil:
		return "❌ " + markup.Bold(p.say.LineWrong())
	case p.Board.Pressed[Prompts] != 0:
		return p.say.LineNowRight()
	case p.Board.Pressed[Answers] != 0:
		return p.say.LineNowLeft()
	default:
		return p.say.LineOneEachSide()
	}
}

// justFound names a right pair on one line, since its buttons may lie beside others.
func (p painter) justFound() (line string) {
	tried := p.Board.tried()
	if tried == nil || !tried.Found {
		return ""
	}
	pair := cards.Pair{tried.Face, p.Board.Answers[tried.Answer]}
	for most := markup.LineWidth / 5; most > 0 && (line == "" || markup.Width(line) > markup.LineWidth); most-- {
		line = pair.Short(most)
	}
	if markup.Width(line) > markup.LineWidth { // a server's emoji is as wide as its code here
		return ""
	}
	return line
}

func (p painter) toDo() string {
	t := p.Board.toDo()
	return markup.Join(p.say.PracticeDue(t.Due), p.say.PracticeNew(t.New))
}

func (p painter) control(label string, style discord.ButtonStyle, action Action) discord.Button {
	return ControlButton.Button(label, style, Control{p.at, action})
}

// buttons gives each face its label, and the last on the left the control's.
func (p painter) buttons(labels [2][rows]label) (all []discord.Row) {
	b := &p.Board
	for row := range rows {
		var both [2]discord.Button
		for _, side := range []Side{Prompts, Answers} {
			next := &both[side]
			next.ID = ChoiceButton.ID(Choice{p.at, side, row})
			switch pressed := b.Pressed[side] == row+1; {
			case side == Prompts && row == rows-1 && b.cleared():
				*next = p.control("", discord.StylePrimary, Next)
			case side == Prompts && row == rows-1:
				*next = p.control("", discord.StyleSecondary, Stop)
			case b.face(side, row) == "":
				next.Disabled = true
			case b.found(side, row):
				next.Style, next.Disabled = discord.StyleSuccess, true
			case b.cleared():
				next.Disabled = true
			case pressed && b.tried() != nil:
				next.Style = discord.StyleDanger
			case pressed:
				next.Style = discord.StylePrimary
			}
			next.Label, next.Emoji = labels[side][row].text, labels[side][row].emoji
		}
		all = append(all, discord.Row{Buttons: both[:]})
	}
	return all
}

// summary follows Stop, and the day's last board.
func (p painter) summary() discord.Message {
	t, say := p.Board.Left, p.say
	text := markup.Lines{p.title()}
	if !p.byEar {
		text.Add(bar(t))
	}
	text.Add(markup.Join(say.PracticeKnown(t.Known, t.Pairs), say.PracticeSeen(t.Seen)))
	if t.Due+t.New > 0 {
		text.Add(p.toDo())
		return discord.Private(text.String(), p.control(say.ButtonGoOn(), discord.StylePrimary, Next))
	}
	if text.Add(markup.Bold(say.PracticeDone())); !p.NextAt.IsZero() {
		text.Add(say.PracticeNextDue(markup.When(p.NextAt)))
	}
	if t.Seen < t.Pairs {
		return discord.Private(text.String(), p.control(say.ButtonMoreNew(), discord.StyleSecondary, More))
	}
	return discord.Private(text.String())
}

// bar has green for what is known, and yellow for the rest that has been seen. It is full only when all is.
func bar(t tally) string {
	const length = 10
	squares := func(pairs int) int { return max(min(1, pairs), length*pairs/max(1, t.Pairs)) }
	return strings.Repeat("🟩", squares(t.Known)) + strings.Repeat("🟨", squares(t.Seen)-squares(t.Known)) + strings.Repeat("⬜", length-squares(t.Seen))
}
