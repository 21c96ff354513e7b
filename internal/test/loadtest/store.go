package loadtest

import (
	"context"
	"errors"
	"runtime"

	"golang.org/x/sync/errgroup"

	"memorybot/internal/test/rig/play"
)

// dealers is enough starts at once to fill the bot's group commits.
const dealers = 200

// store has the bot itself deal the games, so that they are what it would
// really keep. Its stand-in is then dropped, and weighs on no measurement.
func store(ctx context.Context, config Config, dir string) error {
	defer runtime.GC()
	config.Replicas = 1
	f, err := launch(ctx, config, dir)
	if err != nil {
		return err
	}
	group, dealing := errgroup.WithContext(ctx)
	group.SetLimit(dealers)
	for who, channel := range seats(f.discord, config.Stored) {
		if dealing.Err() != nil {
			break
		}
		group.Go(func() error {
			answer, err := who.Command(channel, "memory start", nil).Wait(dealing)
			if err == nil {
				_, err = play.Read(answer.Message)
			}
			return err
		})
	}
	return errors.Join(group.Wait(), context.Cause(ctx), f.stop())
}
