package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/dustin/go-humanize"

	"memorybot/internal/host/backup"
	"memorybot/internal/host/config"
	"memorybot/internal/host/control"
	"memorybot/storage"
)

// standardStream, given as a file, means standard input or output.
const standardStream = "-"

type backupCmd struct {
	File  string `arg:"" help:"The file to write, or - for standard output."`
	Force bool   `help:"Replace the file if it exists."`
	configFlag
}

func (c backupCmd) Run(ctx context.Context) error {
	ctx = withProgress(ctx)
	cfg, err := c.load()
	if err != nil {
		return err
	}
	if err := c.checkTarget(cfg.Database); err != nil {
		return err
	}
	return withDatabase(ctx, cfg, func(db control.Service) error {
		if c.File == standardStream {
			return db.Backup(ctx, os.Stdout)
		}
		if err := storage.SaveBackup(ctx, c.File, db.Backup); err != nil {
			return err
		}
		saved, err := os.Stat(c.File)
		if err != nil {
			return err
		}
		fmt.Printf("Backed up %s to %s (%s).\n", cfg.Database, c.File, humanize.Bytes(uint64(saved.Size())))
		return nil
	})
}

// checkTarget protects an existing file: typing backup for restore would
// otherwise destroy the very copy that is needed.
func (c backupCmd) checkTarget(database config.Database) error {
	if c.File == standardStream {
		if isTerminal(os.Stdout) {
			return errors.New("a terminal would garble the backup; redirect it to a file, and give docker compose exec the -T flag")
		}
		return nil
	}
	target, err := os.Stat(c.File)
	if err != nil {
		return nil // any fault in the path is reported when the backup is written
	}
	if live, err := os.Stat(string(database)); err == nil && os.SameFile(live, target) {
		return fmt.Errorf("%s is the database itself; choose another name for the backup", c.File)
	}
	if !target.Mode().IsRegular() {
		return fmt.Errorf("%s is not an ordinary file; name a file, or - for standard output", c.File)
	}
	if !c.Force {
		return fmt.Errorf("%s exists; choose another name, or add --force to replace it", c.File)
	}
	return nil
}

// backupSchedule names its files after the database.
func backupSchedule(cfg *config.Config) backup.Schedule {
	name := strings.TrimSuffix(filepath.Base(string(cfg.Database)), ".db")
	if cfg.Database.IsPostgres() {
		name = "postgres"
	}
	return backup.Schedule{Dir: cfg.Backup.Dir, Every: cfg.Backup.Every, Keep: cfg.Backup.Keep, Name: name}
}
