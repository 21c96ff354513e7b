package markup

import (
	"strings"
	"testing"
	"time"
)

func TestAStopwatchNeverRoundsUp(t *testing.T) {
	for took, want := range map[time.Duration]string{
		0: "", time.Millisecond: "0:00.0", 61290 * time.Millisecond: "1:01.2", time.Hour - 1: "59:59.9",
		time.Hour: "1:00:00", 100*time.Hour + 62*time.Second: "100:01:02",
	} {
		if got := strings.TrimPrefix(Stopwatch(took), "⏱️\u00a0"); got != want {
			t.Errorf("Stopwatch(%v) = %q, want %q", took, got, want)
		}
	}
}
