package bot

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"memorybot/game"
	"memorybot/internal/cards"
	"memorybot/internal/clock"
	"memorybot/internal/deck"
	"memorybot/internal/discord"
	"memorybot/internal/event"
	"memorybot/internal/event/when"
	"memorybot/internal/i18n"
	"memorybot/internal/markup"
	"memorybot/internal/match"
	"memorybot/internal/records"
	"memorybot/internal/settings"
)

func addEvent(ctx context.Context, r *request) (discord.Message, error) {
	server, err := settings.Of(r.read(ctx), r.guild())
	if err != nil {
		return discord.Message{}, err
	}
	e, err := readEvent(ctx, r, server)
	if err != nil {
		return discord.Message{}, err
	}
	if err := checkEventPlace(ctx, r, server); err != nil {
		return discord.Message{}, err
	}
	switch err = event.Add(ctx, r.db, r.eventKey(event.ID(r.ID)), e, server.Zone()); {
	case errors.Is(err, event.ErrNameTaken):
		err = refuse(r.say.EventNameTaken(cards.Name(e.Name)))
	case errors.Is(err, event.ErrFull):
		err = refuse(r.say.EventsFull(event.MaxEvents))
	}
	return event.Added(r.say, e, server), err
}

func readEvent(ctx context.Context, r *request, server settings.Server) (e event.Event, err error) {
	channel := r.Channels["channel"]
	e = event.Event{
		Name: deck.Tidy(r.Options[eventNameOption.name]), Channel: records.ChannelID(channel.ID), Parent: records.ChannelID(channel.Parent),
		Role: r.Roles["role"].ID, Locale: i18n.Locale(cmp.Or(r.GuildLocale, r.Locale)),
	}
	if e.Name == "" || utf8.RuneCountInString(e.Name) > cards.MaxNameLength {
		return e, refuse(r.say.EventBadName(cards.MaxNameLength))
	}
	if e.Rounds, err = strconv.Atoi(cmp.Or(r.Options[roundsOption.name], "1")); err != nil || e.Rounds < 1 || e.Rounds > event.MaxRounds {
		return e, refuse(r.say.EventBadRounds(event.MaxRounds))
	}
	if e.Length, err = readRaceLength(r, event.MaxLength, r.say.EventBadDuration()); err != nil {
		return e, err
	}
	every := when.Every(r.Options[everyOption.name])
	if every != when.Once && !slices.Contains(repeats, every) {
		return e, refuse(r.say.BadOption(everyOption.name))
	}
	if e.Starts, err = r.whenReader(server).Parse(r.Options[whenOption.name], every); err != nil {
		return e, err
	} else if !e.Starts.Every.Holds(e.Lasts()) {
		return e, refuse(r.say.EventOverlaps(clock.Format(e.Lasts())))
	}
	return e, readEventCards(ctx, r, &e)
}

// readEventCards deals a round for a trial, so that what would fail on the night is refused now.
func readEventCards(ctx context.Context, r *request, e *event.Event) error {
	var chosen match.Setup
	if err := cmp.Or(readOption(r, sizeOption, game.ParseSize, &e.Size), readDeck(r, &chosen)); err != nil {
		return err
	}
	e.Deck, e.Lesson = chosen.Deck, chosen.Lesson
	plan, err := r.planOf(ctx, *e)
	if e.Deck != "" || e.Lesson.Key != 0 { // a lesson stays with the deck that has it now
		e.Deck, e.Lesson = plan.Deck, plan.Lesson
	}
	return err
}

// checkEventPlace refuses a channel in which the bot cannot post, and a role that it may not ping.
func checkEventPlace(ctx context.Context, r *request, server settings.Server) error {
	channel, role := r.Channels["channel"], r.Roles["role"]
	if err := checkBotIsMember(ctx, r, channel); err != nil {
		return err
	}
	obstacles := channelObstacles(ctx, r, channel)
	if !server.Allows(records.ChannelID(channel.ID), records.ChannelID(channel.Parent)) {
		obstacles.Add(r.say.WrongChannel(markup.Channels(server.Channels...)))
	}
	switch {
	case role.ID == discord.RoleID(r.Guild):
		obstacles.Add(r.say.EventRoleEveryone())
	case role.ID == 0 || role.Mentionable:
	case !channel.Permissions.Has(discord.MentionEveryone):
		obstacles.Add(r.say.EventRoleNotYours(markup.Role(role.ID)))
	case !channel.AppPermissions.Has(discord.MentionEveryone):
		obstacles.Add(r.say.EventRoleNotMine(markup.Role(role.ID), markup.Channels(cmp.Or(channel.Parent, channel.ID))))
	}
	if len(obstacles) > 0 {
		return refuse(obstacles.String() + "\n" + r.say.RecapUnchanged())
	}
	return nil
}

func (r *request) whenReader(server settings.Server) when.Reader {
	return when.Reader{Say: r.say, English: r.texts.For(i18n.English), Now: r.options.Now().In(server.Zone())}
}

// suggestWhen shows how a text is read, or each way in which it could be, or why it cannot.
func suggestWhen(ctx context.Context, r *request, typed string) (choices []discord.Choice, err error) {
	server, err := settings.Of(r.read(ctx), r.guild())
	if err != nil {
		return nil, err
	}
	typed = cmp.Or(strings.TrimSpace(typed), "19:00")
	offer := func(label, value string) {
		choices = append(choices, discord.Choice{Name: cards.Shorten(label, maxTyped), Value: value})
	}
	readings, err := r.whenReader(server).Readings(typed, when.Every(r.Options[everyOption.name]))
	if refusal, refused := errors.AsType[*i18n.Refusal](err); refused {
		offer(strings.NewReplacer("`", "", "\\", "").Replace(refusal.In(r.say)), typed)
	}
	for _, reading := range readings {
		offer(markup.Join(reading.Label(r.say), event.ZoneName(server)), reading.Text)
	}
	return choices, nil
}
