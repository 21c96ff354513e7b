package bot

import (
	"context"
	"strings"

	"memorybot/internal/button"
	"memorybot/internal/daily"
	"memorybot/internal/discord"
	"memorybot/internal/markup"
)

var helpStartButton = button.Plain{Code: "H"}

func init() {
	onCommand("memory help", (*printer).DescribeHelp, privately(help))
	onPlainPress(helpStartButton, start)
}

// help fits a phone's screen, so it names the commands and leaves their options to Discord.
func help(_ context.Context, r *request) (discord.Message, error) {
	text := markup.Lines{r.say.HelpRules()}
	line := func(words string, names ...string) {
		for i, name := range names {
			names[i] = r.client.Mention(playCommand + " " + name)
		}
		text.Add(strings.TrimSpace(strings.Join(names, " ") + " " + words))
	}
	line(r.say.HelpStart(), "start")
	line(r.say.HelpPick(), "pick")
	line("", "board", "quit")
	line(r.say.HelpDaily(), "daily")
	line(r.say.HelpRace(), "race")
	line(r.say.HelpPractice(), "practice", "deck add")
	line("", "leaderboard", "stats")
	line(r.say.HelpPreferences(), "preferences")
	line(r.say.HelpPrivacy(), "privacy")
	return discord.Private(text.String(),
		helpStartButton.Button(r.say.ButtonStart(), discord.StylePrimary, struct{}{}),
		daily.PlayButton.Button(r.say.ModeDaily(), discord.StyleSuccess, struct{}{}),
	), nil
}
