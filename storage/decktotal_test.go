package storage

import (
	"errors"
	"fmt"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"memorybot/internal/records/kv"
	"memorybot/internal/test/pgtest"
)

// expectDeckBytes proves the total by the least limit under which one more byte fits.
func (f fixture) expectDeckBytes(when string, want int64) {
	f.t.Helper()
	const elsewhere = 999
	ctx, probe := f.t.Context(), Deck{1, "probe", 1}
	_, over := f.AddDeck(ctx, elsewhere, probe, "x", want, noon)
	_, within := f.AddDeck(ctx, elsewhere, probe, "x", want+1, noon)
	if !errors.Is(over, ErrNoRoomForDecks) || within != nil {
		f.t.Fatalf("%s, the decks do not count for %d bytes: %v, and %v", when, want, over, within)
	}
	_, err := f.RemoveDeck(ctx, elsewhere, probe.ID)
	f.ok(err)
}

func TestTheDecksTotalFollowsEveryChange(t *testing.T) {
	onBothBackends(t, func(t *testing.T, f fixture) {
		ctx := t.Context()
		f.expectDeckBytes("at first", 0)
		for range 2 {
			f.addDeck(home, Deck{1, "a", 1}, "1234")
		}
		f.addDeck(away, Deck{1, "a", 1}, "123456789")
		f.addDeck(home, Deck{2, "a", 1}, "1")
		f.addDeck(home, Deck{3, "a", 1}, "12")
		f.expectDeckBytes("while one waits", 4+9+2)
		_, err := f.ReplaceDeck(ctx, home, 3, noon)
		f.ok(err)
		f.expectDeckBytes("after a replacement", 9+2)

		backup, restored := fileLocation(t), fileLocation(t)
		f.ok(f.BackupFile(ctx, backup))
		_, err = Restore(ctx, backup, restored)
		f.ok(err)
		newFixture(t, restored).expectDeckBytes("after a restore", 9+2)

		f.overwrite(deckTotalKey(), []byte("rubbish"))
		f.expectDeckBytes("after damage to the total", 9+2)
		f.overwrite(decksOf(home).deck("a"), []byte("rubbish"))
		f.addDeck(home, Deck{4, "a", 1}, "123")
		f.expectDeckBytes("after a damaged deck was added again", 9+3)
		f.ok(f.PurgeGuild(ctx, away))
		f.expectDeckBytes("after a server was forgotten", 3)
		_, err = f.RemoveDeck(ctx, home, 4)
		f.ok(err)
		expect(t, "records", len(f.contents()), 0)
	})
}

func TestDecksWithoutATotalAreCountedHoweverMany(t *testing.T) {
	f := newFixture(t, fileLocation(t))
	const decks = 2*readBatch + 1
	f.do(func(tx *Tx) (err error) {
		for guild := range GuildID(decks) {
			err = errors.Join(err, save(tx.w, decksOf(1000+guild).deck("a"), deckRecord{Current: upload{ID: 1, Name: "a", Pairs: 1, Bytes: 10}}))
		}
		return err
	})
	f.expectDeckBytes("at first", 10*decks)
}

func TestReplicasShareTheRoomForDecks(t *testing.T) {
	t.Parallel()
	url := pgtest.URL(t)
	replicas := []fixture{newFixture(t, url), newFixture(t, url)}
	replicas[0].addDeck(home, Deck{1, "a", 1}, "12345")
	replicas[0].ok(replicas[0].db.Update(t.Context(), nil, nil, func(w kv.Writer) error { w.Delete(deckTotalKey()); return nil }))
	var added atomic.Int32
	var adding sync.WaitGroup
	for n := range 20 {
		adding.Go(func() {
			_, err := replicas[n%2].AddDeck(t.Context(), GuildID(100+n), Deck{1, fmt.Sprint(n), 1}, "0123456789", 75, noon)
			if err == nil {
				added.Add(1)
			} else if !errors.Is(err, ErrNoRoomForDecks) {
				t.Error(err)
			}
		})
	}
	adding.Wait()
	expect(t, "decks that fitted", added.Load(), 7)
	replicas[1].expectDeckBytes("in the end", 75)
}

func TestAWaitingDeckLapses(t *testing.T) {
	onBothBackends(t, func(t *testing.T, f fixture) {
		ctx, old := t.Context(), Deck{1, "a", 1}
		f.addDeck(home, old, "old")
		f.addDeck(home, Deck{2, "a", 1}, "waiting")
		next, err := f.DropLapsedDecks(ctx, noon.Add(DeckWait-time.Second))
		f.ok(err)
		expect(t, "the next to lapse", next, noon.Add(DeckWait))
		expect(t, "chunks", len(f.chunkKeys(home)), 2)

		_, err = f.ReplaceDeck(ctx, home, 2, next)
		expectFailure(t, err, ErrNoDeck)
		_, err = f.DropLapsedDecks(ctx, next)
		f.ok(err)
		expect(t, "chunks", len(f.chunkKeys(home)), 1)
		f.expectDeck("a", old, "old")
		f.expectDeckBytes("after it lapsed", 3)
	})
}

func TestAnEarlierReleasesDecksCountAndLapse(t *testing.T) {
	location := fileLocation(t)
	writeFormat(t, location, 2)
	f := newFixture(t, location)
	const current, waiting = "un\tone\n", "deux\ttwo\n"
	f.expectDeckBytes("after the upgrade", int64(len(current+waiting)))
	uploaded := time.Date(2015, 1, 1, 0, 0, 0, 0, time.UTC) // as the fixture's id says
	_, err := f.DropLapsedDecks(t.Context(), uploaded.Add(DeckWait-time.Second))
	f.ok(err)
	expect(t, "chunks", len(f.chunkKeys(home)), 2)
	_, err = f.DropLapsedDecks(t.Context(), uploaded.Add(DeckWait))
	f.ok(err)
	expect(t, "chunks", len(f.chunkKeys(home)), 1)
	f.expectDeck("words", Deck{1, "Words", 1}, current)
}
