package records

import (
	"bytes"
	"encoding/binary"
	"slices"
	"time"

	"memorybot/game"
	"memorybot/internal/records/kv"
)

// The indexes. Each entry ends with its record's key.
const (
	ownerIndex   = 'i' // after a user whom that key holds, but not as its first field
	mentionIndex = 'M' // after a user whom the value holds
	dueIndex     = 'j' // after the kind's tag, and a time
)

func userEntry(index byte, user game.Player, raw []byte) []byte {
	return append(binary.BigEndian.AppendUint64([]byte{index}, uint64(user)), raw...)
}

// OwnerEntry is the index entry that leads from a user to a record of theirs.
func OwnerEntry(user game.Player, raw []byte) []byte { return userEntry(ownerIndex, user, raw) }

// MentionEntry is the index entry that leads from a user to a record that mentions them.
func MentionEntry(user game.Player, raw []byte) []byte { return userEntry(mentionIndex, user, raw) }

// DueEntry is the index entry that lists a record at a time.
func DueEntry(at Instant, raw []byte) []byte { return append(tagOf(raw).dueAt(at), raw...) }

func (t tag) dueAt(at Instant) []byte {
	return binary.BigEndian.AppendUint64([]byte{dueIndex, t[0], t[1]}, uint64(at))
}

// indexed returns the key of the record that an entry of any index leads to.
func indexed(entry []byte) []byte {
	skip := 1 + numberSize
	if entry[0] == dueIndex {
		skip += len(tag{})
	}
	return entry[min(skip, len(entry)-1):]
}

func (k *shelf) hasEntries() bool {
	return k.timed || k.mentions || k.layout.hasLaterUser()
}

// listing is a record as the indexes see it: its value is the users whom it mentions.
type listing = Record[[]game.Player]

func (k *Kind[V]) listing(record Record[V]) listing {
	listed := listing{Key: record.Key, Found: record.Found, Damaged: record.Damaged, listed: record.listed}
	if k.mentions && record.Found {
		listed.Value = k.spec.Mentions(record.Value)
	}
	return listed
}

// entries lists the index entries that a record has.
func (k *shelf) entries(record listing, raw []byte) (entries [][]byte) {
	if !record.Found {
		return nil
	}
	owners := []game.Player{record.Key.User, record.Key.Other}
	for _, user := range owners {
		if user != game.Nobody && (user != record.Key.User || !k.layout.begins(User)) {
			entries = append(entries, OwnerEntry(user, raw))
		}
	}
	for _, user := range record.Value {
		if !slices.Contains(owners, user) {
			entries = append(entries, MentionEntry(user, raw))
		}
	}
	if record.listed != 0 {
		entries = append(entries, DueEntry(record.listed, raw))
	}
	return entries
}

// replace stores or deletes a record, and keeps the indexes in step.
func (k *Kind[V]) replace(w Writer, old, next Record[V]) error {
	raw := k.Raw(old.Key)
	if err := k.reindex(w, raw, k.listing(old), k.listing(next)); err != nil {
		return err
	}
	if !next.Found {
		w.Delete(raw)
		return nil
	}
	value, err := Encode(raw, next.Value, next.listed)
	w.Put(raw, value)
	return err
}

func (k *shelf) reindex(w Writer, raw []byte, old, next listing) (err error) {
	old.Key = k.layout.read(raw) // without the fields that the kind does not use
	next.Key = old.Key
	had := k.entries(old, raw)
	if old.Damaged && (k.timed || k.mentions) {
		if had, err = k.search(w, raw, had); err != nil {
			return err
		}
	}
	has := k.entries(next, raw)
	for _, entry := range had {
		if !contains(has, entry) {
			w.Delete(entry)
		}
	}
	for _, entry := range has {
		if !contains(had, entry) {
			w.Put(entry, kv.Seal(entry, nil))
		}
	}
	return nil
}

func contains(entries [][]byte, entry []byte) bool {
	return slices.ContainsFunc(entries, func(other []byte) bool { return bytes.Equal(other, entry) })
}

// listAt keeps an earlier entry where it can, since most moves only put the due time
// off. Correcting it when its time comes takes a commit, so one that is near is moved now.
func listAt(due, listed Instant) Instant {
	const near = 3 * time.Second
	if listed > InstantOf(time.Now().Add(near)) && listed <= due {
		return listed
	}
	return due
}

// search adds the entries of a damaged record, whose value cannot say which they are.
func (k *shelf) search(r Reader, raw []byte, entries [][]byte) ([][]byte, error) {
	for _, index := range [][]byte{{mentionIndex}, {dueIndex, k.tag[0], k.tag[1]}} {
		pairs, err := r.Scan(kv.Prefix(index))
		if err != nil {
			return nil, err
		}
		for _, pair := range pairs {
			if bytes.Equal(indexed(pair.Key), raw) {
				entries = append(entries, bytes.Clone(pair.Key))
			}
		}
	}
	return entries, nil
}
