package bolt

import (
	"encoding/binary"
	"hash/fnv"
	"os"
)

// The layout of version 2 of bbolt's file, which is in the machine's byte order.
const (
	magic       = 0xED0CDAED
	fileVersion = 2

	pageHeaderSize   = 16 // id (8), kind (2), count (2), overflow (4)
	elementSize      = 16
	bucketHeaderSize = 16 // root page (8), sequence (8)
	metaSize         = 64

	branchPage   = 0x01
	leafPage     = 0x02
	freelistPage = 0x10

	bucketElement = 0x01
	longFreelist  = 0xFFFF // in place of a count: the real count is the list's first entry

	noFreelist = 1<<64 - 1 // in place of the free list's page: every page outside the tree is free
)

func u16(b []byte) uint64 { return uint64(binary.NativeEndian.Uint16(b)) }
func u32(b []byte) uint64 { return uint64(binary.NativeEndian.Uint32(b)) }
func u64(b []byte) uint64 { return binary.NativeEndian.Uint64(b) }

// meta is the header of one commit. The first two pages hold the last two.
type meta struct {
	pageSize       int
	root, freelist uint64
	pages, txid    uint64
}

func (m meta) size() int64 { return int64(m.pages) * int64(m.pageSize) }

// readMeta returns the newer header. Both must be sound: bbolt would fall back
// on the other one, and silently lose the last commit.
func readMeta(file *os.File) (meta, error) {
	info, err := file.Stat()
	switch {
	case err != nil:
		return meta{}, err
	case info.Size() == 0:
		return meta{}, flaw("it is empty (0 bytes)")
	}
	m, ok := metaAt(file, 0)
	if !ok {
		return meta{}, flaw("it does not begin like a memorybot database")
	}
	other, ok := metaAt(file, int64(m.pageSize))
	if ok && other.txid > m.txid {
		m = other
	}
	if m.pages > uint64(info.Size())/uint64(m.pageSize) {
		return meta{}, flawf("it was cut short, to %d of at least %d bytes", info.Size(), m.size())
	}
	if !ok {
		return meta{}, flaw("its second header is unreadable")
	}
	return m, nil
}

func metaAt(file *os.File, offset int64) (meta, bool) {
	var b [metaSize]byte
	if _, err := file.ReadAt(b[:], offset+pageHeaderSize); err != nil {
		return meta{}, false
	}
	sum := fnv.New64a()
	sum.Write(b[:56])
	m := meta{pageSize: int(u32(b[8:])), root: u64(b[16:]), freelist: u64(b[32:]), pages: u64(b[40:]), txid: u64(b[48:])}
	return m, u32(b[:]) == magic && u32(b[4:]) == fileVersion && u64(b[56:]) == sum.Sum64() && m.pageSize >= 512
}

func hasMagic(file *os.File, offset int64) bool {
	var b [4]byte
	_, err := file.ReadAt(b[:], offset+pageHeaderSize)
	return err == nil && u32(b[:]) == magic
}

// page is a page's bytes with its overflow, at least a header long.
type page []byte

func (p page) id() uint64       { return u64(p) }
func (p page) kind() uint64     { return u16(p[8:]) }
func (p page) count() int       { return int(u16(p[10:])) }
func (p page) overflow() uint64 { return u32(p[12:]) }

// element is an entry of a branch (key, child) or a leaf (key, value, flags).
type element struct {
	key, value   []byte
	child, flags uint64
}

// elements appends the page's entries to list. bbolt packs their bytes end to
// end after the table, so a wrong count, position or size shows as a gap.
func (p page) elements(list []element) ([]element, bool) {
	next := uint64(pageHeaderSize + p.count()*elementSize)
	if next > uint64(len(p)) {
		return nil, false
	}
	for i := range p.count() {
		at := uint64(pageHeaderSize + i*elementSize)
		var e element
		var position, keySize, valueSize uint64
		if b := p[at:]; p.kind() == branchPage {
			position, keySize, e.child = u32(b), u32(b[4:]), u64(b[8:])
		} else {
			e.flags, position, keySize, valueSize = u32(b), u32(b[4:]), u32(b[8:]), u32(b[12:])
		}
		end := next + keySize + valueSize
		if at+position != next || keySize == 0 || end > uint64(len(p)) {
			return nil, false
		}
		e.key, e.value = p[next:next+keySize], p[next+keySize:end]
		list, next = append(list, e), end
	}
	return list, true
}
