package bot

import (
	"context"
	"time"

	"memorybot/game"
	"memorybot/internal/button"
	"memorybot/internal/discord"
	"memorybot/internal/engine"
	"memorybot/internal/records"
)

var (
	exportButton   = button.Plain{Code: "e"}
	deleteButton   = button.Plain{Code: "d"}
	deleteQuestion = button.Question[struct{}]{Yes: button.Plain{Code: "D"}, Label: (*printer).ButtonConfirmDelete}
)

func init() {
	onCommand("memory privacy", (*printer).DescribePrivacy, privately(privacy))
	onPlainPress(exportButton, forSelf(privately(costly(exportData))))
	onPlainPress(deleteButton, inPlace(askDelete))
	onYes(deleteQuestion, func(r *request, _ struct{}) (engine.Route, error) { return inPlace(deleteData)(r) })
}

func privacy(_ context.Context, r *request) (discord.Message, error) {
	return discord.Private(r.say.PrivacyNotice(),
		deleteButton.Button(r.say.ButtonDelete(), discord.StyleDanger, struct{}{}),
		exportButton.Button(r.say.ButtonExport(), discord.StylePrimary, struct{}{}),
	), nil
}

// exportData runs alone, since a member's own decks can come to megabytes.
func exportData(ctx context.Context, r *request) (discord.Message, error) {
	file := discord.File{Name: "memorybot-data.json"}
	err := r.alone(ctx, time.Minute, func() (err error) {
		if file.Data, err = records.Export(ctx, r.db, game.Player(r.User.ID)); err == nil {
			file, err = file.Fitted()
		}
		return err
	})
	return discord.Message{Content: r.say.Exported(), Files: []discord.File{file}}, err
}

func askDelete(_ context.Context, r *request) (discord.Message, error) {
	return deleteQuestion.Ask(r.say, r.Interaction, r.say.DeleteAsk(), struct{}{}), nil
}

func deleteData(ctx context.Context, r *request) (discord.Message, error) {
	return discord.Message{Content: r.say.Deleted()}, records.Erase(ctx, r.db, records.Key{User: game.Player(r.User.ID)}, r.options.Now())
}
