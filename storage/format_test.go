package storage_test

import (
	"bytes"
	"context"
	"encoding/hex"
	"errors"
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/fxamacker/cbor/v2"

	"memorybot/game"
	"memorybot/internal/calendar"
	"memorybot/internal/cards"
	"memorybot/internal/deck"
	"memorybot/internal/event"
	"memorybot/internal/match"
	"memorybot/internal/practice"
	"memorybot/internal/recap"
	"memorybot/internal/records"
	"memorybot/internal/records/kv"
	"memorybot/internal/retention"
	"memorybot/internal/scores"
	"memorybot/internal/settings"
	"memorybot/internal/test/storetest"
	"memorybot/internal/test/testkit"
	"memorybot/storage"
)

var update = flag.Bool("update", false, "write the current format's fixtures, while that format is unreleased")

func expectFile(t *testing.T, path, got string) {
	t.Helper()
	if *update {
		testkit.Must(t, os.WriteFile(path, []byte(got), 0o600))
	}
	storetest.Expect(t, path, got, string(fileBytes(t, path)))
}

func recordsFixture(format int) string { return fmt.Sprintf("testdata/format%d.txt", format) }

func (f fixture) format() int { return int(f.Value([]byte(kv.FormatKey))[0]) }

// recordsOf is what the release that wrote a format stored.
func recordsOf(t testing.TB, format int) (pairs []kv.Pair) {
	for line := range strings.FieldsSeq(string(fileBytes(t, recordsFixture(format)))) {
		hexKey, hexValue, _ := strings.Cut(line, "=")
		k, keyErr := hex.DecodeString(hexKey)
		value, valueErr := hex.DecodeString(hexValue)
		testkit.Must(t, errors.Join(keyErr, valueErr))
		pairs = append(pairs, kv.Pair{Key: k, Value: value})
	}
	return pairs
}

// writeFormat makes a database as the release that wrote a format left it.
func writeFormat(t *testing.T, location string, format int, more ...kv.Pair) {
	f := open(t, location)
	f.replaceContents(slices.Concat(recordsOf(t, format), more, []kv.Pair{kv.MarkerOf(byte(format))}))
	f.OK(f.Close())
}

func (f fixture) replaceContents(pairs []kv.Pair) {
	old := f.Contents()
	f.Do(func(w kv.Writer) error {
		for _, pair := range old {
			w.Delete(pair.Key)
		}
		for _, pair := range pairs {
			w.Put(pair.Key, pair.Value)
		}
		return nil
	})
}

// If this fails for a released format, existing databases would be misread:
// undo the change, or raise kv.Format.
func TestTheStoredFormatStaysTheSame(t *testing.T) {
	f, ctx, today := newFixture(t), t.Context(), calendar.DayOf(noon)
	keeper := &retention.Keeper{DB: f.DB, Now: func() time.Time { return noon }, Span: retention.DefaultSpan, Application: 12}
	f.OK(keeper.Look(ctx, records.Key{}))
	secret, err := records.Encode([]byte("s"), [32]byte{1}, 0)
	f.OK(err)
	f.Overwrite([]byte("s"), secret)
	f.playEverything()
	f.playOn()

	// What the bot notes for itself, and what a deletion leaves.
	f.Do(func(w records.Writer) error {
		return errors.Join(scores.CountGame(w, home, noon, ann), scores.CountGame(w, home, noon, cyd))
	})
	f.OK(f.Erase(records.Key{User: cyd.ID}, noon))
	_, err = scores.SetExcluded(ctx, f.DB, away, bob.ID, true)
	f.OK(err)
	f.putRaw([]byte("N"), map[int]any{1: records.InstantOf(noon.Add(-time.Minute)), 2: records.InstantOf(noon)}) // the line of events' posts
	stopped, stop := context.WithCancel(ctx)
	stop()
	keeper.Note(home, noon)
	keeper.Run(stopped)
	f.setRecap(away, recap.Recap{Channel: 7, InThread: true, PostProblem: recap.Forbidden, PostRetry: today, Holders: []recap.Holder{
		{User: bob.ID, Role: 9, Ungiven: true, Former: true, Problem: recap.TwoFactor, RetryAt: 10},
	}})

	var got strings.Builder
	for _, pair := range f.Contents() {
		fmt.Fprintf(&got, "%x=%x\n", pair.Key, pair.Value)
	}
	expectFile(t, recordsFixture(kv.Format), got.String())
	storetest.Expect(t, "keys of no kind", f.Census().Unknown, 0)
}

func TestFormat3DecksAndProgressReadBack(t *testing.T) {
	f := upgraded(t, 3)
	_, edited, err := f.shelf(home, noon).Read(t.Context(), "edited")
	f.OK(err)
	storetest.Expect(t, "the edited deck", edited, deck.Deck{{Pair: cards.Pair{"trois", "three"}, Lesson: "Numbers", Was: deck.Parse(misspelt)[0].ID()}})
	for _, name := range []string{"Edited", annsDeck} {
		storetest.Expect(t, "pairs known in "+name, f.deal(practice.Wish{Deck: name}).Board.Left.Known, 1)
	}
	storetest.Expect(t, "her last", f.deal(practice.Wish{}).Course.Deck, annsDeck)
	f.OK(f.Erase(records.Key{User: ann.ID}, noon))
	storetest.Expect(t, "her deck, once she is forgotten", f.Mentions([]byte("vier")), 0)
}

func TestFormat3EventsReadBack(t *testing.T) {
	f := upgraded(t, 3)
	stored, err := event.List(f.Reader(), home)
	f.OK(err)
	for i, want := range homesEvents() {
		storetest.Expect(t, fmt.Sprintf("%+v is as it was stored", stored[i].Value), stored[i].Value == want, true)
	}
	storetest.Expect(t, "due", f.Due(event.Records, noon, 3), []records.Key{{Guild: home, ID: 2}})
	f.OK(event.Host{DB: f.DB, Now: func() time.Time { return noon }}.Serve(t.Context(), stored[0].Key)) // which reads the line too
	page, err := f.Page(t.Context(), away, storage.Query{By: storage.ByEvents, Period: scores.ThisWeek}, "", ann.ID, noon)
	f.OK(err)
	storetest.Expect(t, "this week's points", page.Rows, []storage.Row{row(ann, 1, 10)})
	summary, err := scores.Summarize(f.Reader(), away, calendar.DayOf(noon)+1)
	f.OK(err)
	storetest.Expect(t, "winners", summary.Events, []scores.EventWinners{{Name: "Quiz", First: []storage.Person{ann}}})
}

// laterReleases are the ways in which one can change a record's payload.
var laterReleases = map[string]func(f fixture, k []byte, payload []byte) []byte{
	"a later format": func(_ fixture, k []byte, payload []byte) []byte { return kv.SealAs(kv.Format+1, k, payload) },
	"an unknown field": func(f fixture, k []byte, payload []byte) []byte {
		var fields map[int]cbor.RawMessage
		listed, err := cbor.UnmarshalFirst(payload, &fields)
		f.OK(err)
		fields[99] = cbor.RawMessage{1}
		payload, err = cbor.Marshal(fields)
		f.OK(err)
		return kv.Seal(k, append(payload, listed...))
	},
}

func TestWhatANewerReleaseWroteIsLeftAlone(t *testing.T) {
	for name, rewrite := range laterReleases {
		t.Run(name, func(t *testing.T) {
			onAllBackends(t, func(t *testing.T, f fixture) {
				ctx, g := t.Context(), append([]byte("g"), id(home)...)
				f.playEverything()
				written := map[string][]byte{}
				later := func(k []byte) {
					payload, err := kv.Unseal(k, f.Value(k))
					f.OK(err)
					written[string(k)] = rewrite(f, k, payload)
					f.Overwrite(k, written[string(k)])
				}

				later(slices.Concat(g, []byte("p"), id(ann.ID)))
				storetest.ExpectFailure(t, f.Try(func(w records.Writer) error { return scores.AddPoint(w, home, ann, square, noon) }), storage.ErrNewer)
				storetest.ExpectFailure(t, scores.Rename(ctx, f.DB, home, storage.Person{ID: ann.ID, Name: "Annie"}), storage.ErrNewer)
				_, err := f.Page(ctx, home, storage.Query{}, "", bob.ID, noon)
				storetest.ExpectFailure(t, err, storage.ErrNewer)
				storetest.ExpectFailure(t, scores.Reset(ctx, f.DB, home, game.Nobody, noon), storage.ErrNewer)
				f.score(home, bob, 1, noon)

				later(match.Records.Raw(lounge))
				_, err = match.Peek(f.Reader(), match.RoomAt(lounge))
				storetest.ExpectFailure(t, err, storage.ErrNewer)
				storetest.Expect(t, "due", f.Due(match.Records, noon, 2), []records.Key{{User: ann.ID}})

				f.invite(home, ann, bob)
				later(slices.Concat(g, []byte("c"), id(ann.ID), id(bob.ID)))
				later(slices.Concat(g, []byte("a")))
				later(settings.Key(home))
				storetest.ExpectFailure(t, f.Try(func(w records.Writer) error {
					return settings.Change(w, home, noon, true, func(*settings.Server) error { return nil })
				}), storage.ErrNewer)
				storetest.ExpectFailure(t, f.Erase(records.Key{User: ann.ID}, noon), storage.ErrNewer)
				storetest.ExpectFailure(t, f.Erase(records.Key{Guild: home}, noon), storage.ErrNewer)

				backup, restored := storetest.File(t), storetest.File(t)
				f.OK(storage.SaveBackup(ctx, backup, f.Backup))
				_, err = storage.Restore(ctx, backup, restored)
				f.OK(err)
				for _, store := range []fixture{f, open(t, restored)} {
					for k, want := range written {
						storetest.Expect(t, "the record", store.Value([]byte(k)), want)
					}
				}
			})
		})
	}
}

// FuzzStoredRecord puts arbitrary bytes in place of one record, with or
// without a good checksum. Whatever they are, play must go on.
func FuzzStoredRecord(f *testing.F) {
	seeded, pairs := newFixture(f), recordsOf(f, kv.Format)
	for i, pair := range pairs {
		if payload, _ := kv.Unseal(pair.Key, pair.Value); len(payload) > 4 {
			f.Add(uint(i), payload, true)
			f.Add(uint(i), payload[:len(payload)-1], true)
			f.Add(uint(i), pair.Value[1:], false)
		}
	}

	f.Fuzz(func(t *testing.T, which uint, value []byte, sealed bool) {
		s := seeded
		s.T = skipNewer{t}
		target := pairs[which%uint(len(pairs))].Key
		if sealed || len(value) == 0 {
			value = kv.Seal(target, value)
		}
		s.replaceContents(append(slices.Clip(pairs), kv.Pair{Key: target, Value: bytes.Clone(value)}))

		s.room(lounge)
		s.Do(func(w records.Writer) error { _, err := records.Secret(w); return err })
		s.export(ann)
		for _, kind := range records.Timers() {
			s.Due(kind, noon, 10)
		}
		s.stats(home, ann)
		for _, by := range []scores.By{storage.ByPoints, storage.ByRating, storage.ByPar, storage.ByDaily, storage.ByStreak, storage.ByLeague, storage.ByEvents} {
			s.rows(storage.Query{By: by}, noon)
		}
		s.playEverything()
		storetest.Expect(t, "members after playing on", s.room(lounge).Members, []game.Player{ann.ID, bob.ID})
		s.OK(s.Erase(records.Key{User: ann.ID}, noon))
		storetest.Expect(t, "stats once forgotten", s.stats(home, ann), scores.Stats{})
	})
}

// skipNewer skips an input that passes for a later release's record.
type skipNewer struct{ *testing.T }

func (t skipNewer) Fatalf(format string, args ...any) {
	if err, ok := args[0].(error); ok && errors.Is(err, storage.ErrNewer) {
		t.Skip(err)
	}
	t.T.Fatalf(format, args...)
}
