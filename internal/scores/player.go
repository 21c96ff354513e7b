package scores

import (
	"encoding/json"
	"slices"
	"strings"

	"memorybot/game"
	"memorybot/internal/calendar"
	"memorybot/internal/records"
)

// Person is a user, with the name that they go by now. An empty Name leaves
// the stored one as it is.
type Person struct {
	ID   game.Player
	Name string
}

// storedName makes the name valid UTF-8, without which it would not decode.
func (p Person) storedName() string { return strings.ToValidUTF8(p.Name, "\uFFFD") }

// A sizeCode is a board size in one byte. Zero means all sizes together.
type sizeCode uint8

const allSizes sizeCode = 0

func codeOf(size game.Size) sizeCode { return sizeCode(size.Rows<<4 | size.Cols) }
func (c sizeCode) size() game.Size   { return game.Size{Rows: int(c >> 4), Cols: int(c & 0xf)} }

// MarshalText names the size in an export.
func (c sizeCode) MarshalText() ([]byte, error) {
	if c == allSizes {
		return []byte("all"), nil
	}
	return []byte(c.size().String()), nil
}

// playerRecord is all that a guild knows of a player. Its size is bounded.
type playerRecord struct {
	Name     string        `cbor:"1,keyasint,omitempty" json:"name,omitzero"`
	Games    int           `cbor:"2,keyasint,omitempty" json:"games,omitzero"`
	Wins     int           `cbor:"3,keyasint,omitempty" json:"wins,omitzero"`
	Week     calendar.Day  `cbor:"4,keyasint,omitempty" json:"week_from,omitzero"`  // the first day of the last week with a point
	Month    calendar.Day  `cbor:"5,keyasint,omitempty" json:"month_from,omitzero"` // likewise
	Boards   []boardRecord `cbor:"6,keyasint,omitempty" json:"boards,omitzero"`
	Gained   int           `cbor:"7,keyasint,omitempty" json:"rating,omitzero"` // rating, above firstRating
	Versus   Tally         `cbor:"8,keyasint,omitzero" json:"versus,omitzero"`
	Computer byLevel       `cbor:"9,keyasint,omitempty" json:"against_computer,omitzero"`
	Daily    dailyRecord   `cbor:"10,keyasint,omitzero" json:"daily,omitzero"`
	League   leagueRecord  `cbor:"11,keyasint,omitzero" json:"league,omitzero"`
	Counted  calendar.Day  `cbor:"12,keyasint,omitempty" json:"last_played,omitzero"` // the last day whose [Usage] includes the player
	// CountedBefore has a bit for each day before Counted, the nearest lowest, whose Usage includes them too.
	CountedBefore uint8 `cbor:"13,keyasint,omitempty" json:"days_played_before_as_bits,omitzero"`

	Events eventRecord `cbor:"14,keyasint,omitzero" json:"events,omitzero"`
}

// Tally counts results.
type Tally struct {
	Won  int `cbor:"1,keyasint,omitempty" json:"won"`
	Drew int `cbor:"2,keyasint,omitempty" json:"drew"`
	Lost int `cbor:"3,keyasint,omitempty" json:"lost"`
}

type byLevel map[game.Level]Tally

// MarshalJSON names the levels in an export.
func (b byLevel) MarshalJSON() ([]byte, error) {
	named := map[string]Tally{}
	for level, tally := range b {
		named[level.String()] = tally
	}
	return json.Marshal(named)
}

// boardRecord holds a player's figures on one size, or on all.
type boardRecord struct {
	Size        sizeCode `cbor:"1,keyasint,omitempty" json:"size"`
	Points      int      `cbor:"2,keyasint,omitempty" json:"points,omitzero"`
	MonthPoints int      `cbor:"3,keyasint,omitempty" json:"month_points,omitzero"`
	WeekPoints  int      `cbor:"4,keyasint,omitempty" json:"week_points,omitzero"`
	Finished    int      `cbor:"5,keyasint,omitempty" json:"finished,omitzero"` // solo games, as is all below
	Abandoned   int      `cbor:"6,keyasint,omitempty" json:"abandoned,omitzero"`
	Best        int      `cbor:"7,keyasint,omitempty" json:"best_over_par"`            // turns over par
	Recent      []int    `cbor:"8,keyasint,omitempty" json:"recent_over_par,omitzero"` // turns over par, oldest first

	MonthBeforePoints int `cbor:"9,keyasint,omitempty" json:"month_before_points,omitzero"` // in the month just before the player's Month
	WeekBeforePoints  int `cbor:"10,keyasint,omitempty" json:"week_before_points,omitzero"` // likewise
}

// dailyRecord holds the last daily board that a player finished.
type dailyRecord struct {
	Day        calendar.Day `cbor:"1,keyasint,omitempty" json:"day,omitzero"`
	OverPar    int          `cbor:"2,keyasint,omitempty" json:"over_par"`
	Streak     int          `cbor:"3,keyasint,omitempty" json:"streak,omitzero"`
	BestStreak int          `cbor:"4,keyasint,omitempty" json:"best_streak,omitzero"`
	Played     int          `cbor:"5,keyasint,omitempty" json:"played,omitzero"`

	Finished  records.Instant `cbor:"6,keyasint,omitempty" json:"finished,omitzero"`
	Late      bool            `cbor:"7,keyasint,omitempty" json:"late,omitzero"`       // finished once Day was over, and so not listed
	DayBefore *dayRecord      `cbor:"8,keyasint,omitempty" json:"day_before,omitzero"` // if the player is listed on the day before Day
	Took      playTime        `cbor:"9,keyasint,omitempty" json:"milliseconds,omitzero"`
}

// dayRecord is a listed result on a daily board.
type dayRecord struct {
	OverPar  int             `cbor:"1,keyasint,omitempty" json:"over_par"`
	Finished records.Instant `cbor:"2,keyasint,omitempty" json:"finished,omitzero"`
	Took     playTime        `cbor:"3,keyasint,omitempty" json:"milliseconds,omitzero"`
}

// on returns the result that is listed for a day, or nil.
func (d *dailyRecord) on(day calendar.Day) *dayRecord {
	switch {
	case day == d.Day && d.Played > 0 && !d.Late:
		return &dayRecord{d.OverPar, d.Finished, d.Took}
	case day == d.Day-1:
		return d.DayBefore
	}
	return nil
}

// board returns the figures for a size, adding them if need be. The pointer
// is good until the next call.
func (p *playerRecord) board(size sizeCode) *boardRecord {
	i := slices.IndexFunc(p.Boards, func(b boardRecord) bool { return b.Size == size })
	if i < 0 {
		i = len(p.Boards)
		p.Boards = append(p.Boards, boardRecord{Size: size})
	}
	return &p.Boards[i]
}

func (p *playerRecord) rating() int { return firstRating + p.Gained }
