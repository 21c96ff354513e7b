// Package storage opens the bot's database, and backs it up, restores it and
// moves it. It behaves the same on a bbolt file and on PostgreSQL.
//
// A program can also give points, and read the leaderboards. All else that is
// stored belongs to the feature that declares it.
package storage
