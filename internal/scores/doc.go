// Package scores keeps players' scores, and each server's leaderboards.
//
// A player has one record in each server, and unless they are excluded that
// record alone decides where the leaderboards list them. Every change rewrites
// the difference, so the leaderboards cannot drift from the records, and the
// database grows with players and not with time.
package scores
