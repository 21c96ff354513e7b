package deck

import (
	"fmt"
	"math/rand/v2"
	"strings"

	"memorybot/game"
	"memorybot/internal/cards"
)

// usualPairs fills 4x4, the largest board that a deck gets without being asked.
const usualPairs = 8

// TooSmallError means that a deck cannot fill a board.
type TooSmallError struct {
	Size game.Size // the board that was wanted, or the smallest
	Have int       // the most pairs of the deck of which no two share a face
}

func (e *TooSmallError) Error() string {
	return fmt.Sprintf("a %v board needs %d pairs that share no face, and the deck has %d", e.Size, e.Size.Pairs(), e.Have)
}

// Draw picks the pairs for one game, no two of which share a face. With the
// zero size it takes the largest board up to 4x4 that the deck fills. The same
// seed draws the same hand. It fails with a [*TooSmallError].
func (d Deck) Draw(size game.Size, seed game.Seed) (*cards.Hand, game.Size, error) {
	random := rand.New(rand.NewChaCha8(seed))
	want := size.Pairs()
	if want == 0 {
		want = usualPairs
	}
	pairs := d.unlike(want, random)
	if size == (game.Size{}) {
		size = largestBoard(len(pairs))
	}
	if len(pairs) < size.Pairs() {
		return nil, size, &TooSmallError{size, len(pairs)}
	}
	random.Shuffle(len(pairs), func(i, j int) { pairs[i], pairs[j] = pairs[j], pairs[i] })
	hand := &cards.Hand{Pairs: pairs[:size.Pairs()], Reversed: random.Uint32()}
	for i, pair := range hand.Pairs {
		for side, face := range pair {
			// As a part of the deck's text, it would keep all of that in memory.
			hand.Pairs[i][side] = cards.Face(strings.Clone(string(face)))
			if face.Picture() && builtInPictures()[face] {
				hand.Known |= 1 << (2*i + side)
			}
		}
	}
	return hand, size, nil
}

// Fills returns the largest board that the deck can fill. It fails with a [*TooSmallError].
func (d Deck) Fills() (game.Size, error) {
	sizes := game.Sizes()
	have := len(d.unlike(sizes[len(sizes)-1].Pairs(), rand.New(rand.NewPCG(0, 0))))
	size := largestBoard(have)
	if have < size.Pairs() {
		return game.Size{}, &TooSmallError{size, have}
	}
	return size, nil
}

// largestBoard returns the largest that some pairs fill, or else the smallest of all.
func largestBoard(pairs int) game.Size {
	largest := game.Sizes()[0]
	for _, size := range game.Sizes() {
		if size.Pairs() <= pairs {
			largest = size
		}
	}
	return largest
}

// unlike picks random pairs that share no face: as many as wanted, or else as
// many as there can be. That is a matching in the graph whose vertices are
// faces and whose edges are pairs.
func (d Deck) unlike(want int, random *rand.Rand) []cards.Pair {
	var g graph
	vertices := map[string]int{}
	vertex := func(look string) int {
		if _, known := vertices[look]; !known {
			vertices[look] = g.addVertex()
		}
		return vertices[look]
	}
	edges := map[[2]int]cards.Pair{}
	for _, i := range random.Perm(len(d)) {
		a, b := d[i].Pair[0].Look(), d[i].Pair[1].Look()
		if a == b {
			b += "\n" // no face has a line break, so this vertex is the pair's own
		}
		u, v := vertex(a), vertex(b)
		edge := [2]int{min(u, v), max(u, v)}
		// A face with 2*want partners always has one that is free, so it needs no more.
		if _, known := edges[edge]; known || max(len(g.neighbours[u]), len(g.neighbours[v])) >= 2*want {
			continue
		}
		edges[edge] = d[i].Pair
		if g.addEdge(u, v); g.matched == want {
			break
		}
	}
	g.grow(want)
	var pairs []cards.Pair
	for u, v := range g.mate {
		if u < v {
			pairs = append(pairs, edges[[2]int{u, v}])
		}
	}
	return pairs
}
