package roomtest

import (
	"time"

	"memorybot/game"
	"memorybot/internal/discord"
	"memorybot/internal/match"
	"memorybot/internal/race"
	"memorybot/internal/records"
	"memorybot/internal/test/testkit"
)

// StartEvening posts the first round of the evening "Quiz".
func (c *Room) StartEvening(rounds int, length time.Duration) Race {
	n := Race{c, map[game.Player]*Room{}}
	n.PostRound(race.Opening{Evening: race.Evening{Name: "Quiz", Rounds: rounds, Role: 9}, Ends: c.Now.Add(length)})
	return n
}

// PostRound does what an event would, and reports false if the evening has ended.
func (n Race) PostRound(o race.Opening) (opened bool) {
	n.T.Helper()
	n.Serial++
	o.Plan, o.Seeds = racePlan, match.Seeds{Match: match.ID(n.Serial), Deal: game.Seed{byte(n.Serial)}}
	var shown match.Snapshot
	n.Amend(func(s *match.Step) (err error) {
		if opened, err = race.Open(s, o); opened {
			race.Posted(s, o.Seeds.Match, discord.MessageID(o.Seeds.Match))
			shown = s.Match(o.Seeds.Match).Snapshot()
		}
		return err
	})
	if opened {
		n.Shown = shown
	}
	return opened
}

// Amend changes the room from outside, and lets it take the step that is then due.
func (c *Room) Amend(change func(*match.Step) error) {
	c.T.Helper()
	testkit.Must(c.T, match.Update(c.T.Context(), c.DB, c.ID, func(w records.Writer) error { return match.Amend(w, c.ID, c.Now, change) }))
	c.Due = c.Now
	c.Wait(0)
}
