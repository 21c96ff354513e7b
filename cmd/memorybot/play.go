package main

import (
	"errors"
	"os"
	"time"

	"memorybot/game"
	"memorybot/internal/term"
)

// playDelay is how long a miss, or a card of the computer's, stays on screen.
const playDelay = 2 * time.Second

type playCmd struct {
	Size     string `placeholder:"4x4" help:"Rows by columns: 3x4, 4x4, 4x5, 5x6 or 6x6."`
	Style    string `default:"classic" help:"classic, or vanish, in which found pairs leave the board."`
	Faces    string `default:"letters" help:"letters, digits, symbols or emoji (drawn as their letters)."`
	Computer string `placeholder:"LEVEL" help:"Play against the computer: easy, medium, hard or perfect."`
	Deal     string `placeholder:"FACES" xor:"cards" help:"The faces row by row, each twice, instead of a random deal."`
	Deck     string `placeholder:"FILE" xor:"cards" help:"Play with a deck: a file, or a built-in name such as flags."`

	Reading readingFlags `embed:""`
}

func (c *playCmd) Run() error {
	options, err := c.options()
	if err != nil {
		return err
	}
	options.In, options.Out = os.Stdin, os.Stdout
	options.Terminal = isTerminal(os.Stdout) && os.Getenv("TERM") != "dumb"
	// An interrupt quits the game, so that the screen is put back.
	return term.Play(untilSignal(), options)
}

func (c *playCmd) options() (term.Options, error) {
	options := term.Options{Deal: c.Deal, Delay: playDelay}
	var sizeErr, styleErr, facesErr, levelErr, deckErr error
	if c.Size != "" {
		options.Size, sizeErr = game.ParseSize(c.Size)
	}
	options.Style, styleErr = game.ParseStyle(c.Style)
	options.Faces, facesErr = game.ParseFaceSet(c.Faces)
	if c.Computer != "" {
		options.Computer, levelErr = game.ParseLevel(c.Computer)
	}
	if c.Deck != "" {
		options.Deck, deckErr = c.Reading.open(c.Deck)
	} else if c.Reading != (readingFlags{}) {
		deckErr = errors.New("--columns needs a --deck, as do --header, --numbers, --separator and --lone")
	}
	return options, errors.Join(sizeErr, styleErr, facesErr, levelErr, deckErr)
}
