package storage

import (
	"context"
	"errors"
	"time"

	"memorybot/internal/records/kv"
)

// DeckWait is how long a draft is kept, or a deck that waits to replace another.
const DeckWait = time.Hour

// lapses is when the waiting deck does. Earlier formats did not store that,
// but their ids are Discord's, which hold the time.
func (r deckRecord) lapses() time.Time {
	const discordEpoch = 1420070400000 // in Unix milliseconds
	if r.Lapses == 0 {
		return time.UnixMilli(int64(r.Waiting.ID>>22) + discordEpoch).Add(DeckWait)
	}
	return r.Lapses.time()
}

func (r deckRecord) lapsed(now time.Time) bool { return r.Waiting != nil && !now.Before(r.lapses()) }

// DropLapsedDecks deletes the waiting decks whose time is up, and returns the
// earliest that another's can be.
func (s *Store) DropLapsedDecks(ctx context.Context, now time.Time) (next time.Time, err error) {
	next = now.Add(DeckWait)
	var guilds []GuildID // once for each deck, so that a transaction deletes only one
	err = s.eachDeck(ctx, func(guild GuildID, record deckRecord) {
		if record.lapsed(now) {
			guilds = append(guilds, guild)
		} else if record.Waiting != nil && record.lapses().Before(next) {
			next = record.lapses()
		}
	})
	if err != nil {
		return now, err
	}
	for _, guild := range guilds {
		err := s.updateDecks(ctx, guild, 0, func(w kv.Writer, records []deckRecord) error {
			for _, record := range records {
				if record.lapsed(now) {
					return keepOnly(w, guild, record.Current, *record.Waiting)
				}
			}
			return nil
		})
		if err != nil && !errors.Is(err, ErrNewer) {
			return now, err
		}
	}
	return next, nil
}
