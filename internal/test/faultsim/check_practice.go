package faultsim

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"

	"memorybot/internal/fakediscord"
	"memorybot/internal/practice"
)

const newADay = 20

var newText = regexp.MustCompile(`New today: (\d+)`)

// practiceBoard is one board of a sitting, or its summary. Buttons are
// counted row by row, so the prompts are even and the answers odd.
type practiceBoard struct {
	number int        // zero if the message is no sitting's
	pairs  [10]string // the number that each face ends in
	marks  string     // for each button: . open, * chosen, ! wrong, # found, or a space for the control
}

func readPractice(m fakediscord.Message) (s snapshot) {
	marks := map[fakediscord.ButtonStyle]string{fakediscord.Secondary: ".", fakediscord.Primary: "*", fakediscord.Danger: "!", fakediscord.Success: "#"}
	for i, c := range m.Components() {
		if control, ok := practice.ControlButton.Read(c.CustomID); ok {
			s.game, s.practice.number = control.Sitting, control.Number
			s.practice.marks += " "
		} else if _, ok := practice.ChoiceButton.Read(c.CustomID); ok {
			s.practice.pairs[i] = strings.TrimLeft(deckFaceText.FindString(c.Label), "wordmt")
			s.practice.marks += marks[c.Style]
		}
	}
	return s
}

func (b practiceBoard) String() string {
	return fmt.Sprintf("[board %d %q %s]", b.number, b.marks, strings.Join(b.pairs[:], ","))
}

func (b practiceBoard) partners(i, j int) bool { return i != j && b.pairs[i] == b.pairs[j] }

// open lists the faces that can be pressed. With all four pairs found, not even the spare can.
func (b practiceBoard) open() (faces []int) {
	for i, mark := range b.marks {
		if mark != '#' && mark != ' ' && strings.Count(b.marks, "#") < 8 {
			faces = append(faces, i)
		}
	}
	return faces
}

// after is what one press of a face makes of the board.
func (b practiceBoard) after(face int) practiceBoard {
	if b.marks[face] == '#' || len(b.open()) == 0 {
		return b
	}
	marks, chosen := []byte(strings.NewReplacer("!", ".", "*", ".").Replace(b.marks)), strings.IndexByte(b.marks, '*')
	switch {
	case chosen < 0 || chosen%2 == face%2:
		marks[face] = '*'
	case b.partners(face, chosen):
		marks[face], marks[chosen] = '#', '#'
	default:
		marks[face], marks[chosen] = '!', '!'
	}
	b.marks = string(marks)
	return b
}

// follows reports whether play can have led from an earlier board to this one.
func (b practiceBoard) follows(earlier practiceBoard) bool {
	if b.number != earlier.number {
		return b.number > earlier.number
	} else if b.pairs != earlier.pairs {
		return false
	}
	for i, mark := range earlier.marks {
		if mark == '#' && b.marks[i] != '#' {
			return false
		}
	}
	return true
}

func (a *attempt) face() int { return 2*a.cards[0].Row + a.cards[0].Col }

// checkSitting sees that one message is left, and shows the sitting as the bot has it.
func (r *record) checkSitting() {
	for _, standing := range boards(r.messages, identify(r.messages, nil), nil) {
		if len(standing) != 1 || len(r.current) != 1 || standing[0].practice != r.current[0].practice {
			r.breach(Settles, "the channel shows %v, but the sitting is %v", standing, r.current)
		}
	}
}

// sure reports whether an attempt is known to have acted after those before it, and before the next.
func (r *record) sure(i int) bool {
	a := r.attempts[i]
	return a.outcome == shown && (i == len(r.attempts)-1 || a.ended.Before(r.attempts[i+1].sent))
}

// checkPresses holds each sure answer against the one before it, and returns how many of them were tries.
// A press that is not sure may act at any time, but only once, so it explains one surprise.
func (r *record) checkPresses() (tries int) {
	var last practiceBoard
	unsure := map[int]int{} // presses, by their board
	for i, a := range r.attempts {
		now := a.snapshot.practice
		if !r.sure(i) {
			if a.outcome != refused {
				unsure[a.on.number]++
			}
			continue
		}
		if !now.follows(last) || len(r.current) > 0 && !r.current[0].practice.follows(now) {
			r.breach(TriesKept, "{%v} does not lie between %v and the last state %v", a, last, r.current)
			break
		}
		if a.on.number == now.number && !strings.Contains(now.marks, "*") {
			tries++
		}
		if a.on.number == now.number && last.number == now.number && now != last.after(a.face()) {
			if unsure[now.number]--; unsure[now.number] < 0 {
				r.breach(TriesOnce, "no press is left to explain {%v} after %v", a, last)
				break
			}
		}
		last = now
	}
	return tries
}

// checkProgress holds the tries that were answered against the teacher's report.
func (r *record) checkProgress(report map[string]progress) {
	type try struct {
		pair  string
		board int
	}
	tries, firstPressed, lastPressed, unsure := map[try]byte{}, map[string]int{}, map[string]int{}, map[int]bool{}
	for i, a := range r.attempts {
		if a.on.number != 0 && a.outcome != refused {
			unsure[a.on.number] = unsure[a.on.number] || !r.sure(i)
			if pair := a.on.pairs[a.face()]; a.face()%2 == 0 {
				firstPressed[pair] = min(cmp.Or(firstPressed[pair], a.on.number), a.on.number)
				lastPressed[pair] = max(lastPressed[pair], a.on.number)
			}
		}
		b := a.snapshot.practice
		for prompt := 0; prompt < len(b.marks); prompt += 2 {
			if t, mark := (try{b.pairs[prompt], b.number}), b.marks[prompt]; mark == '!' || mark == '#' && tries[t] == 0 {
				tries[t] = mark
			}
		}
	}
	for t, mark := range tries {
		p, seen := report[t.pair]
		wrong, latest := mark == '!', lastPressed[t.pair] == t.board
		// Only the day's first answer decides what is known, and a known pair comes back to fill a board.
		unknown := wrong && (latest || firstPressed[t.pair] == t.board)
		// A try that looks right may have followed a wrong one whose answer was lost.
		if !seen || unknown && p.known > 0 || wrong && latest && p.due == 0 || !wrong && latest && !unsure[t.board] && p.due > 0 {
			r.breach(TriesKept, "pair %s was marked %c on board %d, but the report has seen:%t %+v", t.pair, mark, t.board, seen, p)
		} else if p.misses > 1 {
			r.breach(TriesOnce, "pair %s has %d misses in one day", t.pair, p.misses)
		}
	}
}

// checkNewPairs sees that each pair that was seen took one of the day's new ones, which come twenty at a time.
func (r *record) checkNewPairs(seen int, dealt string) {
	if left := number(newText, dealt); (seen+left)%newADay != 0 {
		r.breach(TriesOnce, "%d pairs were seen, but %d new ones are left", seen, left)
	}
}
