package bolt

import (
	"bytes"
	"context"
	"os"
	"slices"

	"memorybot/internal/progress"
	"memorybot/internal/records/kv"
)

// maxDepth is far more levels than a real tree has.
const maxDepth = 32

// checker walks one commit's pages with ordinary reads, and trusts none of
// them. It checks structure; the records' checksums are for yield to check.
type checker struct {
	file       *os.File
	meta       meta
	skipLeaves bool                          // read only the first leaf, which holds the format marker
	yield      func(key, value []byte) error // may be nil

	seen      []bool // by page: a second visit is a cycle, or a page both free and used
	leafDepth int    // zero until the first leaf
	progress  func(pages int)
	marked    bool // the format marker was found
	levels    [maxDepth]struct {
		page     page
		elements []element
	}
}

func (c *checker) run(ctx context.Context) error {
	c.seen = make([]bool, max(c.meta.pages, 2))
	c.seen[0], c.seen[1] = true, true
	add, end := progress.Start(ctx, "Copying", len(c.seen)-2)
	defer end()
	c.progress = add
	if err := c.bucket(ctx); err != nil {
		return err
	}
	if !c.marked {
		return flaw("it has no format marker")
	}
	if c.meta.freelist == noFreelist {
		return nil
	}
	if err := c.freelist(); err != nil {
		return err
	}
	if lost := slices.Index(c.seen, false); lost >= 0 && !c.skipLeaves {
		return flawf("page %d is neither used nor free", lost)
	}
	return nil
}

// bucket checks the one bucket that the root page lists.
func (c *checker) bucket(ctx context.Context) error {
	root, err := c.read(c.meta.root, 0)
	if err != nil {
		return err
	}
	list, ok := root.elements(nil)
	if !ok || root.kind() != leafPage || len(list) != 1 || string(list[0].key) != bucketName ||
		list[0].flags != bucketElement || len(list[0].value) < bucketHeaderSize {
		return flaw("it holds no memorybot records, and may be another program's")
	}
	header := list[0].value
	if id := u64(header); id != 0 {
		return c.subtree(ctx, id, 1, nil, nil)
	}
	inline := page(header[bucketHeaderSize:]) // a small bucket has no page of its own
	if len(inline) < pageHeaderSize || inline.kind() != leafPage {
		return malformed(c.meta.root)
	}
	return c.node(ctx, inline, c.meta.root, 1, nil, nil)
}

// subtree checks a page and all the pages below it. Its lowest key must equal
// first, and every key must be less than end. A nil bound is not checked.
func (c *checker) subtree(ctx context.Context, id uint64, depth int, first, end []byte) error {
	if c.skipLeaves && depth == c.leafDepth {
		return c.claim(id)
	}
	if err := ctx.Err(); err != nil {
		return err
	}
	if depth == maxDepth {
		return malformed(id)
	}
	p, err := c.read(id, depth)
	if err != nil {
		return err
	}
	return c.node(ctx, p, id, depth, first, end)
}

func (c *checker) node(ctx context.Context, p page, id uint64, depth int, first, end []byte) error {
	list, ok := p.elements(c.levels[depth].elements[:0])
	c.levels[depth].elements = list
	if !ok || p.kind() != leafPage && p.kind() != branchPage {
		return malformed(id)
	}
	if !ordered(list, first, end) {
		return flawf("the keys of page %d are out of order", id)
	}
	if p.kind() == leafPage {
		return c.leaf(list, id, depth)
	}
	for i, e := range list {
		next := end
		if i+1 < len(list) {
			next = list[i+1].key
		}
		if err := c.subtree(ctx, e.child, depth+1, e.key, next); err != nil {
			return err
		}
	}
	return nil
}

func ordered(list []element, first, end []byte) bool {
	if len(list) == 0 || first != nil && !bytes.Equal(first, list[0].key) {
		return false
	}
	for i := 1; i < len(list); i++ {
		if bytes.Compare(list[i-1].key, list[i].key) >= 0 {
			return false
		}
	}
	return end == nil || bytes.Compare(list[len(list)-1].key, end) < 0
}

func (c *checker) leaf(list []element, id uint64, depth int) error {
	if c.leafDepth == 0 {
		c.leafDepth = depth
	}
	for _, e := range list {
		var err error
		switch {
		case e.flags != 0 || len(e.value) == 0 || depth != c.leafDepth:
			err = malformed(id)
		case string(e.key) == kv.FormatKey:
			c.marked, err = true, kv.CheckFormat(e.value)
		case c.yield != nil && !kv.IsOwn(e.key):
			err = c.yield(e.key, e.value)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (c *checker) freelist() error {
	p, err := c.read(c.meta.freelist, 0)
	if err != nil {
		return err
	}
	count, ids := uint64(p.count()), p[pageHeaderSize:]
	if count == longFreelist {
		count, ids = u64(ids), ids[8:]
	}
	if p.kind() != freelistPage || count > uint64(len(ids)/8) {
		return malformed(c.meta.freelist)
	}
	for i := range count {
		if err := c.claim(u64(ids[8*i:])); err != nil {
			return err
		}
	}
	return nil
}

// read claims a page and its overflow, and reads them into that depth's buffer.
func (c *checker) read(id uint64, depth int) (page, error) {
	p, size := c.levels[depth].page[:0], c.meta.pageSize
	for n := uint64(0); n == 0 || n <= p.overflow(); n++ {
		if err := c.claim(id + n); err != nil {
			return nil, err
		}
		p = slices.Grow(p, size)[:len(p)+size]
		if _, err := c.file.ReadAt(p[len(p)-size:], int64(id+n)*int64(size)); err != nil {
			return nil, flawf("page %d cannot be read (%v)", id+n, err)
		}
		if p.id() != id || p.overflow() >= c.meta.pages-id {
			return nil, malformed(id)
		}
	}
	c.levels[depth].page = p
	return p, nil
}

// claim marks a page as seen. Each page must be claimed exactly once.
func (c *checker) claim(id uint64) error {
	if id >= c.meta.pages {
		return flawf("it refers to page %d of %d", id, c.meta.pages)
	}
	if c.seen[id] {
		return flawf("page %d is used twice", id)
	}
	c.seen[id] = true
	c.progress(1)
	return nil
}

func malformed(id uint64) error { return flawf("page %d is malformed", id) }
