package demo

import (
	"fmt"
	"regexp"
	"strings"
	"testing"
	"unicode/utf8"
)

// outline writes nodes as kind(text children).
func outline(nodes []node) string {
	var b strings.Builder
	for _, n := range nodes {
		switch n.Kind {
		case plain:
			b.WriteString(n.Text)
		case timestamp:
			fmt.Fprintf(&b, "time(%d%s)", n.Unix, n.Text)
		default:
			fmt.Fprintf(&b, "%s(%s%s)", n.Kind, n.Text, outline(n.Children))
		}
	}
	return b.String()
}

func TestMarkdown(t *testing.T) {
	names := mentionNames{"<@1>": "@One", "<#2>": "#general", "<@&5>": "@Champion"}
	for text, want := range map[string]string{
		"**a** *b* _c_ __d__ ~~e~~ ||f||": "paragraph(bold(a) italic(b) italic(c) underline(d) strike(e) spoiler(f))",
		"***both***":                      "paragraph(bold(italic(both)))",
		`**\*name\***`:                    "paragraph(bold(*name*))",
		"snake_case_name, 2 * 3 * 4, **x": "paragraph(snake_case_name, 2 * 3 * 4, **x)",
		"`*a*` ``b`c``":                   "paragraph(code(*a*) code(b`c))",
		"a\n```\n  0\n$ | *\n```\nb":      "paragraph(a)codeBlock(  0\n$ | *)paragraph(b)",
		"```\nA\n```\n```text\nB\n```":    "codeBlock(A)codeBlock(B)",
		"## Title\n-# small\n> said":      "heading(Title)subtext(small)quote(said)",
		"- a\n- b\n\n-1":                  "bullets(item(a)item(b))paragraph()paragraph(-1)",
		"<@1> <#2> <@3> </memory pick:4>": "paragraph(mention(@One) mention(#general) mention(@unknown) command(/memory pick))",
		"<@&5> <:wave:6> <a:spin:7> :no:": "paragraph(mention(@Champion) emoji(wave) emoji(spin) :no:)",
		`<t:60:R> <t:60> \<@1> <b>`:       "paragraph(time(60R) time(60) <@1> <b>)",
	} {
		if got := outline(names.markdown(text)); got != want {
			t.Errorf("%q\n got %q\nwant %q", text, got, want)
		}
	}
}

func FuzzEscapedTextStaysText(f *testing.F) {
	for _, seed := range []string{"**a**", "```x```", "<@1>", "-# a", `\_a_`, "<img src=x>", "é|| ü"} {
		f.Add(seed)
	}
	punctuation := regexp.MustCompile(`[[:punct:]]`)
	f.Fuzz(func(t *testing.T, text string) {
		mentionNames{}.markdown(text) // must not panic
		if text == "" || strings.Contains(text, "\n") || !utf8.ValidString(text) {
			return
		}
		if got := outline(mentionNames{}.markdown(punctuation.ReplaceAllString(text, `\$0`))); got != "paragraph("+text+")" {
			t.Errorf("%q became %q", text, got)
		}
	})
}
