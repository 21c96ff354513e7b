package fakediscord

import (
	"fmt"
	"slices"
	"strings"
)

// Args are a command's option values by name, as text: "true" for a flag, a
// mention, an id or @Name for a user, and likewise @Name for a role and #name for
// a channel. An attachment is named as [Server.Upload] says.
type Args map[string]string

// Line is a slash command as it stands in the message box.
type Line struct {
	Usage Usage
	Args  Args
	// Focus is the option whose value ends the line, if any, and At is the byte
	// at which that value starts.
	Focus string
	At    int
}

// Parse reads a line such as "/memory start size:5x6 opponent:@Name". A value
// runs to the next option's name. Text before any name belongs to the first
// required option, or to the only option.
func (u *User) Parse(in *Channel, text string) (Line, error) {
	for _, usage := range u.Usages(in) {
		if rest, found := cutPath(text, usage.Path); found {
			return parseArgs(usage, text, len(text)-len(rest))
		}
	}
	return Line{}, fmt.Errorf("%q is not a command that can be used here", strings.TrimSpace(text))
}

func cutPath(text, path string) (rest string, found bool) {
	for word := range strings.SplitSeq("/"+path, " ") {
		text = strings.TrimLeft(text, " ")
		end := strings.IndexByte(text+" ", ' ')
		if !strings.EqualFold(text[:end], word) {
			return "", false
		}
		text = text[end:]
	}
	return text, true
}

func parseArgs(usage Usage, text string, at int) (Line, error) {
	line := Line{Usage: usage, Args: Args{}}
	for start, named := at, false; ; named = true {
		name, end, next := nextName(usage, text, start)
		value := strings.TrimSpace(text[start:end])
		line.At = end - len(strings.TrimLeft(text[start:end], " "))
		if !named && value != "" {
			if len(usage.Options) != 1 && (len(usage.Options) == 0 || !usage.Options[0].Required) {
				return line, fmt.Errorf("/%s has no option for %q%s", usage.Path, value, usage.hint())
			}
			line.Focus = usage.Options[0].Name
		}
		if line.Focus != "" {
			line.Args[line.Focus] = value
		}
		if name == "" {
			return line, nil
		}
		line.Focus, start = name, next
	}
}

// nextName finds the next " name:" of one of the usage's options, in any letter
// case. It returns the name as registered, and the bytes that the typed one spans.
func nextName(usage Usage, text string, from int) (name string, start, end int) {
	for start = from; start < len(text); start++ {
		if text[start] != ' ' {
			continue
		}
		typed, _, isName := strings.Cut(text[start+1:], ":")
		for _, o := range usage.Options {
			if isName && strings.EqualFold(typed, o.Name) {
				return o.Name, start, start + len(" "+typed+":")
			}
		}
	}
	return "", len(text), len(text)
}

// Spelling reduces a choice to what tells it from others, so that "6 × 6" and
// "6X6" are both "6x6".
func Spelling(choice string) string { return spelling.Replace(strings.ToLower(choice)) }

var spelling = strings.NewReplacer("×", "x", " ", "")

func (u Usage) hint() string {
	if len(u.Options) == 0 {
		return ""
	}
	var names []string
	for _, o := range u.Options {
		names = append(names, o.Name+":")
	}
	return "; put one of these before a value: " + strings.Join(names, " ")
}

// Parameter finds one of the usage's options.
func (u Usage) Parameter(name string) (Option, bool) {
	if i := slices.IndexFunc(u.Options, func(o Option) bool { return o.Name == name }); i >= 0 {
		return u.Options[i], true
	}
	return Option{}, false
}

// String writes the line as Discord shows it above a reply.
func (l Line) String() string {
	words := []string{"/" + l.Usage.Path}
	for _, o := range l.Usage.Options {
		if value, given := l.Args[o.Name]; given {
			words = append(words, o.Name+":"+value)
		}
	}
	return strings.Join(words, " ")
}
