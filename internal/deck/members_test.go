package deck_test

import (
	"fmt"
	"strings"
	"testing"

	"memorybot/game"
	"memorybot/internal/deck"
	"memorybot/internal/records"
	"memorybot/internal/test/storetest"
)

// Ann has the id of a server, which must not mix their shelves.
const ann, bob = game.Player(home), game.Player(77)

func (f fixture) own(user game.Player, limit int64) deck.Shelf {
	shelf := f.limited(0, limit)
	shelf.User = user
	return shelf
}

func (f fixture) add(shelf deck.Shelf, id deck.ID, name string, bytes int) error {
	_, err := shelf.Add(f.T.Context(), upload(id, name, 6), strings.Repeat("x", bytes))
	return err
}

func TestAMemberHasTenDecksOfTwoMegabytes(t *testing.T) {
	f := fixture{storetest.New(t)}
	anns, bobs := f.own(ann, deck.DefaultStorage), f.own(bob, deck.DefaultStorage)
	for id := range deck.ID(10) {
		f.OK(f.add(anns, id+1, fmt.Sprint(id), 1))
	}
	storetest.ExpectFailure(t, f.add(anns, 11, "more", 1), deck.ErrTooMany)
	f.OK(f.add(anns, 11, "0", 1))

	f.OK(f.add(bobs, 1, "0", 2<<20-1))
	storetest.ExpectFailure(t, f.add(bobs, 2, "1", 2), deck.ErrTooLarge)
	f.OK(f.add(bobs, 2, "1", 1))
	_, err := bobs.Add(t.Context(), deck.Upload{ID: 3, Name: "2", Draft: true}, strings.Repeat("x", 2<<20+1))
	storetest.ExpectFailure(t, err, deck.ErrTooLarge)
	_, err = f.shelf(home).Named(t.Context(), "0")
	storetest.ExpectFailure(t, err, deck.ErrNoDeck)
}

func TestMembersShareHalfTheRoom(t *testing.T) {
	onBothBackends(t, func(t *testing.T, f fixture) {
		const limit = 100
		anns, bobs := f.own(ann, limit), f.own(bob, limit)
		bobHasRoomFor := func(bytes int) {
			t.Helper()
			storetest.ExpectFailure(t, f.add(bobs, 9, "probe", bytes+1), deck.ErrNoRoom)
			f.OK(f.add(bobs, 9, "probe", bytes))
			_, err := bobs.Remove(t.Context(), 9)
			f.OK(err)
		}
		f.OK(f.add(f.shelf(home), 1, "a", 10))
		f.OK(f.add(anns, 1, "a", 30))
		f.OK(f.add(anns, 2, "a", 5))
		bobHasRoomFor(15)
		f.Spoil(deck.TotalKey)
		bobHasRoomFor(15)
		f.OK(f.add(f.limited(away, limit), 1, "a", 52))
		bobHasRoomFor(3)

		f.OK(f.Erase(records.Key{Guild: away}, noon))
		f.OK(f.Erase(records.Key{Guild: home, User: ann}, noon))
		f.expectDeckBytes("after Ann was forgotten in one server", 10+35)
		f.OK(f.Erase(records.Key{User: ann}, noon))
		bobHasRoomFor(50)
		f.expectDeckBytes("after Ann was forgotten", 10)
		storetest.Expect(t, "records", f.Census().Records, map[string]int{"decks": 1, "deck_text": 1, "deck_total": 1})
	})
}

func TestAMembersWaitingDeckLapses(t *testing.T) {
	f := fixture{storetest.New(t)}
	f.OK(f.add(f.own(ann, 100), 1, "a", 3))
	f.OK(f.add(f.own(ann, 100), 2, "a", 5))
	for _, key := range f.Due(deck.Members.Slots, noon.Add(deck.Wait), 9) {
		shelf := f.shelfAt(key.Guild, noon.Add(deck.Wait))
		shelf.User = key.User
		f.OK(shelf.DropLapsed(t.Context(), key))
	}
	f.expectDeckBytes("after it lapsed", 3)
}
