package faultsim

import (
	"fmt"
	"maps"
	"slices"
	"time"

	"memorybot/internal/fakediscord"
	"memorybot/internal/match"
	"memorybot/internal/test/rig/play"
)

// Rule is one of the promises that a run checks.
type Rule string

// The rules.
const (
	MovesKept   Rule = "no answered move is lost"
	MovesOnce   Rule = "no move is made twice"
	PointsOnce  Rule = "each point counts once"
	Settles     Rule = "each channel settles"
	RevealLasts Rule = "a typed miss stays for the reveal delay"
	FacesHidden Rule = "no message holds a face that is down"
	RaceAddsUp  Rule = "a race's podium and totals agree with its boards"

	TriesKept Rule = "no answered try in practice is lost"
	TriesOnce Rule = "no try in practice counts twice"

	RecapOnce Rule = "each recap is posted once"

	EventOnce  Rule = "each round of an event is posted once, in its turn"
	PingedOnce Rule = "an event pings its role at the start, and nobody else"

	CrowdAnswered     Rule = "every member of a crowd is answered"
	FailedIsVoid      Rule = "a command that failed changes nothing"
	OutageHidesMiss   Rule = "a miss is hidden while the store is down"
	OutageCostsNoTurn Rule = "nobody runs out of time while the store is down"
)

// Finding is one breach of a rule.
type Finding struct {
	Rule    Rule
	Channel string // empty if it concerns no one channel
	Detail  string
}

func (f Finding) String() string { return fmt.Sprintf("%s: %s: %s", f.Rule, f.Channel, f.Detail) }

// inFlight bounds how long after it was sent an interaction can reach the bot,
// by a second delivery or a resumed gateway session.
const inFlight = 10 * time.Second

// record is all that Discord saw of a channel, once it has come to rest.
type record struct {
	channel   string
	attempts  []*attempt // in the order sent
	messages  []fakediscord.Message
	entries   []logEntry
	current   []snapshot     // the running games, as the bot showed them when asked afterwards
	allPoints map[string]int // of that game, if its board showed only the leaders'
	findings  []Finding
}

func (r *record) breach(rule Rule, format string, args ...any) {
	r.findings = append(r.findings, Finding{rule, r.channel, fmt.Sprintf(format, args...)})
}

// boards returns, for each game that must have a board, the messages that still
// show it. A game that ended before any turn may take its board away, even
// before its end was shown.
func boards(messages []fakediscord.Message, last map[fakediscord.ID]snapshot, current []snapshot) map[match.ID][]snapshot {
	standing, mayEnd, needsBoard := map[match.ID][]snapshot{}, map[match.ID]bool{}, map[match.ID]bool{}
	for _, s := range current {
		needsBoard[s.game] = !s.over
	}
	for _, m := range messages {
		s := last[m.ID]
		mayEnd[s.game] = mayEnd[s.game] || s.dealt() || s.over
		needsBoard[s.game] = needsBoard[s.game] || s.turns != 0
		switch {
		case s.game == 0:
		case m.Deleted.IsZero():
			standing[s.game] = append(standing[s.game], s)
		case standing[s.game] == nil:
			standing[s.game] = []snapshot{}
		}
	}
	maps.DeleteFunc(standing, func(id match.ID, boards []snapshot) bool { return len(boards) == 0 && mayEnd[id] && !needsBoard[id] })
	return standing
}

// check applies every rule that concerns one channel, and returns the last state of each game.
func (r *record) check() (ends []snapshot) {
	last := identify(r.messages, r.attempts)
	for _, a := range r.attempts {
		if a.snapshot.game == unnamed {
			a.snapshot.game = last[a.answer.ID].game
		}
	}
	r.checkAnswers()
	r.checkReveals()
	r.checkFaces()
	r.checkPublic(last)
	for id, standing := range boards(r.messages, last, r.current) {
		if len(standing) != 1 {
			r.breach(Settles, "game %s has %d boards: %v", id36(id), len(standing), standing)
		}
		if len(standing) > 0 {
			ends = append(ends, r.checkEnd(standing[len(standing)-1]))
		}
	}
	for _, s := range r.current {
		if !slices.ContainsFunc(ends, func(end snapshot) bool { return end.game == s.game }) {
			ends = append(ends, s) // the answer to its start never arrived
		}
	}
	for i := range ends {
		if ends[i].partial {
			ends[i].points = r.allPoints
		}
		end := ends[i]
		r.checkTurns(end)
		r.checkPairs(end)
	}
	return ends
}

// checkAnswers holds each answer against those that its sender could already see.
func (r *record) checkAnswers() {
	earlier := map[match.ID][]*attempt{}
	for _, a := range r.attempts {
		if a.snapshot.game == 0 {
			continue
		}
		moved := a.outcome == shown && len(a.cards) > 0
		if moved && a.snapshot.at(a.cards[0]).state == down {
			r.breach(MovesKept, "the answer does not show its own card: %v", a)
		}
		for _, b := range earlier[a.snapshot.game] {
			lost := ""
			if b.ended.Before(a.sent) {
				lost = a.snapshot.lacks(b.snapshot)
			}
			if moved && b.outcome == shown && len(b.cards) > 0 && a.snapshot.flips() == b.snapshot.flips() && a.snapshot.turns != untoldTurns {
				lost = "the move"
			}
			if lost != "" {
				r.breach(MovesKept, "%s of {%v} is missing from {%v}", lost, b, a)
				break
			}
		}
		earlier[a.snapshot.game] = append(earlier[a.snapshot.game], a)
	}
}

// checkPublic sees that no game that the channel has seen ends up in a private message.
func (r *record) checkPublic(last map[fakediscord.ID]snapshot) {
	public := map[match.ID]bool{}
	for _, m := range r.messages {
		switch s := last[m.ID]; {
		case !m.Ephemeral:
			public[s.game] = public[s.game] || s.dealt()
		case public[s.game] && m.Deleted.IsZero():
			r.breach(Settles, "a private message shows the public %v", s)
		}
	}
}

// checkEnd holds a game's board against the bot's own account and against
// every answer. It returns the game's last state.
func (r *record) checkEnd(board snapshot) snapshot {
	if why := unsettled(board); why != "" {
		r.breach(Settles, "%v still shows %s", board, why)
	}
	end := board
	if i := slices.IndexFunc(r.current, func(s snapshot) bool { return s.game == board.game }); i >= 0 {
		if end = r.current[i]; end.lacks(board) != "" || board.lacks(end) != "" {
			r.breach(Settles, "the channel shows %v, but the game is %v", board, end)
		}
	} else if !board.over && (board.dealt() || board.joined > 0) { // a challenge waits without being the channel's game
		r.breach(Settles, "the channel shows %v as running, but the bot has no such game", board)
	}
	for _, a := range r.attempts {
		if lost := end.lacks(a.snapshot); a.snapshot.game == end.game && lost != "" {
			r.breach(MovesKept, "%s of {%v} is missing from the game's last state %v", lost, a, end)
			break
		}
	}
	return end
}

// unsettled names what a board shows that may not stay in a quiet channel.
func unsettled(s snapshot) string {
	switch {
	case len(s.cards(missed)) > 0:
		return "a miss"
	case s.over && len(s.cards(first)) > 0:
		return "a first card after the end"
	case !s.over && s.mover == "Computer":
		return "the computer's turn"
	case !s.deadline.IsZero() && s.deadline.Before(time.Now()):
		return "a deadline that has passed"
	default:
		return ""
	}
}

// checkTurns sees that a game has no more turns than people can have begun.
func (r *record) checkTurns(end snapshot) {
	if _, computer := end.points["Computer"]; computer {
		return
	}
	// The game began after another was seen running, and ended before it was seen over.
	from, until, seen := time.Time{}, time.Now(), false
	for _, a := range r.attempts {
		seen = seen || a.snapshot.game == end.game
		if !seen && a.snapshot.dealt() && !a.snapshot.over {
			from = a.sent.Add(-inFlight)
		}
		if a.snapshot.game == end.game && a.snapshot.over && a.ended.Before(until) {
			until = a.ended
		}
	}
	begun := 0
	for _, a := range r.attempts {
		ours := a.snapshot.game == end.game || a.target == end.game
		blind := a.snapshot.game == 0 && a.target == 0 && a.sent.After(from) && a.sent.Before(until)
		if a.mayBeginTurn() && (ours || blind) {
			begun++
		}
	}
	if taken := end.turns + len(end.cards(first)); taken > begun {
		r.breach(MovesOnce, "%v has %d turns, but at most %d were begun", end, taken, begun)
	}
}

// checkPairs sees that a game's points are its pairs.
func (r *record) checkPairs(end snapshot) {
	if total, pairs := end.totalPoints(), end.pairs(); total != pairs {
		r.breach(PointsOnce, "%v has %d points for %d pairs", end, total, pairs)
	}
}

// checkReveals sees that no typed miss went early, unless a press made it the board.
func (r *record) checkReveals() {
	for _, a := range r.attempts {
		if a.outcome != shown || a.pressed != 0 || len(a.cards) == 0 || len(a.snapshot.cards(missed)) == 0 {
			continue
		}
		i := slices.IndexFunc(r.messages, func(m fakediscord.Message) bool { return m.ID == a.answer.ID })
		m := r.messages[i]
		pressed := slices.ContainsFunc(r.attempts, func(b *attempt) bool { return b.pressed == m.ID })
		if lasted := m.Deleted.Sub(m.Created); !m.Deleted.IsZero() && lasted < revealDelay && !pressed {
			r.breach(RevealLasts, "{%v} was deleted after %v", a, lasted)
		}
	}
}

// checkFaces goes through all that each running game's messages have shown.
func (r *record) checkFaces() {
	for _, m := range r.messages {
		for _, v := range play.Versions(m) {
			if leaks(asOf(m, v)) {
				r.breach(FacesHidden, "message %v has shown %q above %v", m.ID, v.Content, v.Rows)
			}
		}
	}
}

// leaks reports whether a running game's message has a face that belongs to no card that is up.
func leaks(m fakediscord.Message) bool {
	buttons, told, s := play.Buttons(m), play.Told(m), read(m)
	var up []string
	for i, b := range buttons {
		if b.State != s.cells[i].state || b.State == down && b.Face+told[b.Card] != "" {
			return true
		}
		up = append(up, told[b.Card])
	}
	stray := slices.ContainsFunc(faceText.FindAllString(m.Content, -1), func(face string) bool { return !slices.Contains(up, face) })
	return buttons != nil && (stray || len(s.cards(first, missed)) > 2)
}

// checkLeaderboard sees that a server's leaderboard is the sum of its games.
func checkLeaderboard(server string, listed map[string]int, ends []snapshot) (findings []Finding) {
	earned := map[string]int{}
	for name := range listed {
		earned[name] = 0
	}
	for _, end := range ends {
		for name, points := range end.points {
			earned[name] += points
		}
	}
	delete(earned, "Computer")
	for name, points := range earned {
		if listed[name] != points {
			detail := fmt.Sprintf("%s has %d points on the leaderboard of %s, and %d on its boards", name, listed[name], server, points)
			findings = append(findings, Finding{Rule: PointsOnce, Detail: detail})
		}
	}
	return findings
}
