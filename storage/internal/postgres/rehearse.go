package postgres

import (
	"cmp"
	"slices"

	"memorybot/internal/records/kv"
)

// rehearsals is how many passes over a batch's callbacks may guess. A move needs one, and seldom two.
const rehearsals = 3

// reader is how one run of a callback reads the database.
//
// While a callback waits for the server, so does its whole batch. So in a rehearsal
// it does not wait: it is told that a record which has not been read yet is missing,
// and goes on to show what else it needs. That run is discarded, one round trip
// fetches what all the callbacks wanted, and they run again.
type reader struct {
	*batch
	locks             []lockID
	mayGuess, guessed bool
	long              bool // it wants a whole range, however large
}

// validFrom is the first trip on which the callback's locks were all held. What was read earlier may be stale.
func (r *reader) validFrom() (trip int) {
	for _, id := range r.locks {
		trip = max(trip, cmp.Or(r.lockedOn[id], r.trips+1))
	}
	return trip
}

func (r *reader) fetchOrGuess() {
	if r.guessed = r.guessed || r.mayGuess; !r.guessed {
		r.fetchWanted()
	}
}

// Get implements kv.Reader.
func (r *reader) Get(keys ...[]byte) ([][]byte, error) {
	from, known := r.validFrom(), len(r.wanted.keys)
	for _, key := range keys {
		if r.values[string(key)].trip < from {
			r.wanted.keys = append(r.wanted.keys, key)
		}
	}
	if len(r.wanted.keys) > known {
		r.fetchOrGuess()
	}
	values := make([][]byte, len(keys))
	for i, key := range keys {
		values[i] = r.values[string(key)].value
	}
	return values, r.tx.err
}

// Scan implements kv.Reader. Its result is not kept for another run, so this one guesses no more.
// A scan with no limit, such as that of a race's standings, would hold up the whole batch, and so leaves it.
func (r *reader) Scan(span kv.Range) (pairs []kv.Pair, err error) {
	if r.rehearsal && span.Limit == 0 {
		r.guessed, r.long = true, true
	}
	if !r.guessed {
		r.mayGuess = false
		r.fetchWanted(scan(span, &pairs))
	}
	return pairs, r.tx.err
}

// writer is what a callback sees.
type writer struct {
	kv.Overlay
	from *reader
}

// call discards a panic with the rest of a run that has guessed, since the guess may be its cause.
func (w *writer) call(fn func(kv.Writer) error) error {
	defer func() {
		if w.from.guessed {
			_ = recover()
		}
	}()
	return fn(w)
}

// Lock implements kv.Writer. To save a round trip, the lock is sent with the
// next read. If it is not granted, takeTurn discards all that the callback did.
func (w *writer) Lock(name []byte) error {
	r, id := w.from, lockOf(name)
	if !slices.Contains(r.locks, id) {
		r.locks = append(r.locks, id)
	}
	if r.lockedOn[id] == 0 && !slices.Contains(r.wanted.locks, id) {
		r.wanted.locks = append(r.wanted.locks, id)
	}
	return r.tx.err
}
