package deck

import (
	"cmp"
	"context"
	"slices"
	"time"

	"memorybot/game"
	"memorybot/internal/records"
)

const (
	// Wait is how long a draft is kept, or a deck that waits to replace another.
	Wait = time.Hour
	// bytesAtOnce is the bytes of text in one transaction, so that moves get in between.
	bytesAtOnce = 256 * chunkSize
)

func (s slot) name() string { return cmp.Or(s.Waiting, &s.Current).Name }

// waits reports whether an upload is waiting in the slot, and has not lapsed.
func (s slot) waits(id ID, now time.Time) bool {
	return s.Waiting != nil && s.Waiting.ID == id && now.Before(s.Lapses.Time())
}

func (u *Upload) ready() bool { return !u.Draft && u.Missing == 0 }

// Add stores a deck or a draft, and returns the deck that now has its name. Unless that is the
// new one, it waits for [Shelf.Replace] or [Shelf.Discard], in place of any that waited before.
// It fails for a limit, or with [ErrNoDeck] if another overtakes it.
func (s Shelf) Add(ctx context.Context, added Upload, text string) (current Upload, err error) {
	added.Bytes = len(text)
	for at := 0; err == nil && (at == 0 || at < len(text)); at += bytesAtOnce {
		part := text[at:min(at+bytesAtOnce, len(text))]
		err = s.update(ctx, func(w records.Writer, slots []slot) (err error) {
			var own slot
			if i := slices.IndexFunc(slots, func(slot slot) bool { return Fold(slot.name()) == Fold(added.Name) }); i >= 0 {
				own, slots = slots[i], slices.Concat(slots[:i], slots[i+1:])
			}
			next := added
			switch next.Missing = len(text) - at; {
			case own.Current.exists() && own.Current.ID == added.ID: // a repeated delivery
				current = own.Current
				return nil
			case at == 0:
				err = s.makeRoom(w, added, own, slots)
			case own.Waiting == nil || *own.Waiting != next:
				err = ErrNoDeck
			}
			for i := 0; i < len(part) && err == nil; i += chunkSize {
				err = s.Kind().chunks.Put(w, s.key(added, at+i), records.Bytes(part[i:min(i+chunkSize, len(part))]))
			}
			next.Missing -= len(part)
			own.Waiting, own.Lapses = &next, records.InstantOf(s.Now().Add(Wait))
			if next.ready() && !own.Current.exists() {
				own = slot{Current: next}
			}
			current = own.Current
			return cmp.Or(err, s.Kind().Slots.Put(w, s.key(added, 0), own))
		})
	}
	return current, err
}

// makeRoom holds a shelf to its limits, and clears away what the upload takes the place of.
func (s Shelf) makeRoom(w records.Writer, added Upload, own slot, others []slot) error {
	var decks, deckBytes, drafts, draftBytes int
	for _, r := range others {
		size := r.Current.Bytes
		if r.Waiting != nil && r.Waiting.Draft {
			drafts, draftBytes = drafts+1, draftBytes+r.Waiting.Bytes
		} else if r.Waiting != nil {
			size = max(size, r.Waiting.Bytes)
		}
		if deckBytes += size; size > 0 {
			decks++
		}
	}
	switch {
	case !own.Current.exists() && decks >= s.Kind().MaxDecks:
		return ErrTooMany
	case added.Draft && added.Bytes > s.Kind().MaxBytes && s.User != game.Nobody, // a server's is bounded by its file
		!added.Draft && added.Bytes > own.Current.Bytes && deckBytes+added.Bytes > s.Kind().MaxBytes:
		return ErrTooLarge
	case added.Draft && (drafts >= s.Kind().MaxDecks || draftBytes+added.Bytes > s.Kind().MaxBytes):
		for _, r := range others {
			if r.Waiting != nil && r.Waiting.Draft {
				if err := s.keepOnly(w, r.Current, *r.Waiting); err != nil {
					return err
				}
			}
		}
	}
	switch {
	case !own.Current.exists(): // a damaged record may have left chunks too
		return s.deleteChunks(w, s.key(added, 0), records.Hash)
	case own.Waiting != nil:
		return s.deleteChunks(w, s.key(*own.Waiting, 0), records.ID)
	default:
		return nil
	}
}

// Find returns what was added with an id, and the deck that has its name: itself, an
// older one, or none. It fails with [ErrNoDeck], also once the upload has lapsed.
func (s Shelf) Find(ctx context.Context, id ID) (added, current Upload, err error) {
	slots, _, err := s.slots(records.Latest(ctx, s.DB))
	for _, slot := range slots {
		if slot.Current.exists() && slot.Current.ID == id {
			return slot.Current, slot.Current, nil
		} else if slot.waits(id, s.Now()) && slot.Waiting.Missing == 0 {
			return *slot.Waiting, slot.Current, nil
		}
	}
	return added, current, cmp.Or(err, ErrNoDeck)
}

// Replace puts a waiting deck in the place of the one with its name. Doing so twice is no error. It fails with [ErrNoDeck].
func (s Shelf) Replace(ctx context.Context, waiting ID) (Upload, error) {
	return s.settle(ctx, waiting, true)
}

// Discard deletes a waiting deck or draft, and returns the one that stays, if any. It fails with [ErrNoDeck].
func (s Shelf) Discard(ctx context.Context, waiting ID) (Upload, error) {
	return s.settle(ctx, waiting, false)
}

func (s Shelf) settle(ctx context.Context, waiting ID, replace bool) (kept Upload, err error) {
	err = s.update(ctx, func(w records.Writer, slots []slot) error {
		for _, slot := range slots {
			switch kept = slot.Current; {
			case kept.exists() && kept.ID == waiting:
				return nil
			case !slot.waits(waiting, s.Now()):
			case !replace:
				return s.keepOnly(w, kept, *slot.Waiting)
			case slot.Waiting.ready():
				kept = *slot.Waiting
				return s.keepOnly(w, kept, slot.Current)
			}
		}
		return ErrNoDeck
	})
	return kept, err
}

// DropLapsed deletes the upload that waits in one of the shelf's slots, if its time is up.
func (s Shelf) DropLapsed(ctx context.Context, key records.Key) error {
	return s.update(ctx, func(w records.Writer, _ []slot) error {
		record, err := s.Kind().Slots.Find(w, key)
		if slot := record.Value; slot.Waiting != nil && !slot.waits(slot.Waiting.ID, s.Now()) {
			return s.keepOnly(w, slot.Current, *slot.Waiting)
		} else if record.Damaged {
			return cmp.Or(s.Kind().Slots.Drop(w, record), s.deleteChunks(w, key, records.Hash))
		}
		return err
	})
}

func (s Shelf) keepOnly(w records.Writer, keep, drop Upload) error {
	err := s.deleteChunks(w, s.key(drop, 0), records.ID)
	if !keep.exists() {
		return cmp.Or(err, s.Kind().Slots.Delete(w, s.key(drop, 0)))
	}
	return cmp.Or(err, s.Kind().Slots.Put(w, s.key(keep, 0), slot{Current: keep}))
}
