package records

import (
	"encoding/binary"
	"regexp"
	"slices"

	"memorybot/game"
)

// GuildID is a Discord server. Zero stands for every direct message.
type GuildID uint64

// ChannelID is a Discord channel, thread or direct message.
type ChannelID uint64

// Key names one record of a kind, which uses only the fields in its [Spec.Key].
type Key struct {
	Guild       GuildID
	Channel     ChannelID
	User, Other game.Player
	ID, Offset  uint64
	Bytes       string
}

// A Field is a part of [Spec.Key]. Each but the last two is a number.
type Field string

// The fields.
const (
	Server  Field = "{server}" // whose record it is
	User    Field = "{user}"   // likewise
	Other   Field = "{other}"  // a second user whose record it is
	Channel Field = "{channel}"
	ID      Field = "{id}"
	Offset  Field = "{offset}"
	Hash    Field = "{hash}" // Key.Bytes, of which there are HashSize
	Rest    Field = "{rest}" // Key.Bytes, to the end of the key
)

// HashSize is the length of a [Hash].
const HashSize = 16

const numberSize = 8

func (k *Key) number(f Field) *uint64 {
	switch f {
	case Server:
		return (*uint64)(&k.Guild)
	case User:
		return (*uint64)(&k.User)
	case Other:
		return (*uint64)(&k.Other)
	case Channel:
		return (*uint64)(&k.Channel)
	case ID:
		return &k.ID
	case Offset:
		return &k.Offset
	default:
		return nil
	}
}

// A layout is the letters and fields of a kind's keys. Numbers are big-endian, so that keys sort by them.
type layout []Field

var (
	layoutPart = regexp.MustCompile(`\{\w+\}|.`)
	// The other first letters are the indexes', now or in an earlier format, and the upgrade's.
	validLayout = regexp.MustCompile(`^(g\{server\}[a-zA-Z]|[abfhkopqrstwyzA-LN-Z](\{server\})?)(\{(user|other|channel|id|offset|hash)\})*(\{rest\})?$`)
)

func parseLayout(text string) (l layout) {
	if !validLayout.MatchString(text) {
		panic("a kind of record cannot have the key " + text)
	}
	for _, part := range layoutPart.FindAllString(text, -1) {
		l = append(l, Field(part))
	}
	return l
}

// A tag is the letters that tell one kind's keys from all others.
type tag [2]byte

func tagOf(raw []byte) tag {
	if raw[0] == 'g' && len(raw) > 1+numberSize {
		return tag{'g', raw[1+numberSize]}
	}
	return tag{raw[0]}
}

// begins reports whether a field comes first, so that its records lie together.
func (l layout) begins(f Field) bool { return len(l) > 1 && l[1] == f }

// hasLaterUser reports whether a user stands after the first field, and so can be found only by an index.
func (l layout) hasLaterUser() bool {
	return slices.Contains(l, Other) || slices.Contains(l, User) && !l.begins(User)
}

// through cuts a layout off after a field, and any letter that follows it.
func (l layout) through(f Field) layout {
	end := slices.Index(l, f) + 1
	if end < len(l) && len(l[end]) == 1 {
		end++
	}
	return l[:end]
}

func (l layout) write(key Key) []byte {
	raw := make([]byte, 0, len(l)*numberSize)
	for _, f := range l {
		if len(f) == 1 {
			raw = append(raw, f[0])
		} else if number := key.number(f); number != nil {
			raw = binary.BigEndian.AppendUint64(raw, *number)
		} else {
			raw = append(raw, key.Bytes...)
		}
	}
	return raw
}

// read leaves out what a key is too short for, which only damage can make it.
func (l layout) read(raw []byte) (key Key) {
	for _, f := range l {
		switch number := key.number(f); {
		case number != nil && len(raw) >= numberSize:
			*number, raw = binary.BigEndian.Uint64(raw), raw[numberSize:]
		case f == Hash && len(raw) >= HashSize:
			key.Bytes, raw = string(raw[:HashSize]), raw[HashSize:]
		case f == Rest:
			key.Bytes = string(raw)
		case len(raw) > 0:
			raw = raw[1:]
		}
	}
	return key
}
