package engine

import (
	"context"
	"time"

	"memorybot/internal/discord"
)

// refusalLife is how long a fleeting refusal stays.
const refusalLife = 5 * time.Second

// retractSoon removes a refusal that would push the board away. Nothing is stored
// or tried twice: one that stays is private, and its reader can dismiss it.
func (r *request) retractSoon(told discord.Receipt, words string) {
	e, token, fleeting := r.engine, r.Token, r.Fleeting
	if fleeting == nil {
		return
	}
	time.AfterFunc(refusalLife, func() {
		e.tasks.start(func(ctx context.Context) {
			if !fleeting(ctx) {
				return
			} else if err := e.retract(ctx, token, told, words); err != nil {
				e.Log.Debug("could not remove a refusal", "error", err)
			}
		})
	})
}

func (e *Engine) retract(ctx context.Context, token discord.Token, told discord.Receipt, words string) error {
	if told.Message != 0 { // it followed a deferral, whose original may be the board
		return e.Client.DeleteReply(ctx, token, told.Message)
	}
	if !told.Confirmed { // Discord may have taken another replica's answer
		if found, err := e.Client.Original(ctx, token); err != nil || found.Text != words {
			return err
		}
	}
	return e.Client.DeleteOriginal(ctx, token)
}
