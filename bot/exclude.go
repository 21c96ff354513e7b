package bot

import (
	"context"
	"strconv"

	"memorybot/internal/discord"
	"memorybot/internal/markup"
	"memorybot/internal/scores"
)

var undoOption = option{name: "undo", describe: (*printer).DescribeExcludeUndo, kind: discord.OptionBool}

func init() {
	onCommand("memory-admin exclude", (*printer).DescribeExclude, privately(exclude),
		option{name: "player", describe: (*printer).DescribeExcludePlayer, kind: discord.OptionUser, required: true},
		undoOption)
}

// exclude asks no question first, since it loses nothing.
func exclude(ctx context.Context, r *request) (discord.Message, error) {
	user, given := r.Users["player"]
	if !given {
		return discord.Message{}, refuse(r.say.BadOption("player"))
	}
	var undo bool
	if err := readOption(r, undoOption, strconv.ParseBool, &undo); err != nil {
		return discord.Message{}, err
	}
	changed, err := scores.SetExcluded(ctx, r.db, r.guild(), person(user).ID, !undo)
	if changed {
		r.log.Info("an admin changed an exclusion", "guild", r.Guild, "admin", r.User.ID, "player", user.ID, "excluded", !undo)
	}
	answer := r.say.Excluded
	switch {
	case undo && changed:
		answer = r.say.ExclusionUndone
	case undo:
		answer = r.say.NotExcluded
	}
	return discord.Message{Content: answer(markup.Name(r.say, user.Name))}, err
}
