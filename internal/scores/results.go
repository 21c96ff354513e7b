package scores

import (
	"errors"
	"slices"
	"time"

	"memorybot/game"
	"memorybot/internal/calendar"
	"memorybot/internal/records"
	"memorybot/internal/settings"
)

const (
	// RecentGames is how many of a player's last solo games make their mean.
	RecentGames = 20
	// GamesToRank is how many solo games it takes to be ranked by par.
	GamesToRank = 5
)

var errBadPlayers = errors.New("a result must name each person once, and never the computer")

// AddPoint gives a person the point for one pair.
func AddPoint(w records.Writer, guild records.GuildID, who Person, size game.Size, now time.Time) error {
	today, err := settings.Today(w, guild, now)
	if err != nil {
		return err
	}
	return changePlayer(w, guild, who, func(p *playerRecord) {
		p.beginPeriods(today)
		for _, code := range []sizeCode{allSizes, codeOf(size)} {
			board := p.board(code)
			board.Points++
			board.MonthPoints++
			board.WeekPoints++
		}
	})
}

// beginPeriods moves on to today's week and month, and keeps the points of
// those just before. It never goes back, so a process whose clock is behind
// cannot wipe the new period.
func (p *playerRecord) beginPeriods(today calendar.Day) {
	week, month := max(p.Week, today.WeekStart()), max(p.Month, today.MonthStart())
	for i := range p.Boards {
		b := &p.Boards[i]
		if week != p.Week {
			b.WeekBeforePoints, b.WeekPoints = onlyIf(p.Week == week.LastWeekStart(), b.WeekPoints), 0
		}
		if month != p.Month {
			b.MonthBeforePoints, b.MonthPoints = onlyIf(p.Month == month.LastMonthStart(), b.MonthPoints), 0
		}
	}
	p.Week, p.Month = week, month
}

func onlyIf(holds bool, points int) int {
	if holds {
		return points
	}
	return 0
}

// Solo is how a game ended that one person played alone.
type Solo struct {
	Size      game.Size
	Turns     int
	Par       int // unused if the game was abandoned
	PairsLeft int // above zero if the game was abandoned
}

// RecordSolo counts a solo game. An abandoned one scores no better than a
// perfect memory could have done from there with the worst luck, and no
// better than the player's worst recent game.
func RecordSolo(w records.Writer, guild records.GuildID, who Person, result Solo) error {
	return changePlayer(w, guild, who, func(p *playerRecord) {
		p.Games++
		p.board(allSizes).addSolo(result)
		p.board(codeOf(result.Size)).addSolo(result)
	})
}

func (b *boardRecord) addSolo(result Solo) {
	overPar := result.Turns - result.Par
	if result.PairsLeft > 0 {
		// No pair takes a perfect memory over two turns, and no par is under one a pair.
		overPar = result.Turns + 2*result.PairsLeft - result.Size.Pairs()
		if len(b.Recent) > 0 {
			overPar = max(overPar, slices.Max(b.Recent))
		}
		b.Abandoned++
	} else {
		if b.Finished == 0 || overPar < b.Best {
			b.Best = overPar
		}
		b.Finished++
	}
	b.Recent = keepLast(append(b.Recent, overPar), RecentGames)
}

func keepLast[T any](s []T, n int) []T { return s[max(0, len(s)-n):] }

// Standing is how one person ended a game with others. A game with several
// winners is a draw between them.
type Standing struct {
	Person
	Points    int
	Winner    bool
	Forfeited bool // left, or was dropped
}

func peopleOf(standings []Standing) []Person {
	people := make([]Person, len(standings))
	for i, standing := range standings {
		people[i] = standing.Person
	}
	return people
}

// Result is how a game went for one person.
type Result int

// The ways that a game can go. Leaving one is a loss.
const (
	Lost Result = iota
	Drew
	Won
)

func resultOf(standing Standing, all []Standing) Result {
	switch {
	case !standing.Winner:
		return Lost
	case slices.ContainsFunc(all, func(other Standing) bool { return other.Winner && other.ID != standing.ID }):
		return Drew
	default:
		return Won
	}
}

func (t Tally) plus(result Result) Tally {
	switch result {
	case Won:
		t.Won++
	case Drew:
		t.Drew++
	default:
		t.Lost++
	}
	return t
}

func (p *playerRecord) addGame(result Result) {
	p.Games++
	if result == Won {
		p.Wins++
	}
}

// RecordOpen counts a game that has no rating and no par, such as one that was
// open to the channel, for all who took part. A win needs someone to beat.
func RecordOpen(w records.Writer, guild records.GuildID, standings []Standing) error {
	return changePlayers(w, guild, peopleOf(standings), func(players []player) error {
		for i, standing := range standings {
			if len(standings) == 1 {
				players[i].Games++
			} else {
				players[i].addGame(resultOf(standing, standings))
			}
		}
		return nil
	})
}

// MoveWin gives a race's win to a person, and takes it from whoever had it
// before the podium changed. Either may be [game.Nobody].
func MoveWin(w records.Writer, guild records.GuildID, from game.Player, to Person) error {
	if from != game.Nobody {
		players, err := openPlayers(w, guild, from)
		if err != nil {
			return err
		}
		if p := &players[0]; p.Wins > 0 { // or they have been reset since
			p.Wins--
			if err := p.save(w); err != nil {
				return err
			}
		}
	}
	if to.ID == game.Nobody {
		return nil
	}
	return changePlayer(w, guild, to, func(p *playerRecord) { p.Wins++ })
}

// RecordComputer counts a game against the computer. It is never rated.
func RecordComputer(w records.Writer, guild records.GuildID, who Person, level game.Level, result Result) error {
	return changePlayer(w, guild, who, func(p *playerRecord) {
		p.addGame(result)
		if p.Computer == nil {
			p.Computer = map[game.Level]Tally{}
		}
		p.Computer[level] = p.Computer[level].plus(result)
	})
}
