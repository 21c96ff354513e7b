package practice

import (
	"encoding/binary"
	"iter"
	"math"

	"memorybot/internal/calendar"
	"memorybot/internal/deck"
)

// memory is a member's progress with one pair.
type memory struct {
	id deck.PairID
	strength
	last    calendar.Day // of the latest answer that counted; zero if the pair is new
	misses  uint8        // the days on which that answer was wrong
	outcome outcome
}

// outcome is how a pair fared on its last day. The values are stored.
type outcome uint8

const (
	recalled  outcome = iota
	missed            // and is to return that day
	recovered         // it was missed, and right when it returned
	slipped           // it was recalled, but missed later, and so is to return too
)

func (m memory) seen() bool { return m.last != 0 }

func (m memory) dueOn() calendar.Day { return m.last + calendar.Day(m.interval()) }

func (m memory) returns(today calendar.Day) bool {
	return (m.outcome == missed || m.outcome == slipped) && m.last >= today
}

func (m memory) due(today calendar.Day) bool {
	return m.seen() && (m.dueOn() <= today || m.returns(today))
}

func (m memory) known(today calendar.Day) bool {
	return m.seen() && (m.outcome == recalled || m.outcome == slipped) && !m.due(today)
}

// faded rises as the chance of recall falls.
func (m memory) faded(today calendar.Day) float64 { return float64(today-m.last) / m.stability }

// answered moves the schedule only for the day's first answer.
func (m memory) answered(g grade, today calendar.Day) memory {
	switch {
	case today > m.last:
		return m.counted(g, today)
	case g == wrong && m.outcome == recalled:
		m.outcome = slipped
	case g == wrong && m.outcome == recovered:
		m.outcome = missed
	case g == right && m.outcome == slipped:
		m.outcome = recalled
	case g == right && m.outcome == missed:
		m.outcome = recovered
	}
	return m
}

func (m memory) counted(g grade, today calendar.Day) memory {
	if m.seen() {
		m.strength = m.after(int(today-m.last), g)
	} else {
		m.strength = firstStrength(g)
	}
	if m.last, m.outcome = today, recalled; g == wrong {
		m.outcome, m.misses = missed, min(m.misses, math.MaxUint8-1)+1
	}
	return m
}

// A member's memories of a deck are spread over pages by their ids, so that an answer
// rewrites little and a report reads few records. These figures are part of the stored format.
const (
	pagesToADeck = 128
	memorySize   = 20
	// pageLimit is over twice the share of the largest deck. The rest are of pairs that have been removed.
	pageLimit = 400
)

func pageOf(id deck.PairID) uint64 { return uint64(id) % pagesToADeck }

func (m memory) appendTo(page []byte) []byte {
	page = binary.BigEndian.AppendUint64(page, uint64(m.id))
	page = binary.BigEndian.AppendUint32(page, math.Float32bits(float32(m.stability)))
	page = binary.BigEndian.AppendUint32(page, math.Float32bits(float32(m.difficulty)))
	return append(binary.BigEndian.AppendUint16(page, uint16(m.last)), m.misses, byte(m.outcome))
}

func memoriesIn(page []byte) iter.Seq[memory] {
	return func(yield func(memory) bool) {
		float := func(b []byte) float64 { return float64(math.Float32frombits(binary.BigEndian.Uint32(b))) }
		for b := page; len(b) >= memorySize; b = b[memorySize:] {
			if !yield(memory{
				deck.PairID(binary.BigEndian.Uint64(b)), strength{float(b[8:]), float(b[12:])},
				calendar.Day(binary.BigEndian.Uint16(b[16:])), b[18], outcome(b[19]),
			}) {
				return
			}
		}
	}
}

// change returns a page with what f makes of one memory, which comes last. So a full page loses the one that has lain longest.
func change(page []byte, id deck.PairID, f func(memory) memory) []byte {
	changed, next := memory{id: id}, make([]byte, 0, len(page)+memorySize)
	for m := range memoriesIn(page) {
		if m.id == id {
			changed = m
		} else {
			next = m.appendTo(next)
		}
	}
	next = f(changed).appendTo(next)
	return next[max(0, len(next)-pageLimit*memorySize):]
}
