package main

import (
	"context"
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"memorybot/internal/host/control"
	"memorybot/internal/records"
	"memorybot/internal/scores/scoresheet"
	"memorybot/storage"
)

type exportCmd struct {
	Guild  discordID  `required:"" placeholder:"ID" help:"The server whose scores to print."`
	Format formatFlag `default:"csv" placeholder:"csv|json" help:"The format; csv by default."`
	configFlag
}

func (c exportCmd) Run(ctx context.Context) error {
	cfg, err := c.load()
	if err != nil {
		return err
	}
	return withDatabase(ctx, cfg, func(db control.Service) error {
		return db.Export(ctx, os.Stdout, uint64(c.Guild), scoresheet.Format(c.Format))
	})
}

func (d localDatabase) Export(ctx context.Context, w io.Writer, id uint64, format scoresheet.Format) error {
	guild := storage.GuildID(id)
	found, err := records.Holds(ctx, d.store.Records(), records.Key{Guild: guild})
	if err != nil {
		return err
	}
	if !found {
		return fmt.Errorf("nothing is stored about server %d in %s; check the id, and that it is a server's", id, d.store)
	}
	return scoresheet.Write(ctx, w, d.store.Records(), guild, format, time.Now())
}

// formatFlag takes a format in any letter case.
type formatFlag scoresheet.Format

func (f *formatFlag) UnmarshalText(text []byte) error {
	format := scoresheet.Format(strings.ToLower(string(text)))
	if format != scoresheet.CSV && format != scoresheet.JSON {
		return fmt.Errorf("there is no format %q; use csv or json", text)
	}
	*f = formatFlag(format)
	return nil
}
