package practice

import (
	"math"
)

// w is FSRS-6's published default weights.
var w = [...]float64{
	0.212, 1.2931, 2.3065, 8.2956, 6.4133, 0.8334, 3.0194, 0.001, 1.8722, 0.1666, 0.796,
	1.4835, 0.0614, 0.2629, 1.6483, 0.6014, 1.8729, 0.5425, 0.0912, 0.0658, 0.1542,
}

// A grade is an answer as FSRS counts it. Only two of its four are ever given.
type grade int

const wrong, right, easy grade = 1, 3, 4

// strength is what FSRS-6, the Free Spaced Repetition Scheduler, knows of one pair.
type strength struct {
	stability  float64 // the days until the chance of recall falls to 90%
	difficulty float64 // from 1 to 10
}

func firstDifficulty(g grade) float64 { return w[4] - math.Exp(w[5]*float64(g-1)) + 1 }

func firstStrength(g grade) strength { return strength{w[g-1], firstDifficulty(g)}.bounded() }

// after follows an answer that came so many days after the last.
func (s strength) after(days int, g grade) strength {
	forgotten := 1 - math.Pow(1+(math.Pow(0.9, -1/w[20])-1)*float64(days)/s.stability, -w[20])
	next := strength{difficulty: w[7]*firstDifficulty(easy) + (1-w[7])*(s.difficulty-w[6]*float64(g-right)*(10-s.difficulty)/9)}
	if g == right {
		next.stability = s.stability * (1 + math.Exp(w[8])*(11-s.difficulty)*math.Pow(s.stability, -w[9])*(math.Exp(w[10]*forgotten)-1))
	} else {
		next.stability = min(
			w[11]*math.Pow(s.difficulty, -w[12])*(math.Pow(s.stability+1, w[13])-1)*math.Exp(w[14]*forgotten),
			s.stability/math.Exp(w[17]*w[18]))
	}
	return next.bounded()
}

func (s strength) bounded() strength {
	const century = 36500
	return strength{min(max(0.001, s.stability), century), min(max(1, s.difficulty), 10)}
}

// interval is the days until the pair is due.
func (s strength) interval() int { return max(1, int(math.Round(s.stability))) }
