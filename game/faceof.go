package game

// FaceOf returns the face of a card that is up or has been found, even if it
// has vanished since, and zero for a card that is down or off the board.
//
// later tells the two cards of a pair apart, for a caller that shows them
// differently: it is true for the one that was first flipped after the other.
// It never changes, and is the same in every [Rules.Sequenced] game of one deal.
func (g *Game) FaceOf(c Card) (face Face, later bool) {
	s := g.size.slot(c)
	if !g.size.Contains(c) || g.cell(s).State == Down {
		return 0, false
	}
	for other := range g.slots() {
		if g.rank[other] != 0 && g.rank[other] < g.rank[s] && g.face(other) == g.face(s) {
			return g.face(s), true
		}
	}
	return g.face(s), false
}
