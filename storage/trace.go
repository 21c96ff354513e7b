package storage

import (
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"slices"
	"time"

	"memorybot/game"
	"memorybot/internal/records/kv"
)

// A trace is what outlasts a deletion for a day or two, so that deleting buys no
// second try and nobody is counted twice. It lies under a keyed hash of the ids
// that it is about, followed by the time at which it is dropped.
type trace key

func dailyTrace(user game.Player) trace { return trace(key("daily").user(user)) }

func usageTrace(guild GuildID, user game.Player) trace {
	return trace(key("usage").guild(guild).user(user))
}

func (c contact) trace() trace { return trace(c.key()) }

func (t trace) prefix(secret [32]byte) key {
	mac := hmac.New(sha256.New, secret[:])
	mac.Write(t)
	return append(space(spaceTraces), mac.Sum(nil)[:2*idSize]...)
}

func leaveTrace[T any](w kv.Writer, t trace, until time.Time, value T) error {
	secret, err := makeSecret(w)
	if err != nil {
		return err
	}
	return save(w, t.prefix(secret).id(uint64(instantOf(until))), value)
}

// findTrace returns the value that is kept longest, or the zero T.
func findTrace[T any](r kv.Reader, t trace) (value T, err error) {
	secret, found, err := load[[32]byte](r, space(spaceSecret))
	if err != nil || found != intact {
		return value, err
	}
	span := t.prefix(secret).everything()
	span.Limit, span.Reverse = 1, true
	pairs, err := r.Scan(span)
	if err == nil && len(pairs) > 0 {
		value, _, err = decode[T](pairs[0].Key, pairs[0].Value)
	}
	return value, err
}

// DropLapsed removes what has no effect any more: contacts, and the keyed hashes that deletions left.
func (s *Store) DropLapsed(ctx context.Context, now time.Time) error {
	err := s.eachBatch(ctx, space(spaceTraces), func(keys []key) error {
		if keys = slices.DeleteFunc(keys, func(k key) bool { return instant(k.fromEnd(1)) > instantOf(now) }); len(keys) == 0 {
			return nil
		}
		return s.db.Update(ctx, space(spaceTraces), nil, func(w kv.Writer) error {
			for _, k := range keys {
				w.Delete(k)
			}
			return nil
		})
	})
	if err != nil {
		return err
	}
	return s.eachBatch(ctx, space(spaceContacts), func(keys []key) error { return s.dropLapsedContacts(ctx, keys, now) })
}
