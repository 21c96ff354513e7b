package deckfile

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Separator is what stands between two faces: one of these, or any other text. The zero value lets Read choose.
type Separator string

// The separators that have names.
const (
	Tab        Separator = "\t"
	Comma      Separator = ","
	Semicolon  Separator = ";"
	Pipe       Separator = "|"
	Equals     Separator = "="
	Colon      Separator = ":"
	Dash       Separator = " - " // or an arrow
	Hyphen     Separator = "-"
	Brackets   Separator = " (" // around the second face
	Space      Separator = " "  // where the script changes, or else the first
	Gap        Separator = "  " // two or more spaces, or any number of tabs
	FirstComma Separator = ",\n"
	Lines      Separator = "\n"   // the faces are on alternate lines
	None       Separator = "\n\n" // each line is a face that pairs with itself
)

var separatorNames = map[Separator]string{
	Tab: "tab", Comma: "comma", Semicolon: "semicolon", Pipe: "pipe", Equals: "equals", Colon: "colon", Dash: "dash",
	Brackets: "brackets", Hyphen: "hyphen", Space: "space", Gap: "gap", FirstComma: "first-comma", Lines: "lines", None: "none",
}

// maxSeparator is in bytes.
const maxSeparator = 16

// String is the separator's name, or else its text.
func (s Separator) String() string { return cmp.Or(separatorNames[s], string(s)) }

// UnmarshalText is the inverse of String.
func (s *Separator) UnmarshalText(text []byte) error {
	if len(text) > maxSeparator || !utf8.Valid(text) {
		return fmt.Errorf("a separator has at most %d bytes of text", maxSeparator)
	}
	*s = Separator(strings.ReplaceAll(string(text), `\t`, "\t"))
	for separator, name := range separatorNames {
		if strings.EqualFold(name, string(text)) {
			*s = separator
		}
	}
	return nil
}

// delimits reports whether programs write it, with quotation marks around a cell that holds it.
func (s Separator) delimits() bool { return s == Tab || s == Comma || s == Semicolon || s == Pipe }

// spellings lists how people type a separator: the ways that are seldom part of a face, and then the others.
var spellings = map[Separator][2][]string{
	Equals:     {{" = ", "＝"}, {"="}},
	Colon:      {{": ", "："}, {":"}},
	Dash:       {{" - ", " – ", " — ", " -- ", " --> ", " -> ", " => ", " → ", " ⇒ "}, {"-->", "->", "=>", "→", "—", "–", " -", "- "}},
	FirstComma: {nil, {","}},
}

var (
	gap = regexp.MustCompile(`[ \t　]*(\t|  |　)[ \t　]*`)
	// ownColons are those of a server's emoji and of an address.
	ownColons = regexp.MustCompile(`<a?:\w+:\d+>|://`)
)

// cut splits a typed line into at most n cells, and reports whether the separator stood out clearly.
func (s Separator) cut(line string, n int) (cells []string, isClear bool) {
	switch s {
	case None, Lines:
		return []string{line}, false
	case Gap:
		return gap.Split(strings.TrimSpace(line), n), false
	case Space:
		return cutAtSpace(strings.TrimSpace(line))
	case Brackets:
		if first, second, found := strings.Cut(line, string(s)); found {
			return []string{first, strings.Replace(second, ")", "", 1)}, false
		}
	case Hyphen, FirstComma:
		n = 2
	default:
	}
	ways, named := spellings[s]
	if !named {
		ways[1] = []string{string(s)}
	}
	for tier, texts := range ways {
		for _, text := range texts {
			if strings.Contains(line, text) && (text != ":" || !ownColons.MatchString(line)) {
				return strings.SplitN(line, text, n), tier == 0
			}
		}
	}
	return []string{line}, false
}

func cutAtSpace(line string) (cells []string, isClear bool) {
	first, start := scriptOf(line), 0
	for i, r := range line {
		if r == ' ' {
			start = i
		} else if script := scriptOf(string(r)); script != nil && script != first {
			if start == 0 || strings.ContainsFunc(line[start:i], unicode.IsLetter) {
				start = i
			}
			return []string{line[:start], line[start:]}, true
		}
	}
	return strings.SplitN(line, " ", 2), false
}

var scripts = []*unicode.RangeTable{
	unicode.Latin, unicode.Cyrillic, unicode.Greek, unicode.Arabic, unicode.Hebrew, unicode.Hangul, unicode.Han, unicode.So,
}

// scriptOf returns that of the first letter or picture in a text, or nil. Kana count as Han, and all rarer scripts as one.
func scriptOf(text string) *unicode.RangeTable {
	for _, r := range text {
		if unicode.In(r, unicode.Hiragana, unicode.Katakana) {
			return unicode.Han
		}
		for _, script := range scripts {
			if unicode.Is(script, r) {
				return script
			}
		}
		if unicode.In(r, unicode.Lo, unicode.Ll, unicode.Lu) {
			return unicode.L
		}
	}
	return nil
}
