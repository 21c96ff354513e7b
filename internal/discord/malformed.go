package discord

import (
	"regexp"
	"strings"

	"github.com/tidwall/gjson"

	"memorybot/internal/discord/refusal"
)

const maxFields = 4

// Discord's messages can quote what was sent, so only names of these shapes are kept.
var (
	fieldName = regexp.MustCompile(`^([a-z_]{1,32}|[a-z]{2}-[A-Z0-9]{2,3}|\d{1,3})$`)
	faultName = regexp.MustCompile(`^[A-Z_]{1,64}$`)
)

// Refusals tracks the calls that Discord refuses as [Malformed].
func (c *Client) Refusals() *refusal.Tracker { return c.refusals }

// wrongFields lists the first leaves of Discord's tree of errors, each as in
// "components.0.components.2.emoji.name BUTTON_COMPONENT_INVALID_EMOJI".
func wrongFields(tree gjson.Result) (fields []string) {
	var walk func(node gjson.Result, path string)
	walk = func(node gjson.Result, path string) {
		node.ForEach(func(key, child gjson.Result) bool {
			switch {
			case key.Str == "_errors":
				fault := faultName.FindString(child.Get("0.code").Str)
				fields = append(fields, strings.TrimSpace(strings.TrimPrefix(path, ".")+" "+fault))
			case !child.IsObject() || len(path) > maxDetailLength:
			case fieldName.MatchString(key.Str):
				walk(child, path+"."+key.Str)
			default:
				walk(child, path+".?")
			}
			return len(fields) < maxFields
		})
	}
	walk(tree, "")
	return fields
}

func (r *Response) parts() refusal.Parts {
	switch r.Kind {
	case Reply, Update:
		return r.Message.parts()
	case Choices:
		return refusal.Choices
	case OpenForm:
		return refusal.Form
	default:
		return 0
	}
}

func (m *Message) parts() (parts refusal.Parts) {
	if len(m.Files) > 0 {
		parts |= refusal.File
	}
	for _, row := range m.Rows {
		if row.Select != nil {
			parts |= refusal.Menu
		}
		for _, button := range row.Buttons {
			if parts |= refusal.Buttons; button.Emoji != "" {
				parts |= refusal.Emoji
			}
		}
	}
	return parts
}
