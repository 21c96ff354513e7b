package records

import (
	"encoding/binary"
	"slices"

	"memorybot/game"
	"memorybot/internal/records/kv"
)

// Census counts what a database holds, by its keys alone.
type Census struct {
	Servers map[GuildID]bool
	Users   map[game.Player]bool
	Records map[string]int // by the name of their kind
	// Unknown counts the keys that are of no kind and no index, as an earlier format's indexes are.
	Unknown int
}

// TakeCensus reads every key of a source.
func TakeCensus(source kv.Source) (Census, error) {
	c := Census{Servers: map[GuildID]bool{}, Users: map[game.Player]bool{}, Records: map[string]int{}}
	byTag := map[tag]*shelf{}
	for _, kind := range kinds {
		byTag[kind.tag] = kind
	}
	err := source(func(raw, _ []byte) error {
		if kind := byTag[tagOf(raw)]; kind != nil {
			key := kind.layout.read(raw)
			c.Servers[key.Guild], c.Users[key.User], c.Users[key.Other] = true, true, true
			c.Records[kind.String()]++
		} else if raw[0] != ownerIndex && raw[0] != mentionIndex && raw[0] != dueIndex {
			c.Unknown++
		}
		return nil
	})
	delete(c.Servers, 0)
	delete(c.Users, game.Nobody)
	return c, err
}

// Servers lists, in order, every server of which anything is stored. It skips
// from one to the next, so its cost does not grow with their players.
func Servers(r Reader) (servers []GuildID, err error) {
	letters := map[byte]bool{}
	for _, kind := range kinds {
		layout, tag := kind.layout, kind.tag
		if !layout.begins(Server) || letters[tag[0]] {
			continue
		}
		letters[tag[0]] = true
		span := kv.Prefix(tag[:1])
		span.Limit = 1
		for after := GuildID(0); ; servers = append(servers, after) { // server 0, the direct messages, is left out
			span.From = kv.Prefix(binary.BigEndian.AppendUint64([]byte{tag[0]}, uint64(after))).To
			next, err := r.Scan(span)
			if err != nil {
				return nil, err
			} else if len(next) == 0 || layout.read(next[0].Key).Guild <= after { // only a damaged key could lead back
				break
			}
			after = layout.read(next[0].Key).Guild
		}
	}
	slices.Sort(servers)
	return slices.Compact(servers), nil
}
