// Package markup writes Discord's markdown, and keeps what users wrote from
// being read as markdown.
package markup

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf16"

	"memorybot/game"
	"memorybot/internal/i18n"
)

// Separator stands between the parts of a line.
const Separator = " · "

// Lines is a message's text as it is put together.
type Lines []string

// Add appends lines.
func (l *Lines) Add(more ...string) { *l = append(*l, more...) }

func (l Lines) String() string { return strings.Join(l, "\n") }

// Held keeps each empty line open, which Discord would drop at an end or after a code block.
func (l Lines) Held() Lines {
	for i := range l {
		l[i] = cmp.Or(l[i], "\u200b")
	}
	return l
}

// Join makes one line of those parts that are not empty.
func Join(parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), Separator)
}

// Bold makes text bold.
func Bold(text string) string { return "**" + text + "**" }

// Small makes a whole line small and grey.
func Small(line string) string { return "-# " + line }

// Block is a code block, with each fence on a line of its own, which Android
// needs. The text must end in a newline.
func Block(text string) string { return "```\n" + text + "```" }

// When is a time that each reader sees counting down in their own language.
func When(t time.Time) string { return "<t:" + strconv.FormatInt(t.Unix(), 10) + ":R>" }

// Clock is a time of day, which each reader sees in their own time zone.
func Clock(t time.Time) string { return "<t:" + strconv.FormatInt(t.Unix(), 10) + ":t>" }

// Date is a weekday, a date and a time of day, likewise.
func Date(t time.Time) string { return "<t:" + strconv.FormatInt(t.Unix(), 10) + ":F>" }

// Stopwatch writes the time that something took, to a tenth of a second. Zero is unknown, and gives nothing.
func Stopwatch(took time.Duration) string {
	switch tenths := took.Milliseconds() / 100; {
	case took == 0:
		return ""
	case took < time.Hour:
		return fmt.Sprintf("⏱️\u00a0%d:%02d.%d", tenths/600, tenths/10%60, tenths%10)
	default:
		return fmt.Sprintf("⏱️\u00a0%d:%02d:%02d", tenths/36000, tenths/600%60, tenths/10%60)
	}
}

// Signed writes a number with its sign, even zero.
func Signed(n int) string { return fmt.Sprintf("%+d", n) }

// Mention links to a user. It pings only where the message's Ping allows that.
func Mention[ID ~uint64](user ID) string { return fmt.Sprintf("<@%d>", uint64(user)) }

// Role links to a role, and pings nobody.
func Role[ID ~uint64](role ID) string { return fmt.Sprintf("<@&%d>", uint64(role)) }

// Channels links to each of the channels.
func Channels[ID ~uint64](channels ...ID) string {
	links := make([]string, len(channels))
	for i, id := range channels {
		links[i] = fmt.Sprintf("<#%d>", uint64(id))
	}
	return strings.Join(links, " ")
}

// MaxMessage is Discord's limit on a message's text.
const MaxMessage = 2000

// Length counts lines with their line ends, in UTF-16 units, which is the stricter reading of Discord's limits.
func Length(lines ...string) (n int) {
	for _, line := range lines {
		n += len(utf16.Encode([]rune(line))) + 1
	}
	return n
}

// Size writes a board's size.
func Size(size game.Size) string { return fmt.Sprintf("%d×%d", size.Rows, size.Cols) }

// Fit keeps the first lines that fit in the room, and says how many more there
// are, counting some that the caller has already left off.
func Fit(say *i18n.Printer, lines []string, leftOff, room int) []string {
	for keep := len(lines); keep >= 0; keep-- {
		kept := slices.Clone(lines[:keep])
		if more := leftOff + len(lines) - keep; more > 0 {
			kept = append(kept, say.DeckMore(more))
		}
		if Length(kept...) <= room {
			return kept
		}
	}
	return nil
}
