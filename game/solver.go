package game

// leads[n][k] is the lead that the mover can expect over the n pairs that are
// left, when k cards are known, no two of them alike, and both players have
// perfect memories. See Zwick and Paterson, "The memory game" (1993).
type leads [maxPairs + 1][maxPairs + 1]float64

// playsSafe reports whether, having flipped an unknown card and found no
// partner among the known ones, it is best to flip a known card second.
func playsSafe(pairs, known int) bool {
	if known == 0 || known >= pairs {
		return false
	}
	table := solve(pairs)
	safe, bold := table.moves(pairs, known)
	return safe > bold
}

// solve fills the table for players who never pass, that is, never spend a
// turn on two known cards. Passing is sometimes better, but then it is better
// for both, and the game would not end.
func solve(pairs int) (e leads) {
	for n := 1; n <= pairs; n++ {
		e[n][n] = float64(n)
		for k := n - 1; k >= 0; k-- {
			safe, bold := e.moves(n, k)
			e[n][k] = bold
			if k > 0 {
				e[n][k] = max(safe, bold)
			}
		}
	}
	return e
}

// moves values the two ways to play a turn that opens with an unknown card,
// for k < n. Both take its partner if that is known. If not, the safe move
// flips a known card, and the bold one a second unknown card.
func (e *leads) moves(n, k int) (safe, bold float64) {
	unknown := float64(2*n - k)
	partnerKnown := float64(k) / unknown
	var hit float64
	if k > 0 {
		hit = partnerKnown * (1 + e[n-1][k-1])
	}

	// The second unknown card matches the first in one case, hands the opponent
	// a pair in k cases, and is new in the rest.
	second := float64(1-k) * (1 + e[n-1][k])
	if fresh := 2 * (n - k - 1); fresh > 0 {
		second -= float64(fresh) * e[n][k+2]
	}
	return hit - (1-partnerKnown)*e[n][k+1], hit + (1-partnerKnown)*second/(unknown-1)
}
