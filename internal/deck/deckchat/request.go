// Package deckchat is what people do with decks in Discord: it adds, edits,
// exports and removes them, and tells how a file was read.
package deckchat

import (
	"context"
	"log/slog"
	"time"

	"memorybot/internal/cards"
	"memorybot/internal/deck"
	"memorybot/internal/deck/library"
	"memorybot/internal/discord"
	"memorybot/internal/i18n"
)

// Request is an interaction that is about the decks on a shelf. All its exported fields are required.
type Request struct {
	*discord.Interaction
	Shelf   deck.Shelf
	Library library.Library // of that shelf alone
	Say     *i18n.Printer
	Client  *discord.Client
	Log     *slog.Logger
	// Alone runs work that may hold tens of megabytes, or refuses once it has waited so long.
	Alone func(ctx context.Context, patience time.Duration, work func() error) error

	isAlone bool
}

// heavy is the bytes from which a file or a deck is worked on alone.
const heavy = 256 << 10

func (r *Request) aloneIf(ctx context.Context, isHeavy bool, work func() error) error {
	if !isHeavy || r.isAlone {
		return work()
	}
	r.isAlone = true
	defer func() { r.isAlone = false }()
	return r.Alone(ctx, time.Minute, work)
}

// Read is the library's, for work that goes on long after: it waits in the line of the heavy work, where no deal waits behind it.
func (r *Request) Read(ctx context.Context, source library.Source, use func(deck.Deck) error) error {
	patient := r.Library
	patient.InTurn = func(ctx context.Context, _ deck.Shelf, work func() error) error {
		return r.aloneIf(ctx, source.Upload.Bytes > heavy, work)
	}
	return patient.Read(ctx, source, r.Say.Locale(), use)
}

// Stored finds a deck on the shelf by its name, and refuses a built-in one in the given words.
func (r *Request) Stored(ctx context.Context, typed string, builtIn func(name string) string) (library.Source, error) {
	source, err := r.Library.Find(ctx, typed)
	if source.BuiltIn() {
		err = i18n.Refused(builtIn(cards.Name(source.Name)))
	}
	return source, err
}

func (r *Request) own() bool { return r.Shelf.Kind() == deck.Members }

func (r *Request) dialog() *Dialog { return Dialogs[r.Shelf.Kind()] }
