package event

import (
	"slices"
	"strings"
	"time"

	"memorybot/game"
	"memorybot/internal/button"
	"memorybot/internal/cards"
	"memorybot/internal/clock"
	"memorybot/internal/discord"
	"memorybot/internal/event/when"
	"memorybot/internal/i18n"
	"memorybot/internal/markup"
	"memorybot/internal/settings"
	"memorybot/internal/settings/zones"
)

// ResumeButton lets an event that is paused go on.
var ResumeButton = button.Kind[ID]{Code: "Er", Fields: button.Number[ID]}

// startsShown is enough to see how an event repeats.
const startsShown = 3

var problems = map[Problem]i18n.Text{
	Missed:       (*i18n.Printer).EventMissed,
	ChannelGone:  (*i18n.Printer).EventChannelGone,
	Forbidden:    (*i18n.Printer).EventForbidden,
	ThreadLocked: (*i18n.Printer).EventThreadLocked,
	Refused:      (*i18n.Printer).EventRefused,
	Barred:       (*i18n.Printer).EventBarred,
	NoDeck:       (*i18n.Printer).EventNoDeck,
}

// RepeatName says how often an event repeats, and nothing for one that does not.
func RepeatName(say *i18n.Printer, every when.Every) string {
	return map[when.Every]string{when.Day: say.ChoiceEveryDay(), when.Week: say.ChoiceEveryWeek(), when.Month: say.ChoiceEveryMonth()}[every]
}

func (e Event) title() string { return markup.Join(cards.Name(e.Name), markup.Channels(e.Channel)) }

func (e Event) terms(say *i18n.Printer) string {
	parts := []string{RepeatName(say, e.Starts.Every), "`" + clock.Format(e.Length) + "`"}
	if e.Rounds > 1 {
		parts[1] = say.EventRounds(e.Rounds, parts[1])
	}
	if e.Size != (game.Size{}) {
		parts = append(parts, markup.Size(e.Size))
	}
	if e.Deck != "" {
		parts = append(parts, cards.Title(e.Deck, e.Lesson))
	}
	if e.Role != 0 {
		parts = append(parts, markup.Role(e.Role))
	}
	return markup.Small(markup.Join(parts...))
}

// Added tells an admin how their event was understood.
func Added(say *i18n.Printer, e Event, server settings.Server) discord.Message {
	text := markup.Lines{say.EventAdded(), e.title(), e.terms(say)}
	for day, n := e.Starts.First, 0; day != 0 && n < startsShown; day, n = e.Starts.After(day), n+1 {
		text.Add(markup.Date(e.Starts.On(day, server.Zone())))
	}
	text.Add(markup.Small(say.EventZone(ZoneName(server))))
	return discord.Message{Content: text.String(), NoPreviews: true}
}

// ZoneName is that of the zone in which a server's times are typed.
func ZoneName(server settings.Server) string { return zones.Name(server.Zone().String()) }

// state says when an event is next, and what keeps it from working.
func (e Event) state(say *i18n.Printer, zone *time.Location) (text markup.Lines) {
	switch {
	case e.Running():
		text.Add(say.EventRunning())
	case e.Paused():
		text.Add("⏸️ " + say.EventPaused(MaxUnplayed))
	case e.Day != 0:
		text.Add(markup.Date(e.Starts.On(e.Day, zone)))
	}
	if reason := problems[e.Problem]; reason != nil {
		text.Add("⚠️ " + reason(say))
	}
	return text
}

// Draw lists a server's events. Their terms are left out if the whole would not fit one message.
func Draw(say *i18n.Printer, all []Stored, server settings.Server) discord.Message {
	if len(all) == 0 {
		return discord.Message{Content: say.EventsNone()}
	}
	var full, brief []string
	var resume []discord.Button
	for _, stored := range all {
		e := stored.Value
		state := e.state(say, server.Zone()).String()
		full, brief = append(full, markup.Lines{e.title(), e.terms(say), state, ""}.String()), append(brief, e.title()+"\n"+state)
		if e.Paused() {
			resume = append(resume, ResumeButton.Button(say.ButtonResumeEvent(e.Name), discord.StylePrimary, ID(stored.Key.ID)))
		}
	}
	if markup.Length(full...) > markup.MaxMessage {
		full = markup.Fit(say, brief, 0, markup.MaxMessage)
	}
	message := discord.Message{Content: strings.TrimSpace(strings.Join(full, "\n")), NoPreviews: true}
	for row := range slices.Chunk(resume, 2) { // so that ten fit Discord's five rows
		message.Rows = append(message.Rows, discord.Row{Buttons: row})
	}
	return message
}
