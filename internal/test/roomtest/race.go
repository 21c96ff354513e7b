package roomtest

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"memorybot/game"
	"memorybot/internal/match"
	"memorybot/internal/race"
)

// Race is a channel's room and its players' own, on one clock.
type Race struct {
	*Room
	Own map[game.Player]*Room
}

var racePlan = match.Plan{Setup: match.Setup{Size: game.Size{Rows: 3, Cols: 4}, Mode: race.Mode}}

// StartRace has a member open a race of one minute.
func (c *Room) StartRace(who match.Caller) Race {
	c.T.Helper()
	c.Do(who, func(s *match.Step) (match.Answer, error) { return race.Start(s, c.English(), racePlan, time.Minute) })
	return Race{c, map[game.Player]*Room{}}
}

// NextRound is a press of Next round.
func NextRound(s *match.Step, id match.ID) (match.Answer, error) { return race.Next(s, id, racePlan) }

// EndRace is the answer that ends a round.
func EndRace(s *match.Step, id match.ID) (match.Answer, error) {
	return match.Answer{}, race.End(s, id)
}

// Join presses Play, and returns the player's own room.
func (n Race) Join(who match.Caller) *Room {
	n.T.Helper()
	if n.Own[who.ID] == nil {
		n.Own[who.ID] = n.In(match.RoomID{Guild: n.ID.Guild, Channel: n.ID.Channel, Owner: who.ID})
	}
	c := n.Own[who.ID]
	clear(c.Faces)
	c.Do(who, n.At(race.Join))
	return c
}

// Pass lets whole seconds pass in every room.
func (n Race) Pass(d time.Duration) {
	for range d / time.Second {
		n.Wait(time.Second)
		for _, c := range n.Own {
			if c.Wait(time.Second); slices.Contains(n.woken, c.ID) {
				c.Try(match.Caller{}, nil)
			}
		}
		n.woken = nil
	}
}

// End has Ada end the round, and waits until every room has learnt of it.
func (n Race) End() {
	n.Do(Ada, n.At(EndRace))
	n.Pass(8 * time.Second)
}

// NextRound has Ada deal the next round.
func (n Race) NextRound() {
	next := n.Do(Ada, n.At(NextRound)).Board.Snapshot
	n.Pass(4 * time.Second) // the old round's message is painted too
	n.Shown = next
}

// Round is what the race's message that was shown last says.
func (c *Room) Round() race.Board { return c.Shown.Part.(race.Board) }

// Status is what the player's board that was shown last says of its race.
func (c *Room) Status() race.Status { return c.Shown.Part.(race.Status) }

// Places writes standings as in "1 Ada 10, 2 Bea 8", without points where there are none.
func Places(lines []race.Standing) string {
	var parts []string
	for _, line := range lines {
		parts = append(parts, strings.TrimSuffix(fmt.Sprintf("%d %s %d", line.Place, line.Name, line.Points), " 0"))
	}
	return strings.Join(parts, ", ")
}
