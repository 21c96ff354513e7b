package deck

import (
	"crypto/sha256"
	"encoding/binary"
	"slices"

	"memorybot/internal/cards"
)

// PairID tells a pair from the others in its deck, through every edit that leaves it a face. It is stored.
type PairID uint64

// ID returns the pair's id.
func (e Entry) ID() PairID {
	if e.Was != 0 {
		return e.Was
	}
	return idOf(e.Pair)
}

// idOf is the same whichever face comes first.
func idOf(p cards.Pair) PairID {
	a, b := p[0].Look(), p[1].Look()
	var buffer [128]byte
	sum := sha256.Sum256(append(append(append(buffer[:0], min(a, b)...), '\t'), max(a, b)...))
	return PairID(binary.BigEndian.Uint64(sum[:]))
}

// Changes is how a deck differs from the one that it replaces.
type Changes struct {
	Added, Removed Deck
	Changed        []Change
}

// Change is a pair with a new face, or in another lesson.
type Change struct{ Old, New Entry }

// Succeed gives each of the deck's pairs the id of the old one that it follows:
// the one with both its faces, or else one that has gone and had either.
func (d Deck) Succeed(old Deck) (changes Changes) {
	follows, followed := slices.Repeat([]int{none}, len(d)), make([]bool, len(old))
	face := func(side int) func(cards.Pair) PairID {
		return func(p cards.Pair) PairID { return idOf(cards.Pair{p[side]}) }
	}
	for _, by := range [][2]func(cards.Pair) PairID{{idOf, idOf}, {face(0), face(0)}, {face(1), face(1)}, {face(0), face(1)}, {face(1), face(0)}} {
		waiting := map[PairID][]int{}
		for i, entry := range old {
			if !followed[i] {
				key := by[0](entry.Pair)
				waiting[key] = append(waiting[key], i)
			}
		}
		for i := 0; i < len(d) && len(waiting) > 0; i++ {
			if follows[i] != none {
				continue
			} else if key := by[1](d[i].Pair); len(waiting[key]) > 0 {
				follows[i], waiting[key] = waiting[key][0], waiting[key][1:]
				followed[follows[i]] = true
			}
		}
	}
	taken := map[PairID]bool{}
	for i, entry := range old {
		if taken[entry.ID()] = followed[i]; !followed[i] {
			changes.Removed = append(changes.Removed, entry)
		}
	}
	for i, at := range follows {
		id := idOf(d[i].Pair)
		if at == none {
			for taken[id] { // by a pair that once had these faces
				id++
			}
			taken[id], changes.Added = true, append(changes.Added, d[i])
		} else if id = old[at].ID(); old[at].Pair != d[i].Pair || old[at].Lesson != d[i].Lesson {
			changes.Changed = append(changes.Changed, Change{old[at], d[i]})
		}
		if d[i].Was = 0; id != d[i].ID() {
			d[i].Was = id
		}
	}
	return changes
}
