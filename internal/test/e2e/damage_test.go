package e2e

import (
	"bytes"
	"encoding/binary"
	"strings"
	"testing"

	"go.etcd.io/bbolt"

	"memorybot/internal/fakediscord"
	"memorybot/internal/test/rig"
	"memorybot/internal/test/rig/play"
)

// damage flips a bit in the largest record whose key names the channel.
func (p *party) damage(in *fakediscord.Channel) {
	p.t.Helper()
	db, err := bbolt.Open(p.Options.Database, 0o600, nil)
	p.must(err)
	defer db.Close()
	p.must(db.Update(func(tx *bbolt.Tx) error {
		records := tx.Bucket([]byte("records"))
		var key, value []byte
		p.must(records.ForEach(func(k, v []byte) error {
			if bytes.Contains(k, binary.BigEndian.AppendUint64(nil, uint64(in.ID))) && len(v) > len(value) {
				key, value = bytes.Clone(k), bytes.Clone(v)
			}
			return nil
		}))
		value[len(value)/2] ^= 1
		return records.Put(key, value)
	}))
}

func TestOneDamagedRecordCostsOneGame(t *testing.T) {
	p := newParty(t, rig.Options{})
	lost, spared := p.deal(p.ann, ""), p.in(p.Channel()).deal(p.bob, "")
	p.score(lost, p.ann, 2)
	p.score(spared, p.bob, 1)
	p.Bot.Stop()
	p.damage(p.here)
	p.Restart()

	p.refused(lost.Send(p.ann, play.Pressing, lost.Next()), "/memory start")
	if log := p.Bot.Log(); !strings.Contains(log, "damaged") || !strings.Contains(log, p.here.ID.String()) {
		t.Error("the log does not name the channel that lost its game")
	}
	p.Poll("the bot is healthy", p.Bot.Healthy)
	p.finish(spared, p.bob, play.Pressing)
	p.score(p.deal(p.ann, ""), p.ann, 1)
	p.ranks(p.ann, "", "1. Bob · 8 points", "2. Ann · 3 points")
	if running := p.metric("running_games"); running != 1 {
		t.Errorf("%v games are running, want the new one", running)
	}
}
