package race

import (
	"cmp"
	"encoding/binary"
	"math"
	"slices"
	"time"

	"memorybot/game"
	"memorybot/internal/match"
	"memorybot/internal/records"
	"memorybot/internal/scores"
)

// maxLeaders is how many standings a race keeps for its message.
const maxLeaders = 8

// placePoints is what the first places score. Every later place scores 1.
var placePoints = [...]int{10, 8, 6, 5, 4, 3, 2}

// Score is how far a player has come in a round.
type Score struct {
	Pairs int           `cbor:"1,keyasint,omitempty"`
	Turns int           `cbor:"2,keyasint,omitempty"`
	Took  time.Duration `cbor:"3,keyasint,omitempty"` // from their first card to their latest pair
}

// rank is lower for a better score: most pairs, then fewest turns, then least time.
func (s Score) rank() uint64 {
	return uint64(math.MaxUint8-s.Pairs)<<56 | uint64(min(s.Turns, math.MaxUint16))<<40 | uint64(s.Took.Microseconds())
}

// Standing is a player's line in a round, or in the running total. Equals share a place.
type Standing struct {
	ID     game.Player `cbor:"1,keyasint"`
	Name   string      `cbor:"2,keyasint"`
	Place  int         `cbor:"3,keyasint"`
	Score  Score       `cbor:"4,keyasint,omitzero"`  // in a round
	Points int         `cbor:"5,keyasint,omitempty"` // in the running total

	tieBreak [2]int // of a total: the place in this round, and then the place before it
}

// table is a round's standings in order.
type table struct {
	users    []game.Player           // all who have a standing
	round    []Standing              // of those who have found a pair
	totals   []Standing              // with this round's points once it is over
	excluded []records.Record[racer] // who are on neither list

	entrants int // who have turned a card
	players  int // of those, the ones who are not excluded
}

func (r *round) table(s *match.Step) (t table, err error) {
	all, err := r.racers(s)
	if err != nil || len(all) == 0 {
		return t, err
	}
	t.users = records.Users(all)
	excluded, err := scores.AllExcluded(s.Tx, r.m.Guild)
	if err != nil {
		return t, err
	}
	for _, record := range all {
		user, r := record.Key.User, record.Value
		if r.Playing {
			t.entrants++
		}
		if excluded[user] {
			t.excluded = append(t.excluded, record)
			continue
		}
		if r.Playing {
			t.players++
		}
		if r.Pairs > 0 {
			t.round = append(t.round, Standing{ID: user, Name: r.Name, Score: r.score()})
		}
	}
	putInOrder(t.round, func(a, b Standing) int { return cmp.Compare(a.Score.rank(), b.Score.rank()) })
	places := map[game.Player]int{}
	if r.over(s.Now) {
		for _, line := range t.round {
			places[line.ID] = line.Place
		}
	}
	for _, record := range all {
		user, r := record.Key.User, record.Value
		if points := r.Points + pointsFor(places[user]); points > 0 && !excluded[user] {
			tieBreak := [2]int{cmp.Or(places[user], math.MaxInt), cmp.Or(r.Place, math.MaxInt)}
			t.totals = append(t.totals, Standing{ID: user, Name: r.Name, Points: points, tieBreak: tieBreak})
		}
	}
	putInOrder(t.totals, func(a, b Standing) int {
		return cmp.Or(cmp.Compare(b.Points, a.Points), slices.Compare(a.tieBreak[:], b.tieBreak[:]))
	})
	return t, nil
}

func pointsFor(place int) int {
	switch {
	case place == 0:
		return 0
	case place <= len(placePoints):
		return placePoints[place-1]
	default:
		return 1
	}
}

// putInOrder sorts the lines, and gives each its place.
func putInOrder(lines []Standing, compare func(a, b Standing) int) {
	slices.SortStableFunc(lines, compare)
	for i := range lines {
		if lines[i].Place = i + 1; i > 0 && compare(lines[i-1], lines[i]) == 0 {
			lines[i].Place = lines[i-1].Place
		}
	}
}

func leaders(lines []Standing) (top []Standing) {
	for _, line := range lines[:min(len(lines), maxLeaders)] {
		line.tieBreak = [2]int{} // which is not stored
		top = append(top, line)
	}
	return top
}

// carried is what the next round starts from. An excluded player's points,
// with those for the place that they would have had, wait for an undo.
func (t table) carried() map[game.Player]racer {
	carried, ladder := map[game.Player]racer{}, ladderOf(t.round)
	for _, line := range t.totals {
		carried[line.ID] = racer{Name: line.Name, Points: line.Points, Place: line.Place}
	}
	for _, record := range t.excluded {
		user, r := record.Key.User, record.Value
		if points := r.Points + pointsFor(ladder.placeOf(user, r.score())); points > 0 {
			carried[user] = racer{Name: r.Name, Points: points}
		}
	}
	return carried
}

// ladder is every player's rank and id, best first. It is plain bytes because
// each move of each player reads it.
type ladder []byte

const rungSize = 16

func ladderOf(round []Standing) (l ladder) {
	for _, line := range round {
		l = l.with(line.Score.rank(), line.ID)
	}
	return l
}

// totalsOf has each player's place and points for their rank.
func totalsOf(totals []Standing) (l ladder) {
	for _, line := range totals {
		l = l.with(uint64(line.Place)<<32|uint64(line.Points), line.ID)
	}
	return l
}

func (l ladder) with(rank uint64, user game.Player) ladder {
	return binary.BigEndian.AppendUint64(binary.BigEndian.AppendUint64(l, rank), uint64(user))
}

func (l ladder) ranks() map[game.Player]uint64 {
	ranks := map[game.Player]uint64{}
	for ; len(l) >= rungSize; l = l[rungSize:] {
		ranks[game.Player(binary.BigEndian.Uint64(l[8:]))] = binary.BigEndian.Uint64(l)
	}
	return ranks
}

// find returns a user's rank and place, or zeros.
func (l ladder) find(user game.Player) (rank uint64, place int) {
	for rung := range slices.Chunk(l, rungSize) {
		if len(rung) == rungSize && binary.BigEndian.Uint64(rung[8:]) == uint64(user) {
			rank = binary.BigEndian.Uint64(rung)
			return rank, l.placeAt(rank, user)
		}
	}
	return 0, 0
}

// placeOf is where a user stands with a score that the ladder may not have yet. With no pair there is no place.
func (l ladder) placeOf(user game.Player, score Score) int {
	if score.Pairs == 0 {
		return 0
	}
	return l.placeAt(score.rank(), user)
}

func (l ladder) placeAt(rank uint64, user game.Player) int {
	place := 1
	for ; len(l) >= rungSize && binary.BigEndian.Uint64(l) < rank; l = l[rungSize:] {
		if binary.BigEndian.Uint64(l[8:]) != uint64(user) {
			place++
		}
	}
	return place
}
