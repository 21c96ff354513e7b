package storage_test

import (
	"bytes"
	"os"
	"testing"

	"memorybot/internal/records/kv"
	"memorybot/internal/test/storetest"
	"memorybot/storage"
)

func TestCompactReturnsSpaceAndErasesDeletedData(t *testing.T) {
	t.Parallel()
	f := newFixture(t)
	pairs := f.fill(1000)
	f.OK(f.DB.Update(t.Context(), nil, nil, func(w kv.Writer) error {
		for _, record := range pairs[10:] {
			w.Delete(record.Key)
		}
		return nil
	}))
	f.OK(f.Close())
	old, deleted := fileBytes(t, f.String()), pairs[500].Value
	storetest.Expect(t, "deleted data lingers", bytes.Contains(old, deleted), true)

	alias := storetest.File(t) // the file must be replaced, not the link to it
	f.OK(os.Symlink(f.String(), alias))
	before, after, err := storage.Compact(t.Context(), alias)
	f.OK(err)
	compacted := fileBytes(t, f.String())
	storetest.Expect(t, "sizes", []int64{before, after}, []int64{int64(len(old)), int64(len(compacted))})
	storetest.Expect(t, "much smaller", after < before/4, true)
	storetest.Expect(t, "deleted data lingers", bytes.Contains(compacted, deleted), false)
	expectRecords(t, f.String(), pairs[:10])
}

func TestCompactLeavesADamagedFileAlone(t *testing.T) {
	t.Parallel()
	path, _ := filledFile(t, 100)
	storetest.Expect(t, "truncate", os.Truncate(path, 20_000), nil)
	before := fileBytes(t, path)
	_, _, err := storage.Compact(t.Context(), path)
	storetest.ExpectFailure(t, err, storage.ErrDamaged, path, "memorybot restore")
	storetest.Expect(t, "untouched", bytes.Equal(fileBytes(t, path), before), true)
}
