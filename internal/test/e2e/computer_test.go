package e2e

import (
	"strings"
	"testing"

	"memorybot/internal/fakediscord"
	"memorybot/internal/test/rig"
	"memorybot/internal/test/rig/play"
)

// watchComputer follows the board after Ann's miss, until it is her turn or the
// game is over. It shows each version to each, before the game takes it in.
func (p *party) watchComputer(g *play.Game, each func(fakediscord.Version, play.Board)) {
	p.t.Helper()
	since := g.Message.Changed
	board := p.awaitMessage("the computer has had its turn", func(m fakediscord.Message) bool {
		b, err := play.Read(m)
		return err == nil && m.Deleted.IsZero() && m.Changed.After(since) && len(b.Unmatched()) == 0 &&
			(b.Complete() || strings.Contains(m.Content, "Turn: Ann"))
	})
	for _, v := range play.Versions(board) {
		if v.Shown.After(since) {
			board.Content, board.Rows, board.Changed = v.Content, v.Rows, v.Shown
			b, err := play.Read(board)
			p.must(err)
			each(v, b)
			p.must(g.See(board))
		}
	}
}

func (p *party) finishAgainstComputer(g *play.Game, by play.Input, each func(fakediscord.Version, play.Board)) (points int) {
	p.t.Helper()
	for !g.Board.Complete() {
		if p.turn(g, p.ann, by) {
			points++
		} else {
			p.watchComputer(g, each)
		}
	}
	return points
}

func TestWholeGamesAgainstEachLevelOfTheComputer(t *testing.T) {
	t.Parallel()
	for i, level := range []string{"easy", "medium", "hard", "perfect"} {
		t.Run(level, func(t *testing.T) {
			p := newParty(t, rig.Options{RevealDelay: brisk})
			g := p.deal(p.ann, "computer:"+level)
			p.wantTurnOf(g.Message, p.ann)
			p.refused(p.pick(p.bob, "0,0"), "not a player")
			named := false
			points := p.finishAgainstComputer(g, play.Input(i%2), func(v fakediscord.Version, b play.Board) {
				named = named || strings.Contains(strings.ToLower(v.Content), "computer ("+level+")")
				up := g.Board.Unmatched()
				if level != "perfect" || len(up) != 1 {
					return
				}
				if partner, known := g.Partner(up[0]); known && b.At(partner) == b.Back {
					t.Errorf("a perfect memory overlooked %v:\n%s", partner, v.Content)
				}
			})
			end := p.wantAlone(g)
			p.wantPoints(end, p.ann, points)
			p.wantNumber(end, `Computer: \*\*(\d+)`, 8-points)
			if !named {
				t.Error("no message has named the level")
			}
			switch {
			case points > 4:
				p.says(end, "Ann wins")
			case points == 4:
				p.says(end, "draw")
			default:
				p.says(end, ") wins")
			}
			if page := p.ask(p.ann, "/memory leaderboard"); strings.Contains(page.Content, "Computer") {
				t.Errorf("the computer is ranked:\n%s", page.Content)
			}
		})
	}
}

func TestTheComputerTurnsOneCardAtATimeAtAPersonsPace(t *testing.T) {
	typedAndPressed(t, func(t *testing.T, by play.Input) {
		p := newParty(t, rig.Options{RevealDelay: noticeable})
		g := p.deal(p.ann, "size:6x6 computer:easy")
		p.Clock.Stop()
		p.miss(g, p.ann, by)
		p.refused(p.pick(p.ann, g.Board.Down()[0].String()))
		p.Clock.Resume()
		cards := 0
		p.watchComputer(g, func(v fakediscord.Version, b play.Board) {
			if b == g.Board {
				return
			}
			turned := len(b.Up()) - len(g.Board.Up())
			if after := v.Shown.Sub(g.Message.Changed); turned > 1 || after < noticeable {
				t.Errorf("after %v, %d more cards show:\n%s", after, turned, v.Content)
			}
			cards += max(turned, 0)
		})
		if cards < 2 {
			t.Errorf("the computer showed %d cards", cards)
		}
	})
}
