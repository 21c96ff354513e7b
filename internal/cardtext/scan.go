package cardtext

import (
	"strings"
	"unicode"

	"golang.org/x/text/width"
)

const (
	separators = ",;.:/=×*،؛٫٬、。・·"
	dashes     = "-‐‑‒–—−ー"
	enclosers  = "()[]{}<>「」【】\"'`‘’“”"

	// huge is off every board. Values stop there, so that they cannot overflow.
	huge = 1000
)

type axis uint8

const (
	unnamed axis = iota
	row
	column
)

// number is a run of digits, with what came just before it.
type number struct {
	value  int // -1 for anything with a minus sign
	digits int
	axis   axis
	joined bool // a separator, not just space, stands before it
}

type scanner struct {
	text    []rune
	at      int
	numbers []number
	next    number // what has been read since the last number
}

func scan(text string) ([]number, error) {
	s := scanner{text: []rune(strings.Map(simplify, width.Fold.String(text)))}
	for s.at < len(s.text) {
		if err := s.step(); err != nil {
			return nil, err
		}
	}
	switch {
	case s.next.value < 0:
		return nil, ErrUnreadable
	case s.next.axis != unnamed && len(s.numbers) > 0:
		return nil, ErrIncomplete
	}
	return s.numbers, nil
}

func (s *scanner) step() error {
	switch r := s.text[s.at]; {
	case isDigit(r):
		s.number(s.take(isDigit))
	case r == ' ':
		s.at++
	case r == '-' && s.atMinusSign():
		s.at++
		s.next.value = -1
	case r == '-' || r == ',':
		s.at++
		return s.separator()
	case unicode.IsLetter(r):
		return s.word(string(s.take(unicode.IsLetter)))
	default:
		return ErrUnreadable
	}
	return nil
}

func (s *scanner) take(belongs func(rune) bool) []rune {
	start := s.at
	for s.at < len(s.text) && belongs(s.text[s.at]) {
		s.at++
	}
	return s.text[start:s.at]
}

func (s *scanner) number(digits []rune) {
	n := s.next
	n.digits = len(digits)
	if n.value == 0 {
		for _, digit := range digits {
			n.value = min(10*n.value+int(digit-'0'), huge)
		}
	}
	s.numbers, s.next = append(s.numbers, n), number{}
}

// atMinusSign tells the dash in "-2,3" and "2 -3" from that in "2-3" and "2 - 3".
func (s *scanner) atMinusSign() bool {
	if len(s.numbers) == 0 || s.next != (number{}) {
		return true
	}
	return s.text[s.at-1] == ' ' && s.at+1 < len(s.text) && isDigit(s.text[s.at+1])
}

func (s *scanner) separator() error {
	if s.next.axis != unnamed {
		return nil // as in "row: 2"
	}
	if len(s.numbers) == 0 || s.next != (number{}) {
		return ErrUnreadable
	}
	s.next.joined = true
	return nil
}

func (s *scanner) word(word string) error {
	if s.next.axis != unnamed {
		return ErrUnreadable
	}
	switch {
	case word == "r" || word == "row":
		s.next.axis = row
	case word == "c" || word == "col" || word == "column":
		s.next.axis = column
	case word == "x" && len(s.numbers) > 0:
		return s.separator()
	case word == "and" && len(s.numbers) > 0:
	case len([]rune(word)) == 1 && strings.ContainsFunc(string(s.text), isDigit):
		return ErrLetter
	default:
		return ErrUnreadable
	}
	return nil
}

func isDigit(r rune) bool { return r >= '0' && r <= '9' }

// simplify maps all that means the same to one character, and drops what
// cannot be seen, along with the frame of a keycap emoji.
func simplify(r rune) rune {
	switch {
	case unicode.IsDigit(r):
		return '0' + digitValue(r)
	case unicode.IsSpace(r), strings.ContainsRune(enclosers, r):
		return ' '
	case strings.ContainsRune(separators, r):
		return ','
	case strings.ContainsRune(dashes, r):
		return '-'
	case unicode.In(r, unicode.Cf, unicode.Variation_Selector, unicode.Me):
		return -1
	}
	return unicode.ToLower(r)
}

// digitValue relies on Unicode's promise that decimal digits come in unbroken
// runs from 0 to 9. Some runs adjoin, hence the remainder.
func digitValue(r rune) rune {
	zero := r
	for unicode.IsDigit(zero - 1) {
		zero--
	}
	return (r - zero) % 10
}
