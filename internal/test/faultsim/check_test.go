package faultsim

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"memorybot/game"
	"memorybot/internal/fakediscord"
	"memorybot/internal/match"
	"memorybot/internal/test/fakediscordtest"
	"memorybot/internal/test/rig/play"
)

// board draws one row of a solo game, as snapshot.String writes it.
func board(row string, turns, points int) snapshot {
	s := snapshot{game: 1, turns: turns, points: map[string]int{"Player1": points}}
	for col, text := range strings.Fields(row) {
		c := cell{card: game.Card{Col: col}, face: strings.Trim(text, ".*!#")}
		c.state = play.State(strings.IndexByte(".*!#", text[len(text)-1]))
		s.cells = append(s.cells, c)
	}
	return s
}

// story is a sound record: a first card, its match, and a typed miss.
type story struct {
	record
	board snapshot
}

func newStory() *story {
	now := time.Now().Add(-time.Minute)
	move := func(s snapshot, cols ...int) *attempt {
		now = now.Add(time.Second)
		a := &attempt{outcome: shown, snapshot: s, sent: now, ended: now.Add(time.Millisecond)}
		for _, col := range cols {
			a.cards = append(a.cards, game.Card{Col: col})
		}
		return a
	}
	s := &story{board: board("A# A# . . . .", 2, 1)}
	s.current = []snapshot{s.board}
	s.attempts = []*attempt{
		move(board("A* . . . . .", 0, 0), 0),
		move(board("A# A# . . . .", 1, 1), 1),
		move(board("A# A# B! C! . .", 2, 1), 2, 3),
	}
	s.attempts[2].answer.ID = 7
	s.messages = []fakediscord.Message{{ID: 7, Created: now, Deleted: now.Add(revealDelay)}}
	return s
}

func (s *story) endsAs(end snapshot) { s.board, s.current = end, []snapshot{end} }

func TestEachCheckCanFail(t *testing.T) {
	for name, c := range map[string]struct {
		spoil func(*story)
		want  Rule
	}{
		"nothing":            {func(*story) {}, ""},
		"a turn undone":      {func(s *story) { s.endsAs(board("A# A# . . . .", 1, 1)) }, MovesKept},
		"a card unturned":    {func(s *story) { s.attempts[2].snapshot = board("A# A# . . . .", 2, 1) }, MovesKept},
		"a face changed":     {func(s *story) { s.attempts[0].snapshot = board("B* . . . . .", 0, 0) }, MovesKept},
		"a turn too many":    {func(s *story) { s.endsAs(board("A# A# . . . .", 3, 1)) }, MovesOnce},
		"a point too many":   {func(s *story) { s.endsAs(board("A# A# . . . .", 2, 2)) }, PointsOnce},
		"a miss left up":     {func(s *story) { s.endsAs(s.attempts[2].snapshot) }, Settles},
		"a stale board":      {func(s *story) { s.board = s.attempts[1].snapshot }, Settles},
		"a game forgotten":   {func(s *story) { s.current = nil }, Settles},
		"a reveal cut short": {func(s *story) { s.messages[0].Deleted = s.messages[0].Created }, RevealLasts},
	} {
		s := newStory()
		c.spoil(s)
		s.checkAnswers()
		s.checkReveals()
		end := s.checkEnd(s.board)
		s.checkTurns(end)
		s.checkPairs(end)
		other := func(f Finding) bool { return f.Rule != c.want }
		if slices.ContainsFunc(s.findings, other) || c.want != "" && len(s.findings) == 0 {
			t.Errorf("%s: got %v, want only %q", name, s.findings, c.want)
		}
	}
}

func TestAFaceThatIsDownIsFoundInEveryDisplay(t *testing.T) {
	const grid = "```\n    0   1   2   3\n0 | ? | %c | $ | $\n-----------------\n```\n"
	up, picture := fakediscord.Component{Label: "0,0", Style: fakediscord.Primary}, &fakediscord.Emoji{Name: "🍎"}
	plain, back := fakediscord.Component{Label: "0,1"}, fakediscord.Component{Emoji: &fakediscord.Emoji{Name: play.PictureBack}}
	for _, c := range []struct {
		text   string
		second fakediscord.Component
		want   int
	}{
		{fmt.Sprintf(grid, '$') + "`0,0` **word1**", plain, 0},
		{fmt.Sprintf(grid, 'B'), plain, 1},
		{"`0,0` **word1**", back, 0},
		{"`0,1` **word1**", back, 1},
		{"Never found\nword1 = mot1", back, 1},
		{"🍎", back, 1},
		{"", fakediscord.Component{Emoji: picture}, 1},
		{"🍎 at 0,0", plain, 0},
		{"A at 0,0 · B at 0,1", plain, 1},
		{"", fakediscord.Component{Label: "0,1 B"}, 1},
	} {
		r := record{messages: []fakediscord.Message{{Content: c.text, Rows: [][]fakediscord.Component{{up, c.second, back, back}}}}}
		if r.checkFaces(); len(r.findings) != c.want {
			t.Errorf("%q with %+v: got %v, want %d findings", c.text, c.second, r.findings, c.want)
		}
	}
}

func TestTheLeaderboardMustBeTheSumOfTheBoards(t *testing.T) {
	ends := []snapshot{board("A# A# . .", 1, 1), board("A# A# B# B#", 2, 2)}
	for _, c := range []struct {
		listed map[string]int
		want   int
	}{
		{map[string]int{"Player1": 3}, 0},
		{map[string]int{"Player1": 4}, 1},
		{map[string]int{"Player2": 3}, 2},
	} {
		if got := checkLeaderboard("server", c.listed, ends); len(got) != c.want {
			t.Errorf("%v: got %v, want %d findings", c.listed, got, c.want)
		}
	}
}

func TestEachEpisodesCheckCanFail(t *testing.T) {
	began := time.Now()
	down := period{began, began.Add(outageLength)}
	const miss = "```\n    0   1\n0 | A | B\n---------\n```"
	timedOut := func(at time.Time) []fakediscord.Message {
		return []fakediscord.Message{{Content: "Player1 ran out of time.", Changed: at}}
	}
	quit := []*attempt{{snapshot: board("A* .", 0, 0)}, {failed: true}}
	for rule, c := range map[Rule]struct {
		check         func(*record)
		sound, broken record
	}{
		CrowdAnswered: {
			func(r *record) { r.checkAnswered(r.attempts) },
			record{attempts: []*attempt{{}, {}}}, record{attempts: []*attempt{{}, {failed: true}}},
		},
		FailedIsVoid: {
			(*record).checkUnchanged,
			record{attempts: quit, current: []snapshot{quit[0].snapshot}}, record{attempts: quit},
		},
		OutageHidesMiss: {
			func(r *record) { r.checkHiddenBy(down.until) },
			record{messages: []fakediscord.Message{{Content: miss, Changed: began, Deleted: began.Add(time.Second)}}},
			record{messages: []fakediscord.Message{{Content: miss, Changed: began, Deleted: down.until.Add(time.Second)}}},
		},
		OutageCostsNoTurn: {
			func(r *record) { r.checkNoTimeOut(down) },
			record{messages: timedOut(down.until.Add(shortTurn))}, record{messages: timedOut(down.until)},
		},
	} {
		c.check(&c.sound)
		c.check(&c.broken)
		if len(c.sound.findings) != 0 || len(c.broken.findings) != 1 || c.broken.findings[0].Rule != rule {
			t.Errorf("%s: the sound record has %v, and the broken one %v", rule, c.sound.findings, c.broken.findings)
		}
	}
}

func TestAResultIsGivenToTheGameThatCanHaveEndedSo(t *testing.T) {
	now := time.Now()
	message := func(id fakediscord.ID, row string, of match.ID) fakediscord.Message {
		now = now.Add(time.Second)
		m := fakediscord.Message{ID: id, Content: "```\n    0   1\n0 | " + row + "\n---------\n```\nTurns: 1", Created: now, Changed: now}
		if of != 0 {
			m.Rows = [][]fakediscord.Component{{{Label: "0,1", CustomID: fmt.Sprintf("1c:%d:0:1", of)}}}
		}
		return m
	}
	unplayed := message(6, "$ | $", 0)
	unplayed.Content = strings.Replace(unplayed.Content, "Turns: 1", "Turns: 0", 1)
	// The first game's result comes late, after the second game's board.
	got := identify([]fakediscord.Message{
		message(1, "A | $", 5), message(2, "B | $", 6), message(3, "A | A", 0), message(4, "B | B", 0), message(5, "C | C", 0), unplayed,
	}, nil)
	for id, want := range map[fakediscord.ID]match.ID{3: 5, 4: 6, 5: 6, 6: 0} {
		if got[id].game != want {
			t.Errorf("message %d is given to game %d, want %d", id, got[id].game, want)
		}
	}
}

func TestOnlyAGameThatEndedUnplayedMayHaveNoBoard(t *testing.T) {
	deleted := []fakediscord.Message{{ID: 7, Deleted: time.Now()}}
	fresh := board(". . . .", 0, 0)
	for name, c := range map[string]struct {
		last    snapshot
		current []snapshot
		missing bool
	}{
		"ended unplayed": {fresh, nil, false},
		"still running":  {fresh, []snapshot{fresh}, true},
		"played":         {board("A# A# . .", 1, 1), nil, true},
		"an open lobby":  {snapshot{game: 1, joined: 1}, nil, true},
	} {
		if _, missing := boards(deleted, map[fakediscord.ID]snapshot{7: c.last}, c.current)[1]; missing != c.missing {
			t.Errorf("%s: its board counts as missing: %t", name, missing)
		}
	}
}

func TestAPublicGameMayNotEndUpInAPrivateMessage(t *testing.T) {
	last := map[fakediscord.ID]snapshot{6: board(". .", 0, 0), 7: board("A* .", 0, 0)}
	for beganInPrivate, want := range map[bool]int{true: 0, false: 1} {
		r := record{messages: []fakediscord.Message{{ID: 6, Ephemeral: beganInPrivate, Deleted: time.Now()}, {ID: 7, Ephemeral: true}}}
		if r.checkPublic(last); len(r.findings) != want {
			t.Errorf("began in private: %t: got %v, want %d findings", beganInPrivate, r.findings, want)
		}
	}
}

func TestAPodiumMustAgreeWithEveryBoardThatWasSeen(t *testing.T) {
	podium := map[string]result{"Player1": {1, 2, 3}}
	for name, c := range map[string]struct {
		boards map[string]result
		want   bool
	}{
		"the same":          {podium, true},
		"never seen":        {nil, true},
		"other turns":       {map[string]result{"Player1": {1, 2, 4}}, false},
		"seen but unplayed": {map[string]result{"Player1": {}}, false},
		"a player left out": {map[string]result{"Player2": {2, 0, 1}}, false},
	} {
		if got := agree(podium, c.boards); got != c.want {
			t.Errorf("%s: they agree: %t", name, got)
		}
	}
}

func TestATryThatShowedOnlyItsResultBelongsToTheRoundThatWasPressed(t *testing.T) {
	player := fakediscordtest.Start(t, fakediscord.Options{}).NewUser(fakediscord.Profile{Name: "Player1"})
	late := []fakediscord.Message{{
		ID: 7, User: player, Ephemeral: true, Pressed: 5, Content: "```\n    0   1\n0 | $ | $\n---------\n```\nTurns: 0\nYour final place: 1",
	}}
	if got := readTries(late, 5, 1, 2); len(got) != 1 || got["Player1"] != (result{place: 1}) {
		t.Errorf("its own round has %v", got)
	}
	if got := readTries(late, 6, 2, 3); len(got) != 0 {
		t.Errorf("another round has %v", got)
	}
}

func TestEachCheckOfPracticeCanFail(t *testing.T) {
	type sitting struct {
		record
		report map[string]progress
		left   string
	}
	marked := func(marks string) snapshot {
		return snapshot{game: 1, practice: practiceBoard{1, [10]string{"1", "2", "2", "1", "3", "4", "4", "3", "", "5"}, marks}}
	}
	twice := func(s *sitting) { s.attempts[4].snapshot = marked("#!!#.... .") }
	for name, c := range map[string]struct {
		spoil func(*sitting)
		want  Rule
	}{
		"nothing":               {func(*sitting) {}, ""},
		"a pair unfound":        {func(s *sitting) { s.current[0] = marked("........ .") }, TriesKept},
		"a try not stored":      {func(s *sitting) { s.report = nil }, TriesKept},
		"a wrong try forgotten": {func(s *sitting) { s.report["2"] = progress{known: 1} }, TriesKept},
		"a right try forgotten": {func(s *sitting) { s.report["1"] = progress{due: 1} }, TriesKept},
		"a known pair slipped": {func(s *sitting) {
			for _, number := range []int{-1, 2} { // on an earlier board and a later one
				s.attempts = append(s.attempts, &attempt{on: s.attempts[2].on, cards: s.attempts[2].cards, outcome: unknown, sent: time.Now().Add(time.Hour)})
				s.attempts[len(s.attempts)-1].on.number = number
			}
			s.report["2"] = progress{known: 1}
		}, ""},
		"a press made twice":       {twice, TriesOnce},
		"a lost press made late":   {func(s *sitting) { twice(s); s.attempts[0].outcome = unknown }, ""},
		"a miss counted twice":     {func(s *sitting) { s.report["2"] = progress{due: 1, misses: 2} }, TriesOnce},
		"a new pair counted twice": {func(s *sitting) { s.left = "New today: 17" }, TriesOnce},
	} {
		s := sitting{report: map[string]progress{"1": {known: 1}, "2": {due: 1, misses: 1}}, left: "New today: 18"}
		on, now := marked("........ ."), time.Now()
		for i, face := range []int{0, 3, 2, 5, 2} {
			at := now.Add(time.Duration(i) * time.Second)
			a := &attempt{outcome: shown, on: on.practice, cards: []game.Card{{Row: face / 2, Col: face % 2}}, sent: at, ended: at}
			on = marked([]string{"*....... .", "#..#.... .", "#.*#.... .", "#.!#.!.. .", "#.*#.... ."}[i])
			a.snapshot, s.attempts, s.current = on, append(s.attempts, a), []snapshot{on}
		}
		c.spoil(&s)
		s.checkPresses()
		s.checkProgress(s.report)
		s.checkNewPairs(2, s.left)
		if slices.ContainsFunc(s.findings, func(f Finding) bool { return f.Rule != c.want }) || c.want != "" && len(s.findings) == 0 {
			t.Errorf("%s: got %v, want only %q", name, s.findings, c.want)
		}
	}
}

func TestEachCheckOfEventsCanFail(t *testing.T) {
	const role = 9
	began := time.Unix(1000, 0)
	post := func(id fakediscord.ID, after time.Duration, running, over string) fakediscord.Message {
		at := began.Add(after)
		first := fakediscord.Version{Content: fmt.Sprintf("%s\nThe race ends <t:%d:R>.", running, at.Add(roundLength).Unix())}
		return fakediscord.Message{ID: id, Created: at, Earlier: []fakediscord.Version{first}, Content: "This round is over.\n" + over}
	}
	change := func(m *fakediscord.Message, from, to string) { m.Content = strings.Replace(m.Content, from, to, 1) }
	for name, c := range map[string]struct {
		spoil func(*programme)
		want  Rule
	}{
		"nothing":              {func(*programme) {}, ""},
		"a round posted twice": {func(p *programme) { p.messages = append(p.messages, p.messages[1]) }, EventOnce},
		"a start left out":     {func(p *programme) { p.evenings = append(p.evenings, evening{1, began}) }, EventOnce},
		"no break":             {func(p *programme) { p.messages[1].Created = began.Add(roundLength) }, EventOnce},
		"an early end":         {func(p *programme) { p.evenings[0].rounds = 3 }, EventOnce},
		"a second ping":        {func(p *programme) { p.messages[1].RolePings = []fakediscord.ID{role} }, PingedOnce},
		"a member pinged":      {func(p *programme) { p.messages[0].Pings = []fakediscord.ID{3} }, PingedOnce},
		"no result":            {func(p *programme) { change(&p.messages[1], "is over", "runs") }, Settles},
		"a message forgotten":  {func(p *programme) { p.stale = []fakediscord.ID{2} }, Settles},
		"a wrong total":        {func(p *programme) { change(&p.messages[1], "18", "8") }, RaceAddsUp},
		"a place scored twice": {func(p *programme) { p.listed["Player2"] = 16 }, PointsOnce},
	} {
		p := programme{evenings: []evening{{2, began}}, role: role, listed: map[string]int{"Player1": 10, "Player2": 8}, messages: []fakediscord.Message{
			post(1, 0, "Night 0\nRound 1 of 2", "**1.** Player1 · 2 pairs · 3 turns\nNext round: <t:1040:R>"),
			post(2, 41*time.Second, "Night 0\nRound 2 of 2\n**1.** Player1 · 10 points",
				"**1.** Player2 · 2 pairs · 2 turns\n**2.** Player1 · 1 pair · 1 turn\n🥇 Player1 · 18 points\n🥈 Player2 · 10 points"),
		}}
		p.messages[0].RolePings = []fakediscord.ID{role}
		c.spoil(&p)
		var r record
		r.checkEvenings(p)
		if slices.ContainsFunc(r.findings, func(f Finding) bool { return f.Rule != c.want }) || c.want != "" && len(r.findings) == 0 {
			t.Errorf("%s: got %v, want only %q", name, r.findings, c.want)
		}
	}
}
