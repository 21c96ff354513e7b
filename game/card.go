package game

import "strconv"

// Card is a position on the board, counted from 0,0 at the top left.
type Card struct{ Row, Col int }

// String returns the card as players type it, such as "2,3".
func (c Card) String() string { return strconv.Itoa(c.Row) + "," + strconv.Itoa(c.Col) }

// Face is the printable ASCII character on one side of a card. Zero is no face.
type Face byte

// String returns the character, or nothing for the zero Face.
func (f Face) String() string {
	if f == 0 {
		return ""
	}
	return string(rune(f))
}

// Size is the shape of a board. Only those in [Sizes] can be played.
type Size struct{ Rows, Cols int }

const (
	maxCards = 36
	maxPairs = maxCards / 2
)

// Sizes lists the boards that can be played, smallest first.
func Sizes() []Size { return []Size{{3, 4}, {4, 4}, {4, 5}, {5, 6}, {6, 6}} }

// ParseSize is the inverse of [Size.String]. It fails with [ErrSize].
func ParseSize(text string) (Size, error) { return parse(text, Sizes(), ErrSize) }

// String returns rows by columns, such as "4x5".
func (s Size) String() string { return strconv.Itoa(s.Rows) + "x" + strconv.Itoa(s.Cols) }

// Pairs returns the number of pairs on a full board.
func (s Size) Pairs() int { return s.cards() / 2 }

// Contains reports whether c is on the board.
func (s Size) Contains(c Card) bool {
	return c.Row >= 0 && c.Row < s.Rows && c.Col >= 0 && c.Col < s.Cols
}

func (s Size) cards() int { return s.Rows * s.Cols }

// A slot is a card's index, row by row.
type slot uint8

func (s Size) slot(c Card) slot { return slot(c.Row*s.Cols + c.Col) }
func (s Size) card(i slot) Card { return Card{int(i) / s.Cols, int(i) % s.Cols} }

// slotSet has one bit for each slot.
type slotSet uint64

func (s slotSet) has(i slot) bool { return s>>i&1 == 1 }
func (s *slotSet) add(i slot)     { *s |= 1 << i }
