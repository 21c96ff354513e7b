package cards

import (
	"math/rand/v2"

	"memorybot/game"
)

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
	// Known has a bit for each face that is an emoji which Discord is sure to know.
	Known uint64 `cbor:"6,keyasint,omitempty"`
}

// Fits reports whether the hand is one for a board of that size, as a stored one must be.
func (h *Hand) Fits(size game.Size) bool { return len(h.Pairs) == size.Pairs() }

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
