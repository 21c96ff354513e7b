package practice

import (
	"encoding/hex"
	"fmt"
	"slices"
	"testing"

	"memorybot/internal/calendar"
	"memorybot/internal/deck"
	"memorybot/internal/test/storetest"
)

const someDay calendar.Day = 20_000

// stored returns a memory as its page gives it back.
func stored(m memory) memory { return slices.Collect(memoriesIn(m.appendTo(nil)))[0] }

// The figures were computed by ts-fsrs 5.4.2.
func TestTheScheduleIsFSRS6(t *testing.T) {
	type answer struct {
		daysLater calendar.Day
		grade     grade
		want      string // stability, difficulty, and the days until it is due
	}
	for _, history := range [][]answer{
		{{0, wrong, "0.2120 6.4133 1"}, {1, wrong, "0.1009 8.8063 1"}},
		{{0, right, "2.3065 2.1181 2"}, {1, right, "7.3153 2.1112 7"}},
		{{0, right, "2.3065 2.1181 2"}, {4, right, "16.1773 2.1112 16"}, {37, wrong, "2.0709 7.3922 2"}, {2, right, "5.5484 7.3801 6"}},
	} {
		m, today := memory{}, someDay
		for _, a := range history {
			today += a.daysLater
			m = stored(m.answered(a.grade, today))
			storetest.Expect(t, fmt.Sprint(history), fmt.Sprintf("%.4f %.4f %d", m.stability, m.difficulty, m.dueOn()-today), a.want)
		}
	}
}

func TestOnlyADaysFirstAnswerCounts(t *testing.T) {
	for _, test := range []struct {
		answers    []grade
		due, known bool
	}{
		{[]grade{right, right}, false, true},
		{[]grade{right, wrong}, true, false},
		{[]grade{right, wrong, right}, false, true},
		{[]grade{wrong, wrong}, true, false},
		{[]grade{wrong, right}, false, false},
		{[]grade{wrong, right, wrong}, true, false},
	} {
		first := memory{}.answered(test.answers[0], someDay)
		m := first
		for _, g := range test.answers[1:] {
			m = m.answered(g, someDay)
		}
		if m.strength != first.strength || m.misses != first.misses || m.due(someDay) != test.due || m.known(someDay) != test.known {
			t.Errorf("%v gave %+v", test.answers, m)
		}
		if earlier := m.answered(right, someDay-1); earlier.strength != m.strength || earlier.last != someDay {
			t.Errorf("an answer in a server further west gave %+v", earlier)
		}
	}
}

func TestAScheduleStaysWithinItsBounds(t *testing.T) {
	for g, misses := range map[grade]uint8{wrong: 255, right: 0} {
		var m memory
		for day := range calendar.Day(400) {
			m = stored(m.answered(g, 1+150*day))
		}
		if m.difficulty < 1 || m.difficulty > 10 || m.stability < 0.001 || m.stability > 36500 || m.misses != misses {
			t.Errorf("always %d gave %+v", g, m)
		}
	}
}

func TestAPageKeepsItsLayout(t *testing.T) {
	m := memory{0x0102030405060708, strength{1, 2}, 0x0a0b, 3, recovered}
	page := m.appendTo(nil)
	storetest.Expect(t, "bytes", hex.EncodeToString(page), "0102030405060708"+"3f800000"+"40000000"+"0a0b"+"03"+"02")
	storetest.Expect(t, "what a torn one holds", slices.Equal(slices.Collect(memoriesIn(append(page, 1, 2, 3))), []memory{m}), true)
	storetest.Expect(t, "its page", pageOf(m.id+128), 8)
}

func TestAFullPageLosesWhatHasLainLongest(t *testing.T) {
	var page []byte
	answer := func(id deck.PairID) {
		page = change(page, id, func(m memory) memory { return m.answered(right, someDay) })
	}
	for id := range deck.PairID(pageLimit) {
		answer(id)
	}
	answer(0)
	answer(pageLimit)
	left := slices.Collect(memoriesIn(page))
	storetest.Expect(t, "memories", len(left), pageLimit)
	storetest.Expect(t, "the oldest and the newest", []deck.PairID{left[0].id, left[pageLimit-2].id, left[pageLimit-1].id}, []deck.PairID{2, 0, pageLimit})
}
