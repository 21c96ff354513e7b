package e2e

import (
	"bytes"
	"fmt"
	"net/http"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"memorybot/bot"
	"memorybot/game"
	"memorybot/internal/fakediscord"
	"memorybot/internal/match"
	"memorybot/internal/records"
	"memorybot/internal/test/rig"
	"memorybot/internal/test/rig/play"
)

// agrees waits until the channel shows one board with so many pairs and no
// other face, and checks that the store has the same cards down, and has given
// a lone player those points.
func (p *party) agrees(g *play.Game, u *fakediscord.User, pairs int) {
	p.t.Helper()
	in := g.Message.Channel
	var boards []fakediscord.Message
	err := p.Until(p.Context(), func() bool {
		if boards, _ = play.Settled(in, nil); len(boards) != 1 {
			return false
		}
		board, err := play.Read(boards[0])
		return err == nil && board.Found() == pairs && len(board.Unmatched()) == 0
	})
	if err != nil {
		p.t.Fatalf("want one board with %d pairs and no other face:\n%s", pairs, play.Transcript(in, nil))
	}
	p.must(g.See(boards[0]))
	// The message may have gone down before the store's pause has run out.
	p.Poll("the store has the cards down that the channel shows", func() bool {
		offered := p.Answer(u.Autocomplete(in, "/memory pick card:")).Choices
		return slices.EqualFunc(offered, g.Board.Down(), func(o fakediscord.Choice, card play.Card) bool { return string(o.Value) == card.String() })
	})
	if pairs > 0 {
		p.says(p.in(in).ask(u, "/memory stats"), fmt.Sprintf("Points: %d ", pairs))
	}
}

func TestChannelAndStoreAgreeAfterAFaultyCall(t *testing.T) {
	t.Parallel()
	const deadline = 3 * time.Second
	for name, test := range map[string]struct {
		answer, cleanup fakediscord.Fault
		failures        int
	}{
		"a 429 that is not JSON": {
			answer:   fakediscord.Fault{Status: http.StatusTooManyRequests, Body: "<html>error code: 1015</html>"},
			cleanup:  fakediscord.Fault{Status: http.StatusTooManyRequests, Body: "<html>error code: 1015</html>"},
			failures: 1, // it names no delay, so waiting past the deadline is right too
		},
		"a 502 after the call took effect": {
			answer:  fakediscord.Fault{Status: http.StatusBadGateway, After: true},
			cleanup: fakediscord.Fault{Status: http.StatusBadGateway, After: true},
		},
		"an answer that comes too late":  {answer: fakediscord.Fault{Delay: deadline + 200*time.Millisecond}, failures: 1},
		"an answer that gets no receipt": {answer: fakediscord.Fault{DelayAfter: time.Minute}},
	} {
		for _, by := range []play.Input{play.Typing, play.Pressing} {
			for _, matches := range []bool{true, false} {
				t.Run(fmt.Sprintf("%s/%v/match=%t", name, by, matches), func(t *testing.T) {
					p := newParty(t, rig.Options{})
					p.ExcuseFailures(test.failures)
					g := p.in(p.Channel()).deal(p.ann, "")
					first, partner, second := p.scout(g, p.ann)
					pairs := g.Board.Found()
					if matches {
						second, pairs = partner, pairs+1
					}
					p.flip(g, p.ann, by, first)
					p.Settle(g)

					var answered, cleaned atomic.Bool
					p.Intercept(func(call fakediscord.Call) fakediscord.Fault {
						switch {
						case call.Route == fakediscord.Callback && !answered.Swap(true):
							return test.answer
						case (call.Route == fakediscord.EditByToken || call.Route == fakediscord.DeleteByToken) && !cleaned.Swap(true):
							return test.cleanup
						default:
							return fakediscord.Fault{}
						}
					})
					_, _ = g.Send(p.ann, by, second).Wait(p.Context()) // the rig counts a failure
					p.agrees(g, p.ann, pairs)
					p.agrees(p.finish(g, p.ann, play.Pressing), p.ann, 8)
				})
			}
		}
	}
}

func TestAnInteractionDeliveredTwiceCountsOnce(t *testing.T) {
	t.Parallel()
	for name, transport := range map[string]bot.Transport{"gateway": bot.Gateway, "http": bot.HTTP} {
		t.Run(name, func(t *testing.T) {
			p := newParty(t, rig.Options{Transport: transport})
			start := p.ann.Type(p.here, "/memory start")
			g := p.Follow(start)
			first, partner, odd := p.scout(g, p.ann)
			pairs := g.Board.Found() + 1

			var sent []*fakediscord.Interaction
			for _, card := range []play.Card{first, odd, first, partner} {
				i := g.Send(p.ann, play.Typing, card)
				i.Redeliver()
				p.see(g, i)
				sent = append(sent, i)
			}
			p.Poll("the repeats are counted", func() bool { return p.metric(`interactions_total{outcome="duplicate"}`) == float64(len(sent)) })
			p.agrees(g, p.ann, pairs)

			p.Restart()
			for _, i := range append(sent, start) {
				i.Redeliver()
			}
			p.awaitHandled(len(sent) + 1)
			p.agrees(g, p.ann, pairs)
			p.agrees(p.finish(g, p.ann, play.Pressing), p.ann, 8)
		})
	}
}

func TestAStartRepeatedAfterItsGameEndedDealsNothing(t *testing.T) {
	p := newParty(t, rig.Options{})
	start := p.ann.Type(p.here, "/memory start size:3x4")
	g := p.finish(p.Follow(start), p.ann, play.Pressing)
	p.Poll("the game is pruned", func() bool {
		rooms, err := match.Records.Of(p.latest(), records.Key{User: game.Player(p.ann.ID)})
		return err == nil && len(rooms) == 0
	})
	p.Restart()
	start.Redeliver()
	p.awaitHandled(1)
	if running := p.metric("running_games"); running != 0 {
		t.Errorf("%v games are running", running)
	}
	p.says(p.Settle(g), "All pairs found")
}

func TestUnknownFieldsAndComponentsChangeNothing(t *testing.T) {
	p := newParty(t, rig.Options{})
	var presses atomic.Int32
	p.Tamper(func(payload []byte) []byte {
		payload = bytes.ReplaceAll(payload, []byte(`{"id":`), []byte(`{"novelty":{"type":"x","list":[null,1.5]},"id":`))
		before, after, found := bytes.Cut(payload, []byte(`"components":[{`))
		if !found {
			return payload
		}
		presses.Add(1)
		return slices.Concat(before, []byte(`"components":[{"type":99,"components":[{"type":98,"content":7}]},{`), after)
	})
	g := p.deal(p.ann, "")
	p.score(g, p.ann, 1)
	for _, id := range []string{"from-a-later-release", "2c:1:0:0", "1~", "1c:zz"} {
		p.refused(p.ann.Forge(p.here, g.Message, id), "do not know")
		p.refused(p.ann.Forge(p.here, g.Message, id, "0,0"), "do not know")
	}
	p.agrees(g, p.ann, 1)
	p.agrees(p.finish(g, p.ann, play.Pressing), p.ann, 8)
	if presses.Load() == 0 {
		t.Error("no press was tampered with")
	}
}

func TestAThreadArchivedMidRevealShowsNoFaceAndPlaysOn(t *testing.T) {
	t.Parallel()
	for _, by := range []play.Input{play.Typing, play.Pressing} {
		t.Run(by.String(), func(t *testing.T) {
			p := newParty(t, rig.Options{})
			thread := p.Channel().NewThread("game")
			g := p.in(thread).deal(p.ann, "")
			first, _, odd := p.scout(g, p.ann)
			p.flip(g, p.ann, by, first)
			p.Settle(g)

			var archive sync.Once
			p.Intercept(func(call fakediscord.Call) fakediscord.Fault {
				if call.Route == fakediscord.EditByToken {
					archive.Do(func() { thread.SetArchived(true) })
				}
				return fakediscord.Fault{}
			})
			p.flip(g, p.ann, by, odd)
			p.Await("no face shows in the archived thread", func() bool {
				return !slices.ContainsFunc(thread.Messages(nil), func(m fakediscord.Message) bool {
					board, err := play.Read(m)
					return err == nil && len(board.Unmatched()) > 0
				})
			})

			thread.SetArchived(false)
			p.in(thread).ask(p.ann, "/memory board")
			p.agrees(g, p.ann, g.Board.Found())
			p.agrees(p.finish(g, p.ann, play.Pressing), p.ann, 8)
		})
	}
}
