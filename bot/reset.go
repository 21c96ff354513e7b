package bot

import (
	"context"

	"memorybot/game"
	"memorybot/internal/button"
	"memorybot/internal/discord"
	"memorybot/internal/engine"
	"memorybot/internal/markup"
	"memorybot/internal/scores"
)

// resetQuestion is about a player, or nobody for the whole server.
var resetQuestion = button.Question[game.Player]{
	Yes: button.Kind[game.Player]{Code: "R", Fields: button.Number[game.Player]}, Label: (*printer).ButtonConfirmReset,
}

func init() {
	onCommand("memory-admin reset", (*printer).DescribeReset, privately(askReset),
		option{name: "player", describe: (*printer).DescribeResetPlayer, kind: discord.OptionUser})
	onYes(resetQuestion, func(r *request, player game.Player) (engine.Route, error) {
		return forAdmins(inPlace(reset(player)))(r)
	})
}

func askReset(_ context.Context, r *request) (discord.Message, error) {
	who, words := person(r.Users["player"]), r.say.ResetAskAll()
	if who.ID != game.Nobody {
		words = r.say.ResetAskPlayer(markup.Name(r.say, who.Name))
	}
	return resetQuestion.Ask(r.say, r.Interaction, words, who.ID), nil
}

func reset(player game.Player) view {
	return func(ctx context.Context, r *request) (discord.Message, error) {
		r.log.Info("an admin is resetting scores", "guild", r.Guild, "admin", r.User.ID, "player", player)
		done := r.say.ResetDonePlayer()
		if player == game.Nobody {
			done = r.say.ResetDoneAll()
		}
		return discord.Message{Content: done}, scores.Reset(ctx, r.db, r.guild(), player, r.options.Now())
	}
}
