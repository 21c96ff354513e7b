package engine

import (
	"errors"
	"testing"
	"time"

	"memorybot/internal/discord"
	"memorybot/internal/match"
	"memorybot/internal/records"
)

// visitor sends a new interaction each time, by a clock that the test moves.
type visitor struct {
	*admission
	now  time.Time
	last discord.InteractionID
}

func (v *visitor) send(t *testing.T, user discord.UserID, channel records.ChannelID, want error) (leave func()) {
	t.Helper()
	v.last++
	in := &discord.Interaction{ID: v.last, Kind: discord.KindCommand, User: discord.User{ID: user}, Received: v.now}
	leave, err := v.enter(in, match.RoomID{Channel: channel})
	if !errors.Is(err, want) {
		t.Fatalf("interaction %d got %v, want %v", v.last, err, want)
	}
	return leave
}

func TestEachMemberHasTheirOwnAllowance(t *testing.T) {
	v := visitor{admission: newAdmission(2), now: time.Now()}
	v.send(t, 1, 1, nil)
	v.send(t, 1, 2, nil)
	v.send(t, 1, 3, errTooFast)
	v.send(t, 2, 1, nil)
	v.now = v.now.Add(time.Second / 2)
	v.send(t, 1, 1, nil)
	v.send(t, 1, 1, errTooFast)
	v.last = 0
	v.send(t, 1, 1, errRepeated)
}

func TestQueuesAreBoundedForEachRoomAndInAll(t *testing.T) {
	v := visitor{admission: newAdmission(0)}
	var leave func()
	for range maxPerRoom {
		leave = v.send(t, 1, 0, nil)
	}
	v.send(t, 2, 0, errBusy)
	for channel := range records.ChannelID(maxInAll - maxPerRoom) {
		v.send(t, 1, 1+channel, nil)
	}
	v.send(t, 1, 1, errBusy)
	leave()
	v.send(t, 2, 0, nil)
}
