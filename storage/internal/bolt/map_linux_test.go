package bolt

import (
	"syscall"
	"testing"

	"go.etcd.io/bbolt"
)

func TestAFileThatCannotBeMappedNamesTheCause(t *testing.T) {
	path := newFile(t, 1)
	// An ordinary disk refuses this flag with the errno that a shared folder gives for any map.
	_, err := openMapped(path, &bbolt.Options{MmapFlags: syscall.MAP_HUGETLB})
	wantMention(t, describe(path, err), path, "mapped into memory", "shared folder", "local disk")
	wantMention(t, cannotCreate(path, err), path, "mapped into memory", "shared folder", "local disk")
}
