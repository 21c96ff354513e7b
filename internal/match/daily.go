package match

import (
	"cmp"
	"crypto/hmac"
	"crypto/sha256"
	"slices"
	"time"

	"memorybot/game"
	"memorybot/storage"
)

const (
	// carryOver is how long a try may have been idle and still be resumed on a later day.
	carryOver = time.Hour
	// shareEvery keeps a double tap from posting a result twice.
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
	Table   ID                `cbor:"1,keyasint"`
	Channel storage.ChannelID `cbor:"2,keyasint"`
	At      time.Time         `cbor:"3,keyasint"`
}

// Daily shows the caller's try at today's board, dealing it on the first call.
// The step must be in their private room. There is one try over all servers,
// since the first gives the day's sequence away.
func (s *Step) Daily() (Answer, error) {
	if err := s.checkChannel(); err != nil {
		return Answer{}, err
	}
	s.Home = cmp.Or(s.Caller.Guild, s.Home)
	today, err := s.todayIn(s.Caller.Guild)
	if err != nil {
		return Answer{}, err
	}
	if t := s.latestDaily(); t != nil {
		if t.Day >= today || t.Phase == Playing && s.Now.Sub(t.Active) < carryOver {
			if err := s.countDaily(t, s.Caller.Guild); err != nil {
				return Answer{}, err
			}
			return s.post(t, 0)
		}
		if t.Phase == Playing {
			_ = t.Game.Stop() // cannot fail while Playing
			t.Pause = pause{}
			t.dismiss(s, Abandoned)
		}
	}
	t, err := s.open(Setup{Size: game.Size{Rows: 4, Cols: 5}, Mode: Daily})
	if err != nil {
		return Answer{}, err
	}
	t.Day, t.Mirror.Private = today, true
	if s.Now.Before(s.Streak.Until) {
		s.Streak.Last = today - 1
	}
	if err := t.deal(s, dailySeed(s.Luck.Secret, today)); err != nil {
		return Answer{}, err
	}
	return s.post(t, 0)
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

func (r *Room) latestDaily() *Table {
	if n := len(r.Tables); n > 0 && r.Tables[n-1].Setup.Mode == Daily {
		return r.Tables[n-1]
	}
	return nil
}

func (s *Step) finishDaily(t *Table, view game.View) error {
	if view.Ending != game.Completed {
		return nil
	}
	if s.Streak.Last != t.Day-1 {
		s.Streak = streak{}
	}
	settings, err := s.Tx.Settings(cmp.Or(t.Guild, s.Home))
	if err != nil {
		return err
	}
	s.Streak.Last, s.Streak.Length, s.Streak.Until = t.Day, s.Streak.Length+1, settings.Midnight(t.Day+2)
	t.Streak = s.Streak.Length
	if err := s.countDaily(t, t.Guild); err != nil || s.Caller.Guild == t.Guild {
		return err
	}
	return s.countDaily(t, s.Caller.Guild)
}

// countDaily lists a finished try in a server, once its day has come there.
// It does so once, so that what an admin has reset stays reset.
func (s *Step) countDaily(t *Table, guild storage.GuildID) error {
	if today, err := s.todayIn(guild); err != nil || t.Streak == 0 || t.Day > today {
		return err
	}
	i := slices.IndexFunc(s.Streak.Listings, func(l listing) bool { return l.Guild == guild })
	if i < 0 {
		i, s.Streak.Listings = len(s.Streak.Listings), append(s.Streak.Listings, listing{Guild: guild})
	}
	listed := &s.Streak.Listings[i]
	if listed.Day >= t.Day {
		return nil
	}
	if kept, err := s.Tx.HasDaily(guild, s.Caller.ID); err != nil {
		return err
	} else if listed.Day != 0 && !kept {
		listed.Cleared = t.Streak - 1
	}
	listed.Day = t.Day
	review := t.Game.Review()
	return s.Tx.RecordDaily(guild, s.Caller.person().stored(), storage.Daily{
		Day: t.Day, Turns: review.Turns, Par: review.Par, Streak: t.Streak - listed.Cleared,
	})
}

// Share answers with the result of the caller's finished try, for all to see.
func (s *Step) Share(id ID) (Answer, error) {
	t := s.Table(id)
	if t == nil || t.Streak == 0 {
		return Answer{}, s.ended()
	}
	if err := s.checkChannel(); err != nil {
		return Answer{}, err
	}
	if s.Shared.Table == id && s.Shared.Channel == s.Caller.Channel && s.Now.Sub(s.Shared.At) < shareEvery {
		return refuse((*printer).AlreadyShared)
	}
	s.Shared = share{id, s.Caller.Channel, s.Now}
	scene := t.Scene()
	return Answer{Shared: &scene}, nil
}
