package storage

import (
	"errors"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"memorybot/game"
)

func TestIndexesFollowTheRoom(t *testing.T) {
	onBothBackends(t, func(t *testing.T, f fixture) {
		check := func(want Room, running int, ofAnn, ofBob []RoomID) {
			t.Helper()
			room, err := f.Room(t.Context(), lounge)
			f.ok(err)
			expect(t, "room", room, want)
			count, err := f.RunningGames(t.Context())
			f.ok(err)
			expect(t, "running games", count, running)
			for who, want := range map[Person][]RoomID{ann: ofAnn, bob: ofBob} {
				rooms, err := f.RoomsOf(t.Context(), who.ID)
				f.ok(err)
				expect(t, "rooms of "+who.Name, rooms, want)
			}
		}
		room := Room{State: []byte("dealt"), Due: noon.Add(1), Running: true, Members: []game.Player{ann.ID}}
		f.setRoom(lounge, room)
		check(room, 1, []RoomID{lounge}, nil)

		f.do(func(tx *Tx) error {
			room, err := tx.Room()
			if err != nil {
				return err
			}
			room.Members[0], room.Running = bob.ID, false // in place, as a caller may
			return tx.SetRoom(room)
		})
		check(Room{State: room.State, Due: room.Due, Members: []game.Player{bob.ID}}, 0, nil, []RoomID{lounge})
		for guild, want := range map[GuildID][]RoomID{home: {lounge}, away: nil} {
			rooms, err := f.RoomsIn(t.Context(), guild)
			f.ok(err)
			expect(t, "rooms in a guild", rooms, want)
		}

		f.do((*Tx).DeleteRoom)
		check(Room{}, 0, nil, nil)
		expect(t, "what is left", f.contents(), nil)
	})
}

func TestAFailedUpdateKeepsNeitherMoveNorPoint(t *testing.T) {
	onBothBackends(t, func(t *testing.T, f fixture) {
		refused := errors.New("refused")
		err := f.Update(t.Context(), lounge, func(tx *Tx) error {
			return errors.Join(tx.SetRoom(Room{Running: true}), tx.AddPoint(home, ann, square, noon), refused)
		})
		expect(t, "the callback's error is returned", errors.Is(err, refused), true)
		expect(t, "what is stored", f.contents(), nil)
	})
}

func TestConcurrentMovesAndPointsAllCount(t *testing.T) {
	onBothBackends(t, func(t *testing.T, f fixture) {
		const rooms, moves = 4, 15
		var group errgroup.Group
		for i := range rooms * moves {
			group.Go(func() error {
				return f.Update(t.Context(), RoomID{Guild: home, Channel: ChannelID(i % rooms)}, func(tx *Tx) error {
					room, err := tx.Room()
					if err != nil {
						return err
					}
					if err := errors.Join(tx.AddPoint(home, member(i%3), square, noon), tx.AddPoint(0, ann, square, noon)); err != nil {
						return err
					}
					return tx.SetRoom(Room{State: append(room.State, 'x')})
				})
			})
		}
		f.ok(group.Wait())
		for channel := range ChannelID(rooms) {
			room, err := f.Room(t.Context(), RoomID{Guild: home, Channel: channel})
			f.ok(err)
			expect(t, "moves in a room", len(room.State), moves)
		}
		expect(t, "rows", f.rows(home, Query{}, noon), []Row{{member(0), 1, 20}, {member(1), 1, 20}, {member(2), 1, 20}})
		expect(t, "points in direct messages", f.stats(0, ann, noon).Points, rooms*moves)
	})
}

func TestDueListsEarliestFirst(t *testing.T) {
	onBothBackends(t, func(t *testing.T, f fixture) {
		first, second, third := RoomID{Owner: ann.ID}, RoomID{Guild: away, Channel: 1}, lounge
		f.setRoom(third, Room{Due: noon.Add(time.Second)})
		f.setRoom(second, Room{Due: noon})
		f.setRoom(first, Room{Due: noon.Add(-time.Second)})
		f.setRoom(RoomID{Channel: 9}, Room{State: []byte("nothing due")})
		expect(t, "due by noon", f.due(noon, 10), []RoomID{first, second})
		expect(t, "the first due", f.due(noon, 1), []RoomID{first})
		expect(t, "ever due", f.due(noon.AddDate(1000, 0, 0), 10), []RoomID{first, second, third})
	})
}

func TestDueIsExactThoughItsIndexLags(t *testing.T) {
	onBothBackends(t, func(t *testing.T, f fixture) {
		at := func(hours time.Duration) time.Time { return time.Now().Add(hours * time.Hour) }
		putOff, calledOff, broughtForward := RoomID{Channel: 1}, RoomID{Channel: 2}, RoomID{Channel: 3}
		f.setRoom(putOff, Room{Due: at(1)})
		f.setRoom(putOff, Room{Due: at(5)})
		f.setRoom(calledOff, Room{Due: at(1)})
		f.setRoom(calledOff, Room{})
		f.setRoom(broughtForward, Room{Due: at(9)})
		f.setRoom(broughtForward, Room{Due: at(2)})
		expect(t, "due in 3 hours", f.due(at(3), 1), []RoomID{broughtForward})
		expect(t, "due in 10 hours", f.due(at(10), 10), []RoomID{broughtForward, putOff})
		expect(t, "records: three rooms, two of them listed", len(f.contents()), 5)
	})
}

func TestDueDropsTheEntryOfALostRoom(t *testing.T) {
	onBothBackends(t, func(t *testing.T, f fixture) {
		f.setRoom(lounge, Room{Due: noon})
		f.overwrite(roomKey(lounge), nil)
		expect(t, "due", f.due(noon, 10), nil)
		expect(t, "what is left", f.contents(), nil)
	})
}

func TestADamagedRoomCanBeCleared(t *testing.T) {
	onBothBackends(t, func(t *testing.T, f fixture) {
		f.setRoom(RoomID{Guild: home, Channel: 8}, Room{Due: noon.Add(time.Hour), Running: true, Members: []game.Player{ann.ID}})
		before := f.contents()
		for _, replace := range []bool{false, true} {
			f.setRoom(lounge, Room{Due: noon, Running: true, Members: []game.Player{ann.ID}})
			f.spoil(roomKey(lounge))
			expect(t, "due", f.due(noon, 10), []RoomID{lounge})
			f.do(func(tx *Tx) error {
				if _, err := tx.Room(); !errors.Is(err, ErrDamaged) {
					t.Errorf("Room gave %v, want ErrDamaged", err)
				}
				if replace {
					return tx.SetRoom(Room{State: []byte("new")})
				}
				return tx.DeleteRoom()
			})
			f.do((*Tx).DeleteRoom)
			expect(t, "what is left", f.contents(), before)
		}
	})
}

func TestEveryoneGetsTheSameSecret(t *testing.T) {
	onBothBackends(t, func(t *testing.T, f fixture) {
		secrets := make([][32]byte, 8)
		var group errgroup.Group
		for i := range secrets {
			group.Go(func() (err error) {
				secrets[i], err = f.Secret(t.Context())
				return err
			})
		}
		f.ok(group.Wait())
		for _, secret := range secrets {
			expect(t, "secret", secret, secrets[0])
		}
		other, err := newFixture(t, fileLocation(t)).Secret(t.Context())
		f.ok(err)
		expect(t, "another database has the same", other == secrets[0], false)
	})
}

func TestPeekReadsOtherRoomsInOrder(t *testing.T) {
	onBothBackends(t, func(t *testing.T, f fixture) {
		private, missing, broken := RoomID{Owner: ann.ID}, RoomID{Owner: bob.ID}, RoomID{Owner: cyd.ID}
		stored := Room{State: []byte("daily"), Due: noon, Running: true, Members: []game.Player{ann.ID}}
		own := Room{State: []byte("not yet committed")}
		f.setRoom(private, stored)
		f.spoil(roomKey(broken))
		var got []Room
		f.do(func(tx *Tx) (err error) {
			if err = tx.SetRoom(own); err == nil {
				got, err = tx.Peek(missing, private, broken, lounge, private)
			}
			return err
		})
		expect(t, "rooms", got, []Room{{}, stored, {}, own, stored})
	})
}
