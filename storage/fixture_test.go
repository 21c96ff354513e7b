package storage

import (
	"bytes"
	"path/filepath"
	"strconv"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"memorybot/game"
	"memorybot/internal/records/kv"
	"memorybot/internal/test/pgtest"
	"memorybot/internal/test/testkit"
)

const (
	home GuildID = 0x1111_2222_3333_4444
	away GuildID = 0x5555_6666_7777_8888
)

var (
	ann = Person{0x0a1a_2a3a_4a5a_6a7a, "Annabel"}
	bob = Person{0x0b1b_2b3b_4b5b_6b7b, "Bobbington"}
	cyd = Person{0x0c1c_2c3c_4c5c_6c7c, "Cydney"}

	small  = game.Size{Rows: 3, Cols: 4}
	square = game.Size{Rows: 4, Cols: 4}
	lounge = RoomID{Guild: home, Channel: 7}
	noon   = time.Date(2025, time.June, 11, 12, 0, 0, 0, time.UTC)
)

// A fixture is a real store whose methods end the test on an error.
type fixture struct {
	*Store
	t testing.TB
}

func fileLocation(t testing.TB) string { return filepath.Join(t.TempDir(), "memory.db") }

func newFixture(t testing.TB, location string) fixture {
	t.Helper()
	store, err := Open(t.Context(), location, Options{})
	f := fixture{store, t}
	f.ok(err)
	t.Cleanup(func() { f.ok(store.Close()) })
	return f
}

func onBothBackends(t *testing.T, test func(*testing.T, fixture)) {
	t.Parallel()
	t.Run("bbolt", func(t *testing.T) { test(t, newFixture(t, fileLocation(t))) })
	t.Run("postgres", func(t *testing.T) { test(t, newFixture(t, pgtest.URL(t))) })
	t.Run("pgbouncer", func(t *testing.T) { test(t, newFixture(t, pgtest.PooledURL(t))) })
}

// locations make a new database of each kind.
var locations = map[string]func(testing.TB) string{"bbolt": fileLocation, "postgres": pgtest.URL, "pgbouncer": pgtest.PooledURL}

func (f fixture) ok(err error) {
	f.t.Helper()
	testkit.Must(f.t, err)
}

func expect[T any](t testing.TB, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got, cmpopts.EquateEmpty(), cmpopts.IgnoreUnexported(Settings{})); diff != "" {
		t.Fatalf("%s (-want +got):\n%s", what, diff)
	}
}

func (f fixture) do(fn func(*Tx) error) {
	f.t.Helper()
	f.ok(f.Update(f.t.Context(), lounge, fn))
}

func (f fixture) setRoom(id RoomID, room Room) {
	f.t.Helper()
	f.ok(f.Update(f.t.Context(), id, func(tx *Tx) error { return tx.SetRoom(room) }))
}

func (f fixture) due(by time.Time, limit int) []RoomID {
	f.t.Helper()
	rooms, err := f.Due(f.t.Context(), by, limit)
	f.ok(err)
	return rooms
}

func addPoints(tx *Tx, guild GuildID, who Person, points int, now time.Time) error {
	for range points {
		if err := tx.AddPoint(guild, who, square, now); err != nil {
			return err
		}
	}
	return nil
}

func (f fixture) score(guild GuildID, who Person, points int, now time.Time) {
	f.t.Helper()
	f.do(func(tx *Tx) error { return addPoints(tx, guild, who, points, now) })
}

func (f fixture) versus(guild GuildID, now time.Time, standings ...Standing) (changes []RatingChange) {
	f.t.Helper()
	f.do(func(tx *Tx) (err error) {
		changes, err = tx.RecordVersus(guild, standings, now)
		return err
	})
	return changes
}

func (f fixture) beat(guild GuildID, winner, loser Person, now time.Time) []RatingChange {
	f.t.Helper()
	return f.versus(guild, now, Standing{Person: winner, Points: 5, Winner: true}, Standing{Person: loser, Points: 3})
}

func (f fixture) invite(guild GuildID, from, to Person, now time.Time) (first bool) {
	f.t.Helper()
	f.do(func(tx *Tx) (err error) {
		first, err = tx.FirstInvite(guild, from.ID, to.ID, now)
		return err
	})
	return first
}

func (f fixture) setZone(guild GuildID, zone string, now time.Time) {
	f.t.Helper()
	f.ok(f.UpdateSettings(f.t.Context(), guild, now, func(s *Settings) error {
		s.Timezone = zone
		return nil
	}))
}

func (f fixture) page(guild GuildID, q Query, at Cursor, caller game.Player, now time.Time) Page {
	f.t.Helper()
	page, err := f.Page(f.t.Context(), guild, q, at, caller, now)
	f.ok(err)
	return page
}

// rows returns a whole leaderboard, by turning its pages.
func (f fixture) rows(guild GuildID, q Query, now time.Time) (rows []Row) {
	f.t.Helper()
	for at := Cursor(""); ; {
		page := f.page(guild, q, at, 0, now)
		rows = append(rows, page.Rows...)
		if at = page.Next; at == "" {
			expect(f.t, "total", page.Total, len(rows))
			return rows
		}
	}
}

func (f fixture) stats(guild GuildID, who Person, now time.Time) Stats {
	f.t.Helper()
	stats, err := f.Stats(f.t.Context(), guild, who.ID, now)
	f.ok(err)
	return stats
}

// contents returns every record but the database's own.
func (f fixture) contents() (pairs []kv.Pair) {
	f.t.Helper()
	f.ok(f.db.View(f.t.Context(), func(r kv.Reader) error {
		found, err := r.Scan(kv.Range{From: []byte{1}})
		for _, pair := range found {
			pairs = append(pairs, kv.Pair{Key: bytes.Clone(pair.Key), Value: bytes.Clone(pair.Value)})
		}
		return err
	}))
	return pairs
}

// overwrite stores a value as it is, or deletes the key if the value is nil.
func (f fixture) overwrite(k key, value []byte) {
	f.t.Helper()
	f.ok(f.db.Update(f.t.Context(), k, nil, func(w kv.Writer) error {
		if value == nil {
			w.Delete(k)
		} else {
			w.Put(k, value)
		}
		return nil
	}))
}

func (f fixture) spoil(k key) { f.overwrite(k, []byte("not a sealed record")) }

func member(n int) Person { return Person{game.Player(1000 + n), "member " + strconv.Itoa(n)} }
