package match

import (
	"cmp"
	"crypto/hmac"
	"crypto/sha256"
	"slices"
	"time"

	"memorybot/game"
	"memorybot/internal/ui/i18n"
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

// listing is a server that has counted a day of the streak.
type listing struct {
	Guild   storage.GuildID `cbor:"1,keyasint"`
	Day     storage.Day     `cbor:"2,keyasint"`
	Cleared int             `cbor:"3,keyasint,omitempty"` // the days of the streak that a reset there took away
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
			if err := s.listDaily(m, s.Caller.Guild); err != nil {
				return Answer{}, err
			}
			return s.post(m, 0)
		}
		if m.Phase == Playing {
			_ = m.Game.Stop() // cannot fail while Playing
			m.Pause = pause{}
			m.dismiss(s, Abandoned)
		}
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

func countDaily(s *Step, m *Match, o outcome) error {
	if o.Ending != game.Completed {
		return nil
	}
	if s.Streak.Last != m.Day-1 {
		s.Streak = streak{}
	}
	settings, err := s.Tx.Settings(cmp.Or(m.Guild, s.Home))
	if err != nil {
		return err
	}
	s.Streak.Last, s.Streak.Length, s.Streak.Until = m.Day, s.Streak.Length+1, settings.Midnight(m.Day+2)
	earned, err := s.Tx.LeaguePoints(m.Guild, m.dailyResult(0, s.Now))
	if err != nil {
		return err
	}
	m.Streak, m.League = s.Streak.Length, &earned
	if err := s.listDaily(m, m.Guild); err != nil || s.Caller.Guild == m.Guild {
		return err
	}
	return s.listDaily(m, s.Caller.Guild)
}

// listDaily lists a finished try in a server, once its day has come there.
// It does so once, so that what an admin has reset stays reset.
func (s *Step) listDaily(m *Match, guild storage.GuildID) error {
	if today, err := s.todayIn(guild); err != nil || m.Streak == 0 || m.Day > today {
		return err
	}
	i := slices.IndexFunc(s.Streak.Listings, func(l listing) bool { return l.Guild == guild })
	if i < 0 {
		i, s.Streak.Listings = len(s.Streak.Listings), append(s.Streak.Listings, listing{Guild: guild})
	}
	listed := &s.Streak.Listings[i]
	if listed.Day >= m.Day {
		return nil
	}
	if kept, err := s.Tx.HasDaily(guild, s.Caller.ID); err != nil {
		return err
	} else if listed.Day != 0 && !kept {
		listed.Cleared = m.Streak - 1
	}
	listed.Day = m.Day
	return s.Tx.RecordDaily(guild, s.Caller.person().stored(), m.dailyResult(m.Streak-listed.Cleared, s.Now))
}

func (m *Match) dailyResult(streak int, now time.Time) storage.Daily {
	review := m.Game.Review()
	return storage.Daily{Day: m.Day, Turns: review.Turns, Par: review.Par, Streak: streak, At: now}
}

// Share returns the caller's finished try, to be posted for all to see.
func (s *Step) Share(id ID) (Snapshot, error) {
	m := s.Match(id)
	if m == nil || m.Streak == 0 {
		return Snapshot{}, s.ended()
	}
	if err := s.checkMayPost(); err != nil {
		return Snapshot{}, err
	}
	if s.Shared.Match == id && s.Shared.Channel == s.Caller.Channel && s.Now.Sub(s.Shared.At) < shareEvery {
		return Snapshot{}, i18n.Refuse((*printer).AlreadyShared)
	}
	s.Shared = share{id, s.Caller.Channel, s.Now}
	return m.Snapshot(), nil
}
