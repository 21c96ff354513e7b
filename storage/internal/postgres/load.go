package postgres

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"fmt"
	"hash"

	"github.com/jackc/pgx/v5"

	"memorybot/internal/records/kv"
)

// chunkSize is how many records of a whole copy travel together.
const chunkSize = 2000

// Load makes the database hold exactly these records, in their format, or
// changes nothing, and returns their number. If it holds any already, Load
// first gives those to replacing, which may keep them or refuse.
func Load(ctx context.Context, url string, format byte, records kv.Source, replacing func(kv.Source) error) (count int, err error) {
	err = withConnection(ctx, url, func(tx pgx.Tx) error {
		l := loader{ctx, tx}
		if err := l.takeOver(); err != nil {
			return err
		}
		if err := l.empty(format, replacing); err != nil {
			return err
		}
		count, err = l.copy(records)
		return err
	})
	if err != nil {
		return 0, err
	}
	return count, nil
}

// withConnection runs one transaction on a connection of its own.
func withConnection(ctx context.Context, url string, fn func(pgx.Tx) error) error {
	config, name, err := parse(url)
	if err != nil {
		return err
	}
	conn, err := pgx.ConnectConfig(ctx, config.ConnConfig)
	if err == nil {
		defer conn.Close(ctx)
		err = inTransaction(ctx, conn, fn)
	}
	if err != nil {
		return describe(name, err)
	}
	return nil
}

// loader is the one transaction of a Load.
type loader struct {
	ctx context.Context
	tx  pgx.Tx
}

// takeOver brings the schema up to date, and shuts every other writer out.
func (l loader) takeOver() error {
	_, err := l.tx.Exec(l.ctx, `SET LOCAL statement_timeout = 0; SET LOCAL idle_in_transaction_session_timeout = '10min'`)
	if err != nil {
		return err
	}
	// Look for bots before taking any lock, which would make their moves fail.
	if err := waitUntilUnused(l.ctx, l.tx); err != nil {
		return err
	}
	_, err = l.tx.Exec(l.ctx, `SET LOCAL lock_timeout = '1s';
		SELECT pg_advisory_xact_lock(`+format1Lock+`), pg_advisory_xact_lock(`+replaceLock+`)`)
	if contended(err) {
		return errRunning
	} else if err != nil {
		return err
	}
	version, err := schemaVersion(l.ctx, l.tx)
	if err != nil {
		return err
	}
	if err := upgrade(l.ctx, l.tx, version); err != nil {
		return err
	}
	if err := waitUntilUnused(l.ctx, l.tx); err != nil { // a bot may have started meanwhile
		return err
	}
	if _, err := checkFormat(l.ctx, l.tx); !errors.Is(err, kv.ErrDamaged) {
		return err
	}
	return nil // a restore is the cure for damage
}

func (l loader) empty(format byte, replacing func(kv.Source) error) error {
	first, err := l.scan(kv.Range{From: []byte{1}, Limit: 1})
	if err != nil {
		return err
	}
	if len(first) > 0 {
		if err := replacing(l.each); err != nil {
			return err
		}
	}
	if _, err := l.tx.Exec(l.ctx, `DELETE FROM memorybot_records`); err != nil {
		return err
	}
	return markFormat(l.ctx, l.tx, format)
}

// copy writes the records, and reads them back to compare.
func (l loader) copy(records kv.Source) (int, error) {
	var keys, values [][]byte
	flush := func() error {
		_, err := l.tx.Exec(l.ctx, putSQL, keys, values)
		keys, values = keys[:0], values[:0]
		return err
	}
	sent, stored := digest{Hash: sha256.New()}, digest{Hash: sha256.New()}
	err := records(func(key, value []byte) error {
		keys, values = append(keys, bytes.Clone(key)), append(values, bytes.Clone(value))
		if err := sent.add(key, value); err != nil || len(keys) < chunkSize {
			return err
		}
		return flush()
	})
	if err != nil {
		return 0, err
	}
	if err := flush(); err != nil {
		return 0, err
	}
	if err := l.each(stored.add); err != nil {
		return 0, err
	}
	if !bytes.Equal(sent.Sum(nil), stored.Sum(nil)) {
		return 0, fmt.Errorf("the copy differs from its source (%d records sent, %d read back), so it was undone; "+
			"try a newly created database", sent.count, stored.count)
	}
	return sent.count, nil
}

func (l loader) each(yield func(key, value []byte) error) error { return each(l.ctx, l.scan, yield) }

func (l loader) scan(r kv.Range) ([]kv.Pair, error) {
	sql, args := scanQuery(r)
	rows, err := l.tx.Query(l.ctx, sql, args...)
	if err != nil {
		return nil, err
	}
	return pgx.CollectRows(rows, scanPair)
}

// digest sums up a sequence of records.
type digest struct {
	hash.Hash
	count int
}

func (d *digest) add(key, value []byte) error {
	d.count++
	record := binary.AppendUvarint(binary.AppendUvarint(nil, uint64(len(key))), uint64(len(value)))
	_, err := d.Write(append(append(record, key...), value...))
	return err
}
