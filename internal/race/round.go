// Package race lets everyone in a channel play the same deal against the clock.
//
// A round is a match without a game in the channel's room. Each player has a try
// in their own room, which reads the round and stores a standing. The round reads
// those when its timer is due. So no player waits for another.
//
// A member starts a race and deals its rounds. Those of an [Evening] are posted by the bot.
package race

import (
	"cmp"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/binary"
	"slices"
	"time"

	"memorybot/game"
	"memorybot/internal/calendar"
	"memorybot/internal/clock"
	"memorybot/internal/i18n"
	"memorybot/internal/match"
	"memorybot/internal/msgsync"
	"memorybot/internal/scores"
)

// Mode is that of a round, and of its tries.
const Mode match.Mode = 6

func init() {
	match.Define(Mode, match.Traits{
		Name: "race", Title: (*i18n.Printer).ModeRace, TimeUp: (*i18n.Printer).RaceOver,
		SameLuck: true, OneTry: true, Beside: true, Count: match.CountUnrated,
		NewPart: func(m *match.Match) match.Part {
			switch {
			case m.Game != nil:
				return &try{m: m}
			case m.Phase == match.Hosting:
				return &round{m: m}
			default:
				return &podium{m: m}
			}
		},
	})
}

// How long a race may last.
const (
	DefaultLength = 3 * time.Minute
	MinLength     = 10 * time.Second
	MaxLength     = 10 * time.Minute // its message's token must outlast it
)

const (
	// editEvery is the least time between two edits of a race's message.
	editEvery = 2 * time.Second
	// settleAfter is how long a move that began before the end may take to be stored.
	settleAfter = time.Second
	// recountEvery is how soon a podium follows an exclusion, or its undo.
	recountEvery = 10 * time.Second
	// intermission is how long a round is kept for the next one to be dealt.
	intermission = 15 * time.Minute
	// lastLook is how long a round is kept after that deal, for its players' final places.
	lastLook = time.Minute
	// unshownLife is how long a podium waits for the press that can show it.
	unshownLife = 7 * clock.Day
	// maxRaces bounds the members' rounds that a room keeps, among which are the keptLatest newest.
	maxRaces, keptLatest = 8, 4
)

// round is the part of a race's public message.
type round struct {
	match.NoPart
	m *match.Match

	Round  int           `cbor:"1,keyasint"`
	Length time.Duration `cbor:"2,keyasint"`
	Seed   game.Seed     `cbor:"3,keyasint"`
	Ends   time.Time     `cbor:"4,keyasint"`
	// Followed is when the next round was dealt.
	Followed time.Time `cbor:"5,keyasint,omitzero"`

	CountAt time.Time `cbor:"6,keyasint"`
	Quiet   time.Time `cbor:"7,keyasint"` // until when its message must not be edited

	// What the last count found.
	Board   Board       `cbor:"8,keyasint"`
	Ladder  ladder      `cbor:"9,keyasint,omitempty"`
	Settled bool        `cbor:"10,keyasint,omitempty"` // no move is missing from it
	Totals  ladder      `cbor:"11,keyasint,omitempty"` // once it is over
	Winner  game.Player `cbor:"12,keyasint,omitempty"` // whose scores have the win
	Untold  bool        `cbor:"13,keyasint,omitempty"` // the end or the final places have changed since the tries last looked

	// Resumed is when the round was found to be long over, by a bot that had been down, or to be its evening's last.
	Resumed time.Time `cbor:"14,keyasint,omitzero"`
	// Gone holds keyed hashes of those who played and then deleted their data.
	Gone []uint64 `cbor:"15,keyasint,omitempty"`
	// Unshown keeps a round that was Resumed until its podium has reached the channel.
	Unshown bool `cbor:"16,keyasint,omitempty"`

	Evening  Evening      `cbor:"17,keyasint,omitzero"`
	Played   bool         `cbor:"18,keyasint,omitempty"` // someone has turned a card
	Owing    bool         `cbor:"19,keyasint,omitempty"` // the evening's places have not all scored here, or not yet
	ScoredOn calendar.Day `cbor:"20,keyasint,omitempty"`
	// Scored has what each final place has added to the scores. In a racer's own record a late move could undo that.
	Scored ladder `cbor:"21,keyasint,omitempty"`
}

// Board is what a race's message shows. It is replaced, and never changed.
type Board struct {
	Round int       `cbor:"1,keyasint"`
	Ends  time.Time `cbor:"2,keyasint"`
	Over  bool      `cbor:"3,keyasint,omitempty"`
	// NextUntil is how long the next round can be dealt; zero while it cannot.
	NextUntil time.Time  `cbor:"4,keyasint,omitzero"`
	Players   int        `cbor:"5,keyasint,omitempty"` // who have turned a card
	Leaders   []Standing `cbor:"6,keyasint,omitempty"`
	Totals    []Standing `cbor:"7,keyasint,omitempty"` // from the second round on
	Evening   Evening    `cbor:"8,keyasint,omitzero"`
}

// podium is what is left of a round whose standings have gone, for a repaint that is still owed.
type podium struct {
	match.NoPart
	m *match.Match
	Board
}

func (p *podium) Named() []scores.Person { return p.names() }

func (p *podium) Look(hidden func(string) bool) match.Look { return p.without(hidden) }

func (p *podium) Forget(*match.Step, game.Player) error {
	p.m.Part = nil // which may name them
	return nil
}

func (r *round) Named() []scores.Person { return r.Board.names() }

func (r *round) Look(hidden func(string) bool) match.Look { return r.Board.without(hidden) }

func (b Board) names() (people []scores.Person) {
	for _, line := range slices.Concat(b.Leaders, b.Totals) {
		people = append(people, scores.Person{ID: line.ID, Name: line.Name})
	}
	return people
}

func (b Board) without(hidden func(string) bool) Board {
	for _, lines := range []*[]Standing{&b.Leaders, &b.Totals} {
		*lines = slices.Clone(*lines)
		for i, line := range *lines {
			if hidden(line.Name) {
				(*lines)[i].Name = ""
			}
		}
	}
	return b
}

func (r *round) over(now time.Time) bool { return !now.Before(r.Ends) }

// lastCount is until when the podium follows exclusions, and the players' boards follow the podium.
func (r *round) lastCount() time.Time {
	if !r.Followed.IsZero() {
		return r.Followed.Add(lastLook)
	}
	return cmp.Or(r.Resumed, r.Ends).Add(intermission)
}

// expires is later for an evening, whose players may be asleep when it ends.
func (r *round) expires() time.Time {
	if r.Evening.is() && r.Followed.IsZero() {
		return cmp.Or(r.Resumed, r.Ends).Add(max(r.Length, clock.Day))
	}
	return r.lastCount()
}

// keptUntil is past expires while only a press can show the podium, and none has come.
func (r *round) keptUntil() time.Time {
	if r.Unshown && r.Followed.IsZero() {
		return r.Resumed.Add(unshownLife)
	}
	return r.expires()
}

// hashOf is keyed by the round's seed, which goes with the round.
func (r *round) hashOf(user game.Player) uint64 {
	mac := hmac.New(sha256.New, r.Seed[:])
	mac.Write(binary.BigEndian.AppendUint64(nil, uint64(user)))
	return binary.BigEndian.Uint64(mac.Sum(nil))
}

func (r *round) Due(now time.Time) time.Time {
	if !now.Before(r.expires()) {
		return r.keptUntil()
	}
	return match.Soonest(now, slices.MaxFunc([]time.Time{r.CountAt, r.Quiet}, time.Time.Compare), r.expires())
}

// Delivered keeps edits apart as players see them, however long one took to arrive.
func (r *round) Delivered(report msgsync.Report) {
	if !report.MayShow() {
		return
	}
	if r.Unshown = false; report.At.Add(editEvery).After(r.Quiet) {
		r.Quiet = report.At.Add(editEvery)
	}
}

// unreachable reports whether only a press can still change the round's message,
// as when the bot was down for longer than a token lives.
func (r *round) unreachable(now time.Time) bool { return r.over(now) && len(r.m.Sync.Messages) == 0 }

// worth is how many rounds' totals would be lost with this one.
func (r *round) worth() int {
	if !r.Followed.IsZero() {
		return 0
	}
	return r.Round
}

// drop leaves a podium that has been shown as it is, since no token may be left to edit it.
func (r *round) drop(s *match.Step) {
	if r.m.Part = nil; r.Board.Over {
		r.Board.NextUntil = time.Time{}
		r.m.Part = &podium{m: r.m, Board: r.Board}
	} else {
		r.m.Sync.Touch()
	}
	r.m.Close(s, match.Lapsed)
}

func findRound(room *match.Room, wanted func(*round) bool) *round {
	rounds := match.Parts[*round](room)
	if i := slices.IndexFunc(rounds, wanted); i >= 0 {
		return rounds[i]
	}
	return nil
}

// roundIn returns the round with this id while its standings are kept, or nil.
func roundIn(room *match.Room, id match.ID) *round {
	return findRound(room, func(r *round) bool { return r.m.ID == id })
}

// running returns the member's race that can be joined now, or nil.
func running(room *match.Room, now time.Time) *round {
	return findRound(room, func(r *round) bool { return !r.over(now) && !r.Evening.is() })
}
