package records

import (
	"bytes"
	"cmp"
	"context"
	"math"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"memorybot/internal/records/kv"
)

// relisters is how many stale entries Overdue corrects at once, so that they share commits.
const relisters = 32

// A Timer is a [Kind] whose records have a due time.
type Timer interface {
	String() string
	Overdue(ctx context.Context, db kv.DB, by time.Time, limit int) ([]Overdue, error)
	// Expires reports whether Expire is all that a record needs when it is due.
	Expires() bool
	Expire(ctx context.Context, db kv.DB, key Key, now time.Time) error
}

// Timers lists the kinds that have a [Spec.Due] or a [Spec.Expires].
func Timers() (timers []Timer) {
	for _, kind := range kinds {
		if kind.timed {
			timers = append(timers, kind.values)
		}
	}
	return timers
}

// Overdue is a record whose time has come.
type Overdue struct {
	Key   Key
	Since Instant // zero if it is damaged
}

// Overdue lists up to limit records that are due by a time, earliest first. A record stays
// listed until it is deleted or put off. So does a damaged one, for its job to clear.
func (k *shelf) Overdue(ctx context.Context, db kv.DB, by time.Time, limit int) (overdue []Overdue, err error) {
	deadline, r := min(InstantOf(by), math.MaxInt64-1), Latest(ctx, db)
	span := kv.Range{From: k.tag.dueAt(0), To: k.tag.dueAt(deadline + 1)}
	for span.Limit = limit; span.Limit > 0; {
		entries, err := r.Scan(span)
		if err != nil || len(entries) == 0 {
			return overdue, err
		}
		raws := make([][]byte, len(entries))
		for i, entry := range entries {
			raws[i] = indexed(entry.Key)
		}
		values, err := r.Get(raws...)
		if err != nil {
			return nil, err
		}
		var group errgroup.Group
		group.SetLimit(relisters)
		for i, raw := range raws {
			record, err := k.values.timing(kv.Pair{Key: raw, Value: values[i]})
			switch due := record.Value; {
			case err != nil: // a later release wrote it, and it must not hold up the rest
			case record.Damaged:
				overdue = append(overdue, Overdue{Key: record.Key})
			case due != 0 && due <= deadline && bytes.Equal(entries[i].Key, DueEntry(record.listed, raw)):
				overdue = append(overdue, Overdue{record.Key, due})
			default:
				group.Go(func() error { return k.values.relist(ctx, db, record.Key, entries[i].Key) })
			}
		}
		slices.SortStableFunc(overdue, func(a, b Overdue) int { return cmp.Compare(a.Since, b.Since) })
		if err := group.Wait(); err != nil || len(entries) < span.Limit {
			return overdue, err
		}
		span.From, span.Limit = justAfter(entries[len(entries)-1].Key), limit-len(overdue)
	}
	return overdue, nil
}

// timing reads a record with its due time in the place of its value.
func (k *Kind[V]) timing(stored kv.Pair) (Record[Instant], error) {
	r, err := decode[V](k.layout.read(stored.Key), stored)
	return Record[Instant]{r.Key, InstantOf(k.due(r.Value)), r.Found, r.Damaged, r.listed}, err
}

// relist moves an entry that came too early to its record's real due time, and deletes any other.
func (k *Kind[V]) relist(ctx context.Context, db kv.DB, key Key, entry []byte) error {
	return k.Update(ctx, db, key, func(w Writer) error {
		record, err := k.Find(w, key)
		if err != nil || record.Damaged {
			return err
		} else if !bytes.Equal(entry, DueEntry(record.listed, k.Raw(key))) {
			w.Delete(entry)
			return nil
		}
		next := record
		next.listed = InstantOf(k.due(record.Value))
		return k.replace(w, record, next)
	})
}

// Expires implements [Timer].
func (k *Kind[V]) Expires() bool { return k.spec.Expires != nil }

// Expire deletes a record, unless it has been put off meanwhile.
func (k *Kind[V]) Expire(ctx context.Context, db kv.DB, key Key, now time.Time) error {
	return k.Update(ctx, db, key, func(w Writer) error {
		record, err := k.Find(w, key)
		if due := k.due(record.Value); err != nil || record.Sound() && (due.IsZero() || due.After(now)) {
			return err
		}
		return k.Drop(w, record)
	})
}
