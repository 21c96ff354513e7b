package match

import (
	"cmp"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/binary"
	"slices"
	"time"

	"memorybot/game"
	"memorybot/internal/i18n"
	"memorybot/internal/msgsync"
	"memorybot/storage"
)

// How long a race may last.
const (
	DefaultRaceLength = 3 * time.Minute
	MinRaceLength     = 10 * time.Second
	MaxRaceLength     = 10 * time.Minute // its message's token must outlast it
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
	// maxRaces bounds the rounds that a room keeps, among which are the keptLatest newest.
	maxRaces, keptLatest = 8, 4
)

// race is one round, in the channel's room. Its match has no game and does not
// hold the channel. Each player has a try in their own room, which reads the
// race and stores a standing. The race reads those when its timer is due.
type race struct {
	Round  int           `cbor:"1,keyasint"`
	Length time.Duration `cbor:"2,keyasint"`
	Seed   game.Seed     `cbor:"3,keyasint"`
	Ends   time.Time     `cbor:"4,keyasint"`
	// Followed is when the next round was dealt.
	Followed time.Time `cbor:"5,keyasint,omitzero"`

	CountAt time.Time `cbor:"6,keyasint"`
	Quiet   time.Time `cbor:"7,keyasint"` // until when its message must not be edited

	// What the last count found.
	Board   RaceBoard   `cbor:"8,keyasint"`
	Ladder  ladder      `cbor:"9,keyasint,omitempty"`
	Settled bool        `cbor:"10,keyasint,omitempty"` // no move is missing from it
	Totals  ladder      `cbor:"11,keyasint,omitempty"` // once it is over
	Winner  game.Player `cbor:"12,keyasint,omitempty"` // whose scores have the win
	Untold  bool        `cbor:"13,keyasint,omitempty"` // final places have changed since the tries last looked

	// Resumed is when the round was found to be long over, by a bot that had been down.
	Resumed time.Time `cbor:"14,keyasint,omitzero"`
	// Gone holds keyed hashes of those who played and then deleted their data.
	Gone []uint64 `cbor:"15,keyasint,omitempty"`
	// Unshown keeps a round that was Resumed until its podium has reached the channel.
	Unshown bool `cbor:"16,keyasint,omitempty"`
}

// RaceBoard is what a race's message shows. It is replaced, and never changed.
type RaceBoard struct {
	Round int       `cbor:"1,keyasint"`
	Ends  time.Time `cbor:"2,keyasint"`
	Over  bool      `cbor:"3,keyasint,omitempty"`
	// NextUntil is how long the next round can be dealt; zero while it cannot.
	NextUntil time.Time  `cbor:"4,keyasint,omitzero"`
	Players   int        `cbor:"5,keyasint,omitempty"` // who have turned a card
	Leaders   []Standing `cbor:"6,keyasint,omitempty"`
	Totals    []Standing `cbor:"7,keyasint,omitempty"` // from the second round on
}

func (r *race) over(now time.Time) bool { return !now.Before(r.Ends) }

func (r *race) expires() time.Time {
	if !r.Followed.IsZero() {
		return r.Followed.Add(lastLook)
	}
	return cmp.Or(r.Resumed, r.Ends).Add(intermission)
}

// keptUntil is past expires while only a press can show the podium, and none has come.
func (r *race) keptUntil() time.Time {
	if r.Unshown && r.Followed.IsZero() {
		return r.Resumed.Add(abandonAfter)
	}
	return r.expires()
}

// hashOf is keyed by the round's seed, which goes with the round.
func (r *race) hashOf(user game.Player) uint64 {
	mac := hmac.New(sha256.New, r.Seed[:])
	mac.Write(binary.BigEndian.AppendUint64(nil, uint64(user)))
	return binary.BigEndian.Uint64(mac.Sum(nil))
}

// raceBoard returns what a race's public message shows, or nil.
func (m *Match) raceBoard() *RaceBoard {
	if m.Race != nil {
		return &m.Race.Board
	}
	return m.Podium
}

// due is when the race, which may be nil, next needs a step.
func (r *race) due(now time.Time) time.Time {
	if r == nil {
		return time.Time{}
	}
	if !now.Before(r.expires()) {
		return r.keptUntil()
	}
	return Soonest(now, slices.MaxFunc([]time.Time{r.CountAt, r.Quiet}, time.Time.Compare), r.expires())
}

// noteEdit keeps edits apart as players see them, however long one took to arrive.
func (r *race) noteEdit(report msgsync.Report) {
	if r == nil || !report.MayShow() {
		return
	}
	if r.Unshown = false; report.At.Add(editEvery).After(r.Quiet) {
		r.Quiet = report.At.Add(editEvery)
	}
}

// RunningRace returns the race that can be joined now, or nil.
func (r *Room) RunningRace(now time.Time) *Match {
	return r.first(func(m *Match) bool { return m.Race != nil && !m.Race.over(now) })
}

// StartRace opens the first round of a race. None may be running.
func (s *Step) StartRace(setup Setup, length time.Duration) (Answer, error) {
	if err := s.checkMayRace(); err != nil {
		return Answer{}, err
	}
	m, err := s.open(setup)
	if err != nil {
		return Answer{}, err
	}
	return s.beginRound(m, 1, length)
}

// ShowLostRace posts a running race again if its message was deleted or never
// arrived, since nobody could end it. Otherwise it returns the zero Answer.
func (s *Step) ShowLostRace(m *Match) (Answer, error) {
	if len(m.Sync.Messages) > 0 || s.checkMayRace() != nil {
		return Answer{}, nil
	}
	m.Race.Quiet = s.Now.Add(editEvery)
	return s.post(m, 0)
}

func (s *Step) checkMayRace() error {
	if s.Caller.Unseen {
		return i18n.Refuse((*printer).NobodySees)
	}
	return s.checkChannel()
}

func (s *Step) beginRound(m *Match, round int, length time.Duration) (Answer, error) {
	m.Phase = Racing
	m.Race = &race{Round: round, Length: length, Seed: s.Seeds.Deal, Ends: s.Now.Add(length), Quiet: s.Now.Add(editEvery)}
	if races := s.races(); len(races) > maxRaces {
		// A single round goes first, so that a run of short races cannot push an evening's totals out.
		// The latest stay, since their players have yet to learn their final places.
		older := races[:len(races)-keptLatest]
		slices.MinFunc(older, func(a, b *Match) int { return cmp.Compare(a.Race.worth(), b.Race.worth()) }).dropRace(s)
	}
	if _, err := m.count(s); err != nil {
		return Answer{}, err
	}
	if err := s.deleteOldStandings(); err != nil {
		return Answer{}, err
	}
	return s.post(m, 0)
}

// worth is how many rounds' totals would be lost with the race.
func (r *race) worth() int {
	if !r.Followed.IsZero() {
		return 0
	}
	return r.Round
}

func (r *Room) races() []*Match {
	return slices.DeleteFunc(slices.Clone(r.Matches), func(m *Match) bool { return m.Race == nil })
}

func (s *Step) deleteOldStandings() error {
	keep := map[storage.RaceID]bool{}
	for _, m := range s.races() {
		keep[storage.RaceID(m.ID)] = true
	}
	return s.Tx.DeleteRacesExcept(keep)
}

// dropRace leaves a podium that has been shown as it is, since no token may be left to edit it.
func (m *Match) dropRace(s *Step) {
	if m.Race.Board.Over {
		m.Podium = new(m.Race.Board)
		m.Podium.NextUntil = time.Time{}
	} else {
		m.Sync.Touch()
	}
	m.Race = nil
	m.close(s, Lapsed)
}

// raceOver refuses a button of a round that has ended.
func (r *Room) raceOver(now time.Time) error {
	if r.RunningRace(now) != nil {
		return i18n.Refuse((*printer).RaceOver, (*printer).AdviseJoinRace)
	}
	return i18n.Refuse((*printer).RaceOver)
}

// ownRace returns a race that the caller may end or continue.
func (s *Step) ownRace(id ID) (*Match, error) {
	m := s.Match(id)
	switch {
	case m == nil || m.Race == nil:
		return nil, s.raceOver(s.Now)
	case s.Caller.ID != m.Starter && !s.Caller.Moderator:
		return nil, i18n.Refuse(m.named((*printer).NotYourRace, m.Starter))
	default:
		return m, nil
	}
}

// MayEndRace refuses unless EndRace would end a round.
func (s *Step) MayEndRace(id ID) error {
	m, err := s.ownRace(id)
	if err == nil && m.Race.over(s.Now) {
		return s.raceOver(s.Now)
	}
	return err
}

// EndRace ends a round now. Its message follows as soon as it may be edited.
func (s *Step) EndRace(id ID) error {
	if err := s.MayEndRace(id); err != nil {
		return err
	}
	m := s.Match(id)
	m.Race.Ends, m.Race.CountAt = s.Now, s.Now
	return m.advanceRace(s)
}

// unreachable reports whether only a press can still change the race's message,
// as when the bot was down for longer than a token lives.
func (m *Match) unreachable(now time.Time) bool { return m.Race.over(now) && len(m.Sync.Messages) == 0 }

// ShowPodium answers a press on a race's message that could not be brought up to date.
// It returns the zero Answer for any other.
func (s *Step) ShowPodium(id ID) (Answer, error) {
	m := s.round(id)
	if m == nil || !m.unreachable(s.Now) {
		return Answer{}, nil
	}
	if m.Race.Unshown {
		m.Race.Resumed = s.Now
		if _, err := m.count(s); err != nil {
			return Answer{}, err
		}
	}
	return s.show(m)
}

// NextRound follows a round that has ended, in a new message, and carries the totals over.
func (s *Step) NextRound(id ID, setup Setup) (Answer, error) {
	last, err := s.ownRace(id)
	switch {
	case err != nil:
		return Answer{}, err
	case s.RunningRace(s.Now) != nil:
		return refuse((*printer).RaceRunning, (*printer).AdviseJoinRace)
	case !last.Race.Followed.IsZero():
		return refuse((*printer).RoundDealt)
	}
	if err := s.checkMayRace(); err != nil {
		return Answer{}, err
	}
	table, err := s.tableOf(last)
	if err != nil {
		return Answer{}, err
	}
	m := &Match{ID: s.Seeds.Match, Setup: setup, Hand: s.Hand, Starter: last.Starter, People: slices.Clone(last.People), Guild: last.Guild, Active: s.Now}
	m.Names = nameCheck{Doubted: slices.Clone(last.Names.Doubted), Barred: slices.Clone(last.Names.Barred)}
	for _, racer := range table.carried() {
		if err := s.Tx.SetRacer(storage.RaceID(m.ID), racer); err != nil {
			return Answer{}, err
		}
	}
	s.Matches = append(s.Matches, m)
	last.Race.Followed, last.Race.CountAt = s.Now, s.Now
	answer, err := s.beginRound(m, last.Race.Round+1, last.Race.Length)
	if err == nil && last.Race != nil {
		err = last.advanceRace(s)
	}
	return answer, err
}
