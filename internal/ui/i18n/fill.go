package i18n

import (
	"fmt"
	"strings"

	"github.com/nicksnyder/go-i18n/v2/i18n/template"
)

// arguments are the values of a text's placeholders.
type arguments map[string]string

// filler is a go-i18n template parser that knows only {{.Name}}. The texts need
// no more, and text/template costs a twentieth of a move's CPU time.
type filler struct{}

func (filler) Cacheable() bool { return true }

func (filler) Parse(text, _, _ string) (template.ParsedTemplate, error) {
	var parts pattern
	for {
		literal, rest, found := strings.Cut(text, "{{.")
		if parts = append(parts, literal); !found {
			return parts, nil
		}
		var name string
		if name, text, found = strings.Cut(rest, "}}"); !found {
			return nil, fmt.Errorf("the placeholder after %q is not closed", literal)
		}
		parts = append(parts, name)
	}
}

// pattern is literal text and the names of placeholders, in turn.
type pattern []string

func (p pattern) Execute(data any) (string, error) {
	if len(p) == 1 {
		return p[0], nil
	}
	args, _ := data.(arguments)
	var out strings.Builder
	out.Grow(64)
	for i, part := range p {
		if i%2 == 1 {
			part = args[part]
		}
		out.WriteString(part)
	}
	return out.String(), nil
}
