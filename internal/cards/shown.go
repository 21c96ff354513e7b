package cards

import (
	"slices"

	"memorybot/game"
)

// Turned is what the board shows for a card that is up, if its letter would give its partner away.
const Turned game.Face = '?'

// Shown is what players may see of a hand. It holds no face that is down.
type Shown struct {
	Faces map[game.Card]Face // of the cards that lie face up
	Known map[game.Card]bool // see [Hand]
	Alike bool               // whether every pair is the same face twice
	Room  Room

	// These are empty until the game is over.
	Last       Pair    // completed it, and may have vanished since
	Missed     []Found // were found after a slip
	Clean      []Found // were found with none
	NeverFound []Pair
}

// Found is a pair that has been matched.
type Found struct {
	Letter game.Face
	Pair
}

// Show returns the game's view and the faces that go with it. secret keeps back
// the pairs that were never found, while others still play the same hand.
func (h *Hand) Show(g *game.Game, secret bool) (game.View, Shown) {
	view := g.View()
	if h == nil {
		return view, Shown{}
	}
	shown := Shown{Faces: map[game.Card]Face{}, Known: map[game.Card]bool{}, Room: h.room()}
	shown.Alike = !slices.ContainsFunc(h.Pairs, func(p Pair) bool { return !p.Alike() })
	var found uint32
	for i, cell := range view.Cells {
		letter, later := g.FaceOf(cell.Card)
		index := int(letter) - 'A'
		if index < 0 || index >= len(h.Pairs) {
			continue
		}
		side := 0
		if reversed := h.Reversed>>index&1 == 1; later != reversed {
			side = 1
		}
		if cell.State != game.Gone {
			shown.Faces[cell.Card], shown.Known[cell.Card] = h.Pairs[index][side], h.Known>>(2*index+side)&1 == 1
		}
		if turned := slices.Index(view.Last.Cards, cell.Card); turned >= 0 && view.Ending == game.Completed {
			shown.Last[turned] = h.Pairs[index][side]
		}
		if cell.State != game.Up {
			found |= 1 << index
		} else if !shown.Alike {
			view.Cells[i].Face = Turned
		}
	}
	for i := 0; i < len(h.Pairs) && view.Over(); i++ {
		switch pair := (Found{game.Face('A' + i), h.Pairs[i]}); {
		case (found&h.Slipped)>>i&1 == 1:
			shown.Missed = append(shown.Missed, pair)
		case found>>i&1 == 1:
			shown.Clean = append(shown.Clean, pair)
		case !secret:
			shown.NeverFound = append(shown.NeverFound, h.Pairs[i])
		}
	}
	return view, shown
}

// MissedPairs is Missed without the letters.
func (shown Shown) MissedPairs() (pairs []Pair) {
	for _, found := range shown.Missed {
		pairs = append(pairs, found.Pair)
	}
	return pairs
}
