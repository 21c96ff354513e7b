package bot

import (
	"context"

	"memorybot/game"
	"memorybot/internal/discord"
	"memorybot/internal/markup"
	"memorybot/internal/settings"
)

// display is how a member wants games shown.
type display string

const (
	displayBoard display = "board"
	displayWords display = "words"
)

func displayName(say *printer, d display) string {
	if d == displayWords {
		return say.ChoiceWords()
	}
	return say.ChoiceBoard()
}

func init() {
	onCommand("memory preferences", (*printer).DescribePreferences, privately(preferences),
		option{name: "display", describe: (*printer).DescribeDisplay, choices: choicesOf([]display{displayBoard, displayWords}, displayName)})
}

func preferences(ctx context.Context, r *request) (discord.Message, error) {
	var text markup.Lines
	switch chosen := display(r.Options["display"]); chosen {
	case "":
	case displayBoard, displayWords:
		if err := settings.Prefer(ctx, r.db, game.Player(r.User.ID), settings.Preferences{Words: chosen == displayWords}); err != nil {
			return discord.Message{}, err
		}
		text.Add(r.say.SettingsSaved())
	default:
		return discord.Message{}, refuse(r.say.BadOption("display"))
	}
	current, err := r.displayOf(ctx)
	if current == displayWords {
		text.Add(r.say.DisplayIsWords())
	} else {
		text.Add(r.say.DisplayIsBoard())
	}
	return discord.Message{Content: text.String()}, err
}

// displayOf returns the display that the member has chosen.
func (r *request) displayOf(ctx context.Context) (display, error) {
	preferences, err := settings.PreferencesOf(r.read(ctx), game.Player(r.User.ID))
	if preferences.Words {
		return displayWords, err
	}
	return displayBoard, err
}
