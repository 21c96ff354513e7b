package main

import (
	"context"
	"errors"
	"fmt"

	"memorybot/internal/host/config"
	"memorybot/storage"
)

type migrateCmd struct {
	To config.Database `required:"" placeholder:"URL" help:"An empty PostgreSQL database, as postgres://user@host/name. PGPASSWORD can hold the password."`
	configFlag
}

func (c migrateCmd) Run(ctx context.Context) error {
	ctx = withProgress(ctx)
	cfg, err := c.load()
	if err != nil {
		return err
	}
	if !c.To.IsPostgres() {
		return errors.New("--to takes a URL such as postgres://user@host/name; `memorybot backup` copies to a file")
	}
	records, err := storage.Migrate(ctx, string(cfg.Database), string(c.To))
	if err != nil {
		return adviseIfMissing(err)
	}
	fmt.Printf("Copied %d records to %s, and checked them. %s is unchanged.\n", records, c.To, fullName(cfg.Database))
	fmt.Println("Now set database (MEMORY_DATABASE) to the URL, and start the bot.")
	return nil
}
