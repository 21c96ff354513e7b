package deck_test

import (
	"errors"
	"fmt"
	"math"
	"strings"
	"testing"
	"time"

	"memorybot/internal/deck"
	"memorybot/internal/records"
	"memorybot/internal/records/kv"
	"memorybot/internal/test/storetest"
)

const home, away records.GuildID = 1, 2

var noon = time.Date(2025, time.June, 11, 12, 0, 0, 0, time.UTC)

type fixture struct{ storetest.Store }

func onBothBackends(t *testing.T, test func(*testing.T, fixture)) {
	storetest.Both.Run(t, func(t *testing.T, store storetest.Store) { test(t, fixture{store}) })
}

func upload(id deck.ID, name string, pairs int) deck.Upload {
	return deck.Upload{ID: id, Name: name, Pairs: pairs}
}

func (f fixture) shelfAt(guild records.GuildID, now time.Time) deck.Shelf {
	return deck.Shelf{DB: f.DB, Guild: guild, Limit: math.MaxInt64, Now: func() time.Time { return now }}
}

func (f fixture) shelf(guild records.GuildID) deck.Shelf { return f.shelfAt(guild, noon) }

func (f fixture) limited(guild records.GuildID, limit int64) deck.Shelf {
	shelf := f.shelf(guild)
	shelf.Limit = limit
	return shelf
}

func (f fixture) addDraft(id deck.ID, name, source string) {
	f.T.Helper()
	f.addDeck(home, deck.Upload{ID: id, Name: name, Draft: true}, source)
}

func (f fixture) dropLapsed(now time.Time) {
	f.T.Helper()
	for _, key := range f.Due(deck.Servers.Slots, now, 100) {
		f.OK(f.shelfAt(key.Guild, now).DropLapsed(f.T.Context(), key))
	}
}

func (f fixture) chunks(guild records.GuildID) []kv.Pair {
	f.T.Helper()
	pairs, err := f.Reader().Scan(deck.Servers.Chunks().Under(records.Key{Guild: guild}, records.Server))
	f.OK(err)
	return pairs
}

func (f fixture) addDeck(guild records.GuildID, d deck.Upload, content string) deck.Upload {
	f.T.Helper()
	current, err := f.shelf(guild).Add(f.T.Context(), d, content)
	f.OK(err)
	current.Bytes = 0 // which upload leaves out
	return current
}

func (f fixture) expectDeck(name string, want deck.Upload, content string) {
	f.T.Helper()
	got, err := f.shelf(home).Named(f.T.Context(), name)
	data, errText := f.shelf(home).Text(f.T.Context(), got)
	f.OK(errors.Join(err, errText))
	want.Bytes = len(content)
	storetest.Expect(f.T, "deck", got, want)
	storetest.Expect(f.T, "content", data, content)
}

func TestADeckIsReplacedOnlyWhenConfirmed(t *testing.T) {
	onBothBackends(t, func(t *testing.T, f fixture) {
		ctx, long := t.Context(), strings.Repeat("old ", 2000)
		old := upload(1, "Größen", 8)
		storetest.Expect(t, "current", f.addDeck(home, old, long), old)
		storetest.Expect(t, "after the same upload again", f.addDeck(home, old, long), old)
		storetest.Expect(t, "current", f.addDeck(home, upload(2, "größen", 6), "declined"), old)
		_, err := f.shelf(home).Discard(ctx, 2)
		f.OK(err)
		f.addDeck(home, upload(3, "größen", 6), "overtaken")
		latest := upload(4, "GRÖSSEN", 7)
		f.addDeck(home, latest, "new")
		f.expectDeck("größen", old, long)

		for _, stale := range []deck.ID{2, 3} {
			_, err = f.shelf(home).Replace(ctx, stale)
			storetest.Expect(t, "a stale confirmation is refused", errors.Is(err, deck.ErrNoDeck), true)
		}
		for range 2 {
			_, err = f.shelf(home).Replace(ctx, latest.ID)
			f.OK(err)
		}
		_, err = f.shelf(home).Remove(ctx, old.ID)
		storetest.Expect(t, "a stale removal is refused", errors.Is(err, deck.ErrNoDeck), true)
		f.expectDeck("größen", latest, "new")
		storetest.Expect(t, "chunks", len(f.chunks(home)), 1)

		f.addDeck(home, upload(5, "größen", 6), "waiting")
		_, err = f.shelf(home).Remove(ctx, latest.ID)
		f.OK(err)
		_, _, err = f.shelf(home).Read(ctx, "größen")
		storetest.Expect(t, "it is gone", errors.Is(err, deck.ErrNoDeck), true)
		storetest.Expect(t, "chunks", len(f.chunks(home)), 0)
	})
}

func TestDecksBelongToTheirServer(t *testing.T) {
	onBothBackends(t, func(t *testing.T, f fixture) {
		ctx := t.Context()
		for i := range deck.Servers.MaxDecks {
			f.addDeck(away, upload(deck.ID(i+1), fmt.Sprint("deck ", i), 6), strings.Repeat("x", 30_000))
		}
		_, err := f.shelf(away).Add(ctx, upload(99, "one more", 6), "x")
		storetest.Expect(t, "the limit holds", errors.Is(err, deck.ErrTooMany), true)
		f.addDeck(away, upload(99, "Deck 0", 6), "a full server can still replace")
		ours := []deck.Upload{{ID: 2, Name: "apples", Pairs: 6, Bytes: 8}, {ID: 1, Name: "Deck 0", Pairs: 6, Bytes: 4}}
		f.addDeck(home, ours[1], "ours")
		f.addDeck(home, ours[0], "ours too")

		f.OK(f.Erase(records.Key{Guild: away}, noon))
		for guild, want := range map[records.GuildID][]deck.Upload{home: ours, away: nil} {
			got, err := f.shelf(guild).List(ctx)
			f.OK(err)
			storetest.Expect(t, "decks", got, want)
			storetest.Expect(t, "chunks", len(f.chunks(guild)), len(want))
		}
	})
}

func TestADeckWithAPieceMissingIsDamaged(t *testing.T) {
	f := fixture{storetest.New(t)}
	f.addDeck(home, upload(1, "words", 6), strings.Repeat("x", 3*deck.ChunkSize))
	f.Overwrite(f.chunks(home)[1].Key, nil)
	_, _, err := f.shelf(home).Read(t.Context(), "words")
	storetest.Expect(t, "damaged", errors.Is(err, kv.ErrDamaged), true)
}

func TestABackupHoldsTheDecks(t *testing.T) {
	onBothBackends(t, func(t *testing.T, f fixture) {
		d, content, path := upload(1, "words", 6), strings.Repeat("0123456789", deck.ChunkSize), storetest.File(t)
		f.addDeck(home, d, content)
		f.OK(f.BackupFile(t.Context(), path))
		fixture{storetest.Open(t, path)}.expectDeck("words", d, content)
	})
}

func TestADraftIsNoDeckUntilItIsSaved(t *testing.T) {
	onBothBackends(t, func(t *testing.T, f fixture) {
		ctx, source := t.Context(), strings.Repeat("source ", deck.Step/3)
		f.addDraft(1, "words", source)
		listed, err := f.shelf(home).List(ctx)
		f.OK(err)
		storetest.Expect(t, "decks", len(listed), 0)
		_, _, err = f.shelf(home).Read(ctx, "words")
		storetest.ExpectFailure(t, err, deck.ErrNoDeck)
		_, err = f.shelf(home).Replace(ctx, 1)
		storetest.ExpectFailure(t, err, deck.ErrNoDeck)
		found, _, err := f.shelf(home).Find(ctx, 1)
		text, errText := f.shelf(home).Text(ctx, found)
		f.OK(errors.Join(err, errText))
		storetest.Expect(t, "the source is whole", found.Draft && text == source, true)
		_, _, err = f.shelfAt(home, noon.Add(deck.Wait)).Find(ctx, 1)
		storetest.ExpectFailure(t, err, deck.ErrNoDeck)

		saved := upload(1, "words", 6)
		f.addDeck(home, saved, "pairs")
		f.addDraft(2, "Words", source)
		f.addDraft(3, "other", "source")
		f.dropLapsed(noon.Add(deck.Wait))
		f.expectDeck("words", saved, "pairs")
		storetest.Expect(t, "chunks", len(f.chunks(home)), 1)
		f.expectDeckBytes("after the drafts lapsed", int64(len("pairs")))
	})
}

func TestAServersDecksHaveALimitThatTakesNoneAway(t *testing.T) {
	f := fixture{storetest.New(t)}
	ctx := t.Context()
	f.Do(func(w records.Writer) error { // as an earlier release allowed
		return errors.Join(f.shelf(home).PutUncounted(w, 1, "a", deck.Servers.MaxBytes), f.shelf(home).PutUncounted(w, 2, "b", 3))
	})
	for name, content := range map[string]string{"new": "1", "b": "1234"} {
		_, err := f.shelf(home).Add(ctx, upload(3, name, 6), content)
		storetest.ExpectFailure(t, err, deck.ErrTooLarge)
	}
	f.addDeck(home, upload(4, "b", 6), "123")
	f.addDeck(away, upload(5, "new", 6), "1")
}

func TestAServersDraftsGiveWayToALargeOne(t *testing.T) {
	f := fixture{storetest.New(t)}
	f.addDraft(1, "a", "x")
	f.addDraft(2, "b", strings.Repeat("x", deck.Servers.MaxBytes))
	f.expectDeckBytes("with the large one", int64(deck.Servers.MaxBytes))
}

func TestASampleHasWholeLinesFromAllOverADeck(t *testing.T) {
	onBothBackends(t, func(t *testing.T, f fixture) {
		seen := map[string]int{}
		var content string
		for i := range 500 {
			line := fmt.Sprintf("%d\t%s\n", i, strings.Repeat("x", i+1))
			content, seen[line] = content+line, 0
		}
		f.addDeck(home, upload(1, "words", len(seen)), content)
		for range 200 {
			_, pairs, err := f.shelf(home).Sample(t.Context(), "words")
			f.OK(err)
			sample := pairs.Text()
			storetest.Expect(t, "the sample is small", len(sample) <= deck.SampleSize, true)
			for line := range strings.Lines(sample) {
				seen[line]++
			}
		}
		storetest.Expect(t, "lines", len(seen), 500)
		for line, times := range seen {
			if times < 25 || times > 200 { // about 90 is expected
				t.Errorf("%.5q came up %d times", line, times)
			}
		}
	})
}

// BenchmarkSampleDeck is what a deal reads, from a deck that is just over a sample, and from the largest.
func BenchmarkSampleDeck(b *testing.B) {
	for _, size := range []int{2 * deck.SampleSize, deck.Servers.MaxBytes} {
		b.Run(fmt.Sprint(size>>10, "KB"), func(b *testing.B) {
			f := fixture{storetest.New(b)}
			f.addDeck(home, upload(1, "words", size/16), strings.Repeat("der Hund\ta dog\n", size/16))
			for b.Loop() {
				_, _, err := f.shelf(home).Sample(b.Context(), "words")
				f.OK(err)
			}
		})
	}
}
