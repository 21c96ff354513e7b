package postgres

import (
	"github.com/jackc/pgx/v5"

	"memorybot/internal/records/kv"
)

// Get implements kv.Reader. It asks the server only for keys not read before.
func (t *tx) Get(keys ...[]byte) ([][]byte, error) {
	var unknown [][]byte
	for _, key := range keys {
		if _, ok := t.known[string(key)]; !ok {
			unknown = append(unknown, key)
		}
	}
	if len(unknown) > 0 {
		if err := t.send(fetch(unknown, func(key, value []byte) { t.known[string(key)] = value })); err != nil {
			return nil, err
		}
	}
	values := make([][]byte, len(keys))
	for i, key := range keys {
		values[i] = t.known[string(key)]
	}
	return values, nil
}

// fetch is the statement that reads keys. It tells note of each as missing, and then of those that it found.
func fetch(keys [][]byte, note func(key, value []byte)) statement {
	const sql = `SELECT key, value FROM memorybot_records WHERE key = ANY ($1)`
	return statement{sql, []any{keys}, func(rows pgx.Rows) error {
		pairs, err := pgx.CollectRows(rows, scanPair)
		if err != nil {
			return err
		}
		for _, key := range keys {
			note(key, nil)
		}
		for _, pair := range pairs {
			note(pair.Key, pair.Value)
		}
		return nil
	}}
}

// Scan implements kv.Reader.
func (t *tx) Scan(r kv.Range) (pairs []kv.Pair, err error) {
	err = t.send(scan(r, &pairs))
	return pairs, err
}

// scan is the statement that reads a range.
func scan(r kv.Range, pairs *[]kv.Pair) statement {
	sql, args := scanQuery(r)
	return statement{sql, args, func(rows pgx.Rows) (err error) {
		*pairs, err = pgx.CollectRows(rows, scanPair)
		return err
	}}
}

func scanQuery(r kv.Range) (sql string, args []any) {
	sql = `SELECT key, value FROM memorybot_records WHERE key >= $2`
	args = []any{r.Limit, append([]byte{}, r.From...)} // nil would be NULL
	if r.To != nil {
		sql, args = sql+` AND key < $3`, append(args, r.To)
	}
	sql += ` ORDER BY key`
	if r.Reverse {
		sql += ` DESC`
	}
	return sql + ` LIMIT nullif($1::bigint, 0)`, args
}

func scanPair(row pgx.CollectableRow) (pair kv.Pair, err error) {
	err = row.Scan(&pair.Key, &pair.Value)
	return pair, err
}
