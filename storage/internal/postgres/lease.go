package postgres

import (
	"context"
	"errors"
	"time"

	"github.com/jackc/pgx/v5"
)

// A lease is a record that one process holds for a time. Its value is the end
// of that time in milliseconds, as 8 bytes that sort, and then the holder's id.
// Only the server's clock is used, so the processes' clocks need not agree.
const (
	leasePrefix = "\x00lease/"
	nowSQL      = `(extract(epoch FROM clock_timestamp()) * 1000)::bigint`
	leaseSQL    = `INSERT INTO memorybot_records AS old VALUES ($1, int8send(` + nowSQL + ` + $3) || $2::bytea)
		ON CONFLICT (key) DO UPDATE SET value = excluded.value
		WHERE old.value < int8send(` + nowSQL + `) OR substr(old.value, 9) = $2 RETURNING true`
)

// Lease takes a name for the given time from now, and reports false if another
// process has it. The holder can call it again to make the time longer or shorter.
func (d *DB) Lease(ctx context.Context, name string, length time.Duration) (bool, error) {
	if err := d.gate.Enter(ctx); err != nil {
		return false, err
	}
	defer d.gate.Leave()
	var taken bool
	read := func(rows pgx.Rows) error {
		if err := into(&taken)(rows); !errors.Is(err, pgx.ErrNoRows) {
			return err
		}
		return nil
	}
	err := d.execute(ctx, statement{leaseSQL, []any{[]byte(leasePrefix + name), []byte(d.id), length.Milliseconds()}, read})
	return taken && err == nil, err
}
