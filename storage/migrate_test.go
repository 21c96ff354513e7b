package storage

import (
	"bytes"
	"testing"

	"memorybot/internal/test/pgtest"
)

func TestMigrateCopiesEverythingOnce(t *testing.T) {
	t.Parallel()
	url := pgtest.PooledURL(t)
	path, want := filledFile(t, 2500)
	before := fileBytes(t, path)
	count, err := Migrate(t.Context(), path, url)
	expect(t, "error", err, nil)
	expect(t, "count", count, len(want))
	expect(t, "source untouched", bytes.Equal(fileBytes(t, path), before), true)

	other, _ := filledFile(t, 1)
	_, err = Migrate(t.Context(), other, url)
	expectFailure(t, err, nil, "not empty")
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
	_, err := Migrate(t.Context(), path, url)
	expectFailure(t, err, nil, "differs")
	expectRecords(t, url, nil)
}
