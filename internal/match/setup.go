package match

import (
	"errors"

	"memorybot/game"
	"memorybot/internal/calendar"
	"memorybot/internal/cards"
)

// Setup is what was asked for at the start. Its zero value is the default game.
type Setup struct {
	Size     game.Size    `cbor:"1,keyasint,omitzero"`
	Style    game.Style   `cbor:"2,keyasint,omitempty"`
	Faces    game.FaceSet `cbor:"3,keyasint,omitempty"`
	Mode     Mode         `cbor:"4,keyasint,omitempty"`
	Level    game.Level   `cbor:"5,keyasint,omitempty"` // of the Computer
	Opponent game.Player  `cbor:"6,keyasint,omitempty"` // in a Challenge
	Deck     string       `cbor:"7,keyasint,omitempty"` // its name, if the faces come from a deck
	Theme    cards.Theme  `cbor:"8,keyasint,omitempty"` // if the faces are pictures
	Lesson   cards.Lesson `cbor:"9,keyasint,omitzero"`  // of the Deck
}

// Pictured gives a setup without a deck the pictures of a day.
func (s Setup) Pictured(day calendar.Day) Setup {
	if s.Deck == "" {
		s.Faces, s.Theme = game.Emoji, cards.ThemeOf(day)
	}
	return s
}

// Plan is a Setup, with the pairs that were drawn if it names a deck.
type Plan struct {
	Setup
	Hand *cards.Hand
}

var errSetup = errors.New("the options contradict each other")

// Validate reports whether such a game can be played.
func (s Setup) Validate() error {
	if !s.Mode.known() || !s.Theme.Known() || s.Level > game.Perfect || s.Deck != "" && s.Faces != game.Letters {
		return errSetup
	}
	if mode := s.Mode.Traits(); mode.HasComputer != (s.Level != 0) || mode.Waits != Inviting && s.Opponent != game.Nobody {
		return errSetup
	}
	return s.rules().Validate()
}

func (s Setup) rules() game.Rules {
	return game.Rules{Size: s.Size, Style: s.Style, Faces: s.Faces, Sequenced: s.Mode.Traits().SameLuck}
}
