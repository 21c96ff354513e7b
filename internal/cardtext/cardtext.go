// Package cardtext reads cards as people type them: "2,3", "23", "(2, 3)",
// "r2c3" and the like, in any script's digits.
package cardtext

import (
	"errors"
	"fmt"

	"memorybot/game"
)

// Why text is refused. Every error from [Parse] wraps one of these, and none
// repeats the text.
var (
	ErrUnreadable = errors.New("that is not a card")
	ErrIncomplete = errors.New("a card needs both a row and a column")
	ErrLetter     = errors.New("rows and columns have numbers, not letters")
	ErrTooMany    = errors.New("a turn has only two cards")
	ErrOffBoard   = game.ErrOffBoard
)

// Parse returns the one or two cards in text, all of them on the board. Whether
// they can be flipped is for the game to say.
func Parse(text string, size game.Size) ([]game.Card, error) {
	numbers, err := scan(text)
	if err != nil {
		return nil, err
	}
	if len(numbers) == 0 {
		return nil, ErrUnreadable
	}
	var cards []game.Card
	for len(numbers) > 0 {
		if len(cards) == 2 {
			return nil, ErrTooMany
		}
		var card game.Card
		if card, numbers, err = nextCard(numbers); err != nil {
			return nil, err
		}
		cards = append(cards, card)
	}
	for _, card := range cards {
		if card.Row < 0 || card.Row >= size.Rows {
			return nil, fmt.Errorf("%w: rows go from 0 to %d", ErrOffBoard, size.Rows-1)
		}
		if !size.Contains(card) {
			return nil, fmt.Errorf("%w: columns go from 0 to %d", ErrOffBoard, size.Cols-1)
		}
	}
	return cards, nil
}

func nextCard(numbers []number) (card game.Card, rest []number, err error) {
	first := numbers[0]
	if isWholeCard(first, numbers[1:]) {
		return game.Card{Row: first.value / 10, Col: first.value % 10}, numbers[1:], nil
	}
	if first.axis == column {
		// Without a row after it, "c3" is more likely a chess square.
		if len(numbers) < 2 || numbers[1].axis != row {
			return card, nil, ErrLetter
		}
		return game.Card{Row: numbers[1].value, Col: first.value}, numbers[2:], nil
	}
	if len(numbers) < 2 || numbers[1].axis == row {
		return card, nil, ErrIncomplete
	}
	return game.Card{Row: first.value, Col: numbers[1].value}, numbers[2:], nil
}

// isWholeCard tells the card in "23" and "23 13" from the row in "23,1" and "23 1".
func isWholeCard(n number, rest []number) bool {
	switch {
	case n.digits != 2 || n.value < 0 || n.axis != unnamed:
		return false
	case len(rest) == 0:
		return true
	case rest[0].joined:
		return false
	}
	return len(rest) > 1 || rest[0].digits == 2
}
