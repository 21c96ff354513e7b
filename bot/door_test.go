package bot

import (
	"testing"
	"time"

	"memorybot/internal/discord"
	"memorybot/internal/ops/metrics"
	"memorybot/storage"
)

// visitor knocks with a new interaction each time, by a clock that the test moves.
type visitor struct {
	*door
	now  time.Time
	last discord.InteractionID
}

func (v *visitor) knock(t *testing.T, user discord.UserID, channel storage.ChannelID, want metrics.Outcome) {
	t.Helper()
	v.last++
	in := &discord.Interaction{ID: v.last, Kind: discord.KindCommand, User: discord.User{ID: user}, Received: v.now}
	if got := v.enter(in, storage.RoomID{Channel: channel}); got != want {
		t.Fatalf("interaction %d is %s, want %s", v.last, got, want)
	}
}

func TestEachMemberHasTheirOwnAllowance(t *testing.T) {
	v := visitor{door: newDoor(2), now: time.Now()}
	v.knock(t, 1, 1, metrics.OK)
	v.knock(t, 1, 2, metrics.OK)
	v.knock(t, 1, 3, metrics.RateLimited)
	v.knock(t, 2, 1, metrics.OK)
	v.now = v.now.Add(time.Second / 2)
	v.knock(t, 1, 1, metrics.OK)
	v.knock(t, 1, 1, metrics.RateLimited)
}

func TestQueuesAreBoundedForEachRoomAndInAll(t *testing.T) {
	v := visitor{door: newDoor(0), now: time.Now()}
	for range maxPerRoom {
		v.knock(t, 1, 0, metrics.OK)
	}
	v.knock(t, 2, 0, metrics.Busy)
	for channel := range storage.ChannelID(maxInAll - maxPerRoom) {
		v.knock(t, 1, 1+channel, metrics.OK)
	}
	v.knock(t, 1, 1, metrics.Busy)
	v.leave(storage.RoomID{})
	v.knock(t, 2, 0, metrics.OK)
}

func TestTheDoorRemembersForAWhileAndThenForgets(t *testing.T) {
	v := visitor{door: newDoor(5), now: time.Now()}
	v.knock(t, 1, 1, metrics.OK)
	v.now, v.last = v.now.Add(recall), 0
	v.knock(t, 1, 1, metrics.Duplicate)
	for range 2 {
		v.now = v.now.Add(recall)
		v.knock(t, 2, 1, metrics.OK)
	}
	if _, kept := v.limiters.get(1, v.now); kept {
		t.Error("a member who has gone quiet still takes memory")
	}
}
