package deck

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"strings"

	"memorybot/internal/records"
	"memorybot/internal/records/kv"
)

// A sample is so many stretches of a deck, each of so many bytes.
const sampleStretches, stretchSize = 8, 4 * chunkSize

// SampleSize is the most bytes that [Shelf.Sample] reads.
const SampleSize = sampleStretches * stretchSize

// Named returns the deck with a name. It fails with [ErrNoDeck].
func (s Shelf) Named(ctx context.Context, name string) (Upload, error) {
	return s.named(records.Latest(ctx, s.DB), name)
}

func (s Shelf) named(r records.Reader, name string) (Upload, error) {
	found, err := s.Kind().Slots.Get(r, s.key(Upload{Name: name}, 0))
	if !found.Current.exists() {
		return Upload{}, cmp.Or(err, ErrNoDeck)
	}
	return found.Current, nil
}

// Read returns the deck with a name, and its pairs. It fails with [ErrNoDeck] or kv.ErrDamaged.
func (s Shelf) Read(ctx context.Context, name string) (Upload, Deck, error) {
	return s.load(ctx, name, math.MaxInt)
}

// Sample is Read, but of a deck over [SampleSize] it returns only some
// pairs, any as likely as another. So its cost does not grow with the deck.
func (s Shelf) Sample(ctx context.Context, name string) (Upload, Deck, error) {
	return s.load(ctx, name, SampleSize)
}

func (s Shelf) load(ctx context.Context, name string, wholeUpTo int) (u Upload, _ Deck, _ error) {
	text, err := records.View(ctx, s.DB, func(r records.Reader) (lines string, err error) {
		if u, err = s.named(r, name); err != nil {
			return "", err
		} else if u.Bytes <= wholeUpTo {
			return s.read(r, u, 0, u.Bytes)
		}
		for range sampleStretches {
			// A stretch may overhang either end, or the lines there would come up less often.
			from := rand.N((u.Bytes+stretchSize-1)/chunkSize)*chunkSize - (stretchSize - chunkSize)
			stretch, err := s.read(r, u, max(0, from), min(from+stretchSize, u.Bytes))
			if err != nil {
				return "", err
			}
			if from > 0 {
				_, stretch, _ = strings.Cut(stretch, "\n")
			}
			lines += stretch[:strings.LastIndexByte(stretch, '\n')+1]
		}
		return lines, nil
	})
	return u, Parse(text), err
}

// Text returns what was added. It fails with kv.ErrDamaged, also if that has gone meanwhile.
func (s Shelf) Text(ctx context.Context, u Upload) (string, error) {
	return records.View(ctx, s.DB, func(r records.Reader) (string, error) { return s.read(r, u, 0, u.Bytes) })
}

// read returns the text between two offsets, each of which begins a chunk or ends the last.
func (s Shelf) read(r records.Reader, u Upload, from, to int) (string, error) {
	var text strings.Builder
	text.Grow(to - from)
	for at := from; at < to; at += bytesAtOnce {
		found, err := s.Kind().chunks.Scan(r, kv.Range{From: s.Kind().chunks.Raw(s.key(u, at)), To: s.Kind().chunks.Raw(s.key(u, min(at+bytesAtOnce, to)))})
		if err != nil {
			return "", err
		}
		for _, chunk := range found {
			text.Write(chunk.Value)
		}
	}
	if text.Len() != to-from {
		return "", fmt.Errorf("a deck is %w", kv.ErrDamaged)
	}
	return text.String(), nil
}
