package deck

import (
	"memorybot/internal/records"
)

const ChunkSize, Step = chunkSize, bytesAtOnce

var Chunks, TotalKey = chunks, total.Raw(records.Key{})

func (s Shelf) SlotKey(name string) []byte { return Slots.Raw(s.key(Upload{Name: name}, 0)) }

// PutUncounted stores a deck as an earlier release did: past every limit, and not in the total.
func (s Shelf) PutUncounted(w records.Writer, id ID, name string, bytes int) error {
	u := Upload{ID: id, Name: name, Bytes: bytes}
	return Slots.Put(w, s.key(u, 0), slot{Current: u})
}
