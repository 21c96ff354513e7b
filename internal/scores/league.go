package scores

import (
	"slices"

	"memorybot/internal/calendar"
	"memorybot/internal/records"
	"memorybot/internal/scores/rank"
)

// A season is one week or one month of the league. Nothing happens when it ends.
// A player's record holds their last two seasons, and whether they won one is
// read from its table. Only when a third pushes it out is the title counted
// into the record. That takes the player off the table, so the first to leave
// notes the winning score for those who remain, and the last removes the note.
// So no move pays for a crowd of tied champions, and nothing outlives the players.

var winningScores = records.Declare(records.Spec[mark]{Name: "winning_scores", Key: "g{server}w{rest}", Lock: Lock, Stage: records.Late})

// A mark is a season's points, with their playTime in the upper half.
type mark uint64

func markOf(points int, took playTime) mark { return mark(took)<<32 | mark(uint32(points)) }

// reaches reports whether m is as good as other.
func (m mark) reaches(other mark) bool {
	return uint32(m) > uint32(other) || uint32(m) == uint32(other) && !playTime(other>>32).Beats(playTime(m>>32))
}

func (t table) key(guild records.GuildID) records.Key {
	name := t.name()
	return records.Key{Guild: guild, Bytes: string(name[:])}
}

// Titles counts the finished weeks and months in which a player topped the league.
type Titles struct{ Weeks, Months int }

type leagueRecord struct {
	Points int          `cbor:"1,keyasint,omitempty" json:"points,omitzero"`
	Weeks  seriesRecord `cbor:"2,keyasint,omitzero" json:"weeks,omitzero"`
	Months seriesRecord `cbor:"3,keyasint,omitzero" json:"months,omitzero"`
	Took   playTime     `cbor:"4,keyasint,omitempty" json:"milliseconds,omitzero"`
}

// seriesRecord is a player's weeks, or their months.
type seriesRecord struct {
	Latest  seasonRecord `cbor:"1,keyasint,omitzero" json:"latest,omitzero"`
	Earlier seasonRecord `cbor:"2,keyasint,omitzero" json:"earlier,omitzero"`
	Titles  int          `cbor:"3,keyasint,omitempty" json:"titles_before_these,omitzero"` // from the seasons before these two
}

type seasonRecord struct {
	From     calendar.Day    `cbor:"1,keyasint,omitempty" json:"from,omitzero"`
	Points   int             `cbor:"2,keyasint,omitempty" json:"points,omitzero"`
	Finished records.Instant `cbor:"3,keyasint,omitempty" json:"finished,omitzero"` // the last board that earned any
	Took     playTime        `cbor:"4,keyasint,omitempty" json:"milliseconds,omitzero"`
}

// A season is a player's record of one, with the table that it belongs on.
type season struct {
	seasonRecord
	table table
}

func (s seasonRecord) in(m measure) season { return season{s, table{measure: m, from: s.From}} }

func (l *leagueRecord) seasons() [4]season {
	return [...]season{
		l.Weeks.Latest.in(measureWeekLeague), l.Weeks.Earlier.in(measureWeekLeague),
		l.Months.Latest.in(measureMonthLeague), l.Months.Earlier.in(measureMonthLeague),
	}
}

// hidden is where a season's excluded players are listed. Nobody is shown it:
// it keeps the winning score from being removed while they may yet need it.
func (t table) hidden() table {
	t.size = 0xff
	return t
}

// addTo adds a board to a sum, whose time is unknown once that of any of its boards is.
func (d Daily) addTo(points *int, took *playTime) {
	if d.Took == 0 || *points > 0 && *took == 0 {
		*took = 0
	} else {
		*took = timeOf(durationOf(*took) + d.Took)
	}
	*points += d.LeaguePoints()
}

func (l *leagueRecord) add(w records.Writer, guild records.GuildID, result Daily) error {
	result.addTo(&l.Points, &l.Took)
	if err := l.Weeks.add(w, guild, measureWeekLeague, result.Day.WeekStart(), result); err != nil {
		return err
	}
	return l.Months.add(w, guild, measureMonthLeague, result.Day.MonthStart(), result)
}

func (s *seriesRecord) add(w records.Writer, guild records.GuildID, m measure, from calendar.Day, result Daily) error {
	if from != s.Latest.From {
		if leaving := s.Earlier.in(m); leaving.Points > 0 && guild != 0 {
			winning, err := winningScore(w, guild, leaving.table)
			if err != nil {
				return err
			}
			if err := winningScores.Put(w, leaving.table.key(guild), winning); err != nil {
				return err
			}
			if markOf(leaving.Points, leaving.Took).reaches(winning) {
				s.Titles++
			}
		}
		s.Earlier, s.Latest = s.Latest, seasonRecord{From: from}
	}
	result.addTo(&s.Latest.Points, &s.Latest.Took)
	s.Latest.Finished = records.InstantOf(result.At)
	return nil
}

// winningScore is the score that takes a finished season's title.
func winningScore(r records.Reader, guild records.GuildID, t table) (mark, error) {
	if noted, err := winningScores.Get(r, t.key(guild)); err != nil || noted != 0 {
		return noted, err
	}
	top, err := tablesOf(guild).Top(r, t.name(), 1)
	if err != nil || len(top) == 0 {
		return 0, err
	}
	return markOf(int(t.order(top[0].Value)), top[0].Tie), nil
}

// dropWinningScores removes the notes of the seasons that a change of entries
// has left with no player.
func dropWinningScores(w records.Writer, guild records.GuildID, before, after []rank.Entry) error {
	var left []table
	for _, e := range before {
		t := tableNamed(e.Table)
		if t.measure != measureWeekLeague && t.measure != measureMonthLeague {
			continue
		}
		t.size = allSizes
		if !slices.Contains(left, t) && !slices.ContainsFunc(after, func(kept rank.Entry) bool { return kept.Table == e.Table }) {
			left = append(left, t)
		}
	}
	for _, t := range left {
		remaining, err := tablesOf(guild).Top(w, t.name(), 1)
		if err == nil && len(remaining) == 0 {
			remaining, err = tablesOf(guild).Top(w, t.hidden().name(), 1)
		}
		if err == nil && len(remaining) == 0 {
			err = winningScores.Delete(w, t.key(guild))
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// A judge counts titles in one snapshot, and reads each winning score once.
type judge struct {
	r       records.Reader
	guild   records.GuildID
	winning map[table]mark
}

func newJudge(r records.Reader, guild records.GuildID) judge {
	return judge{r, guild, map[table]mark{}}
}

func (j judge) titles(p *player, today calendar.Day) (Titles, error) {
	if j.guild == 0 || p.excluded {
		return Titles{}, nil
	}
	weeks, err := j.count(p.League.Weeks, measureWeekLeague, today.WeekStart())
	if err != nil {
		return Titles{}, err
	}
	months, err := j.count(p.League.Months, measureMonthLeague, today.MonthStart())
	return Titles{weeks, months}, err
}

func (j judge) count(series seriesRecord, m measure, current calendar.Day) (int, error) {
	titles := series.Titles
	for _, s := range []season{series.Earlier.in(m), series.Latest.in(m)} {
		if s.Points == 0 || s.From >= current {
			continue
		}
		winning, known := j.winning[s.table]
		if !known {
			var err error
			if winning, err = winningScore(j.r, j.guild, s.table); err != nil {
				return 0, err
			}
			j.winning[s.table] = winning
		}
		if markOf(s.Points, s.Took).reaches(winning) {
			titles++
		}
	}
	return titles, nil
}
