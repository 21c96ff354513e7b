package scores

import (
	"context"
	"maps"
	"slices"
	"time"

	"memorybot/game"
	"memorybot/internal/calendar"
	"memorybot/internal/records"
	"memorybot/internal/settings"
)

// usageDays is how far back [UsageOf] goes: eight weeks.
const usageDays = 8 * 7

// Usage is how much a server played on one day.
type Usage struct {
	Day     calendar.Day
	Players int // each person once
	Games   int
}

// activityRecord is what a server has played as a whole. It names nobody.
type activityRecord struct {
	Days      map[calendar.Day]usageRecord `cbor:"1,keyasint,omitempty"`
	StreakDay calendar.Day                 `cbor:"2,keyasint,omitempty"` // the last day on which anyone finished the daily board in time
	Streak    int                          `cbor:"3,keyasint,omitempty"` // such days in a row, up to that one
}

type usageRecord struct {
	Players int `cbor:"1,keyasint,omitempty"`
	Games   int `cbor:"2,keyasint,omitempty"`
}

// It goes before the players, who would otherwise leave traces for its sake.
var activities = records.Declare(records.Spec[activityRecord]{Name: "usage", Key: "g{server}a", Lock: Lock, Stage: records.Early})

func usageTrace(guild records.GuildID, user game.Player) records.Trace[calendar.Day] {
	return playerRecords.Raw(records.Key{Guild: guild, User: user})
}

// changeActivity needs the lock on the server's scores. Direct messages have no
// activity, and a damaged record starts afresh.
func changeActivity(w records.Writer, guild records.GuildID, change func(*activityRecord)) error {
	if guild == 0 {
		return nil
	}
	record, err := activities.Get(w, records.Key{Guild: guild})
	if err != nil {
		return err
	}
	change(&record)
	return activities.Put(w, records.Key{Guild: guild}, record)
}

func (a *activityRecord) addGame(day calendar.Day, players []player) {
	if a.Days == nil {
		a.Days = map[calendar.Day]usageRecord{}
	}
	maps.DeleteFunc(a.Days, func(old calendar.Day, _ usageRecord) bool { return old <= day-usageDays })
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
func (p *playerRecord) countOn(day calendar.Day) bool {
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
func traceUsage(w records.Writer, guild records.GuildID, players []player) error {
	activity, err := activities.Get(w, records.Key{Guild: guild})
	if err != nil || len(activity.Days) == 0 {
		return err
	}
	latest := slices.Max(slices.Collect(maps.Keys(activity.Days)))
	for _, p := range players {
		if p.Counted != latest {
			continue
		}
		if err := usageTrace(guild, p.id).Leave(w, latest, latest.OverEverywhere()); err != nil {
			return err
		}
	}
	return nil
}

func (a *activityRecord) extendStreak(day calendar.Day) {
	if day > a.StreakDay {
		a.StreakDay, a.Streak = day, 1+onlyIf(day == a.StreakDay+1, a.Streak)
	}
}

// streakOn returns the streak as it stood at the end of a day.
func (a *activityRecord) streakOn(day calendar.Day) int {
	return onlyIf(day <= a.StreakDay, max(0, a.Streak-int(a.StreakDay-day)))
}

// CountGame adds a game that has ended, and those who played it, to the [Usage]
// of the day of its last move.
func CountGame(w records.Writer, guild records.GuildID, lastMove time.Time, people ...Person) error {
	if guild == 0 {
		return nil
	}
	day, err := settings.Today(w, guild, lastMove)
	if err != nil {
		return err
	}
	return changePlayers(w, guild, people, func(players []player) (err error) {
		for i := range players {
			if p := &players[i]; p.Counted == 0 {
				if p.Counted, err = usageTrace(guild, p.id).Find(w); err != nil {
					return err
				}
			}
		}
		return changeActivity(w, guild, func(a *activityRecord) { a.addGame(day, players) })
	})
}

// UsageOf returns each day of a server's last eight weeks, ending with today.
func UsageOf(ctx context.Context, db records.DB, guild records.GuildID, now time.Time) ([]Usage, error) {
	return records.View(ctx, db, func(r records.Reader) ([]Usage, error) {
		today, err := settings.Today(r, guild, now)
		if err != nil {
			return nil, err
		}
		record, err := activities.Get(r, records.Key{Guild: guild})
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
