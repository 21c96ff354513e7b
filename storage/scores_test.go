package storage_test

import (
	"errors"
	"fmt"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"memorybot/game"
	"memorybot/internal/match"
	"memorybot/internal/records"
	"memorybot/internal/scores"
	"memorybot/internal/test/storetest"
	"memorybot/storage"
)

func TestAFailedUpdateKeepsNoPoint(t *testing.T) {
	onAllBackends(t, func(t *testing.T, f fixture) {
		refused := errors.New("refused")
		err := f.Update(t.Context(), storage.RoomID{Guild: home}, func(tx *storage.Tx) error {
			return errors.Join(tx.AddPoint(home, ann, square, noon), refused)
		})
		storetest.ExpectFailure(t, err, refused)
		storetest.Expect(t, "what is stored", f.Contents(), nil)
	})
}

func TestConcurrentMovesAndPointsAllCount(t *testing.T) {
	onAllBackends(t, func(t *testing.T, f fixture) {
		const rooms, moves = 4, 15
		var group errgroup.Group
		for i := range rooms * moves {
			room, who := records.Key{Guild: home, Channel: storage.ChannelID(i % rooms)}, []storage.Person{ann, bob, cyd}[i%3]
			group.Go(func() error {
				return match.Update(t.Context(), f.DB, match.RoomAt(room), func(w records.Writer) error {
					old, err := match.Records.Get(w, room)
					return errors.Join(err, scores.AddPoint(w, home, who, square, noon), scores.AddPoint(w, 0, ann, square, noon),
						match.Records.Put(w, room, match.Stored{State: append(old.State, 'x')}))
				})
			})
		}
		f.OK(group.Wait())
		for channel := range storage.ChannelID(rooms) {
			storetest.Expect(t, "moves in a room", len(f.room(records.Key{Guild: home, Channel: channel}).State), moves)
		}
		storetest.Expect(t, "rows", f.rows(storage.Query{}, noon), []storage.Row{row(ann, 1, 20), row(bob, 1, 20), row(cyd, 1, 20)})
		storetest.Expect(t, "points in direct messages", f.stats(0, ann).Points, rooms*moves)
	})
}

func BenchmarkMove(b *testing.B) {
	for points := range 2 {
		b.Run(fmt.Sprint(points, " points"), func(b *testing.B) {
			f := newFixture(b)
			room := match.Stored{State: make([]byte, 600), Running: true, Members: []game.Player{ann.ID}}
			b.ReportAllocs()
			for b.Loop() {
				room.Due = records.InstantOf(time.Now().Add(time.Minute))
				f.Do(func(w records.Writer) (err error) {
					for range points {
						err = scores.AddPoint(w, home, ann, square, noon)
					}
					return errors.Join(err, match.Records.Put(w, lounge, room))
				})
			}
		})
	}
}
