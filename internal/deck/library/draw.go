package library

import (
	"context"
	"crypto/rand"
	"errors"
	"slices"

	"memorybot/game"
	"memorybot/internal/cards"
	"memorybot/internal/deck"
	"memorybot/internal/i18n"
	"memorybot/internal/markup"
)

// Drawn is the pairs of one game, and the lesson and size that they are for.
type Drawn struct {
	Hand   *cards.Hand
	Lesson cards.Lesson
	Size   game.Size
}

// Draw picks a game's pairs for the first of the sizes that the lesson fills. From a whole deck that
// is large it reads only a sample, unless so many pairs share their faces that this does not fill the board.
func (l Library) Draw(ctx context.Context, s Source, lesson cards.Lesson, locale i18n.Locale, sizes []game.Size) (d Drawn, err error) {
	draw := func(pairs deck.Deck) (err error) {
		if pairs, d.Lesson, err = l.Part(s, pairs, lesson); err != nil {
			return err
		}
		var seed game.Seed
		_, _ = rand.Read(seed[:]) // never fails
		for _, size := range sizes {
			if d.Hand, d.Size, err = pairs.Draw(size, seed); err == nil {
				return nil
			}
		}
		small, _ := errors.AsType[*deck.TooSmallError](err)
		words := l.Say.DeckTooSmall
		if lesson.Key != 0 {
			words = l.Say.LessonTooSmall
		}
		return i18n.Refused(words(markup.Size(small.Size), small.Size.Pairs(), small.Have))
	}
	if lesson.Key == 0 && s.Upload.Bytes > deck.SampleSize {
		if err = l.load(ctx, s, locale, deck.Shelf.Sample, draw); err == nil && d.Size == sizes[0] {
			return d, nil
		}
	}
	err = l.Read(ctx, s, locale, draw)
	return d, err
}

// Sizes lists the sizes from this one down, so that a deck gets the largest that it fills.
func Sizes(largest game.Size) []game.Size {
	sizes := slices.DeleteFunc(game.Sizes(), func(size game.Size) bool { return size.Pairs() > largest.Pairs() })
	slices.Reverse(sizes)
	return sizes
}
