package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"memorybot/internal/host/config"
	"memorybot/internal/host/control"
	"memorybot/storage"
)

type forgetCmd struct {
	User  *discordID `placeholder:"ID" help:"Remove this player from every server's leaderboards and from running games."`
	Guild *discordID `placeholder:"ID" help:"Remove this server's games, leaderboards and settings."`
	configFlag
}

func (c forgetCmd) Validate() error {
	if (c.User == nil) == (c.Guild == nil) {
		return errors.New("give either --user or --guild")
	}
	return nil
}

func (c forgetCmd) Run(ctx context.Context) error {
	cfg, err := c.load()
	if err != nil {
		return err
	}
	whom, subject, id := "user", control.User, c.User
	if c.Guild != nil {
		whom, subject, id = "server", control.Guild, c.Guild
	}
	var found bool
	err = withDatabase(ctx, cfg, func(db control.Service) (err error) {
		found, err = db.Forget(ctx, subject, uint64(*id))
		return err
	})
	if err != nil {
		return err
	}
	if found {
		fmt.Printf("Forgot %s %d.\n", whom, *id)
	} else {
		fmt.Printf("Nothing is stored about %s %d in %s. Check the id, and that it is a %[1]s's.\n", whom, *id, fullName(cfg.Database))
	}
	fmt.Println("Deleted data stays in older backups and *.replaced-* files until you delete them, and in free pages until the database is compacted.")
	for _, file := range storage.UpgradeCopies(string(cfg.Database), cfg.Backup.Dir) {
		fmt.Println("Kept by an upgrade, for 30 days:", file)
	}
	for _, file := range replacedFiles(cfg.Database) {
		fmt.Println("Kept by a restore:", file)
	}
	return nil
}

// replacedFiles lists what restores have left beside a database file.
func replacedFiles(database config.Database) []string {
	if database.IsPostgres() {
		return nil
	}
	path := fullName(database)
	if target, err := filepath.EvalSymlinks(path); err == nil { // a restore follows a link too
		path = target
	}
	folder, name := filepath.Split(path)
	entries, _ := os.ReadDir(folder)
	var files []string
	for _, entry := range entries {
		if strings.HasPrefix(entry.Name(), name+".replaced-") {
			files = append(files, folder+entry.Name())
		}
	}
	return files
}

// discordID is read as decimal, where a plain number flag would take a leading
// zero for octal and so delete somebody else.
type discordID uint64

func (id *discordID) UnmarshalText(text []byte) error {
	parsed, err := config.ParseID(string(text))
	*id = discordID(parsed)
	return err
}
