package storage

import (
	"time"

	"memorybot/game"
)

// Daily is a finished try at the daily board.
type Daily struct {
	Day        Day // when the try began
	Turns, Par int
	Streak     int // days in a row, this one included

	// At is when the result reaches the guild. If Day is over there by then, the
	// try keeps the streak, but is neither on that day's table nor in the league.
	At time.Time
}

// leaguePointsAtPar is the most that one daily board earns.
const leaguePointsAtPar = 10

func (d Daily) leaguePoints() int { return max(1, leaguePointsAtPar-max(0, d.Turns-d.Par)) }

// LeaguePoints returns what a try earns in a guild: 10 for par or better, one
// less for each turn over, and at least 1, or else 0 if it is late.
func (tx *Tx) LeaguePoints(guild GuildID, result Daily) (int, error) {
	today, err := loadToday(tx.w, tx.zones, guild, result.At)
	if err != nil || guild != 0 && result.Day < today { // direct messages have no midnight of their own
		return 0, err
	}
	return result.leaguePoints(), nil
}

// RecordDaily counts a daily board, unless the guild already has the person's
// result for that day or a later one.
func (tx *Tx) RecordDaily(guild GuildID, who Person, result Daily) error {
	earned, err := tx.LeaguePoints(guild, result)
	if err != nil {
		return err
	}
	late := earned == 0
	return changePlayers(tx.w, guild, []Person{who}, func(players []openPlayer) error {
		p := &players[0]
		if p.Daily.Played > 0 && result.Day <= p.Daily.Day {
			return nil
		}
		p.Games++
		p.Daily = dailyRecord{
			Day:        result.Day,
			OverPar:    result.Turns - result.Par,
			Streak:     result.Streak,
			BestStreak: max(p.Daily.BestStreak, result.Streak),
			Played:     p.Daily.Played + 1,
			Finished:   instantOf(result.At),
			Late:       late,
			DayBefore:  p.Daily.on(result.Day - 1),
		}
		if late {
			return nil
		}
		if err := p.League.add(tx.w, guild, result); err != nil || p.excluded {
			return err
		}
		return changeActivity(tx.w, guild, func(a *activityRecord) { a.extendStreak(result.Day) })
	})
}

// HasDaily reports whether a guild holds any daily result of a user's.
func (tx *Tx) HasDaily(guild GuildID, user game.Player) (bool, error) {
	record, _, err := load[playerRecord](tx.w, playerKey(guild, user))
	return record.Daily.Played > 0, err
}
