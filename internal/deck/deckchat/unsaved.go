package deckchat

import (
	"cmp"
	"context"
	"slices"
	"time"

	"memorybot/game"
	"memorybot/internal/clock"
	"memorybot/internal/deck"
	"memorybot/internal/discord"
	"memorybot/internal/records"
)

// A member's edits wait for Save for so long, and only the latest few of them.
const (
	editWait     = clock.Day
	editsWaiting = 5
)

// unsavedEdit is a form that has been previewed. Each waits by itself, so that two teachers do not displace each other's.
type unsavedEdit struct {
	ID     deck.ID         `cbor:"1,keyasint" json:"-"`
	Edit   Edit            `cbor:"2,keyasint" json:"of"`
	Text   string          `cbor:"3,keyasint" json:"text"`
	Lapses records.Instant `cbor:"4,keyasint" json:"lapses_at"`
}

var unsavedEdits = records.Declare(records.Spec[[]unsavedEdit]{
	Name: "unsaved_edits", Key: "U{server}{user}",
	Expires: func(all []unsavedEdit) time.Time {
		if len(all) == 0 {
			return time.Time{}
		}
		return all[len(all)-1].Lapses.Time()
	},
})

func (r *Request) editsKey() records.Key {
	return records.Key{Guild: r.Shelf.Guild, User: game.Player(r.User.ID)}
}

// findEdit returns the zero edit if it has lapsed.
func (r *Request) findEdit(ctx context.Context, id deck.ID) (unsavedEdit, error) {
	all, err := unsavedEdits.Get(records.Latest(ctx, r.Shelf.DB), r.editsKey())
	if i := slices.IndexFunc(all, func(e unsavedEdit) bool { return e.ID == id && !r.lapsed(e) }); i >= 0 {
		return all[i], err
	}
	return unsavedEdit{}, err
}

func (r *Request) lapsed(e unsavedEdit) bool { return !r.Shelf.Now().Before(e.Lapses.Time()) }

func (r *Request) keepEdit(ctx context.Context, e unsavedEdit) error {
	return r.replaceEdit(ctx, e.ID, e)
}

// DropEdit is the no to [Dialog.Edit].
func (r *Request) DropEdit(ctx context.Context, id deck.ID) (discord.Message, error) {
	return discord.Message{Content: r.Say.Cancelled()}, r.replaceEdit(ctx, id)
}

func (r *Request) replaceEdit(ctx context.Context, id deck.ID, with ...unsavedEdit) error {
	key := r.editsKey()
	return unsavedEdits.Update(ctx, r.Shelf.DB, key, func(w records.Writer) error {
		old, err := unsavedEdits.Find(w, key)
		all := append(slices.DeleteFunc(slices.Clone(old.Value), func(e unsavedEdit) bool { return e.ID == id || r.lapsed(e) }), with...)
		if err != nil || len(all) == 0 {
			return cmp.Or(err, unsavedEdits.Drop(w, old))
		}
		return unsavedEdits.Replace(w, old, all[max(0, len(all)-editsWaiting):])
	})
}
