package storage_test

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"time"

	"memorybot/game"
	"memorybot/storage"
)

func Example() {
	dir, err := os.MkdirTemp("", "example")
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(dir)

	ctx, now := context.Background(), time.Now()
	store, err := storage.Open(ctx, filepath.Join(dir, "memory.db"), storage.Options{})
	if err != nil {
		panic(err)
	}
	defer store.Close()

	room := storage.RoomID{Guild: 1, Channel: 2}
	ann, bob := storage.Person{ID: 10, Name: "Ann"}, storage.Person{ID: 11, Name: "Bob"}
	for _, finder := range []storage.Person{ann, bob, bob} {
		err := store.Update(ctx, room, func(tx *storage.Tx) error {
			return tx.AddPoint(room.Guild, finder, game.Size{Rows: 4, Cols: 4}, now)
		})
		if err != nil {
			panic(err)
		}
	}

	page, err := store.Page(ctx, room.Guild, storage.Query{By: storage.ByPoints}, "", ann.ID, now)
	if err != nil {
		panic(err)
	}
	for _, row := range page.Rows {
		fmt.Printf("%d. %s: %d\n", row.Rank, row.Name, row.Score)
	}
	fmt.Printf("Ann is number %d of %d.\n", page.Own.Rank, page.Total)
	// Output:
	// 1. Bob: 2
	// 2. Ann: 1
	// Ann is number 2 of 2.
}
