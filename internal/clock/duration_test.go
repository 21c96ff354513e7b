package clock

import (
	"testing"
	"time"
)

func TestParse(t *testing.T) {
	for text, want := range map[string]time.Duration{
		"3": 3 * time.Second, "2.5": 2500 * time.Millisecond, " 2,5 S": 2500 * time.Millisecond,
		"500 MS": 500 * time.Millisecond, "1m30s": 90 * time.Second, "7d": 7 * 24 * time.Hour,
		"3 sec": 3 * time.Second, "1 min": time.Minute, "1 Minute 30 seconds": 90 * time.Second, "1,5 secs": 1500 * time.Millisecond,
		"250 milliseconds": 250 * time.Millisecond, "250msec": 250 * time.Millisecond, "2 hrs": 2 * time.Hour, "1 day": 24 * time.Hour,
		"1d 12h": 36 * time.Hour, "2 days 30 min": 2*Day + 30*time.Minute,
	} {
		if got, err := ParseDuration(text); err != nil || got != want {
			t.Errorf("Parse(%q) = %v, %v, want %v", text, got, err, want)
		}
	}
	for _, text := range []string{"", "soon", "1,500ms", "1.2.3", "1.5d", "1 month", "1d 12", "12h 1d", "1d -1h"} {
		if got, err := ParseDuration(text); err == nil {
			t.Errorf("Parse(%q) = %v, want an error", text, got)
		}
	}
}

func TestAFormattedDurationReadsBack(t *testing.T) {
	for d, want := range map[time.Duration]string{
		10 * time.Second: "10s", 90 * time.Minute: "1h 30m", 36 * time.Hour: "1d 12h", 7 * Day: "7d", Day + time.Second: "1d 1s",
	} {
		if back, err := ParseDuration(Format(d)); Format(d) != want || back != d || err != nil {
			t.Errorf("%v is %q, want %q, and reads back as %v, %v", d, Format(d), want, back, err)
		}
	}
}
