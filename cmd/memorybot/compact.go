package main

import (
	"context"
	"fmt"

	"github.com/dustin/go-humanize"

	"memorybot/storage"
)

type compactCmd struct{ configFlag }

func (c compactCmd) Run(ctx context.Context) error {
	ctx = withProgress(ctx)
	cfg, err := c.load()
	if err != nil {
		return err
	}
	before, after, err := storage.Compact(ctx, string(cfg.Database))
	if err != nil {
		return adviseIfMissing(err)
	}
	fmt.Printf("Compacted %s from %s to %s.\n", fullName(cfg.Database), humanize.Bytes(uint64(before)), humanize.Bytes(uint64(after)))
	return nil
}
