// Package render turns scenes, scores and refusals into Discord messages. It
// is pure, and of a game it sees only a table.Scene, so it cannot leak a face.
package render

import (
	"fmt"
	"strconv"
	"strings"
	"time"
	"unicode"

	"golang.org/x/text/unicode/bidi"

	"memorybot/internal/discord"
	"memorybot/internal/ui/button"
	"memorybot/internal/ui/i18n"
)

const (
	// maxName is Discord's own limit on a name, in characters.
	maxName = 32
	// markup is every character that can begin Discord's markdown, a mention, an emoji or a link.
	markup    = "\\*_~`|<>@#-[]():.+"
	separator = " · "

	isolate, endIsolate = "\u2068", "\u2069"
)

// Name makes a user's name safe to put in a message: it stays text, stays on
// its line, and does not turn the words around it right-to-left.
func Name(p *i18n.Printer, name string) string {
	var out strings.Builder
	length, rightToLeft := 0, false
	for _, r := range strings.TrimSpace(name) {
		if unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp, unicode.Bidi_Control) {
			continue
		}
		if length++; length > maxName {
			break
		}
		if strings.ContainsRune(markup, r) {
			out.WriteByte('\\')
		}
		out.WriteRune(r)
		properties, _ := bidi.LookupRune(r)
		class := properties.Class()
		rightToLeft = rightToLeft || class == bidi.R || class == bidi.AL
	}
	switch {
	case length == 0:
		return p.Someone()
	case rightToLeft:
		return isolate + out.String() + endIsolate
	default:
		return out.String()
	}
}

// Private is a plain message that only its receiver sees.
func Private(text string, buttons ...discord.Button) discord.Message {
	return discord.Message{Content: text, Private: true, Rows: row(buttons...)}
}

func row(buttons ...discord.Button) []discord.Row {
	if len(buttons) == 0 {
		return nil
	}
	return []discord.Row{{Buttons: buttons}}
}

func press(label string, style discord.ButtonStyle, id button.ID) discord.Button {
	return discord.Button{ID: id.String(), Label: label, Style: style}
}

// lines is a message's text as it is put together.
type lines []string

func (l *lines) add(more ...string) { *l = append(*l, more...) }

func (l lines) String() string { return strings.Join(l, "\n") }

func bold(text string) string  { return "**" + text + "**" }
func small(text string) string { return "-# " + text }

// block puts each fence on a line of its own, which Android needs. text ends in a newline.
func block(text string) string { return "```\n" + text + "```" }

// when is a time that each reader sees counting down in their own language.
func when(t time.Time) string { return "<t:" + strconv.FormatInt(t.Unix(), 10) + ":R>" }

func signed(n int) string { return fmt.Sprintf("%+d", n) }
