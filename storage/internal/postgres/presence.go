package postgres

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"

	"memorybot/internal/records/kv"
)

// A process that writes shows that it is running by renewing a lease. An open
// connection could not show it, since a pooler keeps its own.
const (
	presenceName = "process/" // then the process's id
	renewEvery   = 2 * time.Second
	presenceLife = 10 * time.Second

	presenceKeysSQL = `key > '\x00'::bytea || 'lease/process/' AND key < '\x00'::bytea || 'lease/process0'`
	runningSQL      = `SELECT encode(value, 'hex') FROM memorybot_records WHERE ` + presenceKeysSQL + `
		AND value > int8send(` + nowSQL + `)`
	leaveSQL = `DELETE FROM memorybot_records WHERE ` + presenceKeysSQL + `
		AND (value < int8send(` + nowSQL + `) OR substr(value, 9) = $1)`
)

// announce renews this process's lease until Close. It ignores failures: a
// full or absent server must not stop the bot, and the next renewal mends them.
func (d *DB) announce(ctx context.Context) {
	_, _ = d.Lease(ctx, presenceName+d.id, presenceLife)
	d.present.Go(func() {
		for {
			select {
			case <-time.After(renewEvery):
				_, _ = d.Lease(context.Background(), presenceName+d.id, presenceLife)
			case <-d.closed:
				// This also removes the leases of processes that were killed.
				_ = d.execute(context.Background(), statement{sql: leaveSQL, args: []any{[]byte(d.id)}})
				return
			}
		}
	})
}

// InUse reports whether a process has the database open for writing. One that
// was killed counts until its lease ends. It holds up no running bot.
func InUse(ctx context.Context, url string) (inUse bool, err error) {
	err = withConnection(ctx, url, func(tx pgx.Tx) error {
		leases, err := runningLeases(ctx, tx)
		if inUse = len(leases) > 0; err != nil || inUse {
			return err
		}
		return tx.QueryRow(ctx, `SELECT NOT pg_try_advisory_xact_lock(`+format1Lock+`)`).Scan(&inUse)
	})
	return inUse, err
}

// runningLeases returns the value of each process's lease that has not ended.
func runningLeases(ctx context.Context, tx pgx.Tx) ([]string, error) {
	if exists, err := schemaExists(ctx, tx); err != nil || !exists {
		return nil, err
	}
	rows, _ := tx.Query(ctx, runningSQL) // CollectRows returns its error
	return pgx.CollectRows(rows, pgx.RowTo[string])
}

// errLeaseRuns reads as errRunning, but may pass.
var errLeaseRuns = fmt.Errorf("%w", errRunning)

// waitUntilUnused fails as soon as any process renews its lease. Leases that are
// not renewed are those of killed processes, and it waits for them to end.
func waitUntilUnused(ctx context.Context, tx pgx.Tx) error {
	var first []string
	return kv.RetryWhile(ctx, errLeaseRuns, pollEvery, presenceLife+renewEvery, func() error {
		leases, err := runningLeases(ctx, tx)
		if err != nil || len(leases) == 0 {
			return err
		}
		if first == nil {
			first = leases
		}
		if slices.ContainsFunc(leases, func(lease string) bool { return !slices.Contains(first, lease) }) {
			return errRunning
		}
		return errLeaseRuns
	})
}
