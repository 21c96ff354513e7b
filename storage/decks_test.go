package storage

import (
	"errors"
	"fmt"
	"math"
	"strings"
	"testing"

	"memorybot/internal/records/kv"
)

func (f fixture) addDeck(guild GuildID, deck Deck, content string) Deck {
	f.t.Helper()
	current, err := f.AddDeck(f.t.Context(), guild, deck, content, math.MaxInt64, noon)
	f.ok(err)
	return current
}

func (f fixture) expectDeck(name string, want Deck, content string) {
	f.t.Helper()
	got, data, err := f.Deck(f.t.Context(), home, name)
	f.ok(err)
	expect(f.t, "deck", got, want)
	expect(f.t, "content", data, content)
}

func (f fixture) chunkKeys(guild GuildID) []key {
	f.t.Helper()
	keys, err := view(f.t.Context(), f.Store, func(r kv.Reader) ([]key, error) {
		return scanKeys(r, chunksOf(guild).everything(), func(k key) key { return append(key{}, k...) })
	})
	f.ok(err)
	return keys
}

func TestADeckIsReplacedOnlyWhenConfirmed(t *testing.T) {
	onBothBackends(t, func(t *testing.T, f fixture) {
		ctx, long := t.Context(), strings.Repeat("old ", 2000)
		old := Deck{1, "Größen", 8}
		expect(t, "current", f.addDeck(home, old, long), old)
		expect(t, "after the same upload again", f.addDeck(home, old, long), old)
		expect(t, "current", f.addDeck(home, Deck{2, "größen", 6}, "declined"), old)
		_, err := f.KeepDeck(ctx, home, 2, noon)
		f.ok(err)
		f.addDeck(home, Deck{3, "größen", 6}, "overtaken")
		latest := Deck{4, "GRÖSSEN", 7}
		f.addDeck(home, latest, "new")
		f.expectDeck("größen", old, long)

		for _, stale := range []DeckID{2, 3} {
			_, err = f.ReplaceDeck(ctx, home, stale, noon)
			expect(t, "a stale confirmation is refused", errors.Is(err, ErrNoDeck), true)
		}
		for range 2 {
			_, err = f.ReplaceDeck(ctx, home, latest.ID, noon)
			f.ok(err)
		}
		_, err = f.RemoveDeck(ctx, home, old.ID)
		expect(t, "a stale removal is refused", errors.Is(err, ErrNoDeck), true)
		f.expectDeck("größen", latest, "new")
		expect(t, "chunks", len(f.chunkKeys(home)), 1)

		f.addDeck(home, Deck{5, "größen", 6}, "waiting")
		_, err = f.RemoveDeck(ctx, home, latest.ID)
		f.ok(err)
		_, _, err = f.Deck(ctx, home, "größen")
		expect(t, "it is gone", errors.Is(err, ErrNoDeck), true)
		expect(t, "chunks", len(f.chunkKeys(home)), 0)
	})
}

func TestDecksBelongToTheirServer(t *testing.T) {
	onBothBackends(t, func(t *testing.T, f fixture) {
		ctx := t.Context()
		for i := range MaxDecks {
			f.addDeck(away, Deck{DeckID(i + 1), fmt.Sprint("deck ", i), 6}, strings.Repeat("x", 30_000))
		}
		_, err := f.AddDeck(ctx, away, Deck{99, "one more", 6}, "x", math.MaxInt64, noon)
		expect(t, "the limit holds", errors.Is(err, ErrTooManyDecks), true)
		f.addDeck(away, Deck{99, "Deck 0", 6}, "a full server can still replace")
		ours := []Deck{{2, "apples", 6}, {1, "Deck 0", 6}}
		f.addDeck(home, ours[1], "ours")
		f.addDeck(home, ours[0], "ours too")

		f.ok(f.PurgeGuild(ctx, away))
		for guild, want := range map[GuildID][]Deck{home: ours, away: nil} {
			got, err := f.Decks(ctx, guild)
			f.ok(err)
			expect(t, "decks", got, want)
			expect(t, "chunks", len(f.chunkKeys(guild)), len(want))
		}
	})
}

func TestADeckWithAPieceMissingIsDamaged(t *testing.T) {
	f := newFixture(t, fileLocation(t))
	f.addDeck(home, Deck{1, "words", 6}, strings.Repeat("x", 3*chunkSize))
	lost := f.chunkKeys(home)[1]
	f.ok(f.db.Update(t.Context(), lost, nil, func(w kv.Writer) error { w.Delete(lost); return nil }))
	_, _, err := f.Deck(t.Context(), home, "words")
	expect(t, "damaged", errors.Is(err, ErrDamaged), true)
}

func TestABackupHoldsTheDecks(t *testing.T) {
	onBothBackends(t, func(t *testing.T, f fixture) {
		deck, content, path := Deck{1, "words", 6}, strings.Repeat("0123456789", chunkSize), fileLocation(t)
		f.addDeck(home, deck, content)
		f.ok(f.BackupFile(t.Context(), path))
		newFixture(t, path).expectDeck("words", deck, content)
	})
}

func TestADraftIsNoDeckUntilItIsSaved(t *testing.T) {
	onBothBackends(t, func(t *testing.T, f fixture) {
		ctx, source := t.Context(), strings.Repeat("source ", deckStep/3)
		f.ok(f.AddDraft(ctx, home, 1, "words", source, math.MaxInt64, noon))
		listed, err := f.Decks(ctx, home)
		f.ok(err)
		expect(t, "decks", len(listed), 0)
		_, _, err = f.Deck(ctx, home, "words")
		expectFailure(t, err, ErrNoDeck)
		_, err = f.ReplaceDeck(ctx, home, 1, noon)
		expectFailure(t, err, ErrNoDeck)
		found, err := f.Upload(ctx, home, 1, noon)
		f.ok(err)
		expect(t, "the source is whole", found.Draft == source, true)
		_, err = f.Upload(ctx, home, 1, noon.Add(DeckWait))
		expectFailure(t, err, ErrNoDeck)

		saved := Deck{1, "words", 6}
		f.addDeck(home, saved, "pairs")
		f.ok(f.AddDraft(ctx, home, 2, "Words", source, math.MaxInt64, noon))
		f.ok(f.AddDraft(ctx, home, 3, "other", "source", math.MaxInt64, noon))
		_, err = f.DropLapsedDecks(ctx, noon.Add(DeckWait))
		f.ok(err)
		f.expectDeck("words", saved, "pairs")
		expect(t, "chunks", len(f.chunkKeys(home)), 1)
		f.expectDeckBytes("after the drafts lapsed", int64(len("pairs")))
	})
}

func TestAServersDecksHaveALimitThatTakesNoneAway(t *testing.T) {
	f := newFixture(t, fileLocation(t))
	ctx := t.Context()
	f.do(func(tx *Tx) error { // as an earlier release allowed
		return errors.Join(save(tx.w, decksOf(home).deck("a"), deckRecord{Current: upload{ID: 1, Name: "a", Bytes: MaxDeckBytes}}),
			save(tx.w, decksOf(home).deck("b"), deckRecord{Current: upload{ID: 2, Name: "b", Bytes: 3}}))
	})
	for name, content := range map[string]string{"new": "1", "b": "1234"} {
		_, err := f.AddDeck(ctx, home, Deck{3, name, 6}, content, math.MaxInt64, noon)
		expectFailure(t, err, ErrDecksTooLarge)
	}
	f.addDeck(home, Deck{4, "b", 6}, "123")
	f.addDeck(away, Deck{5, "new", 6}, "1")
}

func TestAServersDraftsGiveWayToALargeOne(t *testing.T) {
	f := newFixture(t, fileLocation(t))
	f.ok(f.AddDraft(t.Context(), home, 1, "a", "x", math.MaxInt64, noon))
	f.ok(f.AddDraft(t.Context(), home, 2, "b", strings.Repeat("x", MaxDeckBytes), math.MaxInt64, noon))
	f.expectDeckBytes("with the large one", MaxDeckBytes)
}

func TestASampleHasWholeLinesFromAllOverADeck(t *testing.T) {
	onBothBackends(t, func(t *testing.T, f fixture) {
		seen := map[string]int{}
		var content string
		for i := range 500 {
			line := fmt.Sprintf("%d %s\n", i, strings.Repeat("x", i))
			content, seen[line] = content+line, 0
		}
		f.addDeck(home, Deck{1, "words", len(seen)}, content)
		for range 200 {
			_, sample, err := f.SampleDeck(t.Context(), home, "words")
			f.ok(err)
			expect(t, "the sample is small", len(sample) <= SampleSize, true)
			for line := range strings.Lines(sample) {
				seen[line]++
			}
		}
		expect(t, "lines", len(seen), 500)
		for line, times := range seen {
			if times < 25 || times > 200 { // about 90 is expected
				t.Errorf("%.5q came up %d times", line, times)
			}
		}
	})
}

// BenchmarkSampleDeck is what a deal reads, from a deck that is just over a sample, and from the largest.
func BenchmarkSampleDeck(b *testing.B) {
	for _, size := range []int{2 * SampleSize, MaxDeckBytes} {
		b.Run(fmt.Sprint(size>>10, "KB"), func(b *testing.B) {
			f := newFixture(b, fileLocation(b))
			f.addDeck(home, Deck{1, "words", size / 16}, strings.Repeat("der Hund\ta dog\n", size/16))
			for b.Loop() {
				_, _, err := f.SampleDeck(b.Context(), home, "words")
				f.ok(err)
			}
		})
	}
}
