package scoresheet

import (
	"math"
	"strconv"

	"memorybot/internal/scores"
)

type column struct {
	name string
	cell func(*scores.Scores) cell
}

func count(name string, of func(*scores.Scores) int) column {
	return column{name, func(s *scores.Scores) cell { return plain(of(s)) }}
}

// columns are a promise, made in docs/admins.md: a new one goes at the
// end, and none is moved, renamed or dropped.
var columns = []column{
	{"user_id", userID},
	{"name", func(s *scores.Scores) cell { return text(s.Name) }},
	{"excluded", func(s *scores.Scores) cell { return plain(s.Excluded) }},
	count("games", func(s *scores.Scores) int { return s.Games }),
	count("wins", func(s *scores.Scores) int { return s.Wins }),
	count("points", func(s *scores.Scores) int { return s.Points }),
	count("points_month", func(s *scores.Scores) int { return s.PeriodPoints.ThisMonth }),
	count("points_last_month", func(s *scores.Scores) int { return s.PeriodPoints.LastMonth }),
	count("points_week", func(s *scores.Scores) int { return s.PeriodPoints.ThisWeek }),
	count("points_last_week", func(s *scores.Scores) int { return s.PeriodPoints.LastWeek }),
	{"rating", rating},
	count("versus_won", func(s *scores.Scores) int { return s.Versus.Won }),
	count("versus_drawn", func(s *scores.Scores) int { return s.Versus.Drew }),
	count("versus_lost", func(s *scores.Scores) int { return s.Versus.Lost }),
	{"mean_over_par", meanOverPar},
	count("dailies", func(s *scores.Scores) int { return s.Dailies }),
	count("streak", func(s *scores.Scores) int { return s.Streak }),
	count("best_streak", func(s *scores.Scores) int { return s.BestStreak }),
	count("league", func(s *scores.Scores) int { return s.League.AllTime }),
	count("league_month", func(s *scores.Scores) int { return s.League.ThisMonth }),
	count("league_last_month", func(s *scores.Scores) int { return s.League.LastMonth }),
	count("league_week", func(s *scores.Scores) int { return s.League.ThisWeek }),
	count("league_last_week", func(s *scores.Scores) int { return s.League.LastWeek }),
	count("week_titles", func(s *scores.Scores) int { return s.Titles.Weeks }),
	count("month_titles", func(s *scores.Scores) int { return s.Titles.Months }),
	count("events", func(s *scores.Scores) int { return s.Events.AllTime }),
	count("events_month", func(s *scores.Scores) int { return s.Events.ThisMonth }),
	count("events_last_month", func(s *scores.Scores) int { return s.Events.LastMonth }),
	count("events_week", func(s *scores.Scores) int { return s.Events.ThisWeek }),
	count("events_last_week", func(s *scores.Scores) int { return s.Events.LastWeek }),
}

// userID is a string in JSON, since JavaScript would round it.
func userID(s *scores.Scores) cell {
	id := strconv.FormatUint(uint64(s.ID), 10)
	return cell{id, strconv.Quote(id)}
}

func rating(s *scores.Scores) cell {
	if s.Versus == (scores.Tally{}) {
		return blank
	}
	return plain(s.Rating)
}

func meanOverPar(s *scores.Scores) cell {
	if len(s.Recent) == 0 {
		return blank
	}
	sum := 0
	for _, overPar := range s.Recent {
		sum += overPar
	}
	return plain(math.Round(float64(100*sum)/float64(len(s.Recent))) / 100)
}
