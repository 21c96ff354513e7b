package deck

import (
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

// anki is what the header of Anki's text export says. See "Text Files" in its manual.
type anki struct {
	present  bool
	literal  bool   // html:false
	notFaces []int  // the columns of guid, note type, deck and tags
	names    string // of the columns, not yet split
}

var (
	// A spreadsheet may have put a directive in quotation marks.
	directive = regexp.MustCompile(`(?i)^ *"?# *(separator|html|columns|tags|deck|notetype|if matches|(?:guid|notetype|deck|tags) column) *:(.*)$`)
	// excelHint is the first line by which Excel can be told the separator.
	excelHint = regexp.MustCompile(`(?i)^"?sep=([\t,;|=])[\t,;" ]*$`)
	// comment leaves alone a face such as "#" or "#ff0000".
	comment = regexp.MustCompile(`^#+ +[\pL\pN]`)

	separatorNames = map[string]separator{
		"comma": ',', "semicolon": ';', "tab": tab, "space": ' ', "pipe": '|', "colon": ':', `\t`: tab,
	}
)

// readPreamble consumes what stands above the table and says how to read it:
// Anki's header, Excel's hint, comments, and any title above those.
func (f *file) readPreamble() error {
	var titles []Note
	rest := f.text
	for number := 1; rest != "" && number <= sampleRows && len(titles) <= maxTitles; number++ {
		var line string
		line, rest, _ = strings.Cut(rest, "\n")
		top := len(titles) == 0
		if parts := directive.FindStringSubmatch(line); parts != nil {
			if !f.obey(strings.ToLower(parts[1]), parts[2]) {
				return &Error{Problem: BadHeader, Line: number}
			}
		} else if parts := excelHint.FindStringSubmatch(line); parts != nil && top {
			f.separator = separator(parts[1][0])
		} else if top && (comment.MatchString(line) || f.anki.present && strings.HasPrefix(line, "#")) {
			f.notes = append(f.notes, newNote(number, Comment, line))
		} else {
			if strings.Trim(line, " \t,;") != "" && !decoration.MatchString(line) {
				titles = append(titles, newNote(number, Title, line))
			}
			continue
		}
		f.notes, titles = append(f.notes, titles...), nil
		f.text, f.line = rest, number+1
	}
	return nil
}

// obey takes in one line of Anki's header, and reports whether its value is valid.
func (f *file) obey(key, raw string) bool {
	f.anki.present = true
	value := strings.ToLower(strings.Trim(raw, " \t,;\"")) // a spreadsheet pads the line with separators
	switch {
	case key == "separator":
		if f.separator = separatorNames[value]; f.separator == 0 && raw != "" && len(value) <= 1 {
			if at := strings.IndexAny(raw, "\t,;|:"); at >= 0 {
				f.separator = separator(raw[at])
			} else if value == "" {
				f.separator = ' '
			}
		}
		return f.separator != 0
	case key == "html":
		f.anki.literal = value == "false"
		return value == "true" || value == "false"
	case key == "columns":
		f.anki.names = raw
	case strings.HasSuffix(key, " column"):
		column, err := strconv.Atoi(value)
		f.anki.notFaces = append(f.anki.notFaces, column)
		return err == nil && column >= 0
	}
	return true
}

var (
	sound = regexp.MustCompile(`(?i)\[sound:[^\]]*\]`)
	cloze = regexp.MustCompile(`\{\{c\d+::([^{}]*?)(::[^{}]*)?\}\}`)
)

// plain returns the text that Anki would show for a field.
func (a anki) plain(field string) string {
	field = cloze.ReplaceAllString(sound.ReplaceAllString(field, ""), "$1")
	if _, emoji := Face(field).ServerEmoji(); a.literal || emoji {
		return field
	}
	var text strings.Builder
	hidden := false
	tokens := html.NewTokenizerFragment(strings.NewReader(field), "div")
	for kind := tokens.Next(); kind != html.ErrorToken; kind = tokens.Next() {
		switch token := tokens.Token(); token.DataAtom {
		case atom.Style, atom.Script, atom.Rt, atom.Rp: // a reading above a word would give its partner away
			hidden = kind == html.StartTagToken
		case atom.Ruby:
			hidden = false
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
