package button

import (
	"memorybot/game"
	"memorybot/internal/match"
)

// The buttons below a race. Each carries its round.
var (
	JoinRace  = Kind[match.ID]{"Rp", Number[match.ID]}
	MyPlace   = Kind[match.ID]{"Rm", Number[match.ID]}
	EndRace   = Kind[match.ID]{"Re", Number[match.ID]}
	NextRound = Kind[Round]{"Rn", roundFields}
)

// Round is a round that has ended. It names its deck, which is read before the race is.
type Round struct {
	Race match.ID
	Size game.Size
	Deck string
}

func roundFields(c *Codec, r *Round) {
	Number(c, &r.Race)
	Size(c, &r.Size)
	Name(c, &r.Deck)
}
