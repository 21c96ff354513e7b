package storage

import (
	"context"
	"errors"
	"maps"
	"slices"
	"time"

	"memorybot/internal/records/kv"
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
	StreakDay Day                 `cbor:"2,keyasint,omitempty"` // the last day on which anyone finished the daily board in time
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

func (a *activityRecord) addGame(day Day, players []openPlayer) {
	if a.Days == nil {
		a.Days = map[Day]usageRecord{}
	}
	maps.DeleteFunc(a.Days, func(old Day, _ usageRecord) bool { return old <= day-usageDays })
	usage := a.Days[day]
	usage.Games++
	for i := range players {
		if players[i].countOn(day) {
			usage.Players++
		}
	}
	a.Days[day] = usage
}

// countOn notes that a day's usage includes the player, and reports whether it did not yet.
func (p *playerRecord) countOn(day Day) bool {
	if day > p.Counted {
		p.Counted, p.CountedBefore = day, (p.CountedBefore<<1|1)<<(day-p.Counted-1)
		return true
	} else if day == p.Counted {
		return false
	}
	before := p.CountedBefore
	p.CountedBefore |= 1 << (p.Counted - day - 1)
	return p.CountedBefore != before
}

// traceUsage keeps players whose records are going from being counted again on their last day.
func traceUsage(w kv.Writer, guild GuildID, players []openPlayer) error {
	activity, _, err := load[activityRecord](w, activityKey(guild))
	if errors.Is(err, ErrNewer) {
		return nil // which must not hold up a deletion
	} else if err != nil || len(activity.Days) == 0 {
		return err
	}
	latest := slices.Max(slices.Collect(maps.Keys(activity.Days)))
	for _, p := range players {
		if p.Counted != latest {
			continue
		}
		if err := leaveTrace(w, usageTrace(guild, p.id), latest.OverEverywhere(), latest); err != nil {
			return err
		}
	}
	return nil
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

// CountGame adds a game that has ended, and those who played it, to the [Usage]
// of the day of its last move.
func (tx *Tx) CountGame(guild GuildID, lastMove time.Time, people ...Person) error {
	if guild == 0 {
		return nil
	}
	day, err := loadToday(tx.w, tx.zones, guild, lastMove)
	if err != nil {
		return err
	}
	return changePlayers(tx.w, guild, people, func(players []openPlayer) (err error) {
		for i := range players {
			if p := &players[i]; p.Counted == 0 {
				if p.Counted, err = findTrace[Day](tx.w, usageTrace(guild, p.id)); err != nil {
					return err
				}
			}
		}
		return changeActivity(tx.w, guild, func(a *activityRecord) { a.addGame(day, players) })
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
