package e2e

import (
	"bytes"
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/fxamacker/cbor/v2"

	"memorybot/bot"
	"memorybot/internal/discord"
	"memorybot/internal/fakediscord"
	"memorybot/internal/match"
	"memorybot/internal/recap"
	"memorybot/internal/records"
	"memorybot/internal/records/kv"
	"memorybot/internal/settings"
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
	p.write(func(w records.Writer) error {
		room, err := match.Records.Get(w, p.room().Key())
		var decoded any
		if err := errors.Join(err, cbor.Unmarshal(room.State, &decoded)); err != nil {
			return err
		}
		change(field(decoded, 1).([]any)[0].(record))
		if state, err = cbor.Marshal(decoded); err != nil {
			return err
		}
		room.State, room.Due = state, records.InstantOf(p.Clock.Now())
		return match.Records.Put(w, p.room().Key(), room)
	})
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

			if err := bot.ForgetUser(p.Context(), p.Bot.Store, uint64(p.ann.ID)); !errors.Is(err, storage.ErrNewer) {
				t.Errorf("forgetting a player of that game gave %v", err)
			}
			p.ranks(p.bob, "", "1. Ann · 3 points") // it stopped at the game
			if !bytes.Equal(p.storedRoom(), state) {
				t.Error("the room was changed")
			}
			if strings.Contains(p.Bot.Log(), "damaged") || !p.Bot.Healthy() {
				t.Error("the bot takes it for damage")
			}
		})
	}
}

// makeNewer stores a record as a later release might, and returns its bytes.
func (p *party) makeNewer(key []byte) []byte {
	p.t.Helper()
	value := kv.SealAs(kv.Format+1, key, nil)
	p.write(func(w records.Writer) error { w.Put(key, value); return nil })
	return value
}

func TestServersThatANewerReleaseChangedHoldUpNoOtherRecap(t *testing.T) {
	c := newClub(t)
	c.giveDaily(c.ann, 0)
	for range 10 { // more than are served at once
		other := &club{party: c.inNewServer()}
		other.changeRecap(func(r *recap.Recap) {
			r.Channel, r.Due = discord.ChannelID(other.here.ID), records.InstantOf(c.Clock.Now().Add(time.Hour))
		})
		c.makeNewer(settings.Key(other.guild()))
	}
	c.jumpTo("03-29 00:00")
	c.Poll("the recap is posted", func() bool {
		return slices.ContainsFunc(c.here.History(), func(m fakediscord.Message) bool { return m.User == nil })
	})
	c.wantRecaps(1, "👑 Ann")
}

func TestAServerThatANewerReleaseChangedKeepsNoOtherFromBeingForgotten(t *testing.T) {
	p := newParty(t, rig.Options{})
	changed, left := p.playAndLeave(), p.playAndLeave()
	p.makeNewer(settings.Key(changed.guild()))
	p.passDays(400)
	p.awaitForgotten(left)
	p.wantKept(changed)
}

func TestPlayLeavesTheDateThatANewerReleaseStored(t *testing.T) {
	p := newParty(t, rig.Options{})
	p.awaitLook(time.Time{})
	stored := p.makeNewer(p.dateKey())
	p.deal(p.ann, "")
	p.inNewServer().plays("/memory start")
	if now, err := p.latest().Get(p.dateKey()); err != nil || !bytes.Equal(now[0], stored) {
		t.Errorf("the date was changed, or cannot be read: %v", err)
	}
}
