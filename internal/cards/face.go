// Package cards puts faces of any kind on a game's cards, and writes them into messages.
package cards

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"
)

// The longest face, and the longest name of the deck that it comes from, in characters.
const (
	MaxFaceLength = 100
	MaxNameLength = 32
)

// Face is what one card shows: a line of text, an emoji, or a server's emoji.
type Face string

// Pair is two cards that match. It has no direction, and its faces may be alike.
type Pair [2]Face

const (
	zeroWidthJoiner = '\u200d'
	emojiStyle      = "\ufe0f"
)

var serverEmoji = regexp.MustCompile(`^<a?:(\w{2,32}):(\d{1,20})>$`)

// ServerEmoji returns the emoji's name, if the face is one of a server's own.
func (f Face) ServerEmoji() (name string, ok bool) {
	if parts := serverEmoji.FindStringSubmatch(string(f)); parts != nil {
		return parts[1], true
	}
	return "", false
}

// Picture reports whether the face is a single Unicode emoji or pictograph.
func (f Face) Picture() bool {
	const longest = 10 // a kiss between two people with skin tones
	runes := []rune(f)
	if len(runes) == 0 || len(runes) > longest || !unicode.Is(unicode.So, runes[0]) {
		return false
	}
	for i, r := range runes[1:] {
		flag := i == 0 && unicode.Is(unicode.Regional_Indicator, r)
		if r < utf8.RuneSelf || !flag && runes[i] != zeroWidthJoiner && !unicode.In(r, unicode.Sk, unicode.Mn, unicode.Cf) {
			return false
		}
	}
	return true
}

// Emoji reports whether the face is a picture of either kind.
func (f Face) Emoji() bool {
	_, own := f.ServerEmoji()
	return own || f.Picture()
}

// Look is the same for faces that a player would take for the same.
func (f Face) Look() string {
	if parts := serverEmoji.FindStringSubmatch(string(f)); parts != nil {
		return "\x00" + parts[2]
	}
	return strings.ReplaceAll(string(f), emojiStyle, "")
}

// Shorten cuts text that has more than the given number of characters, and ends it with an ellipsis.
func Shorten(text string, most int) string {
	if len(text) <= most {
		return text
	}
	count, cut := 0, 0
	for i := range text {
		if count++; count == most {
			cut = i
		} else if count > most {
			return text[:cut] + "…"
		}
	}
	return text
}
