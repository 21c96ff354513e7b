package faultsim

import (
	"context"
	"encoding/csv"
	"fmt"
	"slices"
	"strings"
	"time"

	"memorybot/game"
	"memorybot/internal/fakediscord"
	"memorybot/internal/practice"
	"memorybot/internal/test/testkit"
)

const (
	practiceRooms = 3
	// pairsToALesson outlasts the longest run, so that a summary always has a button.
	pairsToALesson = 1000
)

// class is a server with one pupil, so that its report by pair tells their progress.
// They practise another lesson in each room, all at once.
type class struct {
	*server
	pupil *fakediscord.User
}

func (s *simulation) addClass(lessons int, display string) {
	c := class{&server{scores: s.NewGuild(fakediscord.GuildOptions{}).NewChannel(fmt.Sprint("class ", len(s.classes)))}, s.newPerson()}
	s.classes = append(s.classes, c)
	if hour := time.Now().UTC().Hour(); hour < 6 || hour >= 18 { // so that the day does not end in the run
		s.Visible(s.newAdmin().Type(c.scores, "/memory-admin settings timezone:Pacific/Auckland"))
	}
	s.Visible(c.pupil.Type(c.scores, "/memory preferences display:"+display))
	var file []byte
	for i := range lessons {
		file = appendPairs(fmt.Appendf(file, "# Week %d\n", i), i*pairsToALesson, pairsToALesson)
		r := s.addRoom(c.server, fmt.Sprint(c.scores.Name, " week ", i), []*fakediscord.User{c.pupil, c.pupil})
		r.script = func(ctx context.Context) *attempt {
			return r.practise(ctx, fmt.Sprint("/memory practice deck:words lesson:Week ", i))
		}
	}
	s.addDeck(c.server, file)
}

// practise presses a prompt and mostly its answer, and now and then stops or begins again.
func (r *room) practise(ctx context.Context, command string) *attempt {
	m, s := r.newest()
	if s.game == 0 || r.chance(0.03) {
		return r.typed(ctx, r.starter, command)
	}
	open := s.practice.open()
	if len(open) == 0 || r.chance(0.02) {
		return r.press(ctx, r.starter, m, m.Rows[len(m.Rows)-1][0].CustomID)
	}
	next := oneOf(r, open...)
	if chosen := strings.IndexByte(s.practice.marks, '*'); chosen >= 0 && r.chance(0.7) {
		if i := slices.IndexFunc(open, func(i int) bool { return s.practice.partners(i, chosen) }); i >= 0 {
			next = open[i]
		}
	}
	at := game.Card{Row: next / 2, Col: next % 2}
	a := newPress(r.starter, m, m.Rows[at.Row][at.Col].CustomID, at)
	a.on = s.practice
	return r.track(ctx, a, r.starter.Press(m, m.Rows[at.Row][at.Col].CustomID))
}

func (s *simulation) judgeClass(c class, records map[*room]*record) {
	progress := s.progressIn(c)
	for _, r := range c.rooms {
		seen := records[r]
		if m, last := r.newest(); last.game != 0 {
			// A press on an earlier board only shows the current one.
			earlier := practice.ChoiceButton.ID(practice.Choice{At: practice.At{Sitting: last.game}})
			seen.current = []snapshot{read(s.Visible(c.pupil.Forge(r.channel, m, earlier)).Message)}
		}
		seen.checkSitting()
		s.report.Tries += seen.checkPresses()
		seen.checkProgress(progress)
		if len(c.rooms) == 1 { // two boards can both be dealt the day's last new pairs
			seen.checkNewPairs(len(progress), s.Visible(c.pupil.Type(r.channel, "/memory practice deck:words")).Content)
		}
		if s.count(seen); len(seen.findings) > 0 {
			s.report.Traces[r.name()] = seen.trace()
		}
	}
}

// progress is what a teacher's report says of a pair that has been seen.
type progress struct{ known, due, misses int }

// progressIn reads the report by pair. Its keys are the numbers that the faces end in.
func (s *simulation) progressIn(c class) map[string]progress {
	pairs := map[string]progress{}
	for _, file := range s.Visible(s.newAdmin().Type(c.scores, "/memory-admin deck report name:words")).Files {
		if file.Name != "practice-pairs.csv" {
			continue
		}
		rows, err := csv.NewReader(strings.NewReader(string(file.Data))).ReadAll()
		testkit.Must(s.t, err)
		for _, row := range rows[1:] { // front, back, lesson, seen, known, due, misses
			if row[3] != "0" {
				pairs[strings.TrimPrefix(row[0], "word")] = progress{digits(row[4]), digits(row[5]), digits(row[6])}
			}
		}
	}
	return pairs
}
