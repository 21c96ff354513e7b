package deck_test

import (
	"errors"
	"fmt"
	"sync"
	"sync/atomic"
	"testing"

	"memorybot/internal/deck"
	"memorybot/internal/records"
	"memorybot/internal/test/pgtest"
	"memorybot/internal/test/storetest"
	"memorybot/storage"
)

// expectDeckBytes proves the total by the least limit under which one more byte fits.
func (f fixture) expectDeckBytes(when string, want int64) {
	f.T.Helper()
	const elsewhere = 999
	ctx, probe := f.T.Context(), upload(1, "probe", 1)
	_, over := f.limited(elsewhere, want).Add(ctx, probe, "x")
	_, within := f.limited(elsewhere, want+1).Add(ctx, probe, "x")
	if !errors.Is(over, deck.ErrNoRoom) || within != nil {
		f.T.Fatalf("%s, the decks do not count for %d bytes: %v, and %v", when, want, over, within)
	}
	_, err := f.shelf(elsewhere).Remove(ctx, probe.ID)
	f.OK(err)
}

func TestTheDecksTotalFollowsEveryChange(t *testing.T) {
	onBothBackends(t, func(t *testing.T, f fixture) {
		ctx := t.Context()
		f.expectDeckBytes("at first", 0)
		for range 2 {
			f.addDeck(home, upload(1, "a", 1), "1234")
		}
		f.addDeck(away, upload(1, "a", 1), "123456789")
		f.addDeck(home, upload(2, "a", 1), "1")
		f.addDeck(home, upload(3, "a", 1), "12")
		f.expectDeckBytes("while one waits", 4+9+2)
		_, err := f.shelf(home).Replace(ctx, 3)
		f.OK(err)
		f.expectDeckBytes("after a replacement", 9+2)

		backup, restored := storetest.File(t), storetest.File(t)
		f.OK(f.BackupFile(ctx, backup))
		_, err = storage.Restore(ctx, backup, restored)
		f.OK(err)
		fixture{storetest.Open(t, restored)}.expectDeckBytes("after a restore", 9+2)

		f.Overwrite(deck.TotalKey, []byte("rubbish"))
		f.expectDeckBytes("after damage to the total", 9+2)
		f.Overwrite(f.shelf(home).SlotKey("a"), []byte("rubbish"))
		f.addDeck(home, upload(4, "a", 1), "123")
		f.expectDeckBytes("after a damaged deck was added again", 9+3)
		f.OK(f.Erase(records.Key{Guild: away}, noon))
		f.expectDeckBytes("after a server was forgotten", 3)
		_, err = f.shelf(home).Remove(ctx, 4)
		f.OK(err)
		storetest.Expect(t, "records", len(f.Contents()), 0)
	})
}

func TestDecksWithoutATotalAreCountedHoweverMany(t *testing.T) {
	f := fixture{storetest.New(t)}
	const decks = 2*records.Batch + 1
	f.Do(func(w records.Writer) (err error) {
		for guild := range records.GuildID(decks) {
			err = errors.Join(err, f.shelf(1000+guild).PutUncounted(w, 1, "a", 10))
		}
		return err
	})
	f.expectDeckBytes("at first", 10*decks)
}

func TestReplicasShareTheRoomForDecks(t *testing.T) {
	t.Parallel()
	url := pgtest.URL(t)
	replicas := []fixture{{storetest.Open(t, url)}, {storetest.Open(t, url)}}
	replicas[0].addDeck(home, upload(1, "a", 1), "12345")
	replicas[0].Overwrite(deck.TotalKey, nil)
	var added atomic.Int32
	var adding sync.WaitGroup
	for n := range 20 {
		adding.Go(func() {
			_, err := replicas[n%2].limited(records.GuildID(100+n), 75).Add(t.Context(), upload(1, fmt.Sprint(n), 1), "0123456789")
			if err == nil {
				added.Add(1)
			} else if !errors.Is(err, deck.ErrNoRoom) {
				t.Error(err)
			}
		})
	}
	adding.Wait()
	storetest.Expect(t, "decks that fitted", added.Load(), 7)
	replicas[1].expectDeckBytes("in the end", 75)
}

func TestAWaitingDeckLapses(t *testing.T) {
	onBothBackends(t, func(t *testing.T, f fixture) {
		ctx, old := t.Context(), upload(1, "a", 1)
		f.addDeck(home, old, "old")
		f.addDeck(home, upload(2, "a", 1), "waiting")
		lapses := noon.Add(deck.Wait)
		storetest.Expect(t, "due just before", f.Due(deck.Servers.Slots, lapses.Add(-1), 1), nil)
		f.OK(f.shelfAt(home, lapses.Add(-1)).DropLapsed(ctx, f.Due(deck.Servers.Slots, lapses, 1)[0]))
		storetest.Expect(t, "chunks", len(f.chunks(home)), 2)

		_, err := f.shelfAt(home, lapses).Replace(ctx, 2)
		storetest.ExpectFailure(t, err, deck.ErrNoDeck)
		f.dropLapsed(lapses)
		storetest.Expect(t, "chunks", len(f.chunks(home)), 1)
		f.expectDeck("a", old, "old")
		f.expectDeckBytes("after it lapsed", 3)
	})
}

func TestADamagedDeckGoesWhenItsReplacementWouldLapse(t *testing.T) {
	f := fixture{storetest.New(t)}
	f.addDeck(home, upload(1, "a", 1), "old")
	f.addDeck(home, upload(2, "a", 1), "waiting")
	f.Spoil(f.shelf(home).SlotKey("a"))
	f.dropLapsed(noon.Add(deck.Wait))
	storetest.Expect(t, "what is left", f.Contents(), nil)
}
