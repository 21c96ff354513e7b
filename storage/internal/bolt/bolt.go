// Package bolt keeps the records in one bbolt file.
//
// bbolt trusts its file, and crashes or hangs on a damaged one. So this
// package checks the pages itself (check.go), and turns whatever panic or
// memory fault is left into an error (guard.go).
package bolt

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"os"
	"runtime"
	"strconv"
	"sync"
	"sync/atomic"
	"syscall"

	"go.etcd.io/bbolt"

	"memorybot/internal/records/kv"
)

const (
	bucketName = "records"
	// smallFile is the most that Open checks in full, which takes a few
	// milliseconds. A larger file's leaves are checked in the background.
	smallFile = 4 << 20
)

var errUnmappable = errors.New("the file cannot be mapped into memory")

// DB is an open file. It implements kv.DB.
type DB struct {
	path     string
	log      *slog.Logger
	file     *os.File
	pageSize int
	bolt     *bbolt.DB

	queue     chan *request
	committer sync.WaitGroup
	writing   sync.Mutex            // held for the length of a write transaction
	commit    func(*bbolt.Tx) error // tests slow it down or fail it
	shortfall atomic.Int64          // after a failed commit, how many bytes Ping must be able to write

	broken atomic.Pointer[error] // once set, every transaction fails with it
	wedged atomic.Bool           // bbolt panicked while it held one of its locks

	gate      kv.Gate
	checking  sync.WaitGroup // the background check of a large file
	stopCheck context.CancelFunc
}

// Open opens a file that exists. It changes nothing in a file that it refuses.
func Open(ctx context.Context, path string, log *slog.Logger) (*DB, error) {
	file, err := openLocked(ctx, path, os.O_RDWR)
	if err != nil {
		return nil, err
	}
	d := &DB{path: path, log: log, file: file, queue: make(chan *request, maxBatch), commit: (*bbolt.Tx).Commit}
	whole, err := d.open(ctx)
	if err != nil {
		file.Close()
		return nil, describe(path, err)
	}
	d.committer.Go(d.serve)
	ctx, d.stopCheck = context.WithCancel(context.WithoutCancel(ctx))
	if !whole {
		d.checking.Go(func() {
			// Each itself logs any damage, and stops the database.
			_ = d.Each(ctx, func(_, _ []byte) error { return nil })
		})
	}
	return d, nil
}

// open checks the file and hands it to bbolt. It reports whether it checked every page.
func (d *DB) open(ctx context.Context) (whole bool, err error) {
	m, err := readMeta(d.file)
	if err != nil {
		return false, err
	}
	// bbolt rebuilds a missing free list from every page, and panics on a bad one.
	whole = m.size() <= smallFile || m.freelist == noFreelist
	check := checker{file: d.file, meta: m, skipLeaves: !whole}
	if err := check.run(ctx); err != nil {
		return false, err
	}
	d.pageSize = m.pageSize
	d.bolt, err = openMapped(d.path, &bbolt.Options{
		OpenFile:        func(string, int, os.FileMode) (*os.File, error) { return d.file, nil },
		Timeout:         lockWait,
		InitialMmapSize: mapSize(m.size()),
		NoStatistics:    true,
	})
	return whole, err
}

// openMapped is bbolt.Open, which reports a failure to map the file as a bare errno.
func openMapped(path string, options *bbolt.Options) (*bbolt.DB, error) {
	db, err := bbolt.Open(path, 0, options)
	if _, named := errors.AsType[*fs.PathError](err); !named &&
		(errors.Is(err, syscall.EINVAL) || errors.Is(err, syscall.ENODEV) || errors.Is(err, syscall.ENOMEM)) {
		return nil, fmt.Errorf("%w (%w)", errUnmappable, err)
	}
	return db, err
}

// mapSize reserves address space for growth, because bbolt can only enlarge
// its map by stopping every writer until a running backup ends.
func mapSize(fileSize int64) int {
	if runtime.GOOS == "windows" || strconv.IntSize < 64 {
		return 0 // the map would take real disk, or too much of the address space
	}
	return int(max(1<<30, 2*fileSize))
}

// View implements kv.DB.
func (d *DB) View(ctx context.Context, fn func(kv.Reader) error) (err error) {
	if err := d.gate.Enter(ctx); err != nil {
		return err
	}
	defer d.gate.Leave()
	defer d.catchFault(&err, panicOnFault())
	tx, err := d.begin(false)
	if err != nil {
		return err
	}
	defer d.rollback(tx)
	return fn(&reader{db: d, tx: tx})
}

// Each is a kv.Source that checks every page. It uses ordinary reads instead of
// the memory map, so that a backup does not make the whole file resident.
func (d *DB) Each(ctx context.Context, yield func(key, value []byte) error) error {
	// The view keeps the pages of the last commit from being reused. The lock
	// makes sure that the header read here is that same commit's.
	d.writing.Lock()
	unlock := sync.OnceFunc(d.writing.Unlock)
	defer unlock()
	return d.View(ctx, func(kv.Reader) error {
		m, err := readMeta(d.file)
		unlock()
		if err == nil {
			check := checker{file: d.file, meta: m, yield: yield}
			err = check.run(ctx)
		}
		if _, ok := errors.AsType[flaw](err); ok {
			return d.fail(describe(d.path, err))
		}
		return err
	})
}

// StartWriting marks the file as written in this release's format, so that
// earlier releases refuse it. It reports whether it had to raise the format.
func (d *DB) StartWriting(ctx context.Context) (raised bool, err error) {
	marker := kv.FormatMarker()
	err = d.Update(ctx, nil, nil, func(w kv.Writer) error {
		stored, err := w.Get(marker.Key)
		if raised = err == nil && kv.IsOlder(stored[0]); raised {
			w.Put(marker.Key, marker.Value)
		}
		return err
	})
	return raised, err
}

// Close waits for the transactions under way, and releases the file.
func (d *DB) Close() error {
	d.stopCheck()
	if !d.gate.Shut() {
		return nil
	}
	d.checking.Wait()
	close(d.queue)
	d.committer.Wait()
	if d.wedged.Load() {
		return d.file.Close()
	}
	if err := d.bolt.Close(); err != nil {
		return fmt.Errorf("close %s: %w", d.path, err)
	}
	return nil
}
