package postgres

import (
	"context"

	"github.com/jackc/pgx/v5"

	"memorybot/internal/records/kv"
)

// Format returns the format in which a database is marked as written. It is
// this release's if the marker cannot be read.
func Format(ctx context.Context, url string) byte {
	var marker []byte
	err := withConnection(ctx, url, func(tx pgx.Tx) error {
		return tx.QueryRow(ctx, `SELECT value FROM memorybot_records WHERE key = $1`, []byte(kv.FormatKey)).Scan(&marker)
	})
	if err != nil || kv.CheckFormat(marker) != nil {
		return kv.Format
	}
	return marker[0]
}
