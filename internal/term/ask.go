package term

import (
	"context"
	"errors"

	"memorybot/game"
	"memorybot/internal/cardtext"
)

const (
	firstPrompt  = "Pick first card (row, column): "
	secondPrompt = "Pick second card (row, column): "
)

// askMenu returns nil once the player chooses to find a match.
func (s *session) askMenu(ctx context.Context) error {
	s.say("Choose an option:\n(F) Find a match\n(Q) Quit")
	for {
		switch choice, err := s.ask(ctx, "Choice: "); {
		case err != nil || choice == "f":
			return err
		case choice == "q":
			return errQuit
		}
		s.say("Please type F or Q.")
	}
}

// askAgain returns nil if the player wants another game.
func (s *session) askAgain(ctx context.Context) error {
	for {
		switch choice, err := s.ask(ctx, "Play again? (Y/N): "); {
		case err != nil || choice == "y" || choice == "yes":
			return err
		case choice == "n" || choice == "no" || choice == "q":
			return errQuit
		}
		s.say("Please type Y or N.")
	}
}

// askPick returns the cards to flip next.
func (s *session) askPick(ctx context.Context) ([]game.Card, error) {
	if _, up := s.game.View().First(); up {
		return s.askCards(ctx, secondPrompt, 1)
	}
	cards, err := s.askCards(ctx, firstPrompt, 2)
	if err != nil || len(cards) == 2 || s.cardByCard() {
		return cards, err
	}
	second, err := s.askCards(ctx, secondPrompt, 1)
	return append(cards, second...), err
}

func (s *session) askCards(ctx context.Context, prompt string, most int) ([]game.Card, error) {
	size := s.game.Rules().Size
	for {
		text, err := s.ask(ctx, prompt)
		if err != nil {
			return nil, err
		}
		if !s.hasMenu() {
			if text == "q" || text == "quit" {
				return nil, errQuit
			}
			if text, err = s.completeRow(ctx, text, size); err != nil {
				return nil, err
			}
		}
		cards, err := cardtext.Parse(text, size)
		if len(cards) > most {
			err = cardtext.ErrTooMany
		}
		if err == nil {
			return cards, nil
		}
		s.say("Cannot pick that (%v). Type a row and a column, such as 2,3.", err)
	}
}

// completeRow asks for the column if text is a row by itself. A row that is
// off the board is completed without asking, so that it is refused at once.
func (s *session) completeRow(ctx context.Context, text string, size game.Size) (string, error) {
	if _, err := cardtext.Parse(text, size); !errors.Is(err, cardtext.ErrIncomplete) {
		return text, nil
	}
	firstInRow := text + ",0"
	switch cards, err := cardtext.Parse(firstInRow, size); {
	case errors.Is(err, cardtext.ErrOffBoard):
		return firstInRow, nil
	case len(cards) != 1:
		return text, nil
	}
	column, err := s.ask(ctx, "Column: ")
	return text + "," + column, err
}
