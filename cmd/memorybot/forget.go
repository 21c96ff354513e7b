package main

import (
	"context"
	"errors"
	"fmt"

	"memorybot/internal/ops/config"
	"memorybot/internal/ops/control"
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
	whom, id, forget := "user", c.User, control.Service.ForgetUser
	if c.Guild != nil {
		whom, id, forget = "server", c.Guild, control.Service.ForgetGuild
	}
	err = withDatabase(ctx, cfg, func(db control.Service) error { return forget(db, ctx, uint64(*id)) })
	if err != nil {
		return err
	}
	fmt.Printf("Forgot %s %d. Backups keep the old data until they are deleted, and free pages until the database is compacted.\n", whom, *id)
	return nil
}

// discordID is read as decimal, where a plain number flag would take a leading
// zero for octal and so delete somebody else.
type discordID uint64

func (id *discordID) UnmarshalText(text []byte) error {
	parsed, err := config.ParseID(string(text))
	*id = discordID(parsed)
	return err
}
