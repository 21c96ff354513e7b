package bot

import (
	"context"

	"memorybot/game"
	"memorybot/internal/discord"
	"memorybot/internal/ui/button"
	"memorybot/internal/ui/render"
)

var (
	exportButton        = button.Plain{Code: "e"}
	deleteButton        = button.Plain{Code: "d"}
	confirmDeleteButton = button.Plain{Code: "D"}
)

func init() {
	onCommand("memory privacy", (*printer).DescribePrivacy, privately(privacy))
	onPlainPress(exportButton, privately(exportData))
	onPlainPress(deleteButton, inPlace(askDelete))
	onPlainPress(confirmDeleteButton, inPlace(deleteData))
}

func privacy(_ context.Context, r *request) (discord.Message, error) {
	return render.Private(r.say.PrivacyNotice(),
		exportButton.Button(r.say.ButtonExport(), discord.StylePrimary, struct{}{}),
		deleteButton.Button(r.say.ButtonDelete(), discord.StyleDanger, struct{}{}),
	), nil
}

func exportData(ctx context.Context, r *request) (discord.Message, error) {
	data, err := r.store.Export(ctx, game.Player(r.User.ID))
	return discord.Message{Content: r.say.Exported(), File: &discord.File{Name: "memorybot-data.json", Data: data}}, err
}

func askDelete(_ context.Context, r *request) (discord.Message, error) {
	return confirm(r.say, r.say.DeleteAsk(), r.say.ButtonConfirmDelete(), confirmDeleteButton, struct{}{}), nil
}

func deleteData(ctx context.Context, r *request) (discord.Message, error) {
	return discord.Message{Content: r.say.Deleted()}, forgetUser(ctx, r.store, uint64(r.User.ID), r.options.Now)
}
