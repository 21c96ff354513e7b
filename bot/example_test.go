package bot_test

import (
	"context"
	"log"
	"log/slog"
	"os"
	"os/signal"

	"memorybot/bot"
	"memorybot/storage"
)

// A program of its own needs a store, a bot, and a context that ends.
func Example() {
	run := func() error {
		ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
		defer stop()
		store, err := storage.Open(ctx, "memory.db", storage.Options{})
		if err != nil {
			return err
		}
		defer store.Close()

		b, err := bot.New(store, bot.Options{Token: os.Getenv("DISCORD_TOKEN"), RateLimit: 10, Logger: slog.Default()})
		if err != nil {
			return err
		}
		return b.Run(ctx)
	}
	if err := run(); err != nil {
		log.Fatal(err)
	}
}
