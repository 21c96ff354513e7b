package faultsim

import (
	"slices"
	"time"

	"memorybot/internal/fakediscord"
	"memorybot/internal/match"
	"memorybot/internal/test/rig/play"
)

// history is all that a channel has shown of one game since its deal.
type history struct {
	game      match.ID
	began     time.Time
	snapshots []snapshot
}

// canEndAs reports whether a result agrees with all that was shown of the game.
func (c *history) canEndAs(result snapshot) bool {
	return !slices.ContainsFunc(c.snapshots, func(s snapshot) bool {
		return len(s.cells) != len(result.cells) || differ(s.back, result.back) || result.lacks(s) != "" ||
			s.over && s.turns != result.turns
	})
}

// identify reads each message as it last stood, and gives every result its game:
// of those dealt before its command, the latest that can have ended so. If none
// can, it takes the latest, so that the checks report what was lost.
func identify(messages []fakediscord.Message, attempts []*attempt) map[fakediscord.ID]snapshot {
	last, histories := map[fakediscord.ID]snapshot{}, []*history{}
	for _, m := range messages {
		last[m.ID] = look(m)
		for _, v := range play.Versions(m) {
			s := read(asOf(m, v))
			if !s.dealt() || !last[m.ID].named() {
				continue
			}
			i := slices.IndexFunc(histories, func(c *history) bool { return c.game == last[m.ID].game })
			if i < 0 {
				i, histories = len(histories), append(histories, &history{game: last[m.ID].game, began: v.Shown})
			}
			histories[i].snapshots = append(histories[i].snapshots, s)
		}
	}
	slices.SortFunc(histories, func(a, b *history) int { return a.began.Compare(b.began) })
	for _, m := range messages {
		result, asked := last[m.ID], m.Created
		if result.game != unnamed || len(histories) == 0 {
			continue
		}
		if result.flips() == 0 && m.Command == "" {
			last[m.ID] = snapshot{} // a try at a race whose placeholder was filled only after the end
			continue
		}
		if i := slices.IndexFunc(attempts, func(a *attempt) bool { return a.answer.ID == m.ID }); i >= 0 {
			asked = attempts[i].sent
		}
		dealt, _ := slices.BinarySearchFunc(histories, asked, func(c *history, at time.Time) int { return c.began.Compare(at) })
		candidates := slices.Clone(histories)
		slices.Reverse(candidates[:dealt])
		result.game = candidates[max(0, slices.IndexFunc(candidates, func(c *history) bool { return c.canEndAs(result) }))].game
		last[m.ID] = result
	}
	return last
}
