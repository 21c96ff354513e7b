// Package library finds a deck by its name among those that someone can play, and reads it.
package library

import (
	"context"
	"errors"
	"slices"
	"strings"

	"memorybot/game"
	"memorybot/internal/cards"
	"memorybot/internal/deck"
	"memorybot/internal/i18n"
	"memorybot/internal/records/kv"
)

// Library is the decks that can be named in one place. The built-in ones are always among them.
type Library struct {
	Server, Own deck.Shelf // either may be left out
	Say         *i18n.Printer
	// InTurn runs work that holds the whole of a large deck, or refuses.
	InTurn func(ctx context.Context, owner deck.Shelf, work func() error) error
}

// Source is a deck that has been found.
type Source struct {
	Name   string      // in its own spelling, by which FindAgain finds it again
	Shelf  deck.Shelf  // zero for a built-in one
	Upload deck.Upload // likewise

	builtIn *deck.BuiltIn
}

// Own reports whether it is a member's.
func (s Source) Own() bool { return s.Shelf.User != game.Nobody }

// BuiltIn reports whether it is on no shelf.
func (s Source) BuiltIn() bool { return s.builtIn != nil }

// NoDeckError refuses a name that no deck has.
type NoDeckError struct{ error }

func (e NoDeckError) Unwrap() error { return e.error }

// NoLessonError refuses a name that none of a deck's lessons has.
type NoLessonError struct{ error }

func (e NoLessonError) Unwrap() error { return e.error }

// Unmarked returns a name as its owner's shelf has it.
func Unmarked(typed string) string {
	return deck.Name(strings.TrimPrefix(deck.Name(typed), cards.OwnMark))
}

func marked(name string) string { return cards.OwnMark + " " + name }

// Find looks at the server's decks, then at the member's, and then at the built-in
// ones, so that a later one of those hides none. It fails with a [NoDeckError].
func (l Library) Find(ctx context.Context, typed string) (Source, error) {
	name := deck.Name(typed)
	shelves := []deck.Shelf{l.Server, l.Own}
	if strings.HasPrefix(name, cards.OwnMark) { // a server's deck may have such a name too
		slices.Reverse(shelves)
	}
	for _, shelf := range shelves {
		if shelf.User != game.Nobody {
			if found, err := shelf.Named(ctx, Unmarked(name)); !errors.Is(err, deck.ErrNoDeck) {
				return Source{Name: marked(found.Name), Shelf: shelf, Upload: found}, err
			}
		} else if shelf.Guild != 0 {
			if found, err := shelf.Named(ctx, name); !errors.Is(err, deck.ErrNoDeck) {
				return Source{Name: found.Name, Shelf: shelf, Upload: found}, err
			}
		}
	}
	if builtIn, ok := deck.FindBuiltIn(name); ok {
		return Source{Name: builtIn.Name, builtIn: &builtIn}, nil
	}
	return Source{}, l.noDeck(name)
}

// FindAgain is Find for a [Source.Name] that was kept. It never takes a member's deck for a namesake that has gone.
func (l Library) FindAgain(ctx context.Context, name string) (Source, error) {
	if !strings.HasPrefix(name, cards.OwnMark) {
		l.Own = deck.Shelf{}
	}
	return l.Find(ctx, name)
}

func (l Library) noDeck(name string) error {
	return NoDeckError{i18n.Refused(l.Say.DeckUnknown(cards.Name(name)))}
}

// Read hands use the whole deck, a built-in one in the given language. use must keep no part of its text.
func (l Library) Read(ctx context.Context, s Source, locale i18n.Locale, use func(deck.Deck) error) error {
	read := func() error { return l.load(ctx, s, locale, deck.Shelf.Read, use) }
	if s.Upload.Bytes > deck.SampleSize {
		return l.InTurn(ctx, s.Shelf, read)
	}
	return read()
}

// A loader is Shelf.Read, or Shelf.Sample.
type loader func(deck.Shelf, context.Context, string) (deck.Upload, deck.Deck, error)

func (l Library) load(ctx context.Context, s Source, locale i18n.Locale, load loader, use func(deck.Deck) error) error {
	if s.BuiltIn() {
		return use(s.builtIn.Deck(string(locale)))
	}
	switch _, pairs, err := load(s.Shelf, ctx, s.Upload.Name); {
	case errors.Is(err, deck.ErrNoDeck):
		return l.noDeck(s.Name)
	case errors.Is(err, kv.ErrDamaged):
		return i18n.Refused(l.Say.DeckDamaged(cards.Name(s.Name)))
	case err != nil:
		return err
	default:
		return use(pairs)
	}
}

// Part is [deck.Deck.Part], but fails with a [NoLessonError].
func (l Library) Part(s Source, d deck.Deck, lesson cards.Lesson) (deck.Deck, cards.Lesson, error) {
	switch part, spelt := d.Part(lesson); {
	case part != nil:
		return part, spelt, nil
	case lesson.Name == "":
		return nil, lesson, NoLessonError{i18n.Refused(l.Say.LessonGone(cards.Name(s.Name)))}
	case d.Lessons() == nil:
		return nil, lesson, NoLessonError{i18n.Refused(l.Say.LessonsNone(cards.Name(s.Name)))}
	default:
		return nil, lesson, NoLessonError{i18n.Refused(l.Say.LessonUnknown(cards.Name(s.Name), cards.Name(lesson.Name)))}
	}
}
