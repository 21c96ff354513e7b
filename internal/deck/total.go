package deck

import (
	"cmp"
	"context"

	"memorybot/internal/records"
)

// deckTotal is the size of all decks together, with those that wait.
// Where it is missing, as after an upgrade or damage, it is counted at the next change.
type deckTotal struct {
	Bytes   int64 `cbor:"1,keyasint"`
	Members int64 `cbor:"2,keyasint,omitempty"` // the part that is members' own
}

func (t *deckTotal) add(kind *ShelfKind, bytes int64) {
	if t.Bytes += bytes; kind == Members {
		t.Members += bytes
	}
}

func countTotal(r records.Reader) (sum deckTotal, err error) {
	for _, kind := range []*ShelfKind{Servers, Members} {
		err = cmp.Or(err, kind.Slots.Walk(r, kind.Slots.All(), func(found []records.Record[slot]) error {
			for _, record := range found {
				sum.add(kind, bytesOf(record.Value))
			}
			return nil
		}))
	}
	return sum, err
}

// Its lock is the one on all decks.
var total = records.Declare(records.Spec[deckTotal]{Name: "deck_total", Key: "Y"})

func bytesOf(slots ...slot) (sum int64) {
	for _, slot := range slots {
		if sum += int64(slot.Current.Bytes); slot.Waiting != nil {
			sum += int64(slot.Waiting.Bytes)
		}
	}
	return sum
}

func (s Shelf) update(ctx context.Context, fn func(records.Writer, []slot) error) error {
	return total.Update(ctx, s.DB, records.Key{}, func(w records.Writer) error { return s.change(w, fn) })
}

// change lets fn change the shelf, and keeps the total. It fails with [ErrNoRoom] if that would grow past the limit.
func (s Shelf) change(w records.Writer, fn func(records.Writer, []slot) error) error {
	sum, err := total.Get(w, records.Key{})
	if err == nil && sum.Bytes == 0 {
		sum, err = countTotal(w)
	}
	before, damagedBefore, errBefore := s.slots(w)
	if err := cmp.Or(err, errBefore); err != nil {
		return err
	} else if err := fn(w, before); err != nil {
		return err
	}
	after, damagedAfter, err := s.slots(w)
	growth := bytesOf(after...) - bytesOf(before...)
	switch sum.add(s.Kind(), growth); {
	case err != nil:
		return err
	case growth > 0 && (sum.Bytes > s.Limit || s.Kind() == Members && sum.Members > s.Limit/2):
		return ErrNoRoom
	case sum.Bytes <= 0, damagedAfter < damagedBefore: // nobody knows what a damaged one counted for
		return total.Delete(w, records.Key{})
	default:
		return total.Put(w, records.Key{}, sum)
	}
}
