// Package cards puts faces of any kind on a game's cards, and writes them into messages.
package cards

import (
	"fmt"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"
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

// Alike reports whether a pair is the same face twice.
func (p Pair) Alike() bool { return p[0].Look() == p[1].Look() }

const emojiStyle = "\ufe0f"

var serverEmoji = regexp.MustCompile(`^<a?:(\w{2,32}):(\d{1,20})>$`)

// ServerEmoji returns the emoji's name, if the face is one of a server's own.
func (f Face) ServerEmoji() (name string, ok bool) {
	if !strings.HasPrefix(string(f), "<") { // most faces, and far quicker
		return "", false
	} else if parts := serverEmoji.FindStringSubmatch(string(f)); parts != nil {
		return parts[1], true
	}
	return "", false
}

// Picture reports whether the face is a single Unicode emoji or pictograph.
func (f Face) Picture() bool {
	const longest = 10 // a kiss between two people with skin tones
	first, _ := utf8.DecodeRuneInString(string(f))
	return unicode.Is(unicode.So, first) && utf8.RuneCountInString(string(f)) <= longest && uniseg.GraphemeClusterCount(string(f)) == 1
}

// Emoji reports whether the face is a picture of either kind.
func (f Face) Emoji() bool {
	_, own := f.ServerEmoji()
	return own || f.Picture()
}

// Look is the same for faces that a player would take for the same.
func (f Face) Look() string {
	if _, own := f.ServerEmoji(); own {
		return "\x00" + string(f[strings.LastIndexByte(string(f), ':'):])
	}
	return strings.ReplaceAll(string(f), emojiStyle, "")
}

// Shorten cuts text that has more than the given number of characters, and ends it with an ellipsis.
// It counts code points, as limits do: a letter can carry any number of accents.
func Shorten(text string, most int) string {
	if utf8.RuneCountInString(text) <= most {
		return text
	}
	return fmt.Sprintf("%.*s…", most-1, text)
}
