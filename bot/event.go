package bot

import (
	"cmp"
	"context"
	"errors"
	"strings"

	"memorybot/game"
	"memorybot/internal/button"
	"memorybot/internal/cards"
	"memorybot/internal/deck"
	"memorybot/internal/discord"
	"memorybot/internal/engine"
	"memorybot/internal/event"
	"memorybot/internal/event/when"
	"memorybot/internal/i18n"
	"memorybot/internal/match"
	"memorybot/internal/race"
	"memorybot/internal/records"
	"memorybot/internal/settings"
)

var (
	eventNameOption = option{name: "name", describe: (*printer).DescribeEventName, required: true}
	whenOption      = option{name: "when", describe: (*printer).DescribeEventWhen, required: true, suggest: suggestWhen}
	everyOption     = option{name: "every", describe: (*printer).DescribeEventEvery, choices: choicesOf(repeats, event.RepeatName)}
	roundsOption    = option{name: "rounds", describe: (*printer).DescribeEventRounds, kind: discord.OptionInteger, most: event.MaxRounds}

	repeats = []when.Every{when.Day, when.Week, when.Month}

	removeEventQuestion = button.Question[event.ID]{
		Yes: button.Kind[event.ID]{Code: "Ex", Fields: button.Number[event.ID]}, Label: (*printer).ButtonConfirmEndRace,
	}
)

func init() {
	onGroup("memory-admin event", (*printer).DescribeEvent)
	onCommand("memory-admin event add", (*printer).DescribeEventAdd, privately(addEvent),
		eventNameOption,
		option{name: "channel", describe: (*printer).DescribeEventChannel, kind: discord.OptionChannel, required: true},
		whenOption, everyOption, roundsOption,
		option{name: durationOption.name, describe: (*printer).DescribeEventDuration},
		sizeOption, publicDeckOption, lessonOption,
		option{name: "role", describe: (*printer).DescribeEventRole, kind: discord.OptionRole},
	)
	onCommand("memory-admin event list", (*printer).DescribeEventList, privately(listEvents))
	onCommand("memory-admin event remove", (*printer).DescribeEventRemove, privately(askRemoveEvent),
		option{name: eventNameOption.name, describe: (*printer).DescribeEventName, required: true, suggest: suggestEvents})
	onYes(removeEventQuestion, func(r *request, id event.ID) (engine.Route, error) { return forAdmins(inPlace(removeEvent(id)))(r) })
	onPress(event.ResumeButton, func(r *request, id event.ID) (engine.Route, error) { return forAdmins(inPlace(resumeEvent(id)))(r) })
	onDue(event.Records, func(ctx context.Context, b *Bot, key records.Key) error {
		return event.Host{DB: b.db, Client: b.client, Texts: b.texts, Log: b.log, Now: b.options.Now, Deal: b.dealEvent}.Serve(ctx, key)
	})
}

func (r *request) eventKey(id event.ID) records.Key {
	return records.Key{Guild: r.guild(), ID: uint64(id)}
}

func listEvents(ctx context.Context, r *request) (discord.Message, error) {
	all, err := event.List(r.read(ctx), r.guild())
	if err != nil {
		return discord.Message{}, err
	}
	server, err := settings.Of(r.read(ctx), r.guild())
	return event.Draw(r.say, all, server), err
}

// suggestEvents is for admins alone, since a server can show the command to anyone.
func suggestEvents(ctx context.Context, r *request, typed string) (choices []discord.Choice, err error) {
	all, err := event.List(r.read(ctx), r.guild())
	for _, e := range all {
		if r.Permissions.Has(discord.ManageGuild) && strings.Contains(deck.Plain(e.Value.Name), deck.Plain(deck.Tidy(typed))) {
			choices = append(choices, discord.Choice{Name: e.Value.Name, Value: e.Value.Name})
		}
	}
	return choices, err
}

// askRemoveEvent asks only if that would end a race for its players.
func askRemoveEvent(ctx context.Context, r *request) (discord.Message, error) {
	all, err := event.List(r.read(ctx), r.guild())
	if err != nil {
		return discord.Message{}, err
	}
	switch e, err := event.Named(all, r.Options[eventNameOption.name]); {
	case err != nil:
		return discord.Message{}, refuse(r.say.EventUnknown())
	case e.Value.Running():
		return removeEventQuestion.Ask(r.say, r.Interaction, r.say.EventRemoveAsk(cards.Name(e.Value.Name)), event.ID(e.Key.ID)), nil
	default:
		return removeEvent(event.ID(e.Key.ID))(ctx, r)
	}
}

func removeEvent(id event.ID) view {
	return func(ctx context.Context, r *request) (discord.Message, error) {
		removed, err := event.Remove(ctx, r.db, r.eventKey(id), r.options.Now())
		if errors.Is(err, event.ErrUnknown) {
			err = refuse(r.say.EventUnknown())
		}
		return discord.Message{Content: r.say.EventRemoved(cards.Name(removed.Name))}, err
	}
}

func resumeEvent(id event.ID) view {
	return func(ctx context.Context, r *request) (discord.Message, error) {
		if err := event.Resume(ctx, r.db, r.eventKey(id), r.options.Now()); err != nil && !errors.Is(err, event.ErrUnknown) {
			return discord.Message{}, err
		}
		return listEvents(ctx, r)
	}
}

// dealEvent deals what /memory race would, for a request that comes from the server and from no member.
func (b *Bot) dealEvent(ctx context.Context, guild records.GuildID, e event.Event) (match.Plan, error) {
	r := &request{Bot: b, say: b.texts.For(e.Locale), Interaction: &discord.Interaction{Guild: discord.GuildID(guild), GuildLocale: string(e.Locale)}}
	plan, err := r.planOf(ctx, e)
	if is[*i18n.Refusal](err) && !is[busyError](err) {
		err = event.ErrNoDeck
	}
	return plan, err
}

func (r *request) planOf(ctx context.Context, e event.Event) (plan match.Plan, err error) {
	plan.Setup = match.Setup{Mode: race.Mode, Size: cmp.Or(e.Size, usualSize), Deck: e.Deck, Lesson: e.Lesson}
	plan.Hand, err = r.completeSetup(ctx, match.InChannel, &plan.Setup, unchosen{size: e.Size == game.Size{}, cards: e.Deck == ""})
	return plan, err
}
