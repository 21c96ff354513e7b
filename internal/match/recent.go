package match

import (
	"cmp"
	"hash/crc32"
	"slices"
	"strings"
	"time"

	"memorybot/internal/discord"
	"memorybot/internal/i18n"
	"memorybot/internal/records"
)

const (
	// recall is how far back a room knows its interactions. Discord has given up
	// on any that has waited longer for its first answer.
	recall = discord.AnswerWindow + time.Second
	// maxRecalled bounds that memory in a flood.
	maxRecalled = 128
	// tapWindow is how soon a second press is taken for a slip of the thumb.
	tapWindow = 500 * time.Millisecond
	// lately is how long a member is taken to have in mind the match that they last used.
	lately = time.Minute
)

// repeats remembers an interaction, and reports whether the room has had it
// before. They may come in any order. One that is too old to tell is refused.
func (r *Room) repeats(id discord.InteractionID) (bool, error) {
	at, found := slices.BinarySearch(r.Seen, id)
	if found {
		return true, nil
	} else if id <= r.Forgotten {
		return false, i18n.Refuse((*printer).Busy)
	}
	r.Seen = slices.Insert(r.Seen, at, id)
	oldest := r.Seen[len(r.Seen)-1].Time().Add(-recall)
	for len(r.Seen) > maxRecalled || r.Seen[0].Time().Before(oldest) {
		r.Forgotten, r.Seen = r.Seen[0], r.Seen[1:]
	}
	r.Presses = slices.DeleteFunc(r.Presses, func(p press) bool { return p.ID <= r.Forgotten })
	return false, nil
}

// press is a member's latest press in a room. It holds a checksum of their id,
// so that pressing leaves nothing of a passer-by to export or erase.
type press struct {
	ID      discord.InteractionID `cbor:"1,keyasint"`
	Member  uint32                `cbor:"2,keyasint"`
	Message discord.MessageID     `cbor:"3,keyasint"`
	Button  uint32                `cbor:"4,keyasint"`
	// Single is a press that is not brisk. An earlier format's presses, mostly of cards, read as brisk.
	Single bool `cbor:"5,keyasint,omitempty"`
}

func checksum(text string) uint32 { return crc32.ChecksumIEEE([]byte(text)) }

func memberSum(user discord.UserID) uint32 { return checksum(user.String()) }

func (c Caller) checksum() uint32 { return memberSum(discord.UserID(c.ID)) }

// use is the match with which a member was last answered in a room. It outlasts that match.
type use struct {
	Member  uint32            `cbor:"1,keyasint"` // as in a press
	Match   ID                `cbor:"2,keyasint"`
	Channel records.ChannelID `cbor:"3,keyasint"`
	At      time.Time         `cbor:"4,keyasint"`
}

func (u use) recent(now time.Time) bool { return now.Sub(u.At) < lately }

func (s *Step) noteUse(m *Match) {
	member := s.Caller.checksum()
	others := slices.DeleteFunc(s.Uses, func(u use) bool { return u.Member == member })
	s.Uses = others[max(0, len(others)-maxRecalled):]
	s.Uses = append(s.Uses, use{member, m.ID, s.Caller.Channel, s.Now})
}

// justUsedAnother reports whether the caller's latest use in this channel is recent, and not of m.
func (s *Step) justUsedAnother(m *Match) (bool, error) {
	rooms, err := s.rooms()
	var latest use
	for _, room := range rooms {
		for _, u := range cmp.Or(room, new(Room)).Uses {
			own := u.Member == s.Caller.checksum() && u.Channel == s.Caller.Channel
			if own && (u.At.After(latest.At) || u.At.Equal(latest.At) && u.Match == m.ID) {
				latest = u
			}
		}
	}
	return latest.recent(s.Now) && latest.Match != m.ID, err
}

// near reports whether two presses came within a double tap's time.
func (p press) near(next press) bool { return next.ID.Time().Sub(p.ID.Time()).Abs() < tapWindow }

// ledTo reports whether next came that soon, on a message posted since p.
func (p press) ledTo(next press) bool {
	return p.near(next) && uint64(next.Message) > uint64(p.ID) // both kinds of id rise with time
}

// doubleTap remembers a press, and reports whether it is the second half of a
// double tap: the member's next press within half a second, on the same message
// or a newer one, unless it goes from one brisk button to another, or they typed in between.
// Discord's clock decides, so neither a queue nor a second replica can pull two
// taps apart.
func (s *Step) doubleTap(in *discord.Interaction, brisk bool) bool {
	member := memberSum(in.User.ID)
	if in.Kind != discord.KindComponent {
		s.Presses = slices.DeleteFunc(s.Presses, func(p press) bool { return p.Member == member && p.ID < in.ID })
		return false
	}
	next := press{in.ID, member, in.Message, checksum(in.CustomID + strings.Join(in.Values, ",")), !brisk}
	s.Expires = s.Now.Add(afterlife)
	i := slices.IndexFunc(s.Presses, func(p press) bool { return p.Member == next.Member })
	if i < 0 {
		s.Presses = append(s.Presses, next)
		return false
	}
	last := s.Presses[i]
	s.Presses[i] = next
	follows := last.near(next) && next.Message == last.Message || last.ledTo(next)
	return follows && (next.Single || last.Single || next.Button == last.Button)
}

// JustPressed reports whether a member's press in their own room comes right after one of theirs here, and on the message that it led to.
func (r *Room) JustPressed(own *Room) bool {
	return slices.ContainsFunc(own.Presses, func(next press) bool {
		return slices.ContainsFunc(r.Presses, func(last press) bool { return last.Member == next.Member && last.ledTo(next) })
	})
}
