package demo

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// node is a piece of a message. The page builds elements from these and never
// parses HTML, so whatever a name contains stays text.
type node struct {
	Kind     kind   `json:"kind,omitempty"`
	Text     string `json:"text,omitempty"` // for a time, Discord's letter for its style
	Unix     int64  `json:"unix,omitempty"`
	Children []node `json:"children,omitempty"`
}

type kind string

const (
	plain     kind = ""
	paragraph kind = "paragraph"
	heading   kind = "heading"
	subtext   kind = "subtext"
	quote     kind = "quote"
	bullets   kind = "bullets"
	item      kind = "item"
	codeBlock kind = "codeBlock"
	code      kind = "code"
	bold      kind = "bold"
	italic    kind = "italic"
	underline kind = "underline"
	strike    kind = "strike"
	spoiler   kind = "spoiler"
	mention   kind = "mention"
	command   kind = "command"
	emoji     kind = "emoji"
	timestamp kind = "time"
)

// mentionNames maps mentions such as <@1> to what they show.
type mentionNames map[string]string

var (
	fenced      = regexp.MustCompile("(?s)(?:^|[^\\\\])(```(?:[\\w+.-]*\n)?(.+?)\n?```)")
	linePrefix  = regexp.MustCompile(`^(?:#{1,3}|-#|>| *[-*]) +`)
	mentionTag  = regexp.MustCompile(`^<(@&?|#)\d+>`)
	commandTag  = regexp.MustCompile(`^<(/[^:<>]+):\d+>`)
	emojiTag    = regexp.MustCompile(`^<a?:(\w{2,32}):\d+>`)
	timeTag     = regexp.MustCompile(`^<t:(-?\d{1,12})(?::([tTdDfFR]))?>`)
	codeSpanTag = regexp.MustCompile("^(?:``(.+?)``|`([^`]+)`)")
)

// markdown parses the part of Discord's markdown that bots commonly use.
func (names mentionNames) markdown(text string) []node {
	var nodes []node
	for {
		m := fenced.FindStringSubmatchIndex(text)
		if m == nil {
			return append(nodes, names.lines(text)...)
		}
		nodes = append(nodes, names.lines(text[:m[2]])...)
		nodes = append(nodes, node{Kind: codeBlock, Text: text[m[4]:m[5]]})
		text = text[m[3]:]
	}
}

func (names mentionNames) lines(text string) []node {
	var nodes []node
	for line := range strings.Lines(strings.Trim(text, "\n")) {
		prefix := linePrefix.FindString(line)
		n := node{Kind: lineKind(strings.TrimSpace(prefix)), Children: names.inline(strings.TrimSuffix(line[len(prefix):], "\n"))}
		switch last := len(nodes) - 1; {
		case n.Kind != item:
			nodes = append(nodes, n)
		case last >= 0 && nodes[last].Kind == bullets:
			nodes[last].Children = append(nodes[last].Children, n)
		default:
			nodes = append(nodes, node{Kind: bullets, Children: []node{n}})
		}
	}
	return nodes
}

func lineKind(marker string) kind {
	switch marker {
	case "":
		return paragraph
	case "-#":
		return subtext
	case ">":
		return quote
	case "-", "*":
		return item
	default:
		return heading
	}
}

func (names mentionNames) inline(text string) []node {
	var nodes []node
	for at := 0; at < len(text); {
		n, size := names.token(text, at)
		if last := len(nodes) - 1; n.Kind == plain && last >= 0 && nodes[last].Kind == plain {
			nodes[last].Text += n.Text
		} else {
			nodes = append(nodes, n)
		}
		at += size
	}
	return nodes
}

// token reads what starts at text[at], and returns it with its size in bytes.
func (names mentionNames) token(text string, at int) (node, int) {
	rest := text[at:]
	switch rest[0] {
	case '\\':
		if next, size := utf8.DecodeRuneInString(rest[1:]); size > 0 && (unicode.IsPunct(next) || unicode.IsSymbol(next)) {
			return node{Text: rest[1 : 1+size]}, 1 + size
		}
	case '`':
		if m := codeSpanTag.FindStringSubmatch(rest); m != nil {
			return node{Kind: code, Text: m[1] + m[2]}, len(m[0])
		}
	case '<':
		if m := timeTag.FindStringSubmatch(rest); m != nil {
			unix, _ := strconv.ParseInt(m[1], 10, 64) // twelve digits fit
			return node{Kind: timestamp, Text: m[2], Unix: unix}, len(m[0])
		}
		if m := mentionTag.FindStringSubmatch(rest); m != nil {
			return node{Kind: mention, Text: cmp.Or(names[m[0]], m[1][:1]+"unknown")}, len(m[0])
		}
		if m := commandTag.FindStringSubmatch(rest); m != nil {
			return node{Kind: command, Text: m[1]}, len(m[0])
		}
		if m := emojiTag.FindStringSubmatch(rest); m != nil {
			return node{Kind: emoji, Text: m[1]}, len(m[0])
		}
	case '*', '_', '~', '|':
		if n, size := names.emphasis(text, at); size > 0 {
			return n, size
		}
	}
	size := 1 + strings.IndexAny(rest[1:]+"<", "\\`<*_~|")
	return node{Text: rest[:size]}, size
}

func (names mentionNames) emphasis(text string, at int) (node, int) {
	for _, style := range []struct {
		mark string
		kind kind
	}{{"**", bold}, {"__", underline}, {"~~", strike}, {"||", spoiler}, {"*", italic}, {"_", italic}} {
		inside, opens := strings.CutPrefix(text[at:], style.mark)
		if !opens || style.mark == "*" && strings.HasPrefix(inside, " ") || style.mark == "_" && at > 0 && isWordByte(text[at-1]) {
			continue
		}
		if end := closing(inside, style.mark); end > 0 {
			return node{Kind: style.kind, Children: names.inline(inside[:end])}, end + 2*len(style.mark)
		}
	}
	return node{}, 0
}

// closing finds the unescaped mark that ends an emphasis. In a run such as ***, that is the rightmost.
func closing(text, mark string) int {
	for i := 0; i < len(text); i++ {
		if text[i] == '\\' {
			i++
		} else if after, found := strings.CutPrefix(text[i:], mark); found && !strings.HasPrefix(after, mark[:1]) {
			return i
		}
	}
	return -1
}

func isWordByte(b byte) bool {
	return b >= utf8.RuneSelf || unicode.IsLetter(rune(b)) || unicode.IsDigit(rune(b))
}
