package postgres

import (
	"context"

	"github.com/jackc/pgx/v5"
)

// InUse reports whether any process has the database open. Unlike [Load], it
// never waits for a lock, so it holds up no running bot.
func InUse(ctx context.Context, url string) (inUse bool, err error) {
	config, name, err := parse(url)
	if err != nil {
		return false, err
	}
	conn, err := pgx.ConnectConfig(ctx, config.ConnConfig)
	if err != nil {
		return false, describe(name, err)
	}
	defer conn.Close(ctx)
	err = conn.QueryRow(ctx, `SELECT NOT (pg_try_advisory_xact_lock(`+inUseLock+`) AND pg_try_advisory_xact_lock(`+format1Lock+`))`,
		pgx.QueryExecModeSimpleProtocol).Scan(&inUse)
	if err != nil {
		return false, describe(name, err)
	}
	return inUse, nil
}
