package doctor_test

import (
	"context"
	"log/slog"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"

	"memorybot/internal/discord/refusal"
	"memorybot/internal/host/doctor"
	"memorybot/internal/records"
	"memorybot/internal/test/testkit"
	"memorybot/storage"
)

func TestARefusalFailsUntilAnyProcessHasSuchACallTaken(t *testing.T) {
	store, err := storage.Open(t.Context(), filepath.Join(t.TempDir(), "memory.db"), storage.Options{})
	testkit.Must(t, err)
	defer store.Close()
	ctx, stop := context.WithCancel(t.Context())
	var saving sync.WaitGroup
	defer saving.Wait()
	defer stop()
	process := func() *refusal.Tracker {
		tracker := refusal.NewTracker(slog.New(slog.DiscardHandler))
		saving.Go(func() { tracker.Save(ctx, store.Records()) })
		return tracker
	}
	says := func(later time.Duration, pattern string) {
		t.Helper()
		testkit.Eventually(t, pattern, func() bool {
			list, err := refusal.Load(records.Latest(ctx, store.Records()))
			testkit.Must(t, err)
			var out strings.Builder
			report := doctor.Report{Out: &out}
			report.Refusals(list, time.Now().Add(later))
			return regexp.MustCompile(pattern).MatchString(out.String()) && (report.Err() != nil) == strings.Contains(pattern, "FAIL")
		})
	}
	board, text := refusal.Call{Op: "answer", Parts: refusal.Buttons | refusal.Emoji}, refusal.Call{Op: "answer"}

	first := process()
	first.Accepted(board)
	first.Refused(board, 50035, []string{"emoji"})
	first.Accepted(text)
	first.Accepted(refusal.Call{Op: "edit", Parts: board.Parts})
	process().Refused(board, 50035, []string{"emoji"})
	says(0, `^FAIL .*"answer \(with buttons, emoji\)" with code 50035 at emoji \(2 in all.*\n$`)
	says(2*time.Hour, `^warn .*try that again`)
	says(refusal.Kept+time.Hour, `^ok `)

	process().Accepted(board)
	says(0, `^warn .*has taken such a call since\n$`)
	process().Refused(board, 50035, nil)
	says(0, `^FAIL .*3 in all`)
}
