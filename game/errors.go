package game

import "errors"

// Why rules, a deal or a name is refused. Errors wrap these with the detail.
var (
	ErrSize        = errors.New("unknown size")
	ErrStyle       = errors.New("unknown style")
	ErrFaceSet     = errors.New("unknown face set")
	ErrLevel       = errors.New("unknown level")
	ErrTooFewFaces = errors.New("too few faces for the board")
	ErrSeats       = errors.New("bad seats")
	ErrDeal        = errors.New("bad deal")
)

// Why a move is refused. A refused move changes nothing.
var (
	ErrOver        = errors.New("the game is over")
	ErrNotPlaying  = errors.New("not a player in this game")
	ErrNotYourTurn = errors.New("not your turn")
	ErrCardCount   = errors.New("a move is one card or two")
	ErrFirstCardUp = errors.New("a first card is up, so only one more can be flipped")
)

// Why one card of a move is refused. These come inside a [CardError].
var (
	ErrOffBoard = errors.New("off the board")
	ErrSameCard = errors.New("the same card twice")
	ErrMatched  = errors.New("already matched")
)

// Why [Game.UnmarshalBinary] refuses its input.
var (
	ErrDamaged = errors.New("not a valid saved game")
	ErrNewer   = errors.New("game saved by a newer version")
)

// CardError names the card for which a move was refused.
type CardError struct {
	Card Card
	Err  error // ErrOffBoard, ErrSameCard or ErrMatched
}

func (e *CardError) Error() string { return "card " + e.Card.String() + ": " + e.Err.Error() }
func (e *CardError) Unwrap() error { return e.Err }
