package game

import (
	"encoding/binary"
	"fmt"
	"math"
	"slices"
)

// format is the first byte of a saved game. Saved games outlive the program,
// so a change to the layout, or to the value of any constant that is saved,
// needs a new number and a reader for the old one.
const format = 1

// MarshalBinary saves the game, hidden faces included, in under 1 KB however
// long it has run. It fails only for the zero Game, with [ErrDamaged].
func (g *Game) MarshalBinary() ([]byte, error) {
	if g.size == (Size{}) {
		return nil, fmt.Errorf("%w: it was never dealt", ErrDamaged)
	}
	marks := g.marks[:min(g.turns, maxMarks)]
	b := make([]byte, 0, 48+3*g.size.cards()+14*len(g.players)+len(marks))

	b = append(b, format, byte(g.size.Rows), byte(g.size.Cols), byte(g.style), byte(g.faces))
	b = append(b, bit(g.sequenced), bit(g.seated), byte(g.ending), byte(g.stale), byte(g.unlucky))
	b = binary.AppendUvarint(b, uint64(g.turns))
	for _, mark := range marks {
		b = append(b, byte(mark))
	}

	b = binary.AppendUvarint(b, uint64(g.found))
	for s := range g.slots() {
		b = append(b, byte(g.deal[s]), g.rank[s])
		if g.rank[s] != 0 {
			b = binary.AppendUvarint(b, uint64(g.seenAt[s]))
		}
	}

	b = append(b, byte(g.last.outcome), byte(g.last.slots[0]), byte(g.last.slots[1]), bit(g.firstNew), bit(g.showing))
	b = binary.AppendUvarint(b, uint64(g.last.by))

	b = append(b, byte(g.mover), byte(len(g.players)))
	for _, e := range g.players {
		b = binary.AppendUvarint(b, uint64(e.Player))
		b = append(b, byte(e.Points), byte(e.Out), bit(e.skipped), bit(e.won))
	}
	return b, nil
}

// UnmarshalBinary replaces g with a saved game, and keeps no reference to
// data. It fails with [ErrNewer] or [ErrDamaged], leaving g as it was.
func (g *Game) UnmarshalBinary(data []byte) error {
	r := reader{rest: data}
	switch version := r.byte(); {
	case version > format:
		return fmt.Errorf("%w: format %d, and this version reads up to %d", ErrNewer, version, format)
	case version != format:
		return fmt.Errorf("%w: no format number", ErrDamaged)
	}

	var loaded Game
	if !loaded.read(&r) {
		return fmt.Errorf("%w: it is cut short or garbled", ErrDamaged)
	}
	if err := loaded.validate(); err != nil {
		return fmt.Errorf("%w: %w", ErrDamaged, err)
	}
	*g = loaded
	return nil
}

// read mirrors MarshalBinary, and reports whether the bytes had its shape.
func (g *Game) read(r *reader) bool {
	g.size = Size{int(r.byte()), int(r.byte())}
	if !slices.Contains(Sizes(), g.size) {
		return false
	}
	g.style, g.faces = Style(r.byte()), FaceSet(r.byte())
	g.sequenced, g.seated = r.bool(), r.bool()
	g.ending, g.stale, g.unlucky = Ending(r.byte()), int(r.byte()), int(r.byte())
	g.turns = int(r.number(maxTurns))
	for i := range min(g.turns, maxMarks) {
		g.marks[i] = Mark(r.byte())
	}

	g.found = slotSet(r.number(1<<g.slots() - 1))
	for s := range g.slots() {
		g.deal[s], g.rank[s] = Face(r.byte()), r.byte()
		if g.rank[s] != 0 {
			g.seenAt[s] = int(r.number(uint64(g.turns)))
			g.seen++
		}
	}

	g.last.outcome, g.last.slots = Outcome(r.byte()), [2]slot{slot(r.byte()), slot(r.byte())}
	g.firstNew, g.showing = r.bool(), r.bool()
	g.last.by = Player(r.number(math.MaxUint64))

	g.mover = int(r.byte())
	g.players = make([]entrant, r.number(maxPairs))
	for i := range g.players {
		e := &g.players[i]
		e.Player = Player(r.number(math.MaxUint64))
		e.Points, e.Out, e.skipped, e.won = int(r.byte()), Outcome(r.byte()), r.bool(), r.bool()
	}
	return !r.failed && len(r.rest) == 0
}

func bit(b bool) byte {
	if b {
		return 1
	}
	return 0
}

// reader gives zero for whatever is missing or out of range, and remembers
// that it did, so that its caller need check only once.
type reader struct {
	rest   []byte
	failed bool
}

func (r *reader) byte() byte {
	if len(r.rest) == 0 {
		r.failed = true
		return 0
	}
	b := r.rest[0]
	r.rest = r.rest[1:]
	return b
}

func (r *reader) bool() bool { return r.number(1) == 1 }

func (r *reader) number(limit uint64) uint64 {
	n, width := binary.Uvarint(r.rest)
	if width <= 0 || n > limit {
		r.failed = true
		return 0
	}
	r.rest = r.rest[width:]
	return n
}
