package e2e

import (
	"bytes"
	"errors"
	"strings"
	"testing"

	"github.com/fxamacker/cbor/v2"

	"memorybot/bot"
	"memorybot/internal/test/rig"
	"memorybot/internal/test/rig/play"
	"memorybot/storage"
)

// record is a stored structure, by the numbers of its fields.
type record = map[any]any

func field(r any, number uint64) any { return r.(record)[number] }

// rewrite changes the channel's first game in the store, and returns the room's new bytes.
func (p *party) rewrite(change func(match record)) (state []byte) {
	p.t.Helper()
	p.must(p.Bot.Store.Update(p.Context(), p.room(), func(tx *storage.Tx) error {
		room, err := tx.Room()
		var decoded any
		if err := errors.Join(err, cbor.Unmarshal(room.State, &decoded)); err != nil {
			return err
		}
		change(field(decoded, 1).([]any)[0].(record))
		if state, err = cbor.Marshal(decoded); err != nil {
			return err
		}
		room.State, room.Due = state, p.Clock.Now()
		return tx.SetRoom(room)
	}))
	return state
}

func TestWhatANewerReleaseStoredIsLeftAlone(t *testing.T) {
	t.Parallel()
	for name, change := range map[string]func(record){
		"an unknown field":       func(match record) { match[uint64(99)] = "novelty" },
		"an unknown mode":        func(match record) { field(match, 2).(record)[uint64(4)] = 99 },
		"a game in a new format": func(match record) { field(match, 7).([]byte)[0] = 99 },
	} {
		t.Run(name, func(t *testing.T) {
			p := newParty(t, rig.Options{})
			g := p.deal(p.ann, "")
			p.givePoints(p.Guild, p.ann, 3, p.Clock.Now())
			p.awaitIdle()
			state := p.rewrite(change)
			p.refused(p.pick(p.ann, "0,0"), "newer version")
			p.refused(play.Press(p.ann, g.Message, at(0, 0)), "newer version")
			p.refused(p.bob.Type(p.here, "/memory start"), "newer version")
			p.Poll("the log says why", func() bool { return strings.Contains(p.Bot.Log(), "later release") })
			p.in(p.Channel()).deal(p.bob, "")

			// Forgetting does all that it can, and says what it could not.
			if err := bot.ForgetUser(p.Context(), p.Bot.Store, uint64(p.ann.ID)); !errors.Is(err, storage.ErrNewer) {
				t.Errorf("forgetting a player of that game gave %v", err)
			}
			p.ranks(p.bob, "")
			if room, err := p.Bot.Store.Room(p.Context(), p.room()); err != nil || !bytes.Equal(room.State, state) {
				t.Errorf("the room was changed, or cannot be read: %v", err)
			}
			if strings.Contains(p.Bot.Log(), "damaged") || !p.Bot.Healthy() {
				t.Error("the bot takes it for damage")
			}
		})
	}
}
