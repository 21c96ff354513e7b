package deck

import (
	"memorybot/internal/records"
)

const ChunkSize, Step = chunkSize, bytesAtOnce

var TotalKey = total.Raw(records.Key{})

func (k *ShelfKind) Chunks() *records.Kind[records.Bytes] { return k.chunks }

func (s Shelf) SlotKey(name string) []byte { return s.Kind().Slots.Raw(s.key(Upload{Name: name}, 0)) }

// PutUncounted stores a deck as an earlier release did: past every limit, and not in the total.
func (s Shelf) PutUncounted(w records.Writer, id ID, name string, bytes int) error {
	u := Upload{ID: id, Name: name, Bytes: bytes}
	return s.Kind().Slots.Put(w, s.key(u, 0), slot{Current: u})
}
