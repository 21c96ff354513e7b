package game

import (
	"crypto/sha256"
	"encoding/binary"
	"math/rand/v2"
	"slices"
)

// Knowledge is what a spectator who has missed nothing knows: which cards are
// left, and what each showed when it was last flipped. The computer is given
// nothing else, so it cannot cheat.
type Knowledge struct {
	size    Size
	turns   int
	left    []sighting // the unmatched cards, apart from first
	first   sighting
	firstUp bool
}

type sighting struct {
	slot slot
	face Face // zero if it has never been flipped
	turn int
}

// Knowledge returns what a spectator knows now.
func (g *Game) Knowledge() Knowledge {
	if g.Over() {
		return Knowledge{}
	}
	k := Knowledge{size: g.size, turns: g.turns, left: make([]sighting, 0, g.size.cards())}
	for s := range g.slots() {
		card := sighting{slot: s}
		if g.rank[s] != 0 {
			card.face, card.turn = g.face(s), g.seenAt[s]
		}
		if g.firstUp() && s == g.last.slots[0] {
			k.first, k.firstUp = card, true
		} else if !g.found.has(s) {
			k.left = append(k.left, card)
		}
	}
	return k
}

// Level is how well the computer remembers. All levels share one strategy.
type Level uint8

// The levels. Zero is none, for a game without the computer.
const (
	Easy Level = iota + 1
	Medium
	Hard
	Perfect // forgets nothing
)

// Levels lists every level, weakest first.
func Levels() []Level { return []Level{Easy, Medium, Hard, Perfect} }

// ParseLevel is the inverse of [Level.String]. It fails with [ErrLevel].
func ParseLevel(text string) (Level, error) { return parse(text, Levels(), ErrLevel) }

// String returns "easy", "medium", "hard" or "perfect".
func (l Level) String() string { return name(l, "", "easy", "medium", "hard", "perfect") }

// Choose returns the card that the computer flips next, or false if the game
// is over. It depends on its arguments alone, so a turn can be resumed after a
// restart. Keep one seed for the whole game: it decides what is forgotten.
func (l Level) Choose(k Knowledge, seed Seed) (Card, bool) {
	if len(k.left) == 0 {
		return Card{}, false
	}
	var known, unknown []sighting
	for _, card := range k.left {
		if l.remembers(card, k.turns, seed) {
			known = append(known, card)
		} else {
			unknown = append(unknown, card)
		}
	}
	var choices []sighting
	if k.firstUp {
		choices = secondChoices(k.first, known, unknown)
	} else {
		choices = firstChoices(known, unknown)
	}
	draw := seed.dice(rollChoice, k.turns, len(k.left)).IntN(len(choices))
	return k.size.card(choices[draw].slot), true
}

// firstChoices returns a card of a known pair, or else the unknown cards.
func firstChoices(known, unknown []sighting) []sighting {
	for i, card := range known {
		if indexOfFace(known[:i], card.face) >= 0 {
			return known[i : i+1]
		}
	}
	return unknown
}

// secondChoices returns the partner of first if it is known. Otherwise it
// returns the unknown cards or, where showing one would help the opponent
// more, the known ones.
func secondChoices(first sighting, known, unknown []sighting) []sighting {
	if i := indexOfFace(known, first.face); i >= 0 {
		return known[i : i+1]
	}
	if pairs := (len(known) + len(unknown) + 1) / 2; playsSafe(pairs, len(known)) {
		return known
	}
	return unknown
}

func indexOfFace(cards []sighting, face Face) int {
	return slices.IndexFunc(cards, func(c sighting) bool { return c.face == face })
}

// remembers gives each sighting a lifetime that depends only on the seed, the
// card and when it was seen. So old cards fade first, and a card that has
// faded stays forgotten until it is flipped again.
func (l Level) remembers(card sighting, now int, seed Seed) bool {
	if card.face == 0 || l == Perfect {
		return card.face != 0
	}
	lifetime := l.span() * (0.25 + 1.5*seed.dice(rollLifetime, card.turn, int(card.slot)).Float64())
	return float64(now-card.turn) <= lifetime
}

// span is the mean number of turns for which a card is remembered.
func (l Level) span() float64 {
	switch l {
	case Hard:
		return 10
	case Medium:
		return 4
	default:
		return 1.5
	}
}

// A roll names what chance is needed for, so that no two uses share numbers.
type roll byte

const (
	rollChoice roll = iota
	rollLifetime
)

// dice returns random numbers that depend only on the arguments. Hashing keeps
// them unrelated to the deal, even if that came from the same seed.
func (s Seed) dice(purpose roll, turn, detail int) *rand.Rand {
	var input [len(s) + 6]byte
	rest := input[copy(input[:], s[:]):]
	rest[0], rest[1] = byte(purpose), byte(detail)
	binary.BigEndian.PutUint32(rest[2:], uint32(turn))
	sum := sha256.Sum256(input[:])
	return rand.New(rand.NewPCG(binary.BigEndian.Uint64(sum[:]), binary.BigEndian.Uint64(sum[8:])))
}
