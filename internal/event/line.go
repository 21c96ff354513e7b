package event

import (
	"cmp"
	"time"

	"memorybot/internal/records"
)

// missedAfter is how late a round may still be posted.
const missedAfter = time.Hour

// line tells waiting from being missed. The events of all servers are posted in
// turn, and a round is late only by the time until that line began to move.
type line struct {
	Since records.Instant `cbor:"1,keyasint"`
	Last  records.Instant `cbor:"2,keyasint"` // when Discord last answered a post, to within a minute
}

func (l line) stops() time.Time { return l.Last.Time().Add(missedAfter) }

var lines = records.Declare(records.Spec[line]{Name: "event_line", Key: "N", Expires: line.stops})

// movingSince is now if the line has stood still for longer than a round may be late.
func (l line) movingSince(now time.Time) time.Time {
	if now.After(l.stops()) {
		return now
	}
	return l.Since.Time()
}

// moved notes that Discord has answered a post.
func (l line) moved(w records.Writer, now time.Time) error {
	if now.Sub(l.Last.Time()) < time.Minute {
		return nil
	}
	l, err := lines.Hold(w, records.Key{})
	return cmp.Or(err, lines.Put(w, records.Key{}, line{records.InstantOf(l.movingSince(now)), records.InstantOf(now)}))
}
