package rank

import (
	"encoding/binary"
	"errors"
	"math"
	"slices"

	"memorybot/internal/records/kv"
)

// A nodeID names the entries of a table that begin with the same digits. Below a
// whole value it has only those with a tie.
type nodeID struct {
	table  Table
	level  int // how many digits are fixed; 0 is the root
	digits [depth]byte
}

func nodeOn(t Table, path [depth]byte, level int) nodeID {
	clear(path[level:])
	return nodeID{t, level, path}
}

// A node counts the entries under it by their next digit. It is stored as
// each digit in use, then its count as a varint.
type node [256]int32

func (n *node) below(digit int) (sum int) {
	for _, count := range n[:digit] {
		sum += int(count)
	}
	return sum
}

func (n *node) encode() (payload []byte) {
	for digit, count := range n {
		if count > 0 {
			payload = binary.AppendUvarint(append(payload, byte(digit)), uint64(count))
		}
	}
	return payload
}

func (n *node) decode(payload []byte) bool {
	for len(payload) > 0 {
		count, size := binary.Uvarint(payload[1:])
		if size <= 0 || count > math.MaxInt32 {
			return false
		}
		n[payload[0]] = int32(count)
		payload = payload[1+size:]
	}
	return true
}

// visitNodes reads nodes in one round trip, and hands each to visit, which
// may not keep it. A damaged node is counted afresh from the entries.
func (x Index) visitNodes(r kv.Reader, ids []nodeID, visit func(id nodeID, key []byte, n *node)) error {
	if len(ids) == 0 {
		return nil
	}
	keys := make([][]byte, len(ids))
	for i, id := range ids {
		keys[i] = x.key(id.table, tagNode, id.digits[:id.level])
	}
	values, err := r.Get(keys...)
	if err != nil {
		return err
	}
	n := new(node)
	for i, id := range ids {
		clear(n[:])
		if values[i] != nil {
			payload, err := kv.Unseal(keys[i], values[i])
			if errors.Is(err, kv.ErrNewer) {
				return err
			}
			if err != nil || !n.decode(payload) {
				if err := x.recount(r, id, n); err != nil {
					return err
				}
			}
		}
		visit(id, keys[i], n)
	}
	return nil
}

func (x Index) recount(r kv.Reader, id nodeID, n *node) error {
	clear(n[:])
	return x.each(r, kv.Prefix(x.entriesUnder(id.table, id.digits[:id.level])), func(e Entry) {
		if path, levels := e.digits(); id.level < levels {
			n[path[id.level]]++
		}
	})
}

// Ranks returns the rank that each entry has in a table, which is one more
// than the number that beat it, and the length of the table.
func (x Index) Ranks(r kv.Reader, t Table, entries []Entry) (ranks []int, total int, err error) {
	ids := []nodeID{{table: t}}
	ranks = make([]int, len(entries))
	for i, e := range entries {
		ranks[i] = 1
		path, levels := e.digits()
		for level := range max(levels, valueDepth+1) {
			if id := nodeOn(t, path, level); !slices.Contains(ids, id) {
				ids = append(ids, id)
			}
		}
	}
	err = x.visitNodes(r, ids, func(id nodeID, _ []byte, n *node) {
		if id.level == 0 {
			total = n.below(len(n))
		}
		for i, e := range entries {
			switch path, levels := e.digits(); {
			case nodeOn(t, path, id.level) != id:
			case id.level < levels:
				ranks[i] += n.below(int(path[id.level]))
			case id.level == levels: // it has no tie, so all that have one beat it
				ranks[i] += n.below(len(n))
			}
		}
	})
	return ranks, total, err
}

// A change adds an entry (by +1) or removes it (by -1).
type change struct {
	Entry
	by int32
}

// count brings the nodes in line with changes. Moving an entry to a nearby
// value cancels out in every node but the last, and only that one is touched.
func (x Index) count(w kv.Writer, changes []change) error {
	type step struct {
		digit byte
		by    int32
	}
	steps := map[nodeID][]step{}
	var ids []nodeID
	for level := range depth {
		// Summing by the node one level down is what lets changes cancel.
		sums := make(map[nodeID]int32, len(changes))
		for _, c := range changes {
			if path, levels := c.digits(); level < levels {
				sums[nodeOn(c.Table, path, level+1)] += c.by
			}
		}
		for child, by := range sums {
			if by == 0 {
				continue
			}
			id := nodeOn(child.table, child.digits, level)
			if steps[id] == nil {
				ids = append(ids, id)
			}
			steps[id] = append(steps[id], step{child.digits[level], by})
		}
	}
	return x.visitNodes(w, ids, func(id nodeID, key []byte, n *node) {
		for _, s := range steps[id] {
			n[s.digit] += s.by
		}
		if payload := n.encode(); len(payload) > 0 {
			w.Put(key, kv.Seal(key, payload))
		} else {
			w.Delete(key)
		}
	})
}
