package cards

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"memorybot/game"
)

// Turned is what the board shows for a card that is up and not yet matched.
const Turned game.Face = '?'

// Hand is the pairs of one game. It is stored with the game, which therefore
// never needs its deck again. The game knows the first pair as A, the second
// as B, and so on. A game without a deck has a nil Hand, which can Deal, Flip and Show.
type Hand struct {
	Pairs []Pair `cbor:"1,keyasint"`
	// Reversed has a random bit for each pair, which says whether the card that
	// is met first shows the second face. So the face tells nothing of its partner.
	Reversed uint32 `cbor:"2,keyasint,omitempty"`
	Missed   uint64 `cbor:"3,keyasint,omitempty"` // a bit for each card that has been part of a miss
	Slipped  uint32 `cbor:"4,keyasint,omitempty"` // a bit for each pair
	Height   int    `cbor:"5,keyasint,omitempty"` // how many lines a message keeps free for a face
	// Known has a bit for each face that is an emoji which Discord is sure to know.
	Known uint64 `cbor:"6,keyasint,omitempty"`
}

// Fits reports whether the hand is one for a board of that size, as a stored one must be.
func (h *Hand) Fits(size game.Size) bool {
	return len(h.Pairs) == size.Pairs() && h.Height >= 0 && h.Height <= MaxFaceLength
}

// Deal lays the hand out on a board of the size that it was drawn for. It fails as [game.FromDeal] does.
func (h *Hand) Deal(rules game.Rules, seed game.Seed) (*game.Game, error) {
	if h == nil {
		return game.New(rules, seed)
	}
	var letters []byte
	for i := range h.Pairs {
		letters = append(letters, 'A'+byte(i), 'A'+byte(i))
	}
	rand.New(rand.NewChaCha8(seed)).Shuffle(len(letters), func(i, j int) { letters[i], letters[j] = letters[j], letters[i] })
	return game.FromDeal(rules, string(letters))
}

// Flip is [game.Game.Flip], and notes the pairs on which a person slipped.
func (h *Hand) Flip(g *game.Game, by game.Player, cards ...game.Card) (game.Outcome, error) {
	outcome, err := g.Flip(by, cards...)
	if outcome == game.Miss && h != nil {
		h.noteSlips(g)
	}
	return outcome, err
}

// noteSlips follows a miss. A slip is a card turned in vain for the second
// time, or a first card whose partner had been seen.
func (h *Hand) noteSlips(g *game.Game) {
	view := g.View()
	for i, card := range view.Showing {
		letter, later := g.FaceOf(card)
		bit := uint64(1) << (card.Row*view.Size.Cols + card.Col)
		if view.Last.By != game.Computer && (h.Missed&bit != 0 || i == 0 && later) {
			h.Slipped |= 1 << (letter - 'A')
		}
		h.Missed |= bit
	}
}

// Shown is what players may see of a hand. It holds no face that is down.
type Shown struct {
	Faces    map[game.Card]Face // of the cards that lie face up
	Known    map[game.Card]bool // see [Hand]
	Found    []Found            // slips first; empty until the game is over
	Height   int                // see [Hand]
	Pictures bool               // whether every face of the hand is a Unicode emoji
}

// Found is a pair that has been matched.
type Found struct {
	Letter  game.Face
	Pair    Pair
	Slipped bool
}

// Show returns the game's view and the faces that go with it. In the view,
// a card that is up has [Turned] for a face, since its letter would give its partner away.
func (h *Hand) Show(g *game.Game) (game.View, Shown) {
	view := g.View()
	if h == nil {
		return view, Shown{}
	}
	shown := Shown{Faces: map[game.Card]Face{}, Known: map[game.Card]bool{}, Height: h.Height}
	shown.Pictures = h.Height == 0 && !slices.ContainsFunc(h.Pairs, func(p Pair) bool { return !p[0].Picture() || !p[1].Picture() })
	for i, cell := range view.Cells {
		letter, later := g.FaceOf(cell.Card)
		index := int(letter) - 'A'
		if index < 0 || index >= len(h.Pairs) {
			continue
		}
		pair := h.Pairs[index]
		side := 0
		if reversed := h.Reversed>>index&1 == 1; later != reversed {
			side = 1
		}
		if cell.State != game.Gone {
			shown.Faces[cell.Card], shown.Known[cell.Card] = pair[side], h.Known>>(2*index+side)&1 == 1
		}
		if cell.State == game.Up {
			view.Cells[i].Face = Turned
		} else if later && view.Over() {
			shown.Found = append(shown.Found, Found{letter, pair, h.Slipped>>index&1 == 1})
		}
	}
	order := func(f Found) int {
		if f.Slipped {
			return int(f.Letter) - 'Z'
		}
		return int(f.Letter)
	}
	slices.SortFunc(shown.Found, func(a, b Found) int { return cmp.Compare(order(a), order(b)) })
	return view, shown
}
