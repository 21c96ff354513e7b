package practice

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"memorybot/internal/calendar"
	"memorybot/internal/cards"
	"memorybot/internal/deck"
	"memorybot/internal/test/property"
	"memorybot/internal/test/storetest"
)

// plainDeck pairs q0 with a0, and so on.
func plainDeck(pairs int) (d deck.Deck) {
	for i := range pairs {
		d = append(d, deck.Entry{Pair: cards.Pair{cards.Face(fmt.Sprint("q", i)), cards.Face(fmt.Sprint("a", i))}})
	}
	return d
}

func chooserOf(d deck.Deck, seed uint64) *chooser {
	return &chooser{whole: d, lesson: d, memories: map[deck.PairID]memory{}, today: someDay, newLeft: newADay, random: rand.New(rand.NewPCG(seed, 0))}
}

func (c *chooser) answer(id deck.PairID, g grade, day calendar.Day) {
	c.memories[id] = c.memories[id].answered(g, day)
}

// next deals as a Dealer does.
func (c *chooser) next() (b board) {
	if line, counted := c.survey(); counted.Due+counted.New > 0 {
		b = c.board(line, counted)
	}
	c.before = b.Prompts
	return b
}

// play clears a board, after a wrong try at each prompt that slips says.
func (c *chooser) play(b board, slips func(prompt) bool) {
	for _, p := range b.Prompts {
		if !c.memories[p.ID].seen() {
			c.newLeft = max(0, c.newLeft-1)
		}
		c.answer(p.ID, map[bool]grade{true: wrong, false: right}[slips(p)], c.today)
	}
}

func (b *board) promptFaces() string {
	var faces []string
	for _, p := range b.Prompts {
		faces = append(faces, string(p.Face))
	}
	return strings.Join(faces, " ")
}

// anyChooser has a deck whose pairs share faces, some of which only look alike, and a member with any past.
func anyChooser(t *rapid.T) *chooser {
	face := rapid.Custom(func(t *rapid.T) cards.Face {
		return cards.Face(fmt.Sprint(rapid.IntRange(0, 30).Draw(t, "face"), rapid.SampledFrom([]string{"", "\ufe0f"}).Draw(t, "style")))
	})
	entry := rapid.Custom(func(t *rapid.T) deck.Entry { return deck.Entry{Pair: cards.Pair{face.Draw(t, "a"), face.Draw(t, "b")}} })
	d := deck.Deck(rapid.SliceOfNDistinct(entry, 6, 40, deck.Entry.ID).Draw(t, "deck"))
	c := chooserOf(d, rapid.Uint64().Draw(t, "seed"))
	c.lesson, c.newLeft = d[c.random.IntN(len(d)):], rapid.IntRange(0, newADay).Draw(t, "new")
	for _, e := range d {
		for _, daysAgo := range []calendar.Day{30, 9, 2, 1, 0} {
			if c.random.IntN(5) == 0 {
				c.answer(e.ID(), []grade{wrong, right}[c.random.IntN(2)], someDay-daysAgo)
			}
		}
		if c.random.IntN(10) == 0 {
			c.focus += Focus(markOf(e.Pair))
		}
	}
	return c
}

func checkFair(t *rapid.T, c *chooser, b board) {
	idOf := func(a, b cards.Face) int {
		return slices.IndexFunc(c.whole, func(e deck.Entry) bool { return e.ID() == deck.Entry{Pair: cards.Pair{a, b}}.ID() })
	}
	shown := map[string]bool{}
	for row := range rows {
		for _, face := range []cards.Face{b.face(Prompts, row), b.face(Answers, row)} {
			if face != "" && shown[face.Look()] {
				t.Fatalf("%q is twice on %+v", face, b)
			}
			shown[face.Look()] = true
		}
	}
	for _, p := range b.Prompts {
		for row, answer := range b.Answers {
			if at := idOf(p.Face, answer); (at >= 0) != (row == p.Answer) || at >= 0 && (c.whole[at].ID() != p.ID || !slices.Contains(c.lesson, c.whole[at])) {
				t.Fatalf("the deck and %+v disagree about %q and %q", b, p.Face, answer)
			}
		}
	}
	if len(b.Prompts) > promptsToABoard || b.Left.Seen >= promptsToABoard && !slices.IsSortedFunc(b.Prompts, func(x, y prompt) int { return int(x.Reason) - int(y.Reason) }) {
		t.Fatalf("the prompts are %+v", b.Prompts)
	}
}

func TestEverySittingIsFairAndEnds(t *testing.T) {
	property.Check(t, func(t *rapid.T) {
		c, slips := anyChooser(t), rapid.IntRange(0, 30).Draw(t, "slips")
		_, before := c.survey()
		mostNew, mostBoards := c.newLeft+len(c.focus)/markLength, before.Due+before.New+c.newLeft+slips
		if before.Seen < promptsToABoard {
			mostNew, mostBoards = mostNew+2*promptsToABoard, mostBoards+promptsToABoard // to fill its first boards
		}
		for boards := 0; ; boards++ {
			b := c.next()
			if len(b.Prompts) == 0 {
				break
			} else if boards == mostBoards || b.Prompts[0].Reason == filling {
				t.Fatalf("board %d is %+v", boards, b)
			}
			checkFair(t, c, b)
			c.play(b, func(prompt) bool {
				slipped := slips > 0 && c.random.IntN(3) == 0
				if slipped {
					slips--
				}
				return slipped
			})
		}
		if _, after := c.survey(); after.Due+after.New > 0 || after.Seen-before.Seen > mostNew || after.Seen-before.Seen < before.New {
			t.Fatalf("%+v became %+v", before, after)
		}
	})
}

func TestTheMostForgottenComeFirstAndThenNewOnesInOrder(t *testing.T) {
	d := plainDeck(12)
	c := chooserOf(d, 1)
	for i, daysAgo := range map[int]calendar.Day{0: 1, 3: 2, 5: 30, 7: 9} {
		c.answer(d[i].ID(), right, someDay-daysAgo)
	}
	c.answer(d[9].ID(), wrong, someDay-1) // weak enough to have faded more than one of nine days ago
	c.answer(d[11].ID(), right, someDay-5)
	c.newLeft = 6
	var boards []string
	for b := c.next(); len(b.Prompts) > 0; b = c.next() {
		boards = append(boards, b.promptFaces())
		c.play(b, func(prompt) bool { return false })
	}
	storetest.Expect(t, "boards", boards, []string{"q5 q9 q7 q11", "q3 q1 q2 q4", "q6 q8 q10 q0"})
}

func TestAMissedPairReturnsOnTheBoardAfterNext(t *testing.T) {
	for pairs, want := range map[int][]bool{18: {true, false, true, false, true}, 4: {true, true, true}} {
		c, slips := chooserOf(plainDeck(pairs), 1), 2
		var shown []bool
		for b := c.next(); len(b.Prompts) > 0; b = c.next() {
			shown = append(shown, slices.ContainsFunc(b.Prompts, func(p prompt) bool { return p.Face == "q0" }))
			c.play(b, func(p prompt) bool {
				if p.Face == "q0" {
					slips--
				}
				return p.Face == "q0" && slips >= 0
			})
		}
		storetest.Expect(t, "boards with it", shown, want)
	}
}

func TestAnAnswerAndTheSpareStandInAnyRow(t *testing.T) {
	d, seen := plainDeck(9), map[string]bool{}
	for seed := range uint64(200) {
		c := chooserOf(d, seed)
		c.lesson = d[:4] // so the spare is from the rest of the deck
		for row, answer := range c.next().Answers {
			seen[fmt.Sprint(row, answer)] = true
		}
	}
	storetest.Expect(t, "answers in rows", len(seen), rows*len(d))
}

func TestAPressChoosesAndAFirstTryIsReportedOnce(t *testing.T) {
	b := board{Prompts: []prompt{{Face: "q0", Answer: 1}, {Face: "q1", Reason: fresh}}, Answers: [rows]cards.Face{"a1", "a0", "spare"}}
	for i, press := range []struct {
		side Side
		row  int
		want string // what is pressed, due and new, and any first try
	}{
		{Prompts, 1, "[2 0] 1 1"},
		{Prompts, 0, "[1 0] 1 1"},
		{Prompts, 2, "[1 0] 1 1"}, {Answers, 3, "[1 0] 1 1"}, {Answers, rows, "[1 0] 1 1"}, {Answers, -1, "[1 0] 1 1"}, {2, 0, "[1 0] 1 1"},
		{Answers, 2, "[1 3] 1 1 q0 false"},
		{Answers, 1, "[0 2] 1 1"},
		{Prompts, 0, "[1 2] 1 1"},
		{Prompts, 0, "[1 2] 1 1"}, {Answers, 1, "[1 2] 1 1"},
		{Answers, 0, "[0 1] 1 1"},
		{Prompts, 1, "[2 1] 1 0 q1 true"},
		{Answers, 2, "[2 1] 1 0"},
	} {
		first := b.press(press.side, press.row)
		got := fmt.Sprint(b.Pressed, b.toDo().Due, b.toDo().New)
		if first != nil {
			got += fmt.Sprintf(" %s %t", first.Face, first.Found)
		}
		storetest.Expect(t, fmt.Sprint("press ", i), got, press.want)
	}
	storetest.Expect(t, "cleared", b.cleared(), true)
}

func TestALessonsFirstBoardIsFullThoughTheDaysNewPairsRunOut(t *testing.T) {
	c := chooserOf(plainDeck(12), 1)
	c.newLeft = 2
	b := c.next()
	storetest.Expect(t, "prompts", b.promptFaces(), "q0 q1 q2 q3")
	c.play(b, func(prompt) bool { return false })
	storetest.Expect(t, "prompts on the next", len(c.next().Prompts), 0)
}
