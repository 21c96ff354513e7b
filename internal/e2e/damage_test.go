package e2e

import (
	"bytes"
	"encoding/binary"
	"strings"
	"testing"

	"go.etcd.io/bbolt"

	"memorybot/internal/rig"
	"memorybot/internal/rig/play"
	"memorybot/internal/standin"
)

// damage flips a bit in the largest record whose key names the channel.
func (c club) damage(in *standin.Channel) {
	c.t.Helper()
	db, err := bbolt.Open(c.Options.Database, 0o600, nil)
	c.must(err)
	defer db.Close()
	c.must(db.Update(func(tx *bbolt.Tx) error {
		records := tx.Bucket([]byte("records"))
		var key, value []byte
		c.must(records.ForEach(func(k, v []byte) error {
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
	t.Parallel()
	c := openClub(t, rig.Options{})
	ann, bob, here := c.Member("Ann"), c.Member("Bob"), c.Channel()
	lost, spared := c.deal(ann, here, ""), c.deal(bob, c.Channel(), "")
	c.score(lost, ann, 2)
	c.score(spared, bob, 1)
	c.Bot.Stop()
	c.damage(here)
	c.Restart()

	c.privately(lost.Send(ann, play.Pressing, lost.Next()), "/memory start")
	if log := c.Bot.Log(); !strings.Contains(log, "damaged") || !strings.Contains(log, here.ID.String()) {
		t.Error("the log does not name the channel that lost its game")
	}
	c.Poll("the bot is healthy", c.Bot.Healthy)
	c.finish(spared, bob)
	c.score(c.deal(ann, here, ""), ann, 1)
	c.ranks(ann, here, "", "1. Bob · 8 points", "2. Ann · 3 points")
	if running := c.metric("running_games"); running != 1 {
		t.Errorf("%v games are running, want the new one", running)
	}
}
