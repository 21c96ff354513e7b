// Package game holds the rules of Memory and a computer player.
//
// Cards lie face down in a grid, and each face is on exactly two of them: a
// pair. To flip a card is to turn it face up. A turn is two flips, and ends in
// a match, which scores a point, or in a miss.
//
// A [Game] knows every face. What is drawn comes from a [View], and what the
// computer plays from a [Knowledge]; neither holds a face that players have
// not been shown.
//
// The package reads no clock and no source of chance. The caller supplies a
// [Seed], and calls [Game.Conceal] and [Game.Timeout] when their time has come.
package game
