package storage_test

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"
	"golang.org/x/sync/errgroup"

	"memorybot/internal/dburl"
	"memorybot/internal/records"
	"memorybot/internal/records/kv"
	"memorybot/internal/test/pgtest"
	"memorybot/internal/test/storetest"
	"memorybot/storage"
	"memorybot/storage/internal/postgres"
)

func inEachEarlierFormat(t *testing.T, test func(t *testing.T, location string, format int)) {
	t.Parallel()
	for name, newLocation := range storetest.All {
		for format := 1; format < kv.Format; format++ {
			t.Run(fmt.Sprintf("%s/format%d", name, format), func(t *testing.T) { test(t, newLocation(t), format) })
		}
	}
}

func copyName(location, folder string, format int) string {
	if dburl.Like(location) {
		location = filepath.Join(folder, "postgres")
	}
	return fmt.Sprintf("%s.format%d", location, format)
}

// expectFormat checks that a database is just as that format's release left it.
func expectFormat(t *testing.T, location string, format int) {
	t.Helper()
	f := openAsTool(t, location)
	storetest.Expect(t, "the format of "+f.String(), f.format(), format)
	storetest.Expect(t, "records", f.Contents(), recordsOf(t, format))
	f.OK(f.Close())
}

func TestWhateverRaisesTheFormatKeepsACopyFirst(t *testing.T) {
	inEachEarlierFormat(t, func(t *testing.T, location string, format int) {
		folder := filepath.Join(t.TempDir(), "backups")
		want := copyName(location, folder, format)
		writeFormat(t, location, format)
		f := openWith(t, location, storage.Options{CopyFolder: folder})
		storetest.Expect(t, "format once a bot has opened it", f.format(), kv.Format)
		storetest.Expect(t, "records", f.Contents(), converted(t, format))
		f.score(home, cyd, 1, noon)
		f.OK(f.Close())
		f.OK(openWith(t, location, storage.Options{CopyFolder: folder}).Close())
		storetest.Expect(t, "copies", storage.UpgradeCopies(location, folder), []string{want})
		expectFormat(t, want, format)

		_, err := storage.Restore(t.Context(), want, location)
		f.OK(errors.Join(err, os.WriteFile(want, []byte("an earlier upgrade's"), 0o600)))
		expectFormat(t, location, format)
		tool := openWith(t, location, storage.Options{MustExist: true, CopyFolder: folder})
		tool.OK(tool.Erase(records.Key{User: ann.ID}, noon))
		storetest.Expect(t, "format after a tool's change", tool.format(), kv.Format)
		expectFormat(t, want, format)
	})
}

func TestEveryCopyKeepsItsSourcesFormat(t *testing.T) {
	inEachEarlierFormat(t, func(t *testing.T, location string, format int) {
		ctx, backup, streamed := t.Context(), storetest.File(t), storetest.File(t)
		writeFormat(t, location, format)
		tool := openAsTool(t, location)
		tool.OK(errors.Join(tool.Ping(ctx), tool.BackupFile(ctx, backup), storage.SaveBackup(ctx, streamed, tool.Backup), tool.Close()))
		expectFormat(t, location, format)
		_, _, err := storage.Compact(ctx, backup)
		tool.OK(err)
		replaced, err := storage.Restore(ctx, backup, location)
		tool.OK(err)
		for _, copied := range []string{location, backup, streamed, replaced} {
			expectFormat(t, copied, format)
		}
		if dburl.Like(location) {
			url := pgtest.URL(t)
			_, err := storage.Migrate(ctx, backup, url)
			tool.OK(err)
			expectFormat(t, url, format)
		}
	})
}

func TestWithoutACopyNothingIsRaised(t *testing.T) {
	inEachEarlierFormat(t, func(t *testing.T, location string, format int) {
		writeFormat(t, location, format)
		folder := t.TempDir()
		inTheWay := copyName(location, folder, format)
		storetest.Expect(t, "mkdir", os.Mkdir(inTheWay, 0o700), nil)
		_, err := storage.Open(t.Context(), location, storage.Options{CopyFolder: folder})
		storetest.ExpectFailure(t, err, nil, "stays in format", "copy to go back to", inTheWay)
		expectFormat(t, location, format)
	})
}

func TestTheCopyGoesAfter30Days(t *testing.T) {
	f := newFixture(t)
	for suffix, days := range map[string]int{".format1": 31, ".format2": 29, ".format1.mine": 31} {
		path, made := f.String()+suffix, time.Now().AddDate(0, 0, -days)
		f.OK(errors.Join(os.WriteFile(path, nil, 0o600), os.Chtimes(path, made, made)))
	}
	once, stop := context.WithCancel(t.Context())
	stop()
	f.ExpireCopies(once)
	left, _ := filepath.Glob(f.String() + ".*")
	storetest.Expect(t, "files", left, []string{f.String() + ".format1.mine", f.String() + ".format2"})
}

// olderProcesses show that they run as each format's release does.
var olderProcesses = map[int]func(*testing.T, string) (stop func() error){
	1: func(t *testing.T, url string) func() error {
		conn, err := pgx.Connect(t.Context(), url)
		storetest.Expect(t, "connect", err, nil)
		_, err = conn.Exec(t.Context(), `SELECT pg_advisory_lock_shared(1835363695, 2)`)
		storetest.Expect(t, "lock", err, nil)
		return func() error { return conn.Close(t.Context()) }
	},
	2: func(t *testing.T, url string) func() error {
		db, err := postgres.Open(t.Context(), url, true)
		storetest.Expect(t, "open", err, nil)
		_, err = db.Lease(t.Context(), "process/older", time.Minute)
		storetest.Expect(t, "lease", err, nil)
		return func() error {
			_, err := db.Lease(t.Context(), "process/older", 0)
			return errors.Join(err, db.Close())
		}
	},
}

func TestTheFormatIsNotRaisedUnderARunningOlderRelease(t *testing.T) {
	t.Parallel()
	for format, start := range olderProcesses {
		t.Run(fmt.Sprint("format", format), func(t *testing.T) {
			t.Parallel()
			url, backup, options := pgtest.URL(t), storetest.File(t), storage.Options{CopyFolder: t.TempDir()}
			writeFormat(t, url, format)
			stop := start(t, url)
			_, err := storage.Open(t.Context(), url, options)
			storetest.ExpectFailure(t, err, storage.ErrInUse, "older version", "stop")
			tool := openAsTool(t, url)
			storetest.Expect(t, "format", tool.format(), format)
			tool.OK(errors.Join(tool.BackupFile(t.Context(), backup), tool.Close()))
			if format == 1 {
				_, err = storage.Restore(t.Context(), backup, url)
				storetest.ExpectFailure(t, err, storage.ErrInUse)
			}

			tool.OK(stop())
			var replicas errgroup.Group
			for range 4 {
				replicas.Go(func() error {
					store, err := storage.Open(t.Context(), url, options)
					if err == nil {
						t.Cleanup(func() { tool.OK(store.Close()) })
					}
					return err
				})
			}
			tool.OK(replicas.Wait())
			storetest.Expect(t, "format once it has stopped", openAsTool(t, url).format(), kv.Format)
			storetest.Expect(t, "records", openAsTool(t, url).Contents(), converted(t, format))
			expectFormat(t, copyName(url, options.CopyFolder, format), format)
		})
	}
}

func TestAnUpgradeThatWasCutOffLeavesNothingInTheCopy(t *testing.T) {
	t.Parallel()
	path, note := storetest.File(t), []byte("v")
	writeFormat(t, path, 2, kv.Pair{Key: note, Value: kv.SealAs(2, note, nil)})
	f := open(t, path)
	f.OK(f.Close())
	expectFormat(t, copyName(path, "", 2), 2)
}
