package button

import (
	"memorybot/game"
	"memorybot/internal/match"
)

// The buttons that package render puts below a match.
var (
	Card = Kind[Target]{"c", cardFields}
	// Menu's Card only tells a board's menus apart: the card to turn is the chosen value.
	Menu        = Kind[Target]{"m", cardFields}
	Quit        = OnMatch("q")
	ConfirmQuit = OnMatch("Q")
	KeepPlaying = OnMatch("k")
	Display     = OnMatch("v")
	Join        = OnMatch("j")
	Leave       = OnMatch("l")
	Begin       = OnMatch("b")
	Accept      = OnMatch("y")
	Decline     = OnMatch("n")
	Again       = Kind[Rematch]{"a", rematchFields}
)

// Target is the match, and perhaps the card, on which a button acts.
type Target struct {
	Match match.ID
	Card  game.Card
	Place match.Place
}

// OnMatch is a kind of button that acts on the match above it.
func OnMatch(code string) Kind[Target] {
	return Kind[Target]{code, func(c *Codec, t *Target) {
		Number(c, &t.Match)
		Place(c, &t.Place)
	}}
}

func cardFields(c *Codec, t *Target) {
	Number(c, &t.Match)
	Number(c, &t.Card.Row)
	Number(c, &t.Card.Col)
	Place(c, &t.Place)
}

// Rematch describes a game in full, since the finished one is soon forgotten.
type Rematch struct {
	match.Setup
	Challenger game.Player // the starter, if the Setup has an Opponent or their own deck
	Place      match.Place
}

func rematchFields(c *Codec, r *Rematch) {
	Size(c, &r.Size)
	Number(c, &r.Style)
	Number(c, &r.Faces)
	Number(c, &r.Mode)
	Number(c, &r.Level)
	Number(c, &r.Opponent)
	Number(c, &r.Challenger)
	Place(c, &r.Place)
	Name(c, &r.Deck)
	Lesson(c, &r.Lesson)
}

// Place writes or reads where a match is kept.
func Place(c *Codec, place *match.Place) {
	if Word(c, place); *place != match.Aside && *place != match.Anywhere {
		*place = match.InChannel // so that Read notices any other
	}
}
