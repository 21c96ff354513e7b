package storage

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"

	"memorybot/game"
	"memorybot/internal/records/kv"
)

var update = flag.Bool("update", false, "write the current format's fixture, while that format is unreleased")

func recordsFixture(format int) string { return fmt.Sprintf("testdata/format%d.txt", format) }

// If this fails for a released format, existing databases would be misread:
// undo the change, or raise kv.Format.
func TestTheStoredFormatStaysTheSame(t *testing.T) {
	f := newFixture(t, fileLocation(t))
	f.playEverything()
	f.keepHouse()
	var got []string
	for _, pair := range f.contents() {
		got = append(got, fmt.Sprintf("%x=%x", pair.Key, pair.Value))
	}
	if *update {
		f.ok(os.WriteFile(recordsFixture(kv.Format), []byte(strings.Join(got, "\n")+"\n"), 0o600))
	}
	want, err := os.ReadFile(recordsFixture(kv.Format))
	f.ok(err)
	expect(t, "records", got, strings.Fields(string(want)))
}

// keepHouse stores what the bot notes for itself, and what a deletion leaves.
func (f fixture) keepHouse() {
	ctx, yesterday := f.t.Context(), noon.AddDate(0, 0, -1)
	f.ok(f.db.Update(ctx, space(spaceSecret), nil, func(w kv.Writer) error { return save(w, space(spaceSecret), [32]byte{1}) }))
	f.do(func(tx *Tx) error {
		return errors.Join(tx.CountGame(home, yesterday, ann), tx.CountGame(home, noon, cyd), tx.SpendDaily(cyd.ID, DayOf(noon)))
	})
	f.ok(f.PurgeUser(ctx, cyd.ID))
	f.ok(f.SetLastPlayed(ctx, DayOf(noon), home))
	f.ok(f.SetLastLook(ctx, Look{Application: 12, Ended: noon}))
	f.setRecap(away, Recap{Channel: 7, InThread: true, PostProblem: RecapForbidden, PostRetry: 8, Holders: []RoleHolder{
		{User: bob.ID, Role: 9, Ungiven: true, Former: true, Problem: RecapTwoFactor, RetryAt: 10},
	}})
}

// FuzzPlayerRecord needs no database, and so tries far more inputs than
// FuzzStoredRecord can.
func FuzzPlayerRecord(f *testing.F) {
	seeded := newFixture(f, fileLocation(f))
	seeded.playEverything()
	for _, record := range seeded.contents() {
		payload, err := kv.Unseal(record.Key, record.Value)
		seeded.ok(err)
		f.Add(payload)
	}
	f.Fuzz(func(t *testing.T, payload []byte) {
		k := playerKey(home, ann.ID)
		value := kv.Seal(k, payload)
		record, _, err := decode[playerRecord](k, value)
		if err != nil && !errors.Is(err, ErrNewer) {
			t.Fatal(err)
		}
		record.beginPeriods(DayOf(noon))
		record.board(allSizes).addSolo(Solo{Size: square, PairsLeft: 1})
		(&player{playerRecord: record}).entries()
		record.stats(DayOf(noon))
		record.export()

		value[len(value)-1] ^= 1
		_, found, _ := decode[playerRecord](k, value)
		expect(t, "with one bit flipped", found, damaged)
	})
}

// FuzzStoredRecord puts arbitrary bytes in place of one record, with or
// without a good checksum. Whatever they are, play must go on.
func FuzzStoredRecord(f *testing.F) {
	seeded := newFixture(f, fileLocation(f))
	seeded.playEverything()
	_, err := seeded.Secret(f.Context())
	seeded.ok(err)
	records := seeded.contents()
	for i, record := range records {
		if payload, _ := kv.Unseal(record.Key, record.Value); len(payload) > 4 {
			f.Add(uint(i), payload, true)
			f.Add(uint(i), payload[:len(payload)-1], true)
			f.Add(uint(i), record.Value[1:], false)
		}
	}

	f.Fuzz(func(t *testing.T, which uint, value []byte, sealed bool) {
		s := fixture{seeded.Store, skipNewer{t}}
		target := records[which%uint(len(records))].Key
		if sealed || len(value) == 0 {
			value = kv.Seal(target, value)
		}
		s.replaceContents(append(records[:len(records):len(records)], kv.Pair{Key: target, Value: bytes.Clone(value)}))

		if _, err := s.Room(t.Context(), lounge); !errors.Is(err, ErrDamaged) {
			s.ok(err)
		}
		_, err := s.Secret(t.Context())
		s.ok(err)
		_, err = s.Export(t.Context(), ann.ID)
		s.ok(err)
		s.due(noon, 10)
		s.stats(home, ann, noon)
		for _, by := range []By{ByPoints, ByRating, ByPar, ByDaily, ByStreak, ByLeague} {
			s.page(home, Query{By: by}, "", ann.ID, noon)
		}
		s.playEverything()
		room, err := s.Room(t.Context(), lounge)
		s.ok(err)
		expect(t, "members after playing on", room.Members, []game.Player{ann.ID, bob.ID})
		s.ok(s.PurgeUser(t.Context(), ann.ID))
		expect(t, "stats once forgotten", s.stats(home, ann, noon), Stats{})
	})
}

// skipNewer skips an input that passes for a later release's record.
type skipNewer struct{ *testing.T }

func (t skipNewer) Fatal(args ...any) {
	if err, ok := args[0].(error); ok && errors.Is(err, ErrNewer) {
		t.Skip(err)
	}
	t.T.Fatal(args...)
}

func (f fixture) replaceContents(records []kv.Pair) {
	old := f.contents()
	f.ok(f.db.Update(f.t.Context(), roomKey(lounge), nil, func(w kv.Writer) error {
		for _, pair := range old {
			w.Delete(pair.Key)
		}
		for _, pair := range records {
			w.Put(pair.Key, pair.Value)
		}
		return nil
	}))
}
