package storage

import (
	"context"
	"slices"
	"time"

	"memorybot/internal/records/kv"
)

// playedBatch bounds a transaction on the dates of many servers.
const playedBatch = 200

// LastPlayed is the last day, in UTC, on which someone played in a server.
type LastPlayed struct {
	Guild GuildID
	Day   Day // zero if it is unknown
}

type playedRecord struct {
	Day Day `cbor:"1,keyasint"`
}

func playedKey(g GuildID) key { return inGuild(g, kindPlayed) }

// playedLock guards every server's date. No move takes it.
func playedLock() key { return playedKey(0) }

// SetLastPlayed changes the [LastPlayed] of servers.
func (s *Store) SetLastPlayed(ctx context.Context, day Day, guilds ...GuildID) error {
	for batch := range slices.Chunk(guilds, playedBatch) {
		var expected [][]byte
		for _, guild := range batch {
			expected = append(expected, playedKey(guild), recapKey(guild))
		}
		err := s.db.Update(ctx, playedLock(), expected, func(w kv.Writer) error {
			values, err := w.Get(expected...)
			for i := 0; i < len(batch) && err == nil; i++ {
				err = setLastPlayed(w, batch[i], day, values[2*i], values[2*i+1])
			}
			return err
		})
		if err != nil {
			return err
		}
	}
	return nil
}

func setLastPlayed(w kv.Writer, guild GuildID, day Day, played, recap []byte) error {
	// Format 2 took a recap that was refused out of the line for good.
	if r, _, _ := decode[recapRecord](recapKey(guild), recap); r.stalled() {
		if err := wakeRecap(w, guild); err != nil {
			return err
		}
	}
	if old, found, _ := decode[playedRecord](playedKey(guild), played); found == newer || old.Day == day {
		return nil
	}
	return save(w, playedKey(guild), playedRecord{day})
}

// LastPlayed reads one server's date, which is zero if it is unknown.
func (s *Store) LastPlayed(ctx context.Context, guild GuildID) (Day, error) {
	return view(ctx, s, func(r kv.Reader) (Day, error) {
		record, _, err := load[playedRecord](r, playedKey(guild))
		return record.Day, err
	})
}

// EachServer hands visit every server of which anything is stored, a few at a
// time, until it fails. One that has decks can come twice. Nothing is held open
// while visit runs.
func (s *Store) EachServer(ctx context.Context, visit func([]LastPlayed) error) error {
	for _, first := range []byte{spaceGuild, spaceDecks} {
		for after := GuildID(0); ; { // which leaves out direct messages
			batch, err := view(ctx, s, func(r kv.Reader) ([]LastPlayed, error) { return serversAfter(r, first, after) })
			if err == nil && len(batch) > 0 {
				err, after = visit(batch), batch[len(batch)-1].Guild
			}
			if err != nil {
				return err
			} else if len(batch) < playedBatch {
				break
			}
		}
	}
	return nil
}

// serversAfter skips from server to server in a space, so its cost does not grow with their players.
func serversAfter(r kv.Reader, first byte, after GuildID) ([]LastPlayed, error) {
	span := space(first).everything()
	span.Limit = 1
	var servers []LastPlayed
	var keys [][]byte
	for len(servers) < playedBatch {
		span.From = space(first).guild(after).everything().To
		next, err := scanKeys(r, span, func(k key) GuildID { return GuildID(k[:min(len(k), 1+idSize)].fromEnd(1)) })
		if err != nil {
			return nil, err
		} else if len(next) == 0 || next[0] <= after { // the latter takes a damaged key
			break
		}
		after = next[0]
		servers, keys = append(servers, LastPlayed{Guild: after}), append(keys, playedKey(after))
	}
	values, err := r.Get(keys...)
	for i, value := range values {
		record, _, _ := decode[playedRecord](keys[i], value)
		servers[i].Day = record.Day
	}
	return servers, err
}

// Look is the last whole search for servers to forget.
type Look struct {
	Application uint64 // whose bot made it
	Ended       time.Time
}

type lookRecord struct {
	Application uint64  `cbor:"1,keyasint"`
	Ended       instant `cbor:"2,keyasint"`
}

// LastLook returns the zero Look if there has been none.
func (s *Store) LastLook(ctx context.Context) (Look, error) {
	return view(ctx, s, func(r kv.Reader) (Look, error) {
		record, _, err := load[lookRecord](r, space(spaceLook))
		return Look{record.Application, record.Ended.time()}, err
	})
}

// SetLastLook changes what [Store.LastLook] returns.
func (s *Store) SetLastLook(ctx context.Context, look Look) error {
	k := space(spaceLook)
	return s.db.Update(ctx, k, nil, func(w kv.Writer) error { return save(w, k, lookRecord{look.Application, instantOf(look.Ended)}) })
}
