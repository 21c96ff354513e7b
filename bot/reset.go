package bot

import (
	"context"

	"memorybot/game"
	"memorybot/internal/button"
	"memorybot/internal/discord"
	"memorybot/internal/engine"
	"memorybot/internal/markup"
)

// resetQuestion is about a player, or nobody for the whole server.
var resetQuestion = question[game.Player]{
	yes: button.Kind[game.Player]{Code: "R", Fields: button.Number[game.Player]}, label: (*printer).ButtonConfirmReset,
}

func init() {
	onCommand("memory-admin reset", (*printer).DescribeReset, privately(askReset),
		option{name: "player", describe: (*printer).DescribeResetPlayer, kind: discord.OptionUser})
	resetQuestion.onYes(func(r *request, player game.Player) (engine.Route, error) {
		return forAdmins(inPlace(reset(player)))(r)
	})
}

func askReset(_ context.Context, r *request) (discord.Message, error) {
	who, words := person(r.Users["player"]), r.say.ResetAskAll()
	if who.ID != game.Nobody {
		words = r.say.ResetAskPlayer(markup.Name(r.say, who.Name))
	}
	return resetQuestion.ask(r, words, who.ID), nil
}

func reset(player game.Player) view {
	return func(ctx context.Context, r *request) (discord.Message, error) {
		r.log.Info("an admin is resetting scores", "guild", r.Guild, "admin", r.User.ID, "player", player)
		if player == game.Nobody {
			return discord.Message{Content: r.say.ResetDoneAll()}, r.store.ResetGuild(ctx, r.guild())
		}
		return discord.Message{Content: r.say.ResetDonePlayer()}, r.store.ResetPlayer(ctx, r.guild(), player)
	}
}
