package storage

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

	"memorybot/game"
	"memorybot/internal/dburl"
	"memorybot/internal/records/kv"
	"memorybot/internal/test/pgtest"
	"memorybot/storage/internal/postgres"
)

func inEachEarlierFormat(t *testing.T, test func(t *testing.T, location string, format int)) {
	t.Parallel()
	for name, newLocation := range locations {
		for format := 1; format < kv.Format; format++ {
			t.Run(fmt.Sprintf("%s/format%d", name, format), func(t *testing.T) { test(t, newLocation(t), format) })
		}
	}
}

func openWith(t *testing.T, location string, options Options) fixture {
	t.Helper()
	store, err := Open(t.Context(), location, options)
	f := fixture{store, t}
	f.ok(err)
	t.Cleanup(func() { f.ok(store.Close()) })
	return f
}

// expectFormat checks that a database is just as that format's release left it.
func expectFormat(t *testing.T, location string, format int) {
	t.Helper()
	f := openAsTool(t, location)
	expect(t, "the format of "+f.String(), f.format(), format)
	expect(t, "records", f.contents(), f.recordsOf(format))
	f.ok(f.Close())
}

func TestWhateverRaisesTheFormatKeepsACopyFirst(t *testing.T) {
	inEachEarlierFormat(t, func(t *testing.T, location string, format int) {
		folder := filepath.Join(t.TempDir(), "backups")
		want := fmt.Sprintf("%s.format%d", location, format)
		if dburl.Like(location) {
			want = fmt.Sprintf("%s/postgres.format%d", folder, format)
		}
		records := writeFormat(t, location, format)
		f := openWith(t, location, Options{CopyFolder: folder})
		expect(t, "format once a bot has opened it", f.format(), kv.Format)
		expect(t, "records", f.contents(), records)
		room, err := f.Room(t.Context(), lounge)
		f.ok(err)
		expect(t, "members", room.Members, []game.Player{ann.ID, bob.ID})
		expect(t, "players on the leaderboard", len(f.rows(home, Query{By: ByPoints}, noon)) > 0, true)
		f.score(home, cyd, 1, noon)
		f.ok(f.Close())
		f.ok(openWith(t, location, Options{CopyFolder: folder}).Close())
		expect(t, "copies", UpgradeCopies(location, folder), []string{want})
		expectFormat(t, want, format)

		_, err = Restore(t.Context(), want, location)
		f.ok(errors.Join(err, os.WriteFile(want, []byte("an earlier upgrade's"), 0o600)))
		expectFormat(t, location, format)
		tool := openWith(t, location, Options{MustExist: true, CopyFolder: folder})
		tool.ok(tool.PurgeUser(t.Context(), ann.ID))
		expect(t, "format after a tool's change", tool.format(), kv.Format)
		expectFormat(t, want, format)
	})
}

func TestEveryCopyKeepsItsSourcesFormat(t *testing.T) {
	inEachEarlierFormat(t, func(t *testing.T, location string, format int) {
		ctx, backup, streamed := t.Context(), fileLocation(t), fileLocation(t)
		writeFormat(t, location, format)
		tool := openAsTool(t, location)
		tool.ok(errors.Join(tool.Ping(ctx), tool.BackupFile(ctx, backup), SaveBackup(ctx, streamed, tool.Backup), tool.Close()))
		expectFormat(t, location, format)
		_, _, err := Compact(ctx, backup)
		tool.ok(err)
		replaced, err := Restore(ctx, backup, location)
		tool.ok(err)
		for _, copied := range []string{location, backup, streamed, replaced} {
			expectFormat(t, copied, format)
		}
		if dburl.Like(location) {
			url := pgtest.URL(t)
			_, err := Migrate(ctx, backup, url)
			tool.ok(err)
			expectFormat(t, url, format)
		}
	})
}

func TestWithoutACopyNothingIsRaised(t *testing.T) {
	inEachEarlierFormat(t, func(t *testing.T, location string, format int) {
		writeFormat(t, location, format)
		folder := t.TempDir()
		inTheWay := copyName(location, folder, byte(format))
		expect(t, "mkdir", os.Mkdir(inTheWay, 0o700), nil)
		_, err := Open(t.Context(), location, Options{CopyFolder: folder})
		expectFailure(t, err, nil, "stays in format", "copy to go back to", inTheWay)
		expectFormat(t, location, format)
	})
}

func TestTheCopyGoesAfter30Days(t *testing.T) {
	f := newFixture(t, fileLocation(t))
	for suffix, days := range map[string]int{".format1": 31, ".format2": 29, ".format1.mine": 31} {
		path, made := f.String()+suffix, time.Now().AddDate(0, 0, -days)
		f.ok(errors.Join(os.WriteFile(path, nil, 0o600), os.Chtimes(path, made, made)))
	}
	once, stop := context.WithCancel(t.Context())
	stop()
	f.ExpireCopies(once)
	left, _ := filepath.Glob(f.String() + ".*")
	expect(t, "files", left, []string{f.String() + ".format1.mine", f.String() + ".format2"})
}

// olderProcesses show that they run as each format's release does.
var olderProcesses = map[int]func(*testing.T, string) (stop func() error){
	1: func(t *testing.T, url string) func() error {
		conn, err := pgx.Connect(t.Context(), url)
		expect(t, "connect", err, nil)
		_, err = conn.Exec(t.Context(), `SELECT pg_advisory_lock_shared(1835363695, 2)`)
		expect(t, "lock", err, nil)
		return func() error { return conn.Close(t.Context()) }
	},
	2: func(t *testing.T, url string) func() error {
		db, err := postgres.Open(t.Context(), url, true)
		expect(t, "open", err, nil)
		_, err = db.Lease(t.Context(), "process/older", time.Minute)
		expect(t, "lease", err, nil)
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
			url, backup, options := pgtest.URL(t), fileLocation(t), Options{CopyFolder: t.TempDir()}
			writeFormat(t, url, format)
			stop := start(t, url)
			_, err := Open(t.Context(), url, options)
			expectFailure(t, err, ErrInUse, "older version", "stop")
			tool := openAsTool(t, url)
			expect(t, "format", tool.format(), format)
			tool.ok(errors.Join(tool.BackupFile(t.Context(), backup), tool.Close()))
			if format == 1 {
				_, err = Restore(t.Context(), backup, url)
				expectFailure(t, err, ErrInUse)
			}

			tool.ok(stop())
			var replicas errgroup.Group
			for range 4 {
				replicas.Go(func() error {
					store, err := Open(t.Context(), url, options)
					if err == nil {
						t.Cleanup(func() { tool.ok(store.Close()) })
					}
					return err
				})
			}
			tool.ok(replicas.Wait())
			expect(t, "format once it has stopped", openAsTool(t, url).format(), kv.Format)
			expectFormat(t, copyName(url, options.CopyFolder, byte(format)), format)
		})
	}
}
