package storage

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"strings"

	"memorybot/internal/records/kv"
)

// DeckSize returns the bytes of a deck's content, without reading them. It fails with [ErrNoDeck].
func (s *Store) DeckSize(ctx context.Context, guild GuildID, name string) (int, error) {
	return view(ctx, s, func(r kv.Reader) (int, error) {
		current, err := findDeck(r, guild, name)
		return current.Bytes, err
	})
}

func findDeck(r kv.Reader, guild GuildID, name string) (upload, error) {
	record, found, err := load[deckRecord](r, decksOf(guild).deck(name))
	if found != intact || !record.Current.exists() {
		return upload{}, cmp.Or(err, ErrNoDeck)
	}
	return record.Current, nil
}

// Deck returns a deck and its content. It fails with [ErrNoDeck] or [ErrDamaged].
func (s *Store) Deck(ctx context.Context, guild GuildID, name string) (deck Deck, content string, err error) {
	err = s.db.View(ctx, func(r kv.Reader) error {
		current, err := findDeck(r, guild, name)
		if err == nil {
			content, err = current.read(r, guild, 0, current.Bytes)
		}
		deck = current.public()
		return err
	})
	return deck, content, err
}

// A sample is so many stretches of a deck, each of so many bytes.
const sampleStretches, stretchSize = 8, 4 * chunkSize

// SampleSize is the most bytes that [Store.SampleDeck] reads.
const SampleSize = sampleStretches * stretchSize

// SampleDeck is [Store.Deck], but of content over [SampleSize] it returns only some
// lines, any as likely as another. So its cost does not grow with the deck.
func (s *Store) SampleDeck(ctx context.Context, guild GuildID, name string) (deck Deck, lines string, err error) {
	err = s.db.View(ctx, func(r kv.Reader) error {
		current, err := findDeck(r, guild, name)
		if deck, lines = current.public(), ""; err != nil {
			return err
		} else if current.Bytes <= SampleSize {
			lines, err = current.read(r, guild, 0, current.Bytes)
			return err
		}
		for range sampleStretches {
			// A stretch may overhang either end, or the lines there would come up less often.
			from := rand.N((current.Bytes+stretchSize-1)/chunkSize)*chunkSize - (stretchSize - chunkSize)
			stretch, err := current.read(r, guild, max(0, from), min(from+stretchSize, current.Bytes))
			if err != nil {
				return err
			}
			if from > 0 {
				_, stretch, _ = strings.Cut(stretch, "\n")
			}
			lines += stretch[:strings.LastIndexByte(stretch, '\n')+1]
		}
		return nil
	})
	return deck, lines, err
}

// read returns the content between two offsets, each of which begins a chunk or ends the last.
func (u upload) read(r kv.Reader, guild GuildID, from, to int) (string, error) {
	var content strings.Builder
	content.Grow(to - from)
	for at := from; at < to; at += deckStep {
		chunks, err := r.Scan(kv.Range{From: u.chunks(guild).id(uint64(at)), To: u.chunks(guild).id(uint64(min(at+deckStep, to)))})
		if err != nil {
			return "", err
		}
		for _, chunk := range chunks {
			payload, err := kv.Unseal(chunk.Key, chunk.Value)
			if err != nil {
				return "", err
			}
			content.Write(payload)
		}
	}
	if content.Len() != to-from {
		return "", fmt.Errorf("a deck is %w", ErrDamaged)
	}
	return content.String(), nil
}
