package main

import (
	"context"
	"errors"
	"log/slog"
	"sync"
	"syscall"

	"memorybot/bot"
	"memorybot/internal/host/config"
	"memorybot/storage"
)

type runCmd struct{ configFlag }

func (c runCmd) Run(ctx context.Context) error {
	cfg, err := c.loadQuietly()
	if err != nil {
		return err
	}
	log := newLogger(cfg.Log)
	for _, warning := range cfg.Warnings {
		log.Warn(warning)
	}
	token, err := cfg.Token()
	if errors.Is(err, config.ErrNoToken) {
		if accepted, err := c.offerSetup(ctx); err != nil {
			return err
		} else if accepted {
			return c.Run(ctx)
		}
	}
	if err != nil {
		return settingsError{err}
	}
	log.Info("starting", "version", buildVersion(), "config", cfg.Sources(), "transport", cfg.Discord.Transport)

	// Open the store first, so that a second copy stops before it uses up one
	// of Discord's daily logins.
	store, err := storage.Open(ctx, string(cfg.Database), storage.Options{Logger: log, CopyFolder: cfg.Backup.Dir})
	if err == nil {
		err = errors.Join(runBot(ctx, cfg, store, botOptions(cfg, token, log)), store.Close())
	} else if ctx.Err() != nil {
		err = nil
	}
	if err == nil {
		log.Info("stopped")
	}
	return err
}

// runBot runs the bot with its servers and backups. The servers stop last, as
// over HTTP the bot answers through them while it drains.
func runBot(ctx context.Context, cfg *config.Config, store *storage.Store, options bot.Options) error {
	b, err := bot.New(store, options)
	if err != nil {
		return err
	}
	running, stop := context.WithCancelCause(ctx)
	var backups sync.WaitGroup
	defer backups.Wait()
	defer stop(nil)

	servers := servers{log: options.Logger, failed: stop}
	defer servers.stop()
	if err := servers.openPorts(cfg, b); err != nil {
		return err
	}
	if !cfg.Database.IsPostgres() {
		servers.openControlSocket(store, b)
	}
	if cfg.Backup.Dir != "" {
		schedule := backupSchedule(cfg)
		schedule.Save, schedule.Log = store.BackupFile, options.Logger
		// Stop for a wrong folder, but not for a full disk: that backup is retried.
		if err := schedule.Prepare(); err != nil && !errors.Is(err, syscall.ENOSPC) {
			return err
		}
		backups.Go(func() { schedule.Run(running) })
	}

	if err := b.Run(running); err != nil || ctx.Err() != nil {
		return err
	}
	return context.Cause(running)
}

func botOptions(cfg *config.Config, token string, log *slog.Logger) bot.Options {
	transport := bot.Gateway
	if cfg.Discord.Transport == config.TransportHTTP {
		transport = bot.HTTP
	}
	return bot.Options{
		Token:       token,
		APIURL:      cfg.Discord.APIURL,
		GuildID:     cfg.Discord.GuildID,
		RevealDelay: cfg.RevealDelay,
		TurnTimeout: cfg.TurnTimeout,
		RateLimit:   cfg.RateLimit,
		DeckStorage: cfg.DeckStorage,
		Transport:   transport,
		ShardCount:  cfg.Discord.ShardCount,
		ShardIDs:    cfg.Discord.ShardIDs,

		ForgetServersAfter: cfg.ForgetServersAfter,

		Logger: log,
	}
}
