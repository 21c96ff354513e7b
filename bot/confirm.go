package bot

import (
	"memorybot/internal/discord"
	"memorybot/internal/ui/button"
	"memorybot/internal/ui/render"
)

var cancelButton = button.Plain{Code: "x"}

func init() { onPlainPress(cancelButton, inPlace(says((*printer).Cancelled))) }

// confirm asks before something that cannot be undone.
func confirm[P any](say *printer, question, yes string, kind button.Kind[P], payload P) discord.Message {
	return render.Private(question,
		kind.Button(yes, discord.StyleDanger, payload),
		cancelButton.Button(say.ButtonCancel(), discord.StyleSecondary, struct{}{}),
	)
}
