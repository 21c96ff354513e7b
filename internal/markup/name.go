package markup

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/rivo/uniseg"
	"golang.org/x/text/unicode/bidi"
	"golang.org/x/text/width"

	"memorybot/internal/i18n"
)

// Widths are in the pixels of a phone that is 360 wide.
const (
	// LineWidth is how much text fits on one line of a message.
	LineWidth = 280
	// SmallLineWidth is the same for a Small line, by the width that its text has in the usual size.
	SmallLineWidth = LineWidth * 16 / 13
	// NameWidth is how much of a line a ShortName takes at most.
	NameWidth = 96
)

const (
	// maxName is Discord's own limit on a name, in characters.
	maxName = 32
	// special is every character that can begin markdown, a mention, an emoji or a link.
	special = "\\*_~`|<>@#-[]():.+"

	isolate, endIsolate = "\u2068", "\u2069"
)

// Escape makes users' text safe to put in a message: it stays text, stays on
// its line, and does not turn the words around it right-to-left.
func Escape(text string) string {
	var out strings.Builder
	rightToLeft := false
	for _, r := range strings.TrimSpace(text) {
		if unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp, unicode.Bidi_Control) {
			continue
		}
		if strings.ContainsRune(special, r) {
			out.WriteByte('\\')
		}
		out.WriteRune(r)
		properties, _ := bidi.LookupRune(r)
		rightToLeft = rightToLeft || properties.Class() == bidi.R || properties.Class() == bidi.AL
	}
	if rightToLeft {
		return isolate + out.String() + endIsolate
	}
	return out.String()
}

// Name escapes a user's name, or gives a word for one that would show nothing.
func Name(say *i18n.Printer, name string) string {
	name = fmt.Sprintf("%.*s", maxName, strings.TrimSpace(name))
	if !strings.ContainsFunc(name, visible) {
		return say.Someone()
	}
	return Escape(name)
}

// ShortName is Name cut to NameWidth, for a line that must not wrap.
func ShortName(say *i18n.Printer, name string) string { return NameBeside(say, name, 0) }

// NameBeside is ShortName, cut further if the rest of its line takes so much width.
func NameBeside(say *i18n.Printer, name string, taken int) string {
	room := min(NameWidth, LineWidth-taken)
	if Width(name) <= room || !strings.ContainsFunc(name, visible) {
		return Name(say, name)
	}
	kept := ""
	for letters := uniseg.NewGraphemes(name); letters.Next() && Width(kept+letters.Str()+"…") <= room; {
		kept += letters.Str()
	}
	return Name(say, strings.TrimSpace(kept)+"…")
}

func visible(r rune) bool {
	const blankBraille = '\u2800'
	return r != blankBraille && !unicode.In(r, unicode.Cc, unicode.Cf, unicode.Z, unicode.M, unicode.Other_Default_Ignorable_Code_Point)
}

// Width estimates how wide plain text is on a phone.
func Width(text string) int {
	total := 0
	for _, r := range text {
		switch {
		case strings.ContainsRune(" iljtfrI.,:;!'()|/", r):
			total += 5
		case strings.ContainsRune("mwMW@%…ЖШЩЮжшщю", r):
			total += 15
		case unicode.IsUpper(r):
			total += 11
		case r < utf8.RuneSelf:
			total += 9
		case unicode.In(r, unicode.Mn, unicode.Cf):
		case unicode.Is(unicode.So, r), width.LookupRune(r).Kind() == width.EastAsianWide, width.LookupRune(r).Kind() == width.EastAsianFullwidth:
			total += 17
		default:
			total += 9
		}
	}
	return total
}
