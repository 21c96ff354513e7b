package storage_test

import (
	"bytes"
	"testing"

	"memorybot/internal/test/pgtest"
	"memorybot/internal/test/storetest"
	"memorybot/storage"
)

func TestMigrateCopiesEverythingOnce(t *testing.T) {
	t.Parallel()
	url := pgtest.PooledURL(t)
	path, want := filledFile(t, 2500)
	before := fileBytes(t, path)
	count, err := storage.Migrate(t.Context(), path, url)
	storetest.Expect(t, "error", err, nil)
	storetest.Expect(t, "count", count, len(want))
	storetest.Expect(t, "source untouched", bytes.Equal(fileBytes(t, path), before), true)

	other, _ := filledFile(t, 1)
	_, err = storage.Migrate(t.Context(), other, url)
	storetest.ExpectFailure(t, err, nil, "not empty")
	expectRecords(t, url, want)
}

func TestMigrateUndoesACopyThatDiffers(t *testing.T) {
	t.Parallel()
	url := pgtest.URL(t)
	path, _ := filledFile(t, 2500)
	expectRecords(t, url, nil)
	pgtest.Exec(t, url, `
		CREATE FUNCTION spoil() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN NEW.value = 'x'; RETURN NEW; END $$;
		CREATE TRIGGER spoil BEFORE INSERT ON memorybot_records
		FOR EACH ROW WHEN (NEW.key = 'filler/002400') EXECUTE FUNCTION spoil()`)
	_, err := storage.Migrate(t.Context(), path, url)
	storetest.ExpectFailure(t, err, nil, "differs")
	expectRecords(t, url, nil)
}
