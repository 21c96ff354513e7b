package bot

import (
	"cmp"
	"context"
	"slices"

	"memorybot/game"
	"memorybot/internal/button"
	"memorybot/internal/discord"
	"memorybot/internal/engine"
	"memorybot/internal/markup"
	"memorybot/internal/match"
	"memorybot/internal/records"
	"memorybot/internal/settings"
)

var (
	serverDisplays = []settings.Display{settings.Board, settings.Cards}
	memberDisplays = []settings.Display{settings.Board, settings.Cards, settings.Words, settings.Default}
)

func displayName(say *printer, d settings.Display) string {
	switch d {
	case settings.Cards:
		return say.ChoiceCards()
	case settings.Words:
		return say.ChoiceWords()
	case settings.Default:
		return say.ChoiceAsServer()
	default:
		return say.ChoiceBoard()
	}
}

func init() {
	onCommand("memory preferences", (*printer).DescribePreferences, privately(preferences),
		option{name: settings.DisplayName, describe: (*printer).DescribeDisplay, choices: choicesOf(memberDisplays, displayName)})
	onPress(button.Display, switchDisplay)
}

func preferences(ctx context.Context, r *request) (discord.Message, error) {
	var text markup.Lines
	if given, ok := r.Options[settings.DisplayName]; ok {
		user, chosen := game.Player(r.User.ID), settings.Display(given)
		if !slices.Contains(memberDisplays, chosen) {
			return discord.Message{}, refuse(r.say.BadOption(settings.DisplayName))
		} else if chosen == settings.Default {
			chosen = ""
		}
		err := r.db.Update(ctx, settings.PreferencesLock(user), nil, func(w records.Writer) error { return settings.Prefer(w, user, chosen) })
		if err != nil {
			return discord.Message{}, err
		}
		text.Add(r.say.SettingsSaved())
	}
	chosen, err := settings.PreferencesOf(r.read(ctx), game.Player(r.User.ID))
	server, serverErr := settings.Of(r.read(ctx), r.guild())
	switch chosen.Display(server) {
	case settings.Words:
		text.Add(r.say.DisplayIsWords())
	case settings.Cards:
		text.Add(r.say.DisplayIsCards())
	default:
		text.Add(r.say.DisplayIsBoard())
	}
	return discord.Message{Content: text.String()}, cmp.Or(err, serverErr)
}

func switchDisplay(r *request, t button.Target) (engine.Route, error) {
	route := r.updates(t.Place, func(s *match.Step) (match.Answer, error) { return s.SwitchDisplay(t.Match) })
	route.Brisk = true // a thumb that slipped here goes straight back to its card
	return route, nil
}

// byEar reports whether a user has chosen words. In doubt they have, since words lose nothing.
func (b *Bot) byEar(ctx context.Context, user discord.UserID) bool {
	chosen, err := settings.PreferencesOf(b.read(ctx), game.Player(user))
	return chosen.Words || err != nil
}

// fleeting has a route's refusals remove themselves. By ear they stay, since they take longer to find.
func (r *request) fleeting(route engine.Route) engine.Route {
	b, user := r.Bot, r.User.ID
	route.Fleeting = func(ctx context.Context) bool { return !b.byEar(ctx, user) }
	return route
}

var displaySetting = setting{
	option: option{name: settings.DisplayName, describe: (*printer).DescribeServerDisplay, choices: choicesOf(serverDisplays, displayName)},
	read: func(_ context.Context, r *request, given string) (string, error) {
		if !slices.Contains(serverDisplays, settings.Display(given)) {
			return "", refuse(r.say.BadOption(settings.DisplayName))
		} else if settings.Display(given) == settings.Board {
			return "", nil
		}
		return given, nil
	},
	show: func(_ context.Context, r *request, value string) string {
		if value == "" {
			return r.say.SettingDisplay(r.say.AsDefault("`" + string(settings.Board) + "`"))
		}
		return r.say.SettingDisplay("`" + value + "`")
	},
}
