package match

import (
	"cmp"
	"crypto/hmac"
	"crypto/sha256"
	"slices"
	"time"

	"memorybot/game"
	"memorybot/internal/i18n"
	"memorybot/storage"
)

const (
	// carryOver is how long a try may have been idle and still be resumed on a later day.
	carryOver = time.Hour
	// shareEvery keeps one result from filling a channel.
	shareEvery = time.Minute
)

// streak is a user's run of finished daily boards, over all servers.
type streak struct {
	Last   storage.Day `cbor:"1,keyasint"`
	Length int         `cbor:"2,keyasint"`
	// Until is when the day after Last ends where Last was played. The streak
	// lasts that long even in a time zone whose date has run further ahead.
	Until    time.Time `cbor:"3,keyasint,omitzero"`
	Listings []listing `cbor:"4,keyasint,omitempty"`
}

// share is the latest posting of a daily result.
type share struct {
	Match   ID                `cbor:"1,keyasint"`
	Channel storage.ChannelID `cbor:"2,keyasint"`
	At      time.Time         `cbor:"3,keyasint"`
}

// Daily shows the caller's try at today's board, dealing it on the first call.
// The step must be in their room for Anywhere. There is one try over all servers,
// since the first gives the day's sequence away.
func (s *Step) Daily(secret [32]byte) (Answer, error) {
	s.Home = cmp.Or(s.Caller.Guild, s.Home)
	today, err := s.todayIn(s.Caller.Guild)
	if err != nil {
		return Answer{}, err
	}
	if m := s.latestDaily(); m != nil {
		if m.Day >= today || m.Phase == Playing && s.Now.Sub(m.Active) < carryOver {
			if err := s.listHere(m); err != nil {
				return Answer{}, err
			}
			return s.post(m, 0)
		}
		if m.Phase == Playing {
			if err := m.abandon(s); err != nil {
				return Answer{}, err
			}
		}
	} else if spent, err := s.Tx.SpentDaily(s.Caller.ID); err != nil || spent >= today {
		return Answer{}, cmp.Or(err, i18n.Refuse((*printer).DailyUsed))
	}
	m, err := s.open(Setup{Size: game.Size{Rows: 4, Cols: 5}, Mode: Daily})
	if err != nil {
		return Answer{}, err
	}
	m.Day = today
	if s.Now.Before(s.Streak.Until) {
		s.Streak.Last = today - 1
	}
	if err := m.deal(s, dailySeed(secret, today)); err != nil {
		return Answer{}, err
	}
	return s.post(m, 0)
}

// todayIn is the date in a server. Direct messages have no time zone, and borrow
// the player's last server's, or an evening there could skip a day.
func (s *Step) todayIn(guild storage.GuildID) (storage.Day, error) {
	settings, err := s.Tx.Settings(cmp.Or(guild, s.Home))
	return settings.Today(s.Now), err
}

func dailySeed(secret [32]byte, day storage.Day) game.Seed {
	mac := hmac.New(sha256.New, secret[:])
	mac.Write([]byte("daily " + day.String()))
	return game.Seed(mac.Sum(nil))
}

func (r *Room) latestDaily() *Match {
	for _, m := range slices.Backward(r.Matches) {
		if m.Day != 0 {
			return m
		}
	}
	return nil
}

// finishedDaily reports whether the match is a daily board with every pair found.
func (m *Match) finishedDaily() bool {
	return m.Day != 0 && m.Phase == Closed && m.Game != nil && m.Game.View().Ending == game.Completed
}

// spendDaily keeps a player who is being forgotten from a second try.
func (m *Match) spendDaily(s *Step, user game.Player) error {
	switch {
	case m != s.latestDaily():
		return nil
	case m.played():
		return s.Tx.SpendDaily(user, m.Day)
	default:
		return s.Tx.SpendDaily(user, m.Day-1) // which another server may still have
	}
}

func countDaily(s *Step, m *Match, o outcome) error {
	if o.Ending != game.Completed {
		return countUnrated(s, m, o)
	}
	if s.Streak.Last != m.Day-1 {
		s.Streak = streak{}
	}
	settings, err := s.Tx.Settings(cmp.Or(m.Guild, s.Home))
	if err != nil {
		return err
	}
	s.Streak.Last, s.Streak.Length, s.Streak.Until = m.Day, s.Streak.Length+1, settings.Midnight(m.Day+2)
	if err := s.list(s.entryOf(m, m.Guild)); err != nil {
		return err
	}
	return s.listHere(m)
}

// Share returns the caller's finished try, to be posted for all to see.
func (s *Step) Share(id ID) (Snapshot, error) {
	m := s.Match(id)
	if m == nil || m != s.latestDaily() || !m.finishedDaily() {
		return Snapshot{}, s.ended()
	}
	if err := s.checkMayPost(); err != nil {
		return Snapshot{}, err
	}
	if s.Shared.Match == id && s.Shared.Channel == s.Caller.Channel && s.Now.Sub(s.Shared.At) < shareEvery {
		return Snapshot{}, i18n.Refuse((*printer).AlreadyShared)
	}
	s.Shared = share{id, s.Caller.Channel, s.Now}
	err := s.listHere(m)
	return m.Snapshot(), err
}
