package records_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"memorybot/game"
	"memorybot/internal/records"
	"memorybot/internal/test/storetest"
)

// The model is the notes that were last put. A damaged one keeps its entries until it is next written.
func TestTheIndexesStayExact(t *testing.T) {
	storetest.All.Run(t, func(t *testing.T, s storetest.Store) {
		random, model := rand.New(rand.NewPCG(1, 2)), map[records.Key]note{}
		users := []game.Player{game.Nobody, ann, bob, cyd}
		for step := range 200 {
			key := records.Key{Guild: home, Channel: records.ChannelID(random.IntN(2)), User: users[random.IntN(3)]}
			switch _, stored := model[key]; random.IntN(5) {
			case 0:
				s.Do(func(w records.Writer) error { return parties.Delete(w, key) })
				delete(model, key)
			case 1:
				if stored {
					s.Spoil(parties.Raw(key))
				}
			default:
				next := note{Due: records.Instant(random.IntN(3))}
				for range random.IntN(3) {
					next.Guests = append(next.Guests, users[1+random.IntN(3)])
				}
				put(s, parties, key, next)
				model[key] = next
			}

			want, got := map[string]bool{}, map[string]bool{}
			add := func(when bool, key []byte) {
				if when {
					want[string(key)] = true
				}
			}
			for key, n := range model {
				raw := parties.Raw(key)
				add(true, raw)
				add(key.User != game.Nobody, records.OwnerEntry(key.User, raw))
				add(n.Due != 0, records.DueEntry(n.Due, raw))
				for _, guest := range n.Guests {
					add(guest != key.User, records.MentionEntry(guest, raw))
				}
			}
			for _, pair := range s.Contents() {
				got[string(pair.Key)] = true
			}
			storetest.Expect(t, fmt.Sprint("keys after step ", step), got, want)
		}
	})
}
