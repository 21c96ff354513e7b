// Package e2e holds the end-to-end tests: the real bot, over real sockets,
// against the stand-in for Discord, judged only by what members see.
package e2e
