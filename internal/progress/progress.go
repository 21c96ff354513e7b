// Package progress lets long work say how far it has come. The work finds the
// display in its context, so callers that want none pass nothing.
package progress

import (
	"cmp"
	"context"
)

// Unknown is the total of work whose size is not known in advance.
const Unknown = -1

// Display starts to show one stage of work. It returns a function that counts
// finished units, and one that ends the stage.
type Display func(stage string, total int) (add func(units int), end func())

type (
	displayKey struct{}
	stageKey   struct{}
)

// WithDisplay makes work under the context report to the display, or if that
// is nil, to none.
func WithDisplay(ctx context.Context, display Display) context.Context {
	return context.WithValue(ctx, displayKey{}, display)
}

// WithStage renames the work under the context, for a caller that knows its purpose.
func WithStage(ctx context.Context, stage string) context.Context {
	return context.WithValue(ctx, stageKey{}, stage)
}

// Start calls the context's [Display], if it has one.
func Start(ctx context.Context, stage string, total int) (add func(units int), end func()) {
	display, _ := ctx.Value(displayKey{}).(Display)
	if display == nil {
		return func(int) {}, func() {}
	}
	renamed, _ := ctx.Value(stageKey{}).(string)
	return display(cmp.Or(renamed, stage), total)
}
