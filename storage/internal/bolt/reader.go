package bolt

import (
	"bytes"

	"go.etcd.io/bbolt"

	"memorybot/internal/records/kv"
)

// walkStep is the least that a walk over a whole server reads at a time. One
// export or reset would otherwise make all of the file resident.
const walkStep = 100

// reader reads committed records, straight from the memory map.
type reader struct {
	db     *DB
	tx     *bbolt.Tx
	shared *bbolt.Cursor // a new one for each read would allocate
}

func (r *reader) cursor() *bbolt.Cursor {
	if r.shared == nil {
		r.shared = r.tx.Bucket([]byte(bucketName)).Cursor()
	}
	return r.shared
}

func (r *reader) Get(keys ...[]byte) (_ [][]byte, err error) {
	defer r.db.catchPanic(&err)
	values := make([][]byte, len(keys))
	for i, key := range keys {
		if found, value := r.cursor().Seek(key); bytes.Equal(found, key) {
			values[i] = value
		}
	}
	return values, nil
}

func (r *reader) Scan(span kv.Range) (_ []kv.Pair, err error) {
	defer r.db.catchPanic(&err)
	c := r.cursor()
	var key, value []byte
	step := c.Next
	if span.Reverse {
		key, value = lastBefore(c, span.To)
		step = c.Prev
	} else {
		key, value = c.Seek(span.From)
	}
	var pairs []kv.Pair
	for ; key != nil && contains(span, key); key, value = step() {
		pairs = append(pairs, kv.Pair{Key: key, Value: value})
		if len(pairs) == span.Limit {
			break
		}
	}
	if span.Limit >= walkStep && len(pairs) == span.Limit {
		releasePages(r.tx)
	}
	return pairs, nil
}

func lastBefore(c *bbolt.Cursor, end []byte) (key, value []byte) {
	if end != nil {
		if key, _ := c.Seek(end); key != nil {
			return c.Prev()
		}
	}
	return c.Last()
}

func contains(span kv.Range, key []byte) bool {
	return bytes.Compare(key, span.From) >= 0 && (span.To == nil || bytes.Compare(key, span.To) < 0)
}
