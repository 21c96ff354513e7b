package main

import (
	"context"
	"fmt"
	"log/slog"

	"memorybot/bot"
	"memorybot/internal/demo"
	"memorybot/internal/host/config"
)

type demoCmd struct {
	Listen string `placeholder:"127.0.0.1:PORT" help:"Loopback address of the page. By default port 8123, or a free one if that is taken."`
}

func (c demoCmd) Run(ctx context.Context) error {
	d, err := demo.Open(c.Listen)
	if err != nil {
		return err
	}
	// The bot's notes, such as its invite link, would only mislead here.
	log := newLogger(config.Log{Level: slog.LevelError})
	return d.Run(ctx, bot.Options{Logger: log}, func() {
		fmt.Printf("Open %s in a browser to play.\nIt is a stand-in for Discord, and keeps nothing. Press Ctrl+C to stop.\n", d.URL())
	})
}
