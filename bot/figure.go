package bot

import (
	"context"
	"slices"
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
	if r.seesPictures(ctx) {
		if pass, err := r.gate.Enter(ctx, r.party(), briefly); err == nil {
			return r.work(ctx, pass, func(context.Context, *request) (discord.Message, error) { return f.drawn(text) })
		}
	}
	return f.written(text), nil
}

func (r *request) seesPictures(ctx context.Context) bool {
	return r.AppPermissions.Has(discord.AttachFiles) && !r.byEar(ctx, r.User.ID)
}

// drawn is costly.
func (f figure) drawn(text markup.Lines) (discord.Message, error) {
	png, err := f.plot.PNG()
	return discord.Message{Content: slices.Concat(text, f.legend).String(), Files: []discord.File{{Name: "plot.png", Description: f.altText, Data: png}}}, err
}

func (f figure) written(text markup.Lines) discord.Message {
	return discord.Message{Content: slices.Concat(text, f.asText).String()}
}

func listNumbers(numbers []int, write func(int) string) string {
	written := make([]string, len(numbers))
	for i, n := range numbers {
		written[i] = write(n)
	}
	return strings.Join(written, ", ")
}
