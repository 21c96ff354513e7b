package scores

import (
	"context"
	"time"

	"memorybot/game"
	"memorybot/internal/calendar"
	"memorybot/internal/records"
	"memorybot/internal/settings"
)

// Stats are one player's figures in one guild.
type Stats struct {
	Name   string
	Games  int // of every kind, abandoned ones included
	Wins   int // outright, against people or the computer
	Points int

	Rating   int // 0 before the first game of Versus
	Versus   Tally
	Computer map[game.Level]Tally // only the levels played

	Solo   map[game.Size]SoloStats // only the sizes played
	Recent []int                   // turns over par in the last solo games of any size, oldest first

	Dailies    int
	Streak     int // 0 once a day has been missed
	BestStreak int

	Titles Titles // none while the player is excluded
}

// SoloStats are a player's solo games on one size.
type SoloStats struct {
	Finished, Abandoned int
	Best                int     // fewest turns over par, if any game was finished
	Mean                float64 // turns over par in the last [RecentGames]
}

// StatsOf returns a player's figures, or the zero Stats if there are none.
func StatsOf(ctx context.Context, db records.DB, guild records.GuildID, user game.Player, now time.Time) (Stats, error) {
	return records.View(ctx, db, func(r records.Reader) (Stats, error) {
		today, err := settings.Today(r, guild, now)
		if err != nil {
			return Stats{}, err
		}
		p, err := loadPlayer(r, guild, user)
		if err != nil {
			return Stats{}, err
		}
		stats := p.stats(today)
		stats.Titles, err = newJudge(r, guild).titles(&p, today)
		return stats, err
	})
}

func (p *playerRecord) stats(today calendar.Day) Stats {
	stats := Stats{
		Name: p.Name, Games: p.Games, Wins: p.Wins, Versus: p.Versus, Computer: p.Computer,
		Dailies: p.Daily.Played, BestStreak: p.Daily.BestStreak,
	}
	if p.Versus != (Tally{}) {
		stats.Rating = p.rating()
	}
	if today <= p.Daily.Day+1 {
		stats.Streak = p.Daily.Streak
	}
	for _, b := range p.Boards {
		switch {
		case b.Size == allSizes:
			stats.Points, stats.Recent = b.Points, b.Recent
		case len(b.Recent) > 0:
			if stats.Solo == nil {
				stats.Solo = map[game.Size]SoloStats{}
			}
			stats.Solo[b.Size.size()] = SoloStats{b.Finished, b.Abandoned, b.Best, float64(meanHundredths(b.Recent)) / 100}
		}
	}
	return stats
}
