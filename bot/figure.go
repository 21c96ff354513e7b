package bot

import (
	"context"
	"strings"

	"memorybot/internal/discord"
	"memorybot/internal/markup"
	"memorybot/internal/plot"
)

// A figure ends a message with numbers, as a picture or as text.
type figure struct {
	plot    plot.Plot
	legend  markup.Lines // above the picture
	altText string
	asText  markup.Lines // in place of all three
}

// withFigure makes a message of the text and the figure, in the form that the
// member can be shown here and now.
func (r *request) withFigure(ctx context.Context, text markup.Lines, f figure) (discord.Message, error) {
	if r.AppPermissions.Has(discord.AttachFiles) && !r.byEar(ctx, r.User.ID) {
		if pass, err := r.gate.Enter(ctx, r.party(), briefly); err == nil {
			text.Add(f.legend...)
			return r.work(ctx, pass, func(context.Context, *request) (discord.Message, error) {
				png, err := f.plot.PNG()
				return discord.Message{Content: text.String(), File: &discord.File{Name: "plot.png", Description: f.altText, Data: png}}, err
			})
		}
	}
	text.Add(f.asText...)
	return discord.Message{Content: text.String()}, nil
}

func listNumbers(numbers []int, write func(int) string) string {
	written := make([]string, len(numbers))
	for i, n := range numbers {
		written[i] = write(n)
	}
	return strings.Join(written, ", ")
}
