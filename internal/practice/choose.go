package practice

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"strings"

	"memorybot/internal/calendar"
	"memorybot/internal/cards"
	"memorybot/internal/deck"
)

// A reason is why a pair is on a board. They are dealt in this order. The values are stored.
type reason uint8

const (
	asked      reason = iota // for, at the end of a game
	returning                // it was missed today
	due                      // by the schedule
	fresh                    // it is new
	justMissed               // on the board before, so it had better wait
	filling                  // it only fills the board
)

type candidate struct {
	pair   cards.Pair
	memory memory
	reason reason
	rank   float64 // among those of its reason, lowest first
}

// A chooser makes a board of what a member has to do in a lesson.
type chooser struct {
	whole, lesson deck.Deck
	memories      map[deck.PairID]memory
	today         calendar.Day
	newLeft       int
	focus         Focus
	before        []prompt // on the last board
	random        *rand.Rand

	barred map[string]bool // the looks of faces that may not join the board
}

// tally is how far a member is with a lesson.
type tally struct {
	Pairs int `cbor:"1,keyasint,omitempty"`
	Seen  int `cbor:"2,keyasint,omitempty"`
	Known int `cbor:"3,keyasint,omitempty"`
	Due   int `cbor:"4,keyasint,omitempty"`
	New   int `cbor:"5,keyasint,omitempty"` // that are yet to come today
	// Next is the first day on which a pair will be due, if one has been seen and is not due now.
	Next calendar.Day `cbor:"6,keyasint,omitempty"`
}

// survey puts the lesson's pairs in the order of their dealing, and counts them.
func (c *chooser) survey() (line []candidate, t tally) {
	line = make([]candidate, 0, len(c.lesson))
	for i, entry := range c.lesson {
		if entry.Pair.Alike() {
			continue
		}
		id := entry.ID()
		m := c.memories[id]
		m.id = id
		next := candidate{entry.Pair, m, c.reasonFor(entry.Pair, m), float64(i)}
		if t.Pairs++; m.seen() {
			t.Seen, next.rank = t.Seen+1, c.random.Float64()/1e6-m.faded(c.today) // so that equals do not keep coming together
		}
		if m.known(c.today) {
			t.Known++
		}
		switch next.reason {
		case fresh:
			t.New = min(t.New+1, c.newLeft)
		case filling:
			t.Next = min(cmp.Or(t.Next, m.dueOn()), m.dueOn())
		default:
			t.Due++
		}
		line = append(line, next)
	}
	slices.SortFunc(line, func(a, b candidate) int { return cmp.Or(cmp.Compare(a.reason, b.reason), cmp.Compare(a.rank, b.rank)) })
	return line, t
}

func (c *chooser) reasonFor(pair cards.Pair, m memory) reason {
	switch {
	case c.focus.has(pair):
		return asked
	case !m.seen():
		return fresh
	case !m.due(c.today):
		return filling
	case !m.returns(c.today):
		return due
	case slices.ContainsFunc(c.before, func(p prompt) bool { return p.ID == m.id }):
		return justMissed
	default:
		return returning
	}
}

// take reports whether a pair may join the board. If so it bars its faces, and
// those that the deck pairs with either, or a wrong answer could be a right one.
func (c *chooser) take(pair cards.Pair) bool {
	a, b := pair[0].Look(), pair[1].Look()
	if a == b || c.barred[a] || c.barred[b] {
		return false
	}
	for _, entry := range c.whole {
		if x, y := entry.Pair[0].Look(), entry.Pair[1].Look(); x == a || x == b || y == a || y == b {
			c.barred[x], c.barred[y] = true, true
		}
	}
	return true
}

// board deals from the head of the line. It has fewer prompts only if the lesson has no more.
func (c *chooser) board(line []candidate, t tally) (b board) {
	c.barred, b.Left = map[string]bool{}, t
	var answers []cards.Face
	for _, pastLimit := range []bool{false, t.Seen < promptsToABoard} { // a lesson that is just begun has only new pairs to fill a board
		for _, next := range line {
			if len(b.Prompts) == promptsToABoard {
				break
			} else if next.reason == fresh && b.Left.New == 0 && !pastLimit || !c.take(next.pair) {
				continue
			}
			if next.reason == fresh {
				b.Left.New = max(0, b.Left.New-1)
			} else if next.reason != filling {
				b.Left.Due--
			}
			c.focus = c.focus.without(next.pair)
			b.Prompts, answers = append(b.Prompts, prompt{ID: next.memory.id, Face: clone(next.pair[0]), Reason: next.reason}), append(answers, next.pair[1])
		}
	}
	answers = c.addSpares(answers, line)
	for i, row := range c.random.Perm(len(answers)) {
		if b.Answers[row] = clone(answers[i]); i < len(b.Prompts) {
			b.Prompts[i].Answer = row
		}
	}
	return b
}

// addSpares prefers pairs that are as new to the member as the first prompt, or a spare would stand out.
func (c *chooser) addSpares(answers []cards.Face, line []candidate) []cards.Face {
	var familiar deck.Deck
	for _, next := range line {
		if next.memory.seen() == line[0].memory.seen() {
			familiar = append(familiar, deck.Entry{Pair: next.pair})
		}
	}
	for _, pool := range []deck.Deck{familiar, c.lesson, c.whole} {
		for i, from := 0, c.random.IntN(len(pool)); i < len(pool) && len(answers) < rows; i++ {
			if pair := pool[(from+i)%len(pool)].Pair; c.take(pair) {
				answers = append(answers, pair[1])
			}
		}
	}
	return answers
}

// clone lets go of the deck's text.
func clone(face cards.Face) cards.Face { return cards.Face(strings.Clone(string(face))) }
