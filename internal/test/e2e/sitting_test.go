package e2e

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"memorybot/internal/fakediscord"
)

// The commands for the two kinds of deck.
const serverDecks, ownDecks = "memory-admin deck", "memory deck"

// weeks is wordPairs as it is typed into the form, in lessons of so many pairs from "Week 1" on.
func weeks(pairs ...int) string {
	var lines []string
	for week, count := range pairs {
		lines = append(lines, fmt.Sprint("# Week ", week+1))
		for range count {
			lines = append(lines, fmt.Sprintf("front%dx = back%[1]dx", len(lines)-week-1))
		}
	}
	return strings.Join(lines, "\n")
}

func (p *party) form(i *fakediscord.Interaction) *fakediscord.Form {
	p.t.Helper()
	answer := p.Answer(i)
	if answer.Form == nil {
		p.t.Fatalf("want a form, got:\n%s", answer.Content)
	}
	return answer.Form
}

// typeDeck adds a deck through the form.
func (p *party) typeDeck(u *fakediscord.User, decks, name, text string) fakediscord.Message {
	p.t.Helper()
	return p.privately(u.Submit(p.form(u.Command(p.here, decks+" add", fakediscord.Args{"name": name})), text), "Added")
}

// withWeeks gives the server the deck "words", in weeks of so many pairs.
func (p *party) withWeeks(pairs ...int) *party {
	p.t.Helper()
	p.typeDeck(p.admin(), serverDecks, "words", weeks(pairs...))
	return p
}

// The columns of a practice board.
const prompts, answers = 0, 1

// A sitting is a member who practises a deck of wordPairs, and the message that they see.
// It knows each pair by its number.
type sitting struct {
	p   *party
	who *fakediscord.User
	fakediscord.Message
}

func (p *party) practise(u *fakediscord.User, options string) *sitting {
	p.t.Helper()
	return p.sit(u, u.Type(p.here, "/memory practice "+options))
}

func (p *party) sit(u *fakediscord.User, i *fakediscord.Interaction) *sitting {
	p.t.Helper()
	return &sitting{p, u, p.privately(i)}
}

func (s *sitting) says(texts ...string) *sitting {
	s.p.t.Helper()
	s.p.says(s.Message, texts...)
	return s
}

func (s *sitting) press(button string) *sitting {
	s.p.t.Helper()
	s.Message = s.p.privately(s.who.Press(s.Message, button))
	return s
}

func (s *sitting) atBoard() bool { return len(s.Rows) == 5 }

// control is the id of Stop or Next, in any language.
func (s *sitting) control() string {
	s.p.t.Helper()
	if !s.atBoard() {
		s.p.t.Fatalf("want a board, got:\n%s", s.Content)
	}
	return s.Rows[4][prompts].CustomID
}

func (s *sitting) stop() *sitting {
	s.p.t.Helper()
	return s.press(s.control())
}

// face reads a button without its padding, or the line above that has its number.
func (s *sitting) face(side, row int) string {
	label := strings.Trim(s.Rows[row][side].Label, "\u200b\u2002")
	if line := regexp.MustCompile(`(?m)^\*\*` + regexp.QuoteMeta(label) + `\*\* (.*)`); strings.HasPrefix(label, "[") {
		if found := line.FindStringSubmatch(s.Content); found != nil {
			return found[1]
		}
	}
	return label
}

// pairs lists those on one side, from the top.
func (s *sitting) pairs(side int) (pairs []int) {
	s.p.t.Helper()
	s.control()
	for row := range s.Rows {
		if word := deckWord.FindStringSubmatch(s.face(side, row)); word != nil {
			pair, _ := strconv.Atoi(word[1])
			pairs = append(pairs, pair)
		}
	}
	return pairs
}

// asks fails unless the board's prompts begin with these.
func (s *sitting) asks(want ...int) *sitting {
	s.p.t.Helper()
	if got := s.pairs(prompts); len(got) < len(want) || !slices.Equal(got[:len(want)], want) {
		s.p.t.Fatalf("the prompts are %v, want %v first, below:\n%s", got, want, s.Content)
	}
	return s
}

func (s *sitting) button(side, pair int) fakediscord.Component {
	s.p.t.Helper()
	for row := range s.Rows {
		if word := deckWord.FindStringSubmatch(s.face(side, row)); word != nil && word[1] == strconv.Itoa(pair) {
			return s.Rows[row][side]
		}
	}
	s.p.t.Fatalf("pair %d is not among %v", pair, s.pairs(side))
	return fakediscord.Component{}
}

func (s *sitting) choose(side, pair int) *sitting {
	s.p.t.Helper()
	return s.press(s.button(side, pair).CustomID)
}

func (s *sitting) find(pair int) *sitting {
	s.p.t.Helper()
	return s.choose(prompts, pair).choose(answers, pair)
}

// spare is an answer that has no prompt.
func (s *sitting) spare() int {
	s.p.t.Helper()
	asked := s.pairs(prompts)
	return slices.DeleteFunc(s.pairs(answers), func(pair int) bool { return slices.Contains(asked, pair) })[0]
}

func (s *sitting) miss(pair int) *sitting {
	s.p.t.Helper()
	return s.choose(prompts, pair).choose(answers, s.spare())
}

// clear finds the pairs that are left, some of them at the second try.
func (s *sitting) clear(missed ...int) *sitting {
	s.p.t.Helper()
	for _, pair := range s.pairs(prompts) {
		if slices.Contains(missed, pair) {
			s.miss(pair)
		}
		if !s.button(prompts, pair).Disabled {
			s.find(pair)
		}
	}
	return s
}

// next clears the board, and presses Next.
func (s *sitting) next(missed ...int) *sitting {
	s.p.t.Helper()
	return s.clear(missed...).press(s.control())
}

// finish answers rightly until the day's work is done, and returns the prompts in their order.
func (s *sitting) finish() (asked []int) {
	s.p.t.Helper()
	for ; s.atBoard(); s.next() {
		if asked = append(asked, s.pairs(prompts)...); len(asked) > 100 {
			s.p.t.Fatalf("the sitting does not end: %v", asked)
		}
	}
	return asked
}

// nextDueIn checks the days until the midnight, in UTC, that a summary names.
func (s *sitting) nextDueIn(days int) {
	s.p.t.Helper()
	s.p.wantNumber(s.Message, `next pairs are due <t:(\d+)`, int(s.p.Clock.Now().Truncate(day).AddDate(0, 0, days).Unix()))
}

// progress returns a member's summary of a deck, without an answer.
func (p *party) progress(u *fakediscord.User, options string) *sitting {
	p.t.Helper()
	s := p.practise(u, options)
	if s.atBoard() {
		s.stop()
	}
	return s
}
