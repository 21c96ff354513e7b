package deckfile

import (
	"regexp"
	"slices"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"memorybot/internal/cards"
	"memorybot/internal/deck"
)

// ankiSubdeck stands between the parts of a deck's name.
const ankiSubdeck = "::"

// anki turns the fields of Anki's notes into the text that Anki would show.
type anki struct {
	present  bool   // the file says that it is Anki's; in any other, each cell must show it
	literal  bool   // html:false
	notFaces []int  // the columns of guid, note type, deck and tags
	deck     int    // its column, or zero
	names    string // of the columns, not yet split
	media    bool   // some were dropped
	filled   int    // notes whose clozes were written out
}

var (
	// marked leaves alone a face such as "<b>", in a deck about HTML.
	marked = regexp.MustCompile(`(?i)\[sound:|\{\{c\d|&(nbsp|amp|quot|lt|gt|#x?\w+);|<img\s[^>]*src=|<hr\s+id=|\S<br ?/?>|` +
		`<(b|i|u|p|em|strong|div|span|font|sub|sup|ruby|li|a)\b[^<>]*>(?s:.*)</\w+>|\p{Han}\[[\p{Hiragana}\p{Katakana}]`)
	sound      = regexp.MustCompile(`(?i)\[sound:[^\]]*\]`)
	answerRule = regexp.MustCompile(`(?i)<hr\s+id=["']?answer["']?[^>]*>`)
	// tagLine is how templates show a note's tags or deck on its cards.
	tagLine  = regexp.MustCompile(`(?is)<div (?:class|id)=["']?(?:tags|deck)["']?>.*?</div>`)
	furigana = regexp.MustCompile(` ?([^ \[\]]*[\p{Han}ヶ])\[\pL[^\[\]]*\]`)
)

func hasMarkup(cell string) bool {
	return strings.ContainsAny(cell, "<&[{") && marked.MatchString(cell)
}

// show returns the rows for a note: one, or one for each cloze if it has no second field.
func (a *anki) show(fields []string) [][]string {
	first, second := -1, -1
	styled := len(fields) == 2 && strings.HasPrefix(fields[0], "<") && strings.HasPrefix(fields[1], "<")
	for i, field := range fields {
		if slices.Contains(a.notFaces, i+1) {
			continue
		}
		if first >= 0 && second < 0 {
			second = i
		}
		if a.present || !strings.HasPrefix(field, "'") && hasMarkup(field) {
			fields[i] = a.plain(field)
			if first < 0 && strings.Contains(fields[i], "{{c") {
				first = i
			} else {
				fields[i], _ = fillClozes(fields[i], "")
			}
		}
	}
	if styled { // a card whose back repeats its front with no rule between
		fields[1] = strings.TrimPrefix(fields[1], fields[0]+" ")
	}
	if first < 0 {
		return [][]string{fields}
	}
	if second < 0 {
		second, fields = len(fields), append(fields, "")
	}
	var rows [][]string
	for _, number := range clozeNumbers(fields[first]) {
		if deck.Tidy(fields[second]) == "" {
			row := slices.Clone(fields)
			row[first], row[second] = fillClozes(fields[first], number)
			rows = append(rows, row)
		}
	}
	if rows == nil {
		a.filled++
		fields[first], _ = fillClozes(fields[first], "")
		return [][]string{fields}
	}
	return rows
}

// longestField is more than any field takes that comes to a face's length, unless it holds a picture's bytes.
const longestField = 256 << 10

// plain drops a field's media, formatting and readings, and leaves its clozes.
func (a *anki) plain(field string) string {
	if _, emoji := cards.Face(field).ServerEmoji(); emoji || len(field) > longestField || !strings.ContainsAny(field, "<&[") {
		return field
	}
	if strings.Contains(field, "[") && sound.MatchString(field) {
		field, a.media = sound.ReplaceAllString(field, ""), true
	}
	if !a.literal {
		field = a.stripHTML(field)
	}
	// What is left is cut, since it may be copied for each cloze.
	if field = deck.Tidy(cards.Shorten(field, 20*cards.MaxFaceLength)); strings.Contains(field, "[") {
		return furigana.ReplaceAllString(field, "$1")
	}
	return field
}

func (a *anki) stripHTML(field string) string {
	if at := answerRule.FindStringIndex(field); at != nil { // an export of cards repeats the front above it
		field = field[at[1]:]
	}
	var text strings.Builder
	hidden := false
	tokens := html.NewTokenizerFragment(strings.NewReader(tagLine.ReplaceAllString(field, "")), "div")
	for kind := tokens.Next(); kind != html.ErrorToken; kind = tokens.Next() {
		switch token := tokens.Token(); token.DataAtom {
		case atom.Style, atom.Script, atom.Rt, atom.Rp: // a reading above a word would give its partner away
			hidden = kind == html.StartTagToken
		case atom.Ruby:
			hidden = false
		case atom.Img, atom.Audio, atom.Video:
			a.media = true
		case atom.Br, atom.Div, atom.P, atom.Li, atom.Td, atom.Th, atom.Hr, atom.H1, atom.H2, atom.H3:
			text.WriteByte(' ')
		default:
			if kind == html.TextToken && !hidden {
				text.WriteString(token.Data)
			}
		}
	}
	text.Write(tokens.Raw()) // what looked like the start of a tag, as in "a<b"
	return strings.ReplaceAll(text.String(), "\ufffd", "")
}
