package records

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"slices"
	"time"

	"memorybot/game"
	"memorybot/internal/records/kv"
)

// Stage orders the kinds in an erasure.
type Stage int

// The stages. Most kinds need none, and go between Early and Late.
const (
	Early Stage = -1 // erasing it may write other records, as a forfeit does
	Late  Stage = 1  // it is needed until the rest has gone
	Last  Stage = 2  // it is how an erasure that failed is found again
)

// An Erasure is some records that are to go, or to lose all mention of a user.
type Erasure[V any] struct {
	Whose   Key // a Guild, a User, or a user in one server
	Now     time.Time
	Records []Record[V]
}

// Erase deletes every record of a Guild or of a User. Play goes on meanwhile. If it fails, call it again.
func Erase(ctx context.Context, db DB, whose Key, now time.Time) error {
	for _, kind := range kinds {
		if err := kind.Erase(ctx, db, whose, now); err != nil {
			return err
		}
	}
	return nil
}

// Erase is [Erase] for one kind, and also for one user in one server.
func (k *shelf) Erase(ctx context.Context, db DB, whose Key, now time.Time) error {
	if whose.Guild == 0 && whose.User == game.Nobody {
		return errors.New("a server's or a user's id is needed, and 0 is not one")
	} else if err := db.Upgrade(ctx); err != nil || k.stays && whose.User != game.Nobody {
		return err
	}
	return k.keysOf(Latest(ctx, db), whose, func(keys []Key) (err error) {
		for len(keys) > 0 && err == nil {
			n, lock := 1, k.LockOf(keys[0])
			for n < len(keys) && bytes.Equal(lock, k.LockOf(keys[n])) {
				n++
			}
			err = db.Update(ctx, lock, nil, func(w Writer) error { return k.values.erase(w, keys[:n], whose, now) })
			keys = keys[n:]
		}
		return err
	})
}

func (k *Kind[V]) erase(w Writer, keys []Key, whose Key, now time.Time) error {
	found, err := k.FindAll(w, keys...)
	for _, record := range found {
		// A backup leaves out a damaged record, but not its index entries.
		if raw := k.Raw(record.Key); whose.User != game.Nobody && !record.Damaged {
			for _, entry := range [][]byte{OwnerEntry(whose.User, raw), MentionEntry(whose.User, raw)} {
				if !contains(k.entries(k.listing(record), raw), entry) {
					w.Delete(entry)
				}
			}
		}
	}
	e := Erasure[V]{whose, now, slices.DeleteFunc(found, func(r Record[V]) bool { return !r.Found })}
	switch {
	case err != nil || len(e.Records) == 0:
		return err
	case k.spec.Erase != nil:
		return k.spec.Erase(w, e)
	default:
		return k.Drop(w, e.Records...)
	}
}

// Of reads the records of a Guild, a User, or a user in one server.
func (k *Kind[V]) Of(r Reader, whose Key) (all []Record[V], err error) {
	err = k.keysOf(r, whose, func(keys []Key) error {
		found, err := k.FindAll(r, keys...)
		all = append(all, slices.DeleteFunc(found, func(r Record[V]) bool { return !r.Found })...)
		return err
	})
	return all, err
}

// keysOf hands visit the keys of the records that are someone's or mention them, a batch at a time.
func (k *shelf) keysOf(r Reader, whose Key, visit func([]Key) error) error {
	walk := func(span kv.Range, keyOf func([]byte) []byte) error {
		return Walk(r, span, func(pairs []kv.Pair) error {
			var keys []Key
			for _, pair := range pairs {
				raw := keyOf(pair.Key)
				if key := k.layout.read(raw); tagOf(raw) == k.tag && (whose.Guild == 0 || key.Guild == whose.Guild) {
					keys = append(keys, key)
				}
			}
			if keys == nil {
				return nil
			}
			return visit(keys)
		})
	}
	first, user := Server, whose.User != game.Nobody
	if user {
		first = User
	}
	var err error
	if k.layout.begins(first) {
		err = walk(k.Under(whose, first), slices.Clip)
	}
	if err == nil && user && k.layout.hasLaterUser() {
		err = walk(kv.Prefix(OwnerEntry(whose.User, nil)), indexed)
	}
	if err == nil && user && k.mentions {
		err = walk(kv.Prefix(MentionEntry(whose.User, nil)), indexed)
	}
	return err
}

// Holds reports whether anything is stored that [Erase] would delete.
func Holds(ctx context.Context, db DB, whose Key) (bool, error) {
	if whose.User != game.Nobody { // a user is found by indexes that only the upgrade builds
		if err := db.Upgrade(ctx); err != nil {
			return false, err
		}
	}
	for _, kind := range kinds {
		if found, err := kind.holds(Latest(ctx, db), whose); found || err != nil {
			return found, err
		}
	}
	return false, nil
}

// IsAllOf reports whether a Guild has no record of any other kind.
func (k *shelf) IsAllOf(r Reader, whose Key) (bool, error) {
	for _, other := range kinds {
		if other == k {
			continue
		} else if found, err := other.holds(r, whose); found || err != nil {
			return false, err
		}
	}
	return true, nil
}

var errFound = errors.New("found")

func (k *shelf) holds(r Reader, whose Key) (bool, error) {
	err := k.keysOf(r, whose, func([]Key) error { return errFound })
	if errors.Is(err, errFound) {
		return !k.stays || whose.User == game.Nobody, nil
	}
	return false, err
}

// exportVersion rises when a field of the export goes or changes its meaning.
const exportVersion = 2

// Ids are strings in the export, since JavaScript would round them.
type exported struct {
	Guild   GuildID         `json:"server_id,string,omitempty"`
	Channel ChannelID       `json:"channel_id,string,omitempty"`
	Damaged bool            `json:"damaged,omitempty"`
	Data    json.RawMessage `json:"data"`
}

// Export returns every record that is a user's or mentions them, as indented JSON.
func Export(ctx context.Context, db DB, user game.Player) (json.RawMessage, error) {
	return View(ctx, db, func(r Reader) (json.RawMessage, error) {
		byKind := map[string][]exported{}
		for _, kind := range kinds {
			if found, err := kind.values.export(r, user); err != nil {
				return nil, err
			} else if found != nil {
				byKind[kind.String()] = found
			}
		}
		return toJSON("  ", struct {
			Version int                   `json:"version"`
			User    game.Player           `json:"user_id,string"`
			Records map[string][]exported `json:"records"`
		}{exportVersion, user, byKind})
	})
}

func (k *Kind[V]) export(r Reader, user game.Player) (out []exported, err error) {
	found, err := k.Of(r, Key{User: user})
	for _, record := range found {
		data, err := k.exportOne(r, record, user)
		if err != nil {
			return nil, err
		} else if data != nil {
			out = append(out, exported{record.Key.Guild, record.Key.Channel, record.Damaged, data})
		}
	}
	return out, err
}

func (k *Kind[V]) exportOne(r Reader, record Record[V], user game.Player) (json.RawMessage, error) {
	switch {
	case k.spec.ExportAs != nil:
		return k.spec.ExportAs(r, record)
	case k.spec.Export != nil:
		return JSON(k.spec.Export(record, user))
	default:
		return JSON(record.Value)
	}
}

// LeftOut is the [Spec.ExportAs] of records that are exported as part of another.
func LeftOut[V any](Reader, Record[V]) (json.RawMessage, error) { return nil, nil }

// JSON writes a value for an export.
func JSON[V any](value V) (json.RawMessage, error) { return toJSON("", value) }

// toJSON leaves & and < alone, whose escapes would make a deck of them six times as large.
func toJSON[V any](indent string, value V) (json.RawMessage, error) {
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", indent)
	err := encoder.Encode(value)
	return bytes.TrimSpace(out.Bytes()), err
}
