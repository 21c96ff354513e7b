package game

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"unicode/utf8"
)

// Seed decides a deal, or the computer's luck. Fill it from crypto/rand where
// players must not predict it.
type Seed [32]byte

// New deals a uniformly shuffled game. The same rules and seed give the same
// deal. It fails as [Rules.Validate] does.
func New(rules Rules, seed Seed) (*Game, error) {
	if err := rules.Validate(); err != nil {
		return nil, err
	}
	random := rand.New(rand.NewChaCha8(seed))
	faces := rules.Faces.alphabet(rules.Style)
	if rules.Faces == Letters || rules.Faces == Emoji {
		shuffle(random, faces)
	}
	deal := slices.Repeat(faces[:rules.size().Pairs()], 2)
	shuffle(random, deal)
	return start(rules, deal), nil
}

// FromDeal starts a game with the given faces, row by row (or in sequence, for
// [Rules.Sequenced]). They need not come from the rules' face set, except that
// [Emoji] takes only A to Z. It fails as [Rules.Validate] does, or with [ErrDeal].
func FromDeal(rules Rules, faces string) (*Game, error) {
	if err := rules.Validate(); err != nil {
		return nil, err
	}
	for _, r := range faces {
		if r >= utf8.RuneSelf {
			return nil, fmt.Errorf("%w: %q is not ASCII; use letters, digits or punctuation", ErrDeal, r)
		}
	}
	deal := []Face(faces)
	if size := rules.size(); len(deal) != size.cards() {
		return nil, fmt.Errorf("%w: a %v board needs %d faces, not %d", ErrDeal, size, size.cards(), len(deal))
	}
	if err := validateDeal(deal, rules.Style, rules.Faces); err != nil {
		return nil, err
	}
	return start(rules, deal), nil
}

func start(rules Rules, deal []Face) *Game {
	g := &Game{
		size:      rules.size(),
		style:     rules.Style,
		faces:     rules.Faces,
		sequenced: rules.Sequenced,
		seated:    len(rules.Seats) > 0,
	}
	copy(g.deal[:], deal)
	for _, p := range rules.Seats {
		g.players = append(g.players, entrant{Standing: Standing{Player: p}})
	}
	return g
}

func validateDeal(deal []Face, style Style, set FaceSet) error {
	var counts [256]uint8
	for _, f := range deal {
		switch {
		case f == style.Back():
			return fmt.Errorf("%w: %q is the back of a card; use another face", ErrDeal, f)
		case f <= ' ' || f > '~' || f == '`' || f == '|':
			return fmt.Errorf("%w: %q would break the board; use another face", ErrDeal, rune(f))
		case set == Emoji && (f < 'A' || f > 'Z'):
			return fmt.Errorf("%w: %q stands for no emoji; use A to Z", ErrDeal, f)
		}
		counts[f]++
	}
	for _, f := range deal {
		if counts[f] != 2 {
			return fmt.Errorf("%w: not all pairs: %q is on %d of the cards, and each face must be on exactly 2",
				ErrDeal, f, counts[f])
		}
	}
	return nil
}

// alphabet returns the faces that the set can deal in a style.
func (f FaceSet) alphabet(style Style) []Face {
	all := "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
	switch f {
	case Digits:
		all = "1234567890"
	case Symbols:
		all = "!@#$%^&*+=?~<>/()[]"
	case Letters, Emoji:
	}
	return slices.DeleteFunc([]Face(all), func(face Face) bool { return face == style.Back() })
}

func shuffle(random *rand.Rand, faces []Face) {
	random.Shuffle(len(faces), func(i, j int) { faces[i], faces[j] = faces[j], faces[i] })
}
