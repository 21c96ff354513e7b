package scores

import (
	"math"
	"time"

	"memorybot/game"
	"memorybot/internal/calendar"
	"memorybot/internal/records"
	"memorybot/internal/scores/rank"
	"memorybot/internal/settings"
)

// Daily is a finished try at the daily board.
type Daily struct {
	Day        calendar.Day // when the try began
	Turns, Par int
	Took       time.Duration // from the first card to the last pair; zero if that is not known
	Streak     int           // days in a row, this one included

	// At is when the result reaches the guild. If Day is over there by then, the
	// try keeps the streak, but is neither on that day's table nor in the league.
	At time.Time
}

// A playTime is the milliseconds that daily boards took, which break a tie. Zero is unknown, and loses.
type playTime = rank.Tie

func timeOf(took time.Duration) playTime { return playTime(min(took.Milliseconds(), math.MaxUint32)) }

func durationOf(t playTime) time.Duration { return time.Duration(t) * time.Millisecond }

// leaguePointsAtPar is the most that one daily board earns.
const leaguePointsAtPar = 10

// LeaguePoints is what the try earns if it is in time: 10 for par or better, one
// less for each turn over, and at least 1.
func (d Daily) LeaguePoints() int { return max(1, leaguePointsAtPar-max(0, d.Turns-d.Par)) }

// RecordDaily counts a daily board, unless the guild already has the person's
// result for that day or a later one.
func RecordDaily(w records.Writer, guild records.GuildID, who Person, result Daily) error {
	today, err := settings.Today(w, guild, result.At)
	if err != nil {
		return err
	}
	late := guild != 0 && result.Day < today // direct messages have no midnight of their own
	return changePlayers(w, guild, []Person{who}, func(players []player) error {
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
			Finished:   records.InstantOf(result.At),
			Took:       timeOf(result.Took),
			Late:       late,
			DayBefore:  p.Daily.on(result.Day - 1),
		}
		if late {
			return nil
		}
		if err := p.League.add(w, guild, result); err != nil {
			return err
		}
		return changeActivity(w, guild, func(a *activityRecord) { a.extendStreak(result.Day) })
	})
}

// ListedDaily is how a guild has counted a daily board.
type ListedDaily struct {
	Day            calendar.Day // zero if it holds none
	Streak, League int          // League is zero for one that was late
}

// LastDaily returns the latest of a user's daily boards that a guild holds.
func LastDaily(r records.Reader, guild records.GuildID, user game.Player) (ListedDaily, error) {
	record, err := playerRecords.Get(r, records.Key{Guild: guild, User: user})
	d := record.Daily
	return ListedDaily{d.Day, d.Streak, onlyIf(!d.Late, Daily{Turns: d.OverPar}.LeaguePoints())}, err
}
