package storage

import (
	"bytes"
	"encoding/hex"
	"errors"
	"strings"
	"testing"

	"github.com/fxamacker/cbor/v2"

	"memorybot/game"
	"memorybot/internal/records/kv"
)

func (f fixture) value(k key) (value []byte) {
	f.t.Helper()
	f.ok(f.db.View(f.t.Context(), func(r kv.Reader) error {
		values, err := r.Get(k)
		if err == nil {
			value = bytes.Clone(values[0])
		}
		return err
	}))
	return value
}

func (f fixture) format() int { return int(f.value(key(kv.FormatKey))[0]) }

func (f fixture) format1Records() []kv.Pair { return f.recordsOf(1) }

// recordsOf is what the release that wrote a format stored.
func (f fixture) recordsOf(format int) (records []kv.Pair) {
	for line := range strings.FieldsSeq(string(fileBytes(f.t, recordsFixture(format)))) {
		hexKey, hexValue, _ := strings.Cut(line, "=")
		k, keyErr := hex.DecodeString(hexKey)
		value, valueErr := hex.DecodeString(hexValue)
		f.ok(errors.Join(keyErr, valueErr))
		records = append(records, kv.Pair{Key: k, Value: value})
	}
	return records
}

// writeFormat makes a database as the release that wrote a format left it.
func writeFormat(t *testing.T, location string, format int) []kv.Pair {
	f := newFixture(t, location)
	records := f.recordsOf(format)
	f.replaceContents(records)
	f.overwrite(key(kv.FormatKey), kv.SealAs(byte(format), []byte(kv.FormatKey), []byte("memorybot")))
	f.ok(f.Close())
	return records
}

func openAsTool(t *testing.T, location string) fixture {
	return openWith(t, location, Options{MustExist: true, CopyFolder: t.TempDir()})
}

// laterReleases are the ways in which one can change a record's payload.
var laterReleases = map[string]func(f fixture, k key, payload []byte) []byte{
	"a later format": func(_ fixture, k key, payload []byte) []byte { return kv.SealAs(kv.Format+1, k, payload) },
	"an unknown field": func(f fixture, k key, payload []byte) []byte {
		var fields map[int]cbor.RawMessage
		f.ok(cbor.Unmarshal(payload, &fields))
		fields[99] = cbor.RawMessage{1}
		payload, err := cbor.Marshal(fields)
		f.ok(err)
		return kv.Seal(k, payload)
	},
}

func TestWhatANewerReleaseWroteIsLeftAloneAndHoldsUpNothing(t *testing.T) {
	for name, rewrite := range laterReleases {
		t.Run(name, func(t *testing.T) {
			onBothBackends(t, func(t *testing.T, f fixture) {
				ctx, den := t.Context(), RoomID{Guild: home, Channel: 8}
				for _, id := range []RoomID{lounge, den} {
					f.setRoom(id, Room{State: []byte("game"), Due: noon, Members: []game.Player{ann.ID}})
				}
				f.setZone(away, "Asia/Tokyo", noon)
				f.score(home, ann, 3, noon)
				f.score(home, bob, 2, noon)
				f.score(home, cyd, 1, noon)
				f.score(away, ann, 1, noon)
				f.invite(home, ann, bob, noon)
				f.do(func(tx *Tx) error { return save(tx.w, activityKey(home), activityRecord{Streak: 1}) })
				written := map[string][]byte{}
				for _, k := range []key{roomKey(lounge), playerKey(home, ann.ID), contactOf(home, ann.ID, bob.ID).key(), settingsKey(away), activityKey(home)} {
					payload, err := kv.Unseal(k, f.value(k))
					f.ok(err)
					written[string(k)] = rewrite(f, k, payload)
					f.overwrite(k, written[string(k)])
				}

				_, err := f.Room(ctx, lounge)
				expectFailure(t, err, ErrNewer)
				expectFailure(t, f.Update(ctx, lounge, func(tx *Tx) error { return tx.SetRoom(Room{}) }), ErrNewer)
				expectFailure(t, f.Update(ctx, den, func(tx *Tx) error { return addPoints(tx, home, ann, 1, noon) }), ErrNewer)
				expectFailure(t, f.UpdateSettings(ctx, away, noon, func(*Settings) error { return nil }), ErrNewer)
				f.ok(f.RefreshName(ctx, home, Person{ann.ID, "Annie"}))
				expect(t, "due", f.due(noon, 1), []RoomID{den})
				expect(t, "rows", len(f.page(home, Query{By: ByPoints}, "", ann.ID, noon).Rows), 3)
				f.do(func(tx *Tx) error {
					rooms, err := tx.Peek(lounge)
					expect(t, "peeked", rooms, []Room{{}})
					return err
				})

				expectFailure(t, f.PurgeUser(ctx, ann.ID), ErrNewer, "channel 7", scoresName(home))
				expect(t, "her other room", f.value(roomKey(den)), nil)
				expect(t, "her other scores", f.value(playerKey(away, ann.ID)), nil)
				expectFailure(t, f.ResetGuild(ctx, home), ErrNewer, scoresName(home))
				expect(t, "rows after a reset", len(f.rows(home, Query{By: ByPoints}, noon)), 1)
				f.setZone(home, "Asia/Tokyo", noon)
				expectFailure(t, f.PurgeGuild(ctx, home), ErrNewer, "channel 7", scoresName(home))
				expect(t, "settings", f.value(settingsKey(home)), nil)
				expectFailure(t, f.PurgeGuild(ctx, away), ErrNewer, "settings")

				backup, restored := fileLocation(t), fileLocation(t)
				f.ok(SaveBackup(ctx, backup, f.Backup))
				_, err = Restore(ctx, backup, restored)
				f.ok(err)
				for _, store := range []fixture{f, newFixture(t, restored)} {
					for k, want := range written {
						expect(t, "the record", store.value(key(k)), want)
					}
				}
			})
		})
	}
}
