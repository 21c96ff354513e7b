package storage

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"memorybot/internal/records/kv"
)

// deckStep is the bytes of content in one transaction, so that moves get in between.
const deckStep = 256 * chunkSize

// AddDeck stores a deck, and returns the one that now has its name. If that is
// an older one, the new one waits for [Store.ReplaceDeck] or [Store.KeepDeck],
// for [DeckWait] and in place of any that waited before. All servers' decks
// together may take limit bytes. It fails with [ErrNoGuild], [ErrTooManyDecks],
// [ErrDecksTooLarge] or [ErrNoRoomForDecks], or with [ErrNoDeck] if another overtakes it.
func (s *Store) AddDeck(ctx context.Context, guild GuildID, deck Deck, content string, limit int64, now time.Time) (current Deck, err error) {
	return s.addUpload(ctx, guild, upload{ID: deck.ID, Name: deck.Name, Pairs: deck.Pairs, Bytes: len(content)}, content, limit, now)
}

// AddDraft keeps the source of a deck while its maker is asked how to read it.
// It waits as a replacement does, and fails as [Store.AddDeck] does.
func (s *Store) AddDraft(ctx context.Context, guild GuildID, id DeckID, name, source string, limit int64, now time.Time) error {
	_, err := s.addUpload(ctx, guild, upload{ID: id, Name: name, Bytes: len(source), Draft: true}, source, limit, now)
	return err
}

func (s *Store) addUpload(ctx context.Context, guild GuildID, added upload, content string, limit int64, now time.Time) (current Deck, err error) {
	for at := 0; err == nil && (at == 0 || at < len(content)); at += deckStep {
		part := content[at:min(at+deckStep, len(content))]
		err = s.updateDecks(ctx, guild, limit, func(w kv.Writer, records []deckRecord) (err error) {
			var record deckRecord
			if i := slices.IndexFunc(records, func(r deckRecord) bool { return foldName(r.name()) == foldName(added.Name) }); i >= 0 {
				record, records = records[i], slices.Concat(records[:i], records[i+1:])
			}
			next := added
			switch next.Missing = len(content) - at; {
			case record.Current.exists() && record.Current.ID == added.ID: // a repeated delivery
				current = record.Current.public()
				return nil
			case at == 0:
				if err := makeRoom(w, guild, added, record, records); err != nil {
					return err
				}
			case record.Waiting == nil || *record.Waiting != next:
				return ErrNoDeck
			}
			for i := 0; i < len(part); i += chunkSize {
				k := added.chunks(guild).id(uint64(at + i))
				w.Put(k, kv.Seal(k, []byte(part[i:min(i+chunkSize, len(part))])))
			}
			next.Missing -= len(part)
			record.Waiting, record.Lapses = &next, instantOf(now.Add(DeckWait))
			if next.ready() && !record.Current.exists() {
				record = deckRecord{Current: next}
			}
			current = record.Current.public()
			return save(w, decksOf(guild).deck(added.Name), record)
		})
	}
	return current, err
}

func (u *upload) ready() bool { return u != nil && !u.Draft && u.Missing == 0 }

// makeRoom holds a server to its limits, and clears away what the upload takes the place of.
func makeRoom(w kv.Writer, guild GuildID, added upload, own deckRecord, others []deckRecord) error {
	var decks, deckBytes, drafts, draftBytes int
	for _, r := range others {
		size := r.Current.Bytes
		if r.Waiting != nil && r.Waiting.Draft {
			drafts, draftBytes = drafts+1, draftBytes+r.Waiting.Bytes
		} else if r.Waiting != nil {
			size = max(size, r.Waiting.Bytes)
		}
		if deckBytes += size; size > 0 {
			decks++
		}
	}
	switch {
	case !own.Current.exists() && decks >= MaxDecks:
		return ErrTooManyDecks
	case !added.Draft && added.Bytes > own.Current.Bytes && deckBytes+added.Bytes > MaxDeckBytes:
		return ErrDecksTooLarge
	case added.Draft && (drafts >= MaxDecks || draftBytes+added.Bytes > MaxDeckBytes):
		for _, r := range others {
			if r.Waiting != nil && r.Waiting.Draft {
				if err := keepOnly(w, guild, r.Current, *r.Waiting); err != nil {
					return err
				}
			}
		}
	}
	switch {
	case !own.Current.exists(): // a damaged record may have left chunks too
		return deleteUnder(w, chunksOf(guild).deck(added.Name))
	case own.Waiting != nil:
		return deleteUnder(w, own.Waiting.chunks(guild))
	default:
		return nil
	}
}

// Upload is what has become of something that was added.
type Upload struct {
	Deck
	Current Deck   // that has its name: itself, an older one, or none
	Draft   string // the source, while it is a draft
}

// DraftSize returns the bytes of a draft without reading them, or zero if there is none.
func (s *Store) DraftSize(ctx context.Context, guild GuildID, id DeckID) (int, error) {
	return view(ctx, s, func(r kv.Reader) (int, error) {
		records, _, err := loadDecks(r, guild)
		for _, record := range records {
			if waiting := record.Waiting; waiting != nil && waiting.ID == id && waiting.Draft {
				return waiting.Bytes, nil
			}
		}
		return 0, err
	})
}

// Upload finds what was added with an id. It fails with [ErrNoDeck], also once that has lapsed.
func (s *Store) Upload(ctx context.Context, guild GuildID, id DeckID, now time.Time) (Upload, error) {
	return view(ctx, s, func(r kv.Reader) (found Upload, err error) {
		records, _, err := loadDecks(r, guild)
		for _, record := range records {
			switch waiting := record.Waiting; {
			case record.Current.exists() && record.Current.ID == id:
				return Upload{Deck: record.Current.public(), Current: record.Current.public()}, nil
			case waiting != nil && waiting.ID == id && waiting.Missing == 0 && !record.lapsed(now):
				if found = (Upload{Deck: waiting.public(), Current: record.Current.public()}); waiting.Draft {
					found.Draft, err = waiting.read(r, guild, 0, waiting.Bytes)
				}
				return found, err
			}
		}
		return found, cmp.Or(err, ErrNoDeck)
	})
}

// ReplaceDeck puts a waiting deck in the place of the one with its name.
// Doing so twice is no error. It fails with [ErrNoDeck], also once the deck has lapsed.
func (s *Store) ReplaceDeck(ctx context.Context, guild GuildID, waiting DeckID, now time.Time) (Deck, error) {
	return s.settleDeck(ctx, guild, waiting, now, true)
}

// KeepDeck deletes a waiting deck or draft, and returns the one that stays, if any. It fails with [ErrNoDeck].
func (s *Store) KeepDeck(ctx context.Context, guild GuildID, waiting DeckID, now time.Time) (Deck, error) {
	return s.settleDeck(ctx, guild, waiting, now, false)
}

func (s *Store) settleDeck(ctx context.Context, guild GuildID, waiting DeckID, now time.Time, replace bool) (kept Deck, err error) {
	err = s.updateDecks(ctx, guild, 0, func(w kv.Writer, records []deckRecord) error {
		for _, record := range records {
			switch {
			case record.Current.exists() && record.Current.ID == waiting:
				kept = record.Current.public()
				return nil
			case record.Waiting == nil || record.Waiting.ID != waiting || record.lapsed(now):
			case !replace:
				kept = record.Current.public()
				return keepOnly(w, guild, record.Current, *record.Waiting)
			case record.Waiting.ready():
				kept = record.Waiting.public()
				return keepOnly(w, guild, *record.Waiting, record.Current)
			}
		}
		return ErrNoDeck
	})
	return kept, err
}

func keepOnly(w kv.Writer, guild GuildID, keep, drop upload) error {
	if !keep.exists() {
		w.Delete(decksOf(guild).deck(drop.Name))
		return deleteUnder(w, drop.chunks(guild))
	}
	return errors.Join(deleteUnder(w, drop.chunks(guild)), save(w, decksOf(guild).deck(keep.Name), deckRecord{Current: keep}))
}
