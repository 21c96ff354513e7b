package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"memorybot/internal/host/config"
	"memorybot/internal/host/control"
	"memorybot/internal/host/httpserve"
)

var errNoWayToAsk = errors.New("with PostgreSQL the bot can be asked only on a port: set http.listen (MEMORY_HTTP_LISTEN)")

type healthCmd struct{ configFlag }

func (c healthCmd) Run(ctx context.Context) error {
	cfg, err := c.loadQuietly()
	if err == nil {
		err = probeHealth(ctx, cfg)
	}
	if err != nil {
		// Unwrapped, so that the exit status is 1: Docker's health check allows no other.
		return errors.New(err.Error())
	}
	fmt.Println("ok")
	return nil
}

// probeHealth asks on the metrics port, which names the cause of a failure, or
// else on the main port, or else over the control socket.
func probeHealth(ctx context.Context, cfg *config.Config) error {
	if address := cmp.Or(cfg.HTTP.MetricsListen, cfg.HTTP.Listen); address != "" {
		return httpserve.Probe(ctx, address)
	}
	if cfg.Database.IsPostgres() {
		return errNoWayToAsk
	}
	running, err := control.Dial(ctx, string(cfg.Database))
	if err != nil {
		return fmt.Errorf("%w; if the bot is running, use its --config, or set http.listen", err)
	}
	return running.Health(ctx)
}
