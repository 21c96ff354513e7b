package recap

import (
	"context"
	"encoding/json"
	"slices"
	"time"

	"memorybot/game"
	"memorybot/internal/calendar"
	"memorybot/internal/discord"
	"memorybot/internal/records"
	"memorybot/internal/scores"
	"memorybot/internal/settings"
)

// Recap is a server's daily post and its champions' role: what the admin chose,
// and how far the bot has got. The zero value is off.
type Recap struct {
	Channel  discord.ChannelID `cbor:"1,keyasint,omitempty"` // zero if it is off
	Role     discord.RoleID    `cbor:"2,keyasint,omitempty"`
	Locale   string            `cbor:"3,keyasint,omitempty"` // the server's own, when it was turned on
	InThread bool              `cbor:"10,keyasint,omitempty"`

	PostProblem Problem      `cbor:"4,keyasint,omitempty"`
	PostRetry   calendar.Day `cbor:"11,keyasint,omitempty"` // no post is tried before this day
	// RoleProblem says that the role is gone. Format 2 kept its holders' problems here too.
	RoleProblem Problem `cbor:"5,keyasint,omitempty"`

	Done     Dates    `cbor:"6,keyasint,omitzero"`
	Claim    Claim    `cbor:"7,keyasint,omitzero"`
	Holders  []Holder `cbor:"8,keyasint,omitempty"`
	Failures int      `cbor:"9,keyasint,omitempty"` // of calls to Discord, in a row

	Due records.Instant `cbor:"15,keyasint,omitempty"` // zero is never
}

// Problem is why Discord did not take a post or a change of role.
type Problem int

// The problems. They are stored, so add to the end.
const (
	Fine         Problem = iota
	Gone                 // the channel or the role was deleted
	Forbidden            // the bot lacks a permission, or has left the server
	Refused              // the last post alone was refused, as for its text
	RolePowerful         // the role has gained a power to manage or moderate
	Damaged              // the stored record could not be read
	ThreadLocked
	TwoFactor  // the server requires 2FA, which the application's owner lacks
	MemberAway // the champion has left the server
)

// Dates are a day's post, and the first days of the latest week and month
// whose champions have been named.
type Dates struct {
	Day   calendar.Day `cbor:"1,keyasint,omitempty"`
	Week  calendar.Day `cbor:"2,keyasint,omitempty"`
	Month calendar.Day `cbor:"3,keyasint,omitempty"`
}

// Claim is a post that may have been sent, and is not known to have landed.
type Claim struct {
	Dates   Dates             `cbor:"1,keyasint,omitzero"` // what is done if it has
	Channel discord.ChannelID `cbor:"2,keyasint,omitempty"`
	Since   int64             `cbor:"3,keyasint,omitempty"` // the first try, in Unix milliseconds
	Tries   int               `cbor:"4,keyasint,omitempty"` // those that may have landed
}

// Holder is someone who may have been given a role, or is owed it. Discord
// lists a role's members only to privileged bots.
type Holder struct {
	User    game.Player    `cbor:"1,keyasint"`
	Role    discord.RoleID `cbor:"2,keyasint"`
	Settled bool           `cbor:"3,keyasint,omitempty"` // Discord has taken the grant
	Ungiven bool           `cbor:"4,keyasint,omitempty"` // no grant can have landed, so there is nothing to take back
	Former  bool           `cbor:"7,keyasint,omitempty"` // the role is to be taken back

	Problem Problem `cbor:"5,keyasint,omitempty"` // why Discord refused the last call
	RetryAt int64   `cbor:"6,keyasint,omitempty"` // the next try after that, in Unix seconds
}

// Records holds the recaps. Its job is [Poster.Serve].
var Records *records.Kind[Recap]

func init() {
	Records = records.Declare(records.Spec[Recap]{
		Name: "recap", Key: "g{server}e",
		Lock:     scores.Lock, // so that the role follows every deletion and exclusion
		Due:      func(r Recap) time.Time { return r.Due.Time() },
		Mentions: Recap.holders,
		Erase: func(w records.Writer, e records.Erasure[Recap]) error {
			if e.Whose.User != game.Nobody {
				return change(w, e.Records[0].Key.Guild, nil, (*Recap).wake) // even a damaged one, which the index ties to them
			}
			return change(w, e.Whose.Guild, nil, (*Recap).TurnOff)
		},
		Export: func(r records.Record[Recap], user game.Player) Recap {
			return Recap{Holders: slices.DeleteFunc(r.Value.Holders, func(h Holder) bool { return h.User != user })}
		},
	})
	scores.Withdrawn.Listen(func(w records.Writer, guild records.GuildID) error { return revise(w, guild, (*Recap).wake) })
	settings.ZoneChanged.Listen(func(w records.Writer, moved settings.ZoneChange) error {
		return revise(w, moved.Guild, func(r *Recap) {
			if r.wake(); moved.First { // the date may have gone back, and there has been nothing to tell
				r.Done = Dates{}
			}
		})
	})
}

// MarshalJSON lists, for an export, the roles that its holders have or are owed.
func (r Recap) MarshalJSON() ([]byte, error) {
	var roles []string
	for _, holder := range r.Holders {
		roles = append(roles, holder.Role.String())
	}
	return json.Marshal(roles)
}

func (r Recap) holders() (users []game.Player) {
	for _, holder := range r.Holders {
		users = append(users, holder.User)
	}
	return users
}

// Of reads a server's recap.
func Of(r records.Reader, guild records.GuildID) (Recap, error) {
	record, err := Records.Find(r, records.Key{Guild: guild})
	if record.Damaged {
		record.Value.PostProblem = Damaged
	}
	return record.Value, err
}

// Update stores what fn makes of a server's recap, given the settings and the summary of the same moment.
func Update(ctx context.Context, db records.DB, guild records.GuildID, now time.Time, fn func(*Recap, settings.Server, scores.Summary)) error {
	return Records.Update(ctx, db, records.Key{Guild: guild}, func(w records.Writer) error {
		server, err := settings.Of(w, guild)
		if err != nil {
			return err
		}
		summary, err := scores.Summarize(w, guild, server.Today(now))
		if err != nil {
			return err
		}
		return change(w, guild, summary.LastWeek.First, func(r *Recap) { fn(r, server, summary) })
	})
}

// change is the one way in which a recap changes. One that is off and has no holders is deleted.
func change(w records.Writer, guild records.GuildID, champions []scores.Person, fn func(*Recap)) error {
	recap, err := Of(w, guild)
	if err != nil {
		return err
	}
	// The id of someone whose data is deleted waits for no later day: it gets one more try, and goes.
	holders := recap.holders()
	scored, err := scores.Scored(w, guild, holders...)
	if err != nil {
		return err
	}
	for _, champion := range champions {
		scored[champion.ID] = true // or one whose record was lost to damage would be tried without end
	}
	deleted := func(h Holder) bool { return !scored[h.User] && slices.Contains(holders, h.User) }
	for i, holder := range recap.Holders {
		if deleted(holder) {
			recap.Holders[i].RetryAt = 0
		}
	}
	fn(&recap)
	recap.Holders = slices.DeleteFunc(recap.Holders, func(h Holder) bool { return deleted(h) && (h.Ungiven || h.RetryAt != 0) })
	if recap.Channel == 0 && len(recap.Holders) == 0 && recap.PostProblem != Damaged {
		return Records.Delete(w, records.Key{Guild: guild})
	}
	return Records.Put(w, records.Key{Guild: guild}, recap)
}

// retry makes a recap due at once, and ends the wait of whatever Discord has refused.
func (r *Recap) retry() {
	r.PostRetry, r.Failures, r.Due = 0, 0, records.FirstInLine
	for i := range r.Holders {
		r.Holders[i].RetryAt = 0
	}
}

// TurnOff leaves only what is needed to take the role back.
func (r *Recap) TurnOff() {
	*r = Recap{Holders: r.Holders}
	r.retry()
}

// wake follows a change to who the champions are.
func (r *Recap) wake() { r.Due = records.FirstInLine }

// revise changes a server's recap, if it has one.
func revise(w records.Writer, guild records.GuildID, fn func(*Recap)) error {
	if stored, err := Records.Hold(w, records.Key{Guild: guild}); err != nil || stored.Channel == 0 && stored.Holders == nil {
		return err
	}
	return change(w, guild, nil, fn)
}
