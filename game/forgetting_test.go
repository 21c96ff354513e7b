package game

import "testing"

func TestOldCardsFadeFirstAndStayForgotten(t *testing.T) {
	const sightings, ages = 300, 20
	weaker := 0
	for _, level := range Levels() {
		var recalled [ages]int
		total := 0
		for i := range sightings {
			card, known := sighting{slot: slot(i % maxCards), face: 'A', turn: i}, true
			for age := range ages {
				now := level.remembers(card, card.turn+age, Seed{1})
				if now && !known {
					t.Fatalf("%v remembers %+v again at age %d", level, card, age)
				}
				if known = now; known {
					recalled[age]++
					total++
				}
			}
		}
		wantOldest := 0
		if level == Perfect {
			wantOldest = sightings
		}
		if recalled[0] != sightings || recalled[ages-1] != wantOldest || total <= weaker {
			t.Errorf("%v recalls, by age, %v of %d", level, recalled, sightings)
		}
		weaker = total
	}
}
