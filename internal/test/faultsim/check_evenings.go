package faultsim

import (
	"cmp"
	"maps"
	"math"
	"regexp"
	"slices"
	"strings"
	"time"

	"memorybot/internal/fakediscord"
	"memorybot/internal/race"
	"memorybot/internal/test/rig/play"
)

var placedTotalText = regexp.MustCompile(placeText + ` (Player\d+) · (\d+) point`)

// programme is all that was seen of a venue.
type programme struct {
	evenings []evening
	role     fakediscord.ID
	messages []fakediscord.Message
	stale    []fakediscord.ID // posts that showed no result until they were pressed
	listed   map[string]int   // by:events
}

// round is a post, with what its players' boards say.
type round struct {
	fakediscord.Message
	night, number int
	ends          int // in seconds, as it was posted
	boards        map[string]result
}

// total is a player's line in an evening's standings.
type total struct{ place, points int }

// checkEvenings applies every rule that concerns events, and counts what it saw of them.
func (r *record) checkEvenings(p programme) (tally Tally) {
	rounds, earned := r.readRounds(p), map[string]int{}
	var givenUp []time.Time
	for night, e := range p.evenings {
		own := slices.DeleteFunc(slices.Clone(rounds), func(posted round) bool { return posted.night != night })
		totals, due := r.checkEvening(e, own)
		for name, line := range totals {
			earned[name] += podiumPoints[line.place]
		}
		if !due.IsZero() {
			if givenUp = append(givenUp, due); !r.troubled(due) {
				r.breach(EventOnce, "night %d lacks round %d, though nothing kept it from being posted", night, len(own)+1)
			}
		}
		tally.Starts += min(1, len(own))
		tally.Places += len(totals)
	}
	for _, posted := range rounds {
		if slices.Contains(p.stale, posted.ID) {
			if givenUp = append(givenUp, posted.Created); !r.troubled(posted.Created) {
				r.breach(Settles, "message %v showed its result only when it was pressed", posted.ID)
			}
		}
	}
	tally.EventRounds, tally.UnknownFates = len(rounds), len(givenUp)
	// There is nearly always some trouble to blame, but it seldom outlasts a round unless the bot is slow to start.
	givenUp = slices.DeleteFunc(givenUp, func(at time.Time) bool {
		return r.logged(at, func(e logEntry) bool { return e.what == slowStart })
	})
	if len(givenUp) > 2+len(rounds)/5 {
		r.breach(EventOnce, "%d posts were given up, beside %d that were made", len(givenUp), len(rounds))
	}
	if !maps.Equal(p.listed, earned) {
		r.breach(PointsOnce, "by:events lists %v, but the final places have earned %v", p.listed, earned)
	}
	return tally
}

// readRounds also sees that the posts come in order, and whom each message has pinged.
func (r *record) readRounds(p programme) (rounds []round) {
	for _, m := range p.messages {
		var pings []fakediscord.ID
		if m.User == nil {
			text := play.Versions(m)[0].Content
			next := round{Message: m, night: number(nightText, text), number: max(1, number(roundText, text)), ends: number(deadlineText, text)}
			if next.night >= len(p.evenings) || len(rounds) > 0 && next.night < rounds[len(rounds)-1].night {
				r.breach(EventOnce, "message %v is out of its turn: %q", m.ID, text)
			}
			if rounds = append(rounds, next); next.number == 1 {
				pings = []fakediscord.ID{p.role}
			}
		}
		if len(m.Pings) > 0 || !slices.Equal(m.RolePings, pings) {
			r.breach(PingedOnce, "message %v pinged the members %v and the roles %v, and should have pinged %v", m.ID, m.Pings, m.RolePings, pings)
		}
	}
	// A slow post puts its round's end off, but never as far as the next one's.
	until := math.MaxInt
	for i, posted := range slices.Backward(rounds) {
		rounds[i].boards, until = readTries(p.messages, posted.ID, posted.ends, until), posted.ends
	}
	return rounds
}

// checkEvening returns an evening's final standings and, if a round is missing, when that was due.
func (r *record) checkEvening(e evening, rounds []round) (totals map[string]total, due time.Time) {
	due = e.added
	for i, posted := range rounds {
		if posted.number != i+1 || due.IsZero() {
			r.breach(EventOnce, "message %v is round %d of night %d, and its post number %d", posted.ID, posted.number, posted.night, i+1)
			continue
		}
		if i > 0 && posted.Created.Before(due) {
			r.breach(EventOnce, "message %v came %v before the break was over", posted.ID, due.Sub(posted.Created))
		}
		if !posted.Deleted.IsZero() || !strings.Contains(posted.Content, " is over") {
			r.breach(Settles, "message %v has no podium: %q", posted.ID, posted.Content)
		}
		podium := readPodium(posted.Content)
		if !agree(podium, posted.boards) {
			r.breach(RaceAddsUp, "message %v has the podium %v, but the boards say %v", posted.ID, podium, posted.boards)
		}
		if shown := readPlacedTotals(play.Versions(posted.Message)[0].Content); !maps.Equal(shown, totals) {
			r.breach(RaceAddsUp, "message %v begins with the totals %v, but they add up to %v", posted.ID, shown, totals)
		}
		totals = addRound(totals, podium)
		if shown := readPlacedTotals(posted.Content); i > 0 && !maps.Equal(shown, totals) {
			r.breach(RaceAddsUp, "message %v has the totals %v, but they add up to %v", posted.ID, shown, totals)
		}
		// Someone who has found no pair may or may not have turned a card.
		goesOn, last := strings.Contains(posted.Content, "Next round"), posted.number == e.rounds
		if goesOn && (last || ignored(posted.night)) || !goesOn && !last && len(podium) > 0 {
			r.breach(EventOnce, "message %v is round %d of %d, and says %q", posted.ID, posted.number, e.rounds, posted.Content)
		}
		if due = (time.Time{}); goesOn {
			due = time.Unix(int64(max(number(deadlineText, posted.Content), posted.ends+int(race.Break.Seconds()))), 0)
		}
	}
	return totals, due
}

// addRound ranks by points, then by the place in this round, and then by the place before it.
func addRound(before map[string]total, podium map[string]result) map[string]total {
	after := map[string]total{}
	maps.Copy(after, before)
	for name, line := range podium {
		after[name] = total{points: before[name].points + podiumPoints[line.place]}
	}
	rank := func(name string) []int {
		return []int{-after[name].points, cmp.Or(podium[name].place, math.MaxInt), cmp.Or(before[name].place, math.MaxInt)}
	}
	for name, line := range after {
		line.place = 1
		for other := range after {
			if slices.Compare(rank(other), rank(name)) < 0 {
				line.place++
			}
		}
		after[name] = line
	}
	return after
}

func readPlacedTotals(content string) map[string]total {
	totals := map[string]total{}
	for _, line := range placedTotalText.FindAllStringSubmatch(content, -1) {
		totals[line[2]] = total{podiumPlaces[line[1]], digits(line[3])}
	}
	return totals
}

// troubled reports whether a kill, an episode or a rate limit can have kept the
// bot from repeating a post of about that time until its round was over.
func (r *record) troubled(at time.Time) bool {
	return r.logged(at, func(e logEntry) bool { return e.channel == nil || strings.Contains(e.what, "Status:429") })
}

func (r *record) logged(about time.Time, wanted func(logEntry) bool) bool {
	return slices.ContainsFunc(r.entries, func(e logEntry) bool { return wanted(e) && e.at.Sub(about).Abs() < 3*roundLength })
}
