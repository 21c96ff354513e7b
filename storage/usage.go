package storage

import (
	"context"
	"maps"
	"time"

	"memorybot/storage/internal/kv"
)

// usageDays is how far back [Store.Usage] goes: eight weeks.
const usageDays = 8 * 7

// Usage is how much a server played on one day.
type Usage struct {
	Day     Day
	Players int // each person once
	Games   int
}

// activityRecord is what a server has played as a whole. It names nobody.
type activityRecord struct {
	Days      map[Day]usageRecord `cbor:"1,keyasint,omitempty"`
	StreakDay Day                 `cbor:"2,keyasint,omitempty"` // the last day with a listed daily board
	Streak    int                 `cbor:"3,keyasint,omitempty"` // such days in a row, up to that one
}

type usageRecord struct {
	Players int `cbor:"1,keyasint,omitempty"`
	Games   int `cbor:"2,keyasint,omitempty"`
}

// changeActivity needs the lock on the server's scores. Direct messages have no
// activity, and a damaged record starts afresh.
func changeActivity(w kv.Writer, guild GuildID, change func(*activityRecord)) error {
	if guild == 0 {
		return nil
	}
	record, _, err := load[activityRecord](w, activityKey(guild))
	if err != nil {
		return err
	}
	change(&record)
	return save(w, activityKey(guild), record)
}

func (a *activityRecord) addGame(today Day, players []openPlayer) {
	if a.Days == nil {
		a.Days = map[Day]usageRecord{}
	}
	maps.DeleteFunc(a.Days, func(day Day, _ usageRecord) bool { return day <= today-usageDays })
	usage := a.Days[today]
	usage.Games++
	for i := range players {
		if p := &players[i]; p.Counted < today {
			p.Counted = today
			usage.Players++
		}
	}
	a.Days[today] = usage
}

func (a *activityRecord) extendStreak(day Day) {
	if day > a.StreakDay {
		a.StreakDay, a.Streak = day, 1+onlyIf(day == a.StreakDay+1, a.Streak)
	}
}

// streakOn returns the streak as it stood at the end of a day.
func (a *activityRecord) streakOn(day Day) int {
	return onlyIf(day <= a.StreakDay, max(0, a.Streak-int(a.StreakDay-day)))
}

// CountGame adds a game that has ended, and those who played it, to today's [Usage].
func (tx *Tx) CountGame(guild GuildID, now time.Time, people ...Person) error {
	if guild == 0 {
		return nil
	}
	today, err := loadToday(tx.w, tx.zones, guild, now)
	if err != nil {
		return err
	}
	return changePlayers(tx.w, guild, people, func(players []openPlayer) error {
		return changeActivity(tx.w, guild, func(a *activityRecord) { a.addGame(today, players) })
	})
}

// Usage returns each day of a server's last eight weeks, ending with today.
func (s *Store) Usage(ctx context.Context, guild GuildID, now time.Time) ([]Usage, error) {
	return view(ctx, s, func(r kv.Reader) ([]Usage, error) {
		today, err := loadToday(r, s.zones, guild, now)
		if err != nil {
			return nil, err
		}
		record, _, err := load[activityRecord](r, activityKey(guild))
		if err != nil {
			return nil, err
		}
		days := make([]Usage, 0, usageDays)
		for day := today - usageDays + 1; day <= today; day++ {
			days = append(days, Usage{day, record.Days[day].Players, record.Days[day].Games})
		}
		return days, nil
	})
}
