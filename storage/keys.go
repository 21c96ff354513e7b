package storage

import (
	"encoding/binary"

	"memorybot/game"
	"memorybot/internal/records/kv"
	"memorybot/internal/scores/rank"
)

// GuildID is a Discord server. Zero stands for every direct message.
type GuildID uint64

// ChannelID is a Discord channel, thread or direct message.
type ChannelID uint64

// The first byte of a key. Zero belongs to the database itself. What a move
// touches lies under its guild, and so on few pages.
const (
	spaceRunning     = 'a' // room
	spaceContacts    = 'c' // user, guild, other user
	spaceDue         = 'd' // time, room
	spaceGuild       = 'g' // guild, then a kind from the list below
	spaceLook        = 'f' // for servers to forget
	spaceTraces      = 'h' // keyed hash, time
	spaceCommands    = 'k'
	spaceMembers     = 'm' // user, room
	spacePreferences = 'p' // user
	spaceRacesOf     = 'n' // user, race, room
	spaceSecret      = 's'
	spaceGuildsOf    = 'u' // user, guild
	spaceExcludedIn  = 'x' // user, guild
)

// A server's decks lie apart from the rest of it, which every move touches.
const (
	spaceDecks      = 'y' // guild, hash of the name
	spaceDeckChunks = 'z' // guild, hash of the name, deck id, offset
	spaceDeckTotal  = 'Y'
)

// The recaps' due index, and the lease of the process that serves it.
const (
	spaceRecapsDue  = 'e' // time, guild
	spaceRecapLease = 'l'
)

// What a guild holds.
const (
	kindActivity     = 'a'
	kindContact      = 'c' // lower user, higher user
	kindRecap        = 'e'
	kindRacer        = 'n' // channel, race, user
	kindPlayed       = 'o' // the last day of play
	kindPlayer       = 'p' // user
	kindRoom         = 'r' // channel, owner
	kindSettings     = 's'
	kindTables       = 't' // see package rank
	kindWinningScore = 'w' // a league table's name
	kindExcluded     = 'x' // user
)

const idSize = 8

// A key is built from bytes and big-endian ids, so that it sorts by them.
type key []byte

func space(first byte) key { return append(make(key, 0, 1+4*idSize), first) }

func (k key) id(id uint64) key         { return binary.BigEndian.AppendUint64(k, id) }
func (k key) guild(g GuildID) key      { return k.id(uint64(g)) }
func (k key) user(u game.Player) key   { return k.id(uint64(u)) }
func (k key) room(id RoomID) key       { return k.guild(id.Guild).id(uint64(id.Channel)).user(id.Owner) }
func (k key) everything() kv.Range     { return rank.Prefix(k) }
func inGuild(g GuildID, kind byte) key { return append(space(spaceGuild).guild(g), kind) }

// fromEnd reads the nth id from the end of a key, counting from 1. A key too
// short to hold it, which only damage can make, gives zero.
func (k key) fromEnd(n int) uint64 {
	if len(k) < n*idSize {
		return 0
	}
	return binary.BigEndian.Uint64(k[len(k)-n*idSize:])
}

// lastRoom reads the room with which an index key ends.
func (k key) lastRoom() RoomID {
	return RoomID{GuildID(k.fromEnd(3)), ChannelID(k.fromEnd(2)), game.Player(k.fromEnd(1))}
}

func roomKey(id RoomID) key {
	return inGuild(id.Guild, kindRoom).id(uint64(id.Channel)).user(id.Owner)
}

func runningKey(id RoomID) key                 { return space(spaceRunning).room(id) }
func dueKey(at instant, id RoomID) key         { return space(spaceDue).id(uint64(at)).room(id) }
func memberKey(u game.Player, id RoomID) key   { return space(spaceMembers).user(u).room(id) }
func settingsKey(g GuildID) key                { return inGuild(g, kindSettings) }
func playerKey(g GuildID, u game.Player) key   { return inGuild(g, kindPlayer).user(u) }
func guildsOfKey(u game.Player, g GuildID) key { return space(spaceGuildsOf).user(u).guild(g) }
func tablesOf(g GuildID) rank.Index            { return rank.Index(inGuild(g, kindTables)) }

func activityKey(g GuildID) key                  { return inGuild(g, kindActivity) }
func excludedKey(g GuildID, u game.Player) key   { return inGuild(g, kindExcluded).user(u) }
func excludedInKey(u game.Player, g GuildID) key { return space(spaceExcludedIn).user(u).guild(g) }

func winningScoreKey(g GuildID, t table) key {
	name := t.name()
	return append(inGuild(g, kindWinningScore), name[:]...)
}

// scoresLock guards a user's scores in a guild. A server has one lock, since
// its players share leaderboards. Direct messages have none, and a lock each.
func scoresLock(g GuildID, u game.Player) key {
	if g == 0 {
		return playerKey(g, u)
	}
	return inGuild(g, kindPlayer)
}
