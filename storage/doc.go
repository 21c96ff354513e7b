// Package storage keeps everything that the bot must remember: the game in
// each room, each server's settings, and players' scores with their
// leaderboards. It behaves the same on a bbolt file and on PostgreSQL.
//
// A move is one call of [Store.Update], which saves the room and any scores
// together or not at all. Updates of one room run one after another.
//
// A player has one record in each server, and unless they are excluded that
// record alone decides where the leaderboards list them. Every change rewrites
// the difference, so the leaderboards cannot drift from the records, and the
// database grows with players and not with time.
//
// Every value carries a format version and a checksum. A damaged record costs
// only what it held: one game, one player's scores or one server's settings.
package storage
