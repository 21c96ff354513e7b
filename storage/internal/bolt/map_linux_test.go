package bolt

import (
	"bytes"
	"os"
	"syscall"
	"testing"

	"github.com/prometheus/procfs"
	"go.etcd.io/bbolt"

	"memorybot/internal/records/kv"
)

func TestAFileThatCannotBeMappedNamesTheCause(t *testing.T) {
	path := newFile(t, 1)
	// An ordinary disk refuses this flag with the errno that a shared folder gives for any map.
	_, err := openMapped(path, &bbolt.Options{MmapFlags: syscall.MAP_HUGETLB})
	wantMention(t, describe(path, err), path, "mapped into memory", "shared folder", "local disk")
	wantMention(t, cannotCreate(path, err), path, "mapped into memory", "shared folder", "local disk")
}

func TestAWalkDoesNotMakeTheFileResident(t *testing.T) {
	const games = 100_000 // about 30 MB
	d := open(t, newFile(t, games))
	mapped := func() int64 {
		self, err := procfs.NewProc(os.Getpid())
		must(t, err)
		status, err := self.NewStatus()
		must(t, err)
		return int64(status.RssFile + status.RssShmem)
	}
	before := mapped()
	for n := 0; n < games; n += walkStep {
		must(t, d.View(t.Context(), func(r kv.Reader) error {
			pairs, err := r.Scan(kv.Range{From: gameKey(n), Limit: walkStep})
			if len(pairs) != walkStep || !bytes.Equal(pairs[0].Value, gameValue(n)) {
				t.Fatalf("read %d games from %d on, or a wrong one", len(pairs), n)
			}
			return err
		}))
	}
	if grown := mapped() - before; grown > 10e6 {
		t.Errorf("%d MB more are resident", grown/1e6)
	}
}
