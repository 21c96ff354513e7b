package race

import (
	"cmp"
	"slices"
	"time"

	"memorybot/internal/discord"
	"memorybot/internal/i18n"
	"memorybot/internal/match"
	"memorybot/internal/records"
	"memorybot/internal/scores"
)

const (
	// Break is the time between two rounds of an evening.
	Break = 30 * time.Second
	// restFor is how long an evening's round goes uncounted while no move wakes it, in case a kill has lost that call.
	restFor = time.Hour
	// recountEveningEvery is recountEvery for an evening, of which thousands may end at once.
	recountEveningEvery = time.Minute
)

// Evening is a run of rounds that the bot posts by itself. It is zero for a member's race.
type Evening struct {
	Name string `cbor:"1,keyasint"`
	// Rounds is cut down to the current one if the evening ends early.
	Rounds int            `cbor:"2,keyasint"`
	Role   discord.RoleID `cbor:"3,keyasint,omitempty"` // named by the first round
}

func (e Evening) is() bool { return e != Evening{} }

// Opening is a round of an evening, before it is posted.
type Opening struct {
	Evening
	match.Plan
	Seeds  match.Seeds
	After  match.ID // the round before it, if any
	Locale i18n.Locale
	Ends   time.Time
}

// Open adds a round to the channel's room, and reports false if the evening has ended meanwhile.
// It must be there before its message is, since a press may overtake the receipt.
func Open(s *match.Step, o Opening) (opened bool, err error) {
	m := &match.Match{ID: o.Seeds.Match, Setup: o.Setup, Hand: o.Hand, Active: s.Now, Guild: s.At.Guild, Locale: o.Locale, UsedIn: s.At.Channel}
	r := &round{m: m, Round: 1, Length: o.Ends.Sub(s.Now), Seed: o.Seeds.Deal, Ends: o.Ends, Evening: o.Evening, Owing: true}
	if o.After != 0 {
		last := roundIn(s.Room, o.After)
		if last == nil || last.isLast() {
			return false, nil
		} else if err := last.handOver(s, m); err != nil {
			return false, err
		}
		r.Round = last.Round + 1
		r.takeScored(last)
	}
	m.Sync.Announce()
	s.Matches = append(s.Matches, m)
	return true, r.begin(s)
}

// Withdraw undoes [Open] for a round whose post is known not to have been made.
func Withdraw(s *match.Step, id, after match.ID) error {
	if last := roundIn(s.Room, after); last != nil {
		last.Followed = time.Time{}
		if r := roundIn(s.Room, id); r != nil {
			last.takeScored(r) // it may have run out unseen, and ended the evening
		}
	}
	s.Matches = slices.DeleteFunc(s.Matches, func(m *match.Match) bool { return m.ID == id })
	return deleteOldStandings(s)
}

// takeScored keeps what an evening has scored with its latest round, so that no place scores twice.
func (r *round) takeScored(from *round) {
	r.Scored, r.ScoredOn, from.Scored, from.ScoredOn = from.Scored, from.ScoredOn, nil, 0
}

// Posted tells a round of its message.
func Posted(s *match.Step, id match.ID, message discord.MessageID) {
	if r := roundIn(s.Room, id); r != nil {
		r.m.Sync.Adopt(message)
	}
}

// Extend gives back the time that a round lost while its post was on its way, unless that is too little to be worth an edit.
func Extend(s *match.Step, id match.ID, ends time.Time) {
	if r := roundIn(s.Room, id); r != nil && !r.Settled && ends.Sub(r.Ends) > editEvery {
		r.Ends, r.Board.Ends, r.Board.Over = ends, ends, false
		r.m.Sync.Touch()
	}
}

// Count brings a round's standings up to date now.
func Count(s *match.Step, id match.ID) error {
	r := roundIn(s.Room, id)
	if r == nil {
		return nil
	}
	r.noteIfLate(s.Now)
	return r.recount(s)
}

// Conclude makes a round its evening's last, and ends it if it is running.
func Conclude(s *match.Step, id match.ID) {
	r := roundIn(s.Room, id)
	if r == nil {
		return
	} else if !r.over(s.Now) {
		r.Ends, r.Untold = s.Now, true
	}
	r.conclude(s.Now)
}

func (r *round) conclude(now time.Time) { r.Evening.Rounds, r.Resumed, r.CountAt = r.Round, now, now }

func (r *round) isLast() bool { return r.Round >= r.Evening.Rounds }

// Progress is how far a round of an evening has come.
type Progress struct {
	Ends time.Time
	// Counted is when to expect Over, which says that the rest is final.
	Counted            time.Time
	Over, Last, Played bool
	Seen               bool // its message is known to have been posted
}

// ProgressOf takes a round that is no longer kept for the last of an evening that had players.
func ProgressOf(room *match.Room, id match.ID) Progress {
	r := roundIn(room, id)
	if r == nil {
		return Progress{Over: true, Last: true, Played: true}
	}
	return Progress{
		Ends: r.Ends, Counted: r.Ends.Add(settleAfter + editEvery), Over: r.Settled, Last: r.isLast(), Played: r.Played || r.Round > 1,
		Seen: len(r.m.Sync.Messages)+len(r.m.Sync.Deleted) > 0,
	}
}

// rouse comes before each step of an evening's round. That may last a week, and
// so is counted only when something has woken its room.
func (r *round) rouse(now time.Time) {
	if !r.Settled {
		r.CountAt = now
	}
	if r.Owing && r.Followed.IsZero() && !now.Before(r.expires()) {
		r.conclude(now) // nothing has followed it, and its places must still score
	}
}

// restUntil is when an evening's round is next counted, unless it is woken.
func (r *round) restUntil(now time.Time, t table) time.Time {
	switch {
	case len(r.m.Names.Doubted) > 0 && len(r.m.Sync.Messages) > 0, r.Settled && r.isLast() && r.Owing:
		return now
	case !r.Settled:
		return match.Soonest(now, now.Add(restFor), r.Ends.Add(settleAfter))
	case len(t.users) > 0 && now.Before(r.lastCount()):
		return now.Add(recountEveningEvery)
	default:
		return r.expires()
	}
}

// score keeps what the evening's final places have scored in step with its podium, a batch at a time.
func (r *round) score(s *match.Step, t table) error {
	if !r.Settled || !r.isLast() {
		return nil
	}
	var placings []scores.Placing
	scored := r.Scored.ranks()
	r.ScoredOn, r.Owing, r.Scored = cmp.Or(r.ScoredOn, s.Settings.Today(s.Now)), false, nil
	for _, line := range t.totals {
		gain := pointsFor(line.Place) - int(scored[line.ID])
		if gain == 0 {
			continue
		} else if r.Owing = len(placings) == records.Batch; r.Owing {
			break
		}
		placings = append(placings, scores.Placing{
			Person: scores.Person{ID: line.ID, Name: line.Name}, Gain: gain, Won: line.Place == 1, Deposed: int(scored[line.ID]) == pointsFor(1),
		})
		scored[line.ID] = uint64(pointsFor(line.Place))
	}
	for _, user := range t.users { // which leaves out whoever has deleted their data
		if points := scored[user]; points > 0 {
			r.Scored = r.Scored.with(points, user)
		}
	}
	if len(placings) == 0 {
		return nil
	}
	return scores.RecordEvent(s.Tx, r.m.Guild, scores.Event{Name: r.Evening.Name, Day: r.ScoredOn}, placings)
}
