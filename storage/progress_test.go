package storage_test

import (
	"path/filepath"
	"slices"
	"testing"

	"memorybot/internal/progress"
	"memorybot/internal/test/testkit"
	"memorybot/storage"
)

func TestTheToolsReportEachStageToItsEnd(t *testing.T) {
	path, backup := filepath.Join(t.TempDir(), "memory.db"), filepath.Join(t.TempDir(), "copy.db")
	var stages []string
	ctx := progress.WithDisplay(t.Context(), func(stage string, left int) (func(int), func()) {
		return func(units int) { left -= units }, func() {
			if stages = append(stages, stage); left != 0 {
				t.Errorf("%s ended with %d left", stage, left)
			}
		}
	})
	store, err := storage.Open(ctx, path, storage.Options{})
	testkit.Must(t, err)
	testkit.Must(t, store.BackupFile(ctx, backup))
	testkit.Must(t, store.Close())
	_, err = storage.Restore(ctx, backup, path)
	testkit.Must(t, err)
	_, _, err = storage.Compact(ctx, path)
	testkit.Must(t, err)
	if want := []string{"Copying", "Checking", "Copying", "Copying"}; !slices.Equal(stages, want) {
		t.Errorf("the stages are %v, want %v", stages, want)
	}
}
