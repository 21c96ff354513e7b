package scores

import (
	"cmp"
	"math"
	"time"

	"memorybot/internal/records"
)

const (
	firstRating = 1000
	ratingStake = 32 // Elo's K: the most that one game can move a rating
	// ratedMeetings is how many games with one opponent count within
	// meetingWindow. Each counts half as much as the one before.
	ratedMeetings = 3
	meetingWindow = 24 * time.Hour
)

// RatingChange is what a game did to one person's rating.
type RatingChange struct{ Before, After int }

// RecordVersus counts a game between people, finished or not, and returns the
// changes of rating in the order of the standings. Each two players are rated
// as if they had played each other, and for less if they met in the last day.
func RecordVersus(w records.Writer, guild records.GuildID, standings []Standing, now time.Time) ([]RatingChange, error) {
	changes := make([]RatingChange, len(standings))
	err := changePlayers(w, guild, peopleOf(standings), func(players []player) error {
		for i := range players {
			changes[i].Before = players[i].rating()
		}
		for i, a := range standings {
			for j, b := range standings[:i] {
				earlier, err := meet(w, guild, a.ID, b.ID, now)
				if err != nil {
					return err
				}
				gain := eloGain(stake(len(standings), earlier), changes[i].Before-changes[j].Before, share(a, b))
				players[i].Gained += gain
				players[j].Gained -= gain
			}
		}
		for i, standing := range standings {
			result := resultOf(standing, standings)
			players[i].addGame(result)
			players[i].Versus = players[i].Versus.plus(result)
			changes[i].After = players[i].rating()
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	return changes, nil
}

// stake is what two players of a game play for, after their earlier meetings.
func stake(players, earlier int) float64 {
	if earlier >= ratedMeetings {
		return 0
	}
	return math.Ldexp(ratingStake/float64(players-1), -earlier)
}

// eloGain is what a player who led by so many rating points takes from the other.
func eloGain(stake float64, lead int, share float64) int {
	expected := 1 / (1 + math.Pow(10, -float64(lead)/400))
	return int(math.Round(stake * (share - expected)))
}

// share is 1 if a did better than b, a half if as well, and otherwise 0.
func share(a, b Standing) float64 {
	tier := func(s Standing) int {
		switch {
		case s.Winner:
			return 2
		case s.Forfeited:
			return 0
		default:
			return 1
		}
	}
	return float64(1+cmp.Or(cmp.Compare(tier(a), tier(b)), cmp.Compare(a.Points, b.Points))) / 2
}
