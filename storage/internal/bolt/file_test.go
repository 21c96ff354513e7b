package bolt

import (
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"
)

func TestPingNoticesADeletedFile(t *testing.T) {
	d := open(t, newFile(t, 0))
	must(t, d.Ping(t.Context()))
	must(t, os.Remove(d.path))
	wantMention(t, d.Ping(t.Context()), d.path, "deleted")
}

func TestOnlyAbandonedDraftsAreSwept(t *testing.T) {
	dir := t.TempDir()
	for name, age := range map[string]time.Duration{
		".memorybot-draft-1": 2 * draftLife, ".memorybot-draft-2": time.Minute, "old.db": 2 * draftLife,
	} {
		path := filepath.Join(dir, name)
		must(t, os.WriteFile(path, nil, 0o600))
		must(t, os.Chtimes(path, time.Time{}, time.Now().Add(-age)))
	}
	_, err := CreateIfMissing(filepath.Join(dir, "memory.db"))
	must(t, err)
	entries, err := os.ReadDir(dir)
	must(t, err)
	var names []string
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	if want := []string{".memorybot-draft-2", "memory.db", "old.db"}; !slices.Equal(names, want) {
		t.Errorf("the folder holds %v, want %v", names, want)
	}
}
