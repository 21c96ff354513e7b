// Package daily deals everyone the same board each day. A player has one try over
// all servers, since the first gives the day's sequence away.
package daily

import (
	"cmp"
	"crypto/hmac"
	"crypto/sha256"
	"slices"
	"time"

	"memorybot/game"
	"memorybot/internal/calendar"
	"memorybot/internal/i18n"
	"memorybot/internal/match"
	"memorybot/internal/records"
)

// Mode is that of a daily board.
const Mode match.Mode = 5

func init() {
	match.Define(Mode, match.Traits{
		Name: "daily", Title: (*i18n.Printer).ModeDaily, Advice: (*i18n.Printer).AdviseDaily,
		SameLuck: true, OneTry: true, Roams: true, Kept: true, NoQuit: true, Count: count,
		NewPart: func(m *match.Match) match.Part {
			if m.Game == nil {
				return nil
			}
			return &try{m: m}
		},
	})
}

const (
	// carryOver is how long a try may have been idle and still be resumed on a later day.
	carryOver = time.Hour
	// shareEvery keeps one result from filling a channel.
	shareEvery = time.Minute
)

// try is the part of a daily board's match.
type try struct {
	match.NoPart
	m *match.Match
	Board
}

// Board is a try's day and, once it is finished, how it counts in the server where it was last shown.
type Board struct {
	Day       calendar.Day `cbor:"1,keyasint"`
	Streak    int          `cbor:"2,keyasint,omitempty"`
	League    *int         `cbor:"3,keyasint,omitempty"` // 0 after midnight, and nil after a reset
	CountsAt  time.Time    `cbor:"4,keyasint,omitzero"`  // if its day has yet to come there
	NextReady bool         `cbor:"5,keyasint,omitempty"` // its day is over there
}

func (t *try) Look(func(string) bool) match.Look { return t.Board }

// Due is when a try that has been left lying is abandoned.
func (t *try) Due(time.Time) time.Time {
	if t.m.Phase != match.Playing {
		return time.Time{}
	}
	return slices.MaxFunc([]time.Time{t.Day.OverEverywhere(), t.m.Active.Add(carryOver)}, time.Time.Compare)
}

func (t *try) Advance(s *match.Step) error {
	if t.m.Phase == match.Playing && !s.Now.Before(t.Due(s.Now)) {
		return t.m.Stop(s, match.Abandoned)
	}
	return nil
}

// Forget keeps the player from a second try.
func (t *try) Forget(s *match.Step, user game.Player) error {
	seen := t.Day
	if !t.m.Played() {
		seen-- // yesterday's board may still be on offer in another time zone
	}
	return spent(user).Leave(s.Tx, seen, seen.OverEverywhere())
}

// spent is the last day whose board a user had seen when they deleted their data.
func spent(user game.Player) records.Trace[calendar.Day] { return players.Raw(records.Key{User: user}) }

func (t *try) finished() bool {
	return t.m.Phase == match.Closed && t.m.Game.View().Ending == game.Completed
}

// latest returns the owner's last try, or nil.
func latest(s *match.Step) *try {
	if tries := match.Parts[*try](s.Room); tries != nil {
		return tries[len(tries)-1]
	}
	return nil
}

// Play shows the caller's try at today's board, dealing it on the first call. The step must be in their room for Anywhere.
func Play(s *match.Step) (match.Answer, error) {
	var t *try
	err := changePlayer(s.Tx, s.Caller.ID, s.Now, func(p *player) (err error) {
		p.Home = cmp.Or(s.Caller.Guild, p.Home)
		t, err = p.todaysTry(s)
		return err
	})
	if err != nil {
		return match.Answer{}, err
	}
	return s.Post(t.m)
}

func (p *player) todaysTry(s *match.Step) (*try, error) {
	server, err := p.settingsIn(s.Caller.Guild)
	if err != nil {
		return nil, err
	}
	today := server.Today(s.Now)
	switch t := latest(s); {
	case t == nil: // they are new, or deleted their data, or their room was damaged
		if seen, err := spent(p.id).Find(s.Tx); err != nil || max(seen, p.Streak.Last) >= today {
			return nil, cmp.Or(err, i18n.Refuse((*i18n.Printer).DailyUsed))
		}
	case t.Day >= today, t.m.Phase == match.Playing && s.Now.Sub(t.m.Active) < carryOver:
		return t, p.listHere(s, t)
	case t.m.Phase == match.Playing:
		if err := t.m.Stop(s, match.Abandoned); err != nil {
			return nil, err
		}
	}
	secret, err := records.Secret(s.Tx)
	if err != nil {
		return nil, err
	}
	m, err := s.Open(match.Plan{Setup: match.Setup{Size: game.Size{Rows: 4, Cols: 5}, Mode: Mode}.Pictured(today)})
	if err != nil {
		return nil, err
	}
	if s.Now.Before(p.Streak.Until) {
		p.Streak.Last = today - 1
	}
	t := &try{m: m, Board: Board{Day: today}}
	m.Part = t
	return t, m.Deal(s, seed(secret, today))
}

func seed(secret [32]byte, day calendar.Day) game.Seed {
	mac := hmac.New(sha256.New, secret[:])
	mac.Write([]byte("daily " + day.String()))
	return game.Seed(mac.Sum(nil))
}

func count(s *match.Step, m *match.Match, o match.Outcome) error {
	if o.Ending != game.Completed {
		return match.CountUnrated(s, m, o)
	}
	t := m.Part.(*try)
	return changePlayer(s.Tx, s.At.Owner, s.Now, func(p *player) error {
		if p.Streak.Last != t.Day-1 {
			p.Streak = streak{}
		}
		server, err := p.settingsIn(m.Guild)
		if err != nil {
			return err
		}
		p.Streak.Last, p.Streak.Length, p.Streak.Until = t.Day, p.Streak.Length+1, server.Midnight(t.Day+2)
		if err := p.list(p.entryOf(s, t, m.Guild)); err != nil {
			return err
		}
		return p.listHere(s, t)
	})
}

// Share posts the caller's finished try for all to see.
func Share(s *match.Step, say *i18n.Printer, id match.ID) (match.Answer, error) {
	t := latest(s)
	if t == nil || t.m.ID != id || !t.finished() {
		return match.Answer{}, s.Ended()
	}
	if err := s.CheckMayPost(); err != nil {
		return match.Answer{}, err
	}
	err := changePlayer(s.Tx, s.Caller.ID, s.Now, func(p *player) error {
		if p.Shared.Match == id && p.Shared.Channel == s.Caller.Channel && s.Now.Sub(p.Shared.At) < shareEvery {
			return i18n.Refuse((*i18n.Printer).AlreadyShared)
		}
		p.Shared = share{id, s.Caller.Channel, s.Now}
		return p.listHere(s, t)
	})
	return match.Reply(t.shared(say, new(t.m.Snapshot()))), err
}
