package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/dustin/go-humanize"

	"memorybot/internal/host/config"
	"memorybot/internal/match"
	"memorybot/storage"
)

type restoreCmd struct {
	File string `arg:"" help:"The backup to restore, or - for standard input."`
	configFlag
}

func (c restoreCmd) Run(ctx context.Context) error {
	ctx = withProgress(ctx)
	cfg, err := c.load()
	if err != nil {
		return err
	}
	file := c.File
	source, _ := os.Stat(file)
	if file == standardStream {
		source, _ = os.Stdin.Stat()
		if file, err = saveInput(ctx, cfg.Database); err != nil {
			return err
		}
		defer os.Remove(file)
	}
	contents, err := storage.Inspect(ctx, file)
	if err != nil {
		return fmt.Errorf("nothing was restored: %w", err)
	}
	kept, err := storage.Restore(ctx, file, string(cfg.Database))
	if err != nil {
		return err
	}
	fmt.Printf("Restored %s. Servers: %d. Players: %d. Running games: %d.\n",
		fullName(cfg.Database), len(contents.Servers), len(contents.Users), contents.Records[match.Running.String()])
	if source != nil && source.Mode().IsRegular() {
		fmt.Printf("The backup's file was written %s, on %s. If that file is a copy, its data is older.\n",
			humanize.Time(source.ModTime()), source.ModTime().Format("2006-01-02 at 15:04 MST"))
	} else {
		fmt.Println("The backup came through a pipe, so its age is unknown: see its file's date.")
	}
	fmt.Println("Anyone who was forgotten after that is back: repeat those requests.")
	if kept == "" {
		fmt.Println("There was no database there before: check that the bot uses this one.")
	} else {
		fmt.Printf("What it replaced is kept in %s.\n", kept)
	}
	return nil
}

// saveInput puts standard input in a file beside the database, which in a
// container may be the only writable place. For PostgreSQL it uses the working
// folder, because the restore keeps the replaced data beside this file.
func saveInput(ctx context.Context, database config.Database) (string, error) {
	if isTerminal(os.Stdin) {
		return "", errors.New("standard input is a terminal; redirect the backup into it, and give docker compose run the -T flag")
	}
	path := fmt.Sprintf("standard-input-%d.db", os.Getpid())
	if !database.IsPostgres() {
		path = filepath.Join(filepath.Dir(string(database)), path)
	}
	err := storage.SaveBackup(ctx, path, func(_ context.Context, w io.Writer) error {
		_, err := io.Copy(w, os.Stdin)
		return err
	})
	if err != nil {
		return "", fmt.Errorf("nothing was restored from standard input: %w", err)
	}
	return path, nil
}
