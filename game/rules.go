package game

import (
	"fmt"
	"slices"
	"strings"
)

// Player identifies someone who plays. The numbers are the caller's, such as
// Discord's user ids, apart from the two below.
type Player uint64

const (
	// Nobody stands where there is no player, and cannot play.
	Nobody Player = 0
	// Computer is the id kept for the computer's seat. No rule treats it specially.
	Computer Player = 1
)

// MaxSeats is the most players who can take turns in one game.
const MaxSeats = 6

// Rules are the choices made before the deal. The zero value is a classic 4x4
// of letters, open to anyone.
type Rules struct {
	Size  Size // zero means 4x4
	Style Style
	Faces FaceSet

	// Seats says who plays. With none, anyone may, and a turn belongs to
	// whoever flipped its first card. With one, the game is solo. With more,
	// players take turns in this order, and a match keeps the turn.
	Seats []Player

	// Sequenced gives the k-th new card flipped the k-th face of the deal,
	// wherever it lies. Games with one seed then have the same luck, yet one
	// player's board gives no position away to another.
	Sequenced bool
}

// Validate returns an error that wraps [ErrSize], [ErrStyle], [ErrFaceSet],
// [ErrTooFewFaces] or [ErrSeats] if the rules cannot be played.
func (r Rules) Validate() error {
	if err := validateBoard(r.size(), r.Style, r.Faces); err != nil {
		return err
	}
	if have, need := len(r.Faces.alphabet(r.Style)), r.size().Pairs(); have < need {
		return fmt.Errorf("%w: %v needs %d and there are %d %v; choose a smaller size or other faces",
			ErrTooFewFaces, r.size(), need, have, r.Faces)
	}
	if len(r.Seats) > MaxSeats {
		return fmt.Errorf("%w: %d players, and the most is %d", ErrSeats, len(r.Seats), MaxSeats)
	}
	for i, p := range r.Seats {
		if p == Nobody || slices.Contains(r.Seats[:i], p) {
			return fmt.Errorf("%w: seat %d needs a player of its own", ErrSeats, i+1)
		}
	}
	return nil
}

func (r Rules) size() Size {
	if r.Size == (Size{}) {
		return Size{4, 4}
	}
	return r.Size
}

func validateBoard(size Size, style Style, faces FaceSet) error {
	switch {
	case !slices.Contains(Sizes(), size):
		return unknown(size.String(), Sizes(), ErrSize)
	case !slices.Contains(Styles(), style):
		return unknown(style.String(), Styles(), ErrStyle)
	case !slices.Contains(FaceSets(), faces):
		return unknown(faces.String(), FaceSets(), ErrFaceSet)
	}
	return nil
}

// Style says what becomes of a found pair.
type Style uint8

// The styles.
const (
	Classic Style = iota // the back is $, and found pairs stay face up
	Vanish               // the back is X, and found pairs leave the board
)

// Styles lists every style.
func Styles() []Style { return []Style{Classic, Vanish} }

// ParseStyle is the inverse of [Style.String]. It fails with [ErrStyle].
func ParseStyle(text string) (Style, error) { return parse(text, Styles(), ErrStyle) }

// String returns "classic" or "vanish".
func (s Style) String() string { return name(s, "classic", "vanish") }

// Back returns what a card shows while it is face down.
func (s Style) Back() Face {
	if s == Vanish {
		return 'X'
	}
	return '$'
}

// FaceSet says which characters are dealt.
type FaceSet uint8

// The face sets. None includes the style's back.
const (
	Letters FaceSet = iota // drawn at random from A to Z
	Digits                 // 1 to 9, then 0: enough for ten pairs
	Symbols                // punctuation, from !@#$%^&* on
	Emoji                  // dealt as Letters, for the caller to map to pictures
)

// FaceSets lists every face set.
func FaceSets() []FaceSet { return []FaceSet{Letters, Digits, Symbols, Emoji} }

// ParseFaceSet is the inverse of [FaceSet.String]. It fails with [ErrFaceSet].
func ParseFaceSet(text string) (FaceSet, error) { return parse(text, FaceSets(), ErrFaceSet) }

// String returns "letters", "digits", "symbols" or "emoji".
func (f FaceSet) String() string { return name(f, "letters", "digits", "symbols", "emoji") }

func name[T ~uint8](value T, names ...string) string {
	if int(value) < len(names) && names[value] != "" {
		return names[value]
	}
	return fmt.Sprint(uint8(value))
}

func parse[T fmt.Stringer](text string, choices []T, cause error) (T, error) {
	for _, choice := range choices {
		if strings.EqualFold(strings.TrimSpace(text), choice.String()) {
			return choice, nil
		}
	}
	var none T
	return none, unknown(text, choices, cause)
}

func unknown[T fmt.Stringer](text string, choices []T, cause error) error {
	names := make([]string, len(choices))
	for i, choice := range choices {
		names[i] = choice.String()
	}
	return fmt.Errorf("%w %q: choose one of %s", cause, text, strings.Join(names, ", "))
}
