package faultsim

import (
	"context"
	"fmt"
	"maps"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"memorybot/game"
	"memorybot/internal/clock"
	"memorybot/internal/fakediscord"
	"memorybot/internal/match"
	"memorybot/internal/test/rig/play"
)

// One channel holds round after round of a race. Its host and each racer are a
// room of their own, so the rules for a game also hold for every private try.

const (
	racersInAll = 3
	// raceLength is shorter than judging, so that no round runs while it is judged.
	raceLength = 12 * time.Second

	placeText = `(🥇|🥈|🥉|\*\*\d\.\*\*)`
)

var (
	standingText = regexp.MustCompile(placeText + ` (Player\d+) · (\d+) pairs? · (\d+) turn`)
	totalText    = regexp.MustCompile(`(Player\d+) · (\d+) point`)
	roundText    = regexp.MustCompile(`Round (\d+)`)
	finalText    = regexp.MustCompile(`Your final place: (\d+)`)

	raceSize     = game.Size{Rows: 3, Cols: 4}
	podiumPlaces = map[string]int{"🥇": 1, "🥈": 2, "🥉": 3, "**1.**": 1, "**2.**": 2, "**3.**": 3}
	podiumPoints = map[int]int{1: 10, 2: 8, 3: 6}
)

func (s *simulation) addRace() {
	here := s.addServer()
	moderator := s.NewUser(fakediscord.Profile{Name: "Host", Permissions: fakediscord.ManageMessages})
	host := s.addRoom(here, "race", []*fakediscord.User{moderator, moderator})
	host.script, host.episodeCheck = host.hostRace, func(seen *record) { s.report.Rounds += seen.checkRaces(host.channel.History()) }
	s.addRacers(host, func(ctx context.Context, r *room) *attempt { return r.race(ctx) })
}

// addRacers adds rooms in the host's channel, which is in the newest server.
func (s *simulation) addRacers(host *room, script func(context.Context, *room) *attempt) {
	here := s.servers[len(s.servers)-1]
	for i := range racersInAll {
		who := s.newPerson()
		if i == 0 {
			s.Visible(who.Type(here.scores, "/memory preferences display:cards"))
		}
		r := s.addRoom(here, "unused", []*fakediscord.User{who, who})
		r.channel, r.script = host.channel, func(ctx context.Context) *attempt { return script(ctx, r) }
	}
}

// history is the messages that a room is judged by. In a race, those are its own member's.
func (r *room) history() []fakediscord.Message {
	return slices.DeleteFunc(r.channel.History(), func(m fakediscord.Message) bool { return r.script != nil && m.User != r.starter })
}

func (r *room) name() string {
	if r.script != nil {
		return r.channel.Name + " of " + r.starter.Profile().Name
	}
	return r.channel.Name
}

func (r *room) newestRound() (m fakediscord.Message) {
	if public := slices.DeleteFunc(r.channel.Messages(nil), func(m fakediscord.Message) bool { return !isRace(m) }); len(public) > 0 {
		m = public[len(public)-1]
	}
	return m
}

func isRace(m fakediscord.Message) bool {
	return !m.Ephemeral && slices.ContainsFunc(play.Versions(m), func(v fakediscord.Version) bool { return strings.Contains(v.Content, "Memory race") })
}

func (r *room) hostRace(ctx context.Context) *attempt {
	_ = clock.Sleep(ctx, time.Second)
	switch round := r.newestRound(); {
	case offers(round, "Next round") && r.chance(0.8):
		return r.press(ctx, r.starter, round, "Next round")
	case offers(round, "End") && r.chance(0.08):
		return r.endRace(ctx, round)
	default:
		return r.typed(ctx, r.starter, fmt.Sprintf("/memory race size:%v duration:%v", raceSize, raceLength))
	}
}

// endRace presses End, and agrees once the question has stood long enough.
func (r *room) endRace(ctx context.Context, round fakediscord.Message) *attempt {
	asked := r.press(ctx, r.starter, round, "End")
	if <-asked.done; !offers(asked.answer.Message, "Yes, end it") || clock.Sleep(ctx, 1600*time.Millisecond) != nil {
		return asked
	}
	return r.press(ctx, r.starter, asked.answer.Message, "Yes, end it")
}

func (r *room) race(ctx context.Context) *attempt {
	if m, s := r.newest(); s.dealt() && !s.over && r.chance(0.95) {
		return r.move(ctx, m, s)
	}
	_ = clock.Sleep(ctx, revealDelay)
	if round := r.newestRound(); offers(round, "Play") {
		return r.press(ctx, r.starter, round, "Play")
	}
	return r.typed(ctx, r.starter, "/memory board")
}

// racing reports whether the room's channel shows a round as running.
func (r *room) racing() bool {
	return slices.ContainsFunc(r.channel.Messages(nil), func(m fakediscord.Message) bool {
		return offers(m, "End") || offers(m, "Play") && !untouched(m)
	})
}

// result is a player's line on a podium, or what their own board says of it.
type result struct{ place, pairs, turns int }

// checkRaces holds each round's message against its players' boards and the
// round before, and returns how many rounds there were.
func (r *record) checkRaces(messages []fakediscord.Message) (rounds int) {
	totalsAfter := map[int][]map[string]int{}
	for _, m := range messages {
		if !isRace(m) || !m.Deleted.IsZero() {
			continue
		}
		rounds++
		versions := play.Versions(m)
		if slices.ContainsFunc(versions, func(v fakediscord.Version) bool { return strings.Contains(v.Content, "`") }) {
			r.breach(RaceAddsUp, "message %v has shown a card", m.ID)
		}
		if !strings.Contains(m.Content, "This race is over") {
			r.breach(Settles, "message %v has no podium: %q", m.ID, m.Content)
			continue
		}
		podium := readPodium(m.Content)
		// A round's first deadline tells its tries from those of other rounds.
		running := slices.IndexFunc(versions, func(v fakediscord.Version) bool { return deadlineText.MatchString(v.Content) })
		if running < 0 {
			continue // it was filled in only after its end, so nobody could join it
		}
		ends := number(deadlineText, versions[running].Content)
		if boards := readTries(messages, m.ID, ends, ends+1); !agree(podium, boards) {
			r.breach(RaceAddsUp, "message %v has the podium %v, but the boards say %v", m.ID, podium, boards)
		}
		round, totals := max(1, number(roundText, m.Content)), readTotals(versions[running].Content)
		if round > 1 && !slices.ContainsFunc(totalsAfter[round-1], func(earlier map[string]int) bool { return maps.Equal(earlier, totals) }) {
			r.breach(RaceAddsUp, "message %v begins with the totals %v, but the round before ended with one of %v", m.ID, totals, totalsAfter[round-1])
		}
		for name, line := range podium {
			totals[name] += podiumPoints[line.place]
		}
		if shown := readTotals(m.Content); round > 1 && !maps.Equal(shown, totals) {
			r.breach(RaceAddsUp, "message %v has the totals %v, but they add up to %v", m.ID, shown, totals)
		}
		totalsAfter[round] = append(totalsAfter[round], totals)
	}
	return rounds
}

// agree holds a podium against its players' boards. Someone whose every answer
// was lost may have typed a card blind, and has no board to go by.
func agree(podium, boards map[string]result) bool {
	for name, board := range boards {
		if podium[name] != board {
			return false
		}
	}
	return true
}

func readPodium(content string) map[string]result {
	podium := map[string]result{}
	for _, line := range standingText.FindAllStringSubmatch(content, -1) {
		podium[line[2]] = result{podiumPlaces[line[1]], digits(line[3]), digits(line[4])}
	}
	return podium
}

func readTotals(content string) map[string]int {
	totals := map[string]int{}
	for _, line := range totalText.FindAllStringSubmatch(content, -1) {
		totals[line[1]] = digits(line[2])
	}
	return totals
}

// readTries reads the last board of everyone who saw one in the round with this
// message, whose deadline is in [from, until). The result is zero for those who found no pair.
func readTries(messages []fakediscord.Message, round fakediscord.ID, from, until int) map[string]result {
	hasShown := func(m fakediscord.Message, from, until int) bool {
		return slices.ContainsFunc(play.Versions(m), func(v fakediscord.Version) bool {
			deadline := number(deadlineText, v.Content)
			return from <= deadline && deadline < until
		})
	}
	byPlayer := map[*fakediscord.User][]fakediscord.Message{}
	for _, m := range messages {
		byPlayer[m.User] = append(byPlayer[m.User], m)
	}
	tries := map[string]result{}
	for player, own := range byPlayer {
		last, games := identify(own, nil), map[match.ID]bool{}
		for _, m := range own {
			s, game, place := look(m), last[m.ID].game, number(finalText, m.Content)
			games[game] = games[game] || hasShown(m, from, until)
			// A placeholder that was filled only after the end has never shown a deadline.
			inRound := m.Pressed == round || hasShown(m, from, until) || game != 0 && games[game] && !hasShown(m, 1, math.MaxInt)
			if !inRound || !s.dealt() {
				continue
			}
			name := player.Profile().Name
			try := tries[name]
			if m.Deleted.IsZero() && (place > 0 || s.pairs() > 0) {
				try = result{place, s.pairs(), s.turns}
			}
			tries[name] = try
		}
	}
	return tries
}

func digits(text string) int {
	n, _ := strconv.Atoi(text) // the patterns admit only digits
	return n
}
