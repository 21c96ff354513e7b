package storage

import (
	"bytes"
	"os"
	"testing"

	"memorybot/internal/records/kv"
)

func TestCompactReturnsSpaceAndErasesDeletedData(t *testing.T) {
	t.Parallel()
	f := newFixture(t, fileLocation(t))
	records := f.fill(1000)
	f.ok(f.db.Update(t.Context(), nil, nil, func(w kv.Writer) error {
		for _, record := range records[10:] {
			w.Delete(record.Key)
		}
		return nil
	}))
	f.ok(f.Close())
	old, deleted := fileBytes(t, f.String()), records[500].Value
	expect(t, "deleted data lingers", bytes.Contains(old, deleted), true)

	alias := fileLocation(t) // the file must be replaced, not the link to it
	f.ok(os.Symlink(f.String(), alias))
	before, after, err := Compact(t.Context(), alias)
	f.ok(err)
	compacted := fileBytes(t, f.String())
	expect(t, "sizes", []int64{before, after}, []int64{int64(len(old)), int64(len(compacted))})
	expect(t, "much smaller", after < before/4, true)
	expect(t, "deleted data lingers", bytes.Contains(compacted, deleted), false)
	expectRecords(t, f.String(), records[:10])
}

func TestCompactLeavesADamagedFileAlone(t *testing.T) {
	t.Parallel()
	path, _ := filledFile(t, 100)
	expect(t, "truncate", os.Truncate(path, 20_000), nil)
	before := fileBytes(t, path)
	_, _, err := Compact(t.Context(), path)
	expectFailure(t, err, ErrDamaged, path, "memorybot restore")
	expect(t, "untouched", bytes.Equal(fileBytes(t, path), before), true)
}
