package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"log/slog"
	"path/filepath"

	"memorybot/bot"
	"memorybot/game"
	"memorybot/internal/discord/refusal"
	"memorybot/internal/host/config"
	"memorybot/internal/host/control"
	"memorybot/internal/records"
	"memorybot/storage"
)

// localDatabase is a database that this process has open.
type localDatabase struct {
	store *storage.Store
	log   *slog.Logger
}

func (d localDatabase) Ping(ctx context.Context) error { return d.store.Ping(ctx) }

func (d localDatabase) Refusals(ctx context.Context) (refusal.List, error) {
	return records.View(ctx, d.store.Records(), refusal.Load)
}

func (d localDatabase) Backup(ctx context.Context, w io.Writer) error {
	return d.store.Backup(ctx, w)
}

func (d localDatabase) Forget(ctx context.Context, subject control.Subject, id uint64) (found bool, err error) {
	forget, whose := bot.ForgetUser, records.Key{User: game.Player(id)}
	if subject == control.Guild {
		forget, whose = bot.ForgetGuild, records.Key{Guild: records.GuildID(id)}
	}
	if found, err = records.Holds(ctx, d.store.Records(), whose); err == nil {
		err = forget(ctx, d.store, id)
	}
	if err == nil && found {
		d.log.Info("deleted data on the host's request", "of", subject) // no id: the log would outlive the deletion
	}
	return found, err
}

// withDatabase does the work on an existing database: directly if it is free,
// and through the bot if a bot has it locked.
func withDatabase(ctx context.Context, cfg *config.Config, work func(control.Service) error) error {
	database := cfg.Database
	if !database.IsPostgres() {
		// Try the socket first: opening a locked file takes a while to fail.
		if running, err := control.Dial(ctx, string(database)); err == nil {
			return work(running)
		}
	}
	warnings := newLogger(config.Log{Level: slog.LevelWarn, Format: cfg.Log.Format})
	store, err := storage.Open(ctx, string(database), storage.Options{MustExist: true, Logger: warnings, CopyFolder: cfg.Backup.Dir})
	if errors.Is(err, storage.ErrInUse) {
		running, dialErr := control.Dial(ctx, string(database))
		if dialErr != nil {
			return fmt.Errorf("%w (%s)", err, dialErr.Error()) // not %w, or callers would see fs.ErrNotExist
		}
		return work(running)
	}
	if err != nil {
		return adviseIfMissing(err)
	}
	return errors.Join(work(localDatabase{store, newLogger(cfg.Log)}), store.Close())
}

func adviseIfMissing(err error) error {
	if errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("%w; use the same folder, --config and MEMORY_DATABASE as the bot", err)
	}
	return err
}

// fullName says which database is meant, whatever the working folder.
func fullName(database config.Database) string {
	if path, err := filepath.Abs(string(database)); err == nil && !database.IsPostgres() {
		return path
	}
	return database.String()
}
