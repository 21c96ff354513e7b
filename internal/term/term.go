// Package term plays Memory in a terminal.
package term

import (
	"context"
	"crypto/rand"
	"errors"
	"io"
	"time"

	"memorybot/game"
	"memorybot/internal/cards"
	"memorybot/internal/deck"
)

// Options says what to play, and where.
type Options struct {
	Size     game.Size
	Style    game.Style
	Faces    game.FaceSet
	Computer game.Level // zero to play alone
	Deal     string     // the faces row by row; empty for a random deal
	Deck     deck.Deck  // nil to play with Faces

	In  io.Reader
	Out io.Writer

	// Terminal says that a person is watching Out. Only then does the game
	// pause, for Delay, and send escape codes to wipe a miss.
	Terminal bool
	Delay    time.Duration
}

const person = game.Computer + 1

type session struct {
	console
	options Options
	game    *game.Game
	hand    *cards.Hand // nil without a deck
	luck    game.Seed   // the computer's
}

// Play runs until the player wins or quits. The end of the input, or of ctx,
// is a quit. Options that cannot be dealt fail before anything is written.
func Play(ctx context.Context, options Options) error {
	s := session{options: options}
	if err := s.deal(); err != nil {
		return err
	}
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	s.console = console{
		lines:    readLines(ctx, options.In),
		out:      options.Out,
		terminal: options.Terminal,
		delay:    options.Delay,
	}

	if err := s.playGames(ctx); err != nil && !errors.Is(err, errQuit) {
		return err
	}
	s.say("Goodbye!")
	return s.writeErr
}

func (s *session) deal() (err error) {
	rules := game.Rules{Size: s.options.Size, Style: s.options.Style, Faces: s.options.Faces, Seats: []game.Player{person}}
	if s.versus() {
		rules.Seats = append(rules.Seats, game.Computer)
	}
	s.luck = randomSeed()
	if s.options.Deck != nil {
		return s.dealDeck(rules)
	}
	if s.options.Deal != "" {
		s.game, err = game.FromDeal(rules, s.options.Deal)
	} else {
		s.game, err = game.New(rules, randomSeed())
	}
	return err
}

func randomSeed() (seed game.Seed) {
	_, _ = rand.Read(seed[:]) // never fails
	return seed
}

func (s *session) playGames(ctx context.Context) error {
	for {
		err := s.playGame(ctx)
		if s.game.Over() {
			s.sayResult()
			s.sayFound()
		}
		s.say("Your total points: %d", s.game.View().Points(person))
		if err != nil || s.hasMenu() {
			return err
		}
		if err := s.askAgain(ctx); err != nil {
			return err
		}
		if err := s.deal(); err != nil {
			return err
		}
	}
}

func (s *session) playGame(ctx context.Context) error {
	if s.cardByCard() {
		s.enterAlternate()
		defer s.leaveAlternate()
	}
	s.say("Welcome to Memory Game!")
	s.showBoard()
	for !s.game.Over() {
		turn := s.personTurn
		if s.game.View().Turn == game.Computer {
			turn = s.computerTurn
		}
		if err := turn(ctx); err != nil {
			return err
		}
		if err := s.reveal(ctx); err != nil {
			return err
		}
	}
	return nil
}

func (s *session) personTurn(ctx context.Context) error {
	if s.hasMenu() {
		if err := s.askMenu(ctx); err != nil {
			return err
		}
	}
	for {
		cards, err := s.askPick(ctx)
		if err != nil {
			return err
		}
		outcome, err := s.hand.Flip(s.game, person, cards...)
		switch {
		case err != nil:
			s.sayRefusal(err)
		case outcome == game.FirstCard:
			s.wipe()
			s.showBoard()
		default:
			return nil
		}
	}
}

func (s *session) computerTurn(ctx context.Context) error {
	for {
		card, _ := s.options.Computer.Choose(s.game.Knowledge(), s.luck)
		outcome, err := s.hand.Flip(s.game, game.Computer, card)
		if err != nil || outcome != game.FirstCard {
			return err
		}
		s.wipe()
		s.say("The computer picks %v.", card)
		s.showBoard()
		if err := s.pause(ctx); err != nil {
			return err
		}
	}
}

// reveal shows how a turn came out, and then puts its cards away.
func (s *session) reveal(ctx context.Context) error {
	s.wipe()
	s.sayOutcome()
	s.showBoard()
	concealed := s.game.Conceal()
	if !s.cardByCard() {
		return nil
	}
	// A classic match leaves nothing to hide, but the computer would move on too fast.
	if concealed || s.game.View().Turn == game.Computer {
		if err := s.pause(ctx); err != nil {
			return err
		}
	}
	if s.game.Over() {
		if concealed || s.alternate {
			s.leaveAlternate()
			s.showBoard()
		}
	} else if concealed {
		s.wipe()
		s.showBoard()
	}
	return nil
}

func (s *session) versus() bool  { return s.options.Computer != 0 }
func (s *session) hasMenu() bool { return s.options.Style == game.Classic }

// cardByCard reports whether the first card shows before the second is picked.
// In the plain game it does not; the computer sees its own, so its rival must too,
// and with a deck the point is to recall the first card's partner.
func (s *session) cardByCard() bool { return !s.hasMenu() || s.versus() || s.hand != nil }
