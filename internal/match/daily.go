package match

import (
	"cmp"
	"crypto/hmac"
	"crypto/sha256"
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
		s.Streak.Length = 0
	}
	s.Streak = streak{t.Day, s.Streak.Length + 1}
	t.Streak = s.Streak.Length
	if err := s.countDaily(t, t.Guild); err != nil || s.Caller.Guild == t.Guild {
		return err
	}
	return s.countDaily(t, s.Caller.Guild)
}

// countDaily lists a finished try in a server, once its day has come there.
// The store counts it only once.
func (s *Step) countDaily(t *Table, guild storage.GuildID) error {
	if today, err := s.todayIn(guild); err != nil || t.Streak == 0 || t.Day > today {
		return err
	}
	review := t.Game.Review()
	return s.Tx.RecordDaily(guild, s.Caller.person().stored(), storage.Daily{
		Day: t.Day, Turns: review.Turns, Par: review.Par, Streak: t.Streak,
	})
}

// Share answers with the result of the caller's finished try, for all to see.
func (s *Step) Share(id ID) (Answer, error) {
	t := s.Table(id)
	if t == nil || t.Streak == 0 {
		return refuse(Ended)
	}
	if err := s.checkChannel(); err != nil {
		return Answer{}, err
	}
	if s.Shared.Table == id && s.Shared.Channel == s.Caller.Channel && s.Now.Sub(s.Shared.At) < shareEvery {
		return refuse(AlreadyShared)
	}
	s.Shared = share{id, s.Caller.Channel, s.Now}
	scene := t.Scene()
	return Answer{Shared: &scene}, nil
}
