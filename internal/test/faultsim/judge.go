package faultsim

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"memorybot/internal/fakediscord"
	"memorybot/internal/test/rig/play"
)

const (
	// Rest is counted in ticks, so that it stretches on a machine that stalls.
	tick = 100 * time.Millisecond
	// quietTicks outlasts the longest pause in the bot's work: the ten seconds
	// between two edits of standings, in a channel that has lately had a 429.
	quietTicks = 110
	// maxTicks is when a channel that has not come to rest is judged as it is.
	// A channel's edits stay that far apart for two minutes.
	maxTicks = 1500
	// judging is how long no game's own deadline may fall, lest it change while it is judged.
	judging = 15 * time.Second
)

var leaderboardRow = regexp.MustCompile(`\*\*\d+\.\*\* (Player\d+) · (\d+) point`)

// judge waits for rest, and applies every rule.
func (s *simulation) judge() {
	s.awaitEvenings()
	s.rest()
	s.report.Traces = map[string]string{}
	// Asking the bot changes a channel, so each is recorded first.
	records := map[*room]*record{}
	for _, r := range s.rooms {
		records[r] = &record{channel: r.name(), attempts: r.attempts, messages: r.history(), entries: s.log.of(r.channel)}
	}
	for _, server := range s.servers {
		var ends []snapshot
		for _, r := range server.rooms {
			records[r].current = s.current(r)
			if slices.ContainsFunc(records[r].current, func(game snapshot) bool { return game.partial }) {
				records[r].allPoints = s.endToSeePoints(r)
			}
			ends = append(ends, records[r].check()...)
			if r.episodeCheck != nil {
				r.episodeCheck(records[r])
			}
			s.count(records[r])
		}
		listed := s.leaderboard(server, "")
		findings := checkLeaderboard(server.scores.Name, listed, ends)
		s.report.Findings = append(s.report.Findings, findings...)
		for _, end := range ends {
			s.report.Games++
			if end.dealt() && len(end.cards(matched)) == len(end.cells) {
				s.report.complete(end.setup)
			}
		}
		for _, points := range listed {
			s.report.Points += points
		}
		for _, r := range server.rooms {
			// A race's finding is its host's, but the cause may lie on any racer's board.
			if len(findings)+len(records[r].findings) > 0 || r.script != nil && len(records[server.rooms[0]].findings) > 0 {
				s.report.Traces[r.name()] = records[r].trace()
			}
		}
	}
	for _, c := range s.classes {
		s.judgeClass(c, records)
	}
}

// rest returns once the bot has long made no call and every channel looks settled.
func (s *simulation) rest() {
	quiet, before := 0, 0
	for range maxTicks {
		time.Sleep(tick)
		calls := 0
		for _, n := range s.Stats().Calls {
			calls += n
		}
		if quiet++; calls != before {
			quiet, before = 0, calls
		}
		if quiet >= quietTicks && quiet%10 == 0 && !slices.ContainsFunc(s.rooms, restless) {
			return
		}
	}
}

func restless(r *room) bool {
	if r.racing() {
		return true
	}
	messages := r.history()
	for _, standing := range boards(messages, identify(messages, r.attempts), nil) {
		if len(standing) != 1 || unsettled(standing[0]) != "" {
			return true
		}
		if at := standing[0].deadline; !at.IsZero() && time.Until(at) < judging {
			return true
		}
	}
	return false
}

// current asks the bot for the room's game.
func (s *simulation) current(r *room) []snapshot {
	line := "/memory board"
	if r.newcomer != nil {
		line = "/memory daily"
	}
	answer := s.Visible(r.starter.Type(r.channel, line))
	if seen := look(answer.Message); seen.game != 0 {
		return []snapshot{seen}
	}
	return nil
}

// endToSeePoints quits the room's game, since only a result lists every player.
func (s *simulation) endToSeePoints(r *room) map[string]int {
	moderator := s.NewUser(fakediscord.Profile{Name: "Moderator", Permissions: fakediscord.ManageMessages})
	return look(s.Visible(moderator.Type(r.channel, "/memory quit")).Message).points
}

// leaderboard reads every page of a server's points.
func (s *simulation) leaderboard(in *server, options string) map[string]int {
	reader, listed := s.Member("Reader"), map[string]int{}
	page := s.Visible(reader.Type(in.scores, "/memory leaderboard "+options))
	for {
		for _, row := range leaderboardRow.FindAllStringSubmatch(page.Content, -1) {
			listed[row[1]], _ = strconv.Atoi(row[2]) // the pattern admits only digits
		}
		if next, found := page.Component("Next"); !found || next.Disabled {
			return listed
		}
		page = s.Visible(reader.Press(page.Message, "Next"))
	}
}

func (s *simulation) count(r *record) {
	s.report.Findings = append(s.report.Findings, r.findings...)
	for _, a := range r.attempts {
		s.report.Interactions++
		if a.doubled {
			s.report.Doubled++
		}
		if a.failed {
			s.report.Unanswered++
		}
		if len(a.cards) > 0 && a.snapshot.game != 0 && a.on.number == 0 {
			s.report.countMove(a.answer.Message)
		}
	}
}

// trace tells the channel's story in order of time.
func (r *record) trace() string {
	var lines []string
	note := func(at time.Time, format string, args ...any) {
		lines = append(lines, at.Format("15:04:05.000 ")+fmt.Sprintf(format, args...))
	}
	for _, a := range r.attempts {
		note(a.sent, "%v", a)
	}
	for _, e := range r.entries {
		note(e.at, "        %s", e.what)
	}
	for _, m := range r.messages {
		for _, v := range play.Versions(m) {
			if s := read(asOf(m, v)); s.game != 0 {
				note(v.Shown, "    message %v shows %v", m.ID, s)
			} else {
				note(v.Shown, "    message %v says %.400q", m.ID, v.Content)
			}
		}
		if !m.Deleted.IsZero() {
			note(m.Deleted, "    message %v is deleted", m.ID)
		}
	}
	slices.Sort(lines)
	return strings.Join(lines, "\n")
}
