package fakediscord

import (
	"errors"
	"fmt"
	"unicode/utf8"
)

const maxFormText = 4000

// Form is a modal that the bot opened for one user.
type Form struct {
	CustomID string
	Title    string
	Fields   []Field

	opener *interactionState
}

// Field is a form's text box, with its label.
type Field struct {
	CustomID, Label, Description string
	Placeholder, Value           string
	Paragraph, Required          bool
	MinLength, MaxLength         int
}

// formDraft is the part of a callback's data that only a form has.
type formDraft struct {
	CustomID   string `json:"custom_id"`
	Title      string
	Components []struct {
		Type               ComponentType
		Label, Description string
		Component          struct {
			Type                      ComponentType
			CustomID                  string `json:"custom_id"`
			Style                     int
			Label, Placeholder, Value string
			Required                  *bool
			MinLength                 int  `json:"min_length"`
			MaxLength                 *int `json:"max_length"`
		}
	}
}

func (d formDraft) check() (*Form, *apiError) {
	const short, paragraph = 1, 2
	var c checker
	c.text("custom_id", d.CustomID, 1, 100)
	c.text("form title", d.Title, 1, 45)
	c.count("components in a form", len(d.Components), 1, 5)
	form, seen := &Form{CustomID: d.CustomID, Title: d.Title}, map[string]bool{}
	for _, row := range d.Components {
		box := row.Component
		f := Field{
			CustomID: box.CustomID, Label: row.Label, Description: row.Description, Placeholder: box.Placeholder, Value: box.Value,
			Paragraph: box.Style == paragraph, Required: box.Required == nil || *box.Required, MinLength: box.MinLength, MaxLength: maxFormText,
		}
		if box.MaxLength != nil {
			f.MaxLength = *box.MaxLength
		}
		c.require(row.Type == label && box.Type == textInput, "a form holds something other than a labelled text box")
		c.require(box.Label == "", "a text box inside a label has a label of its own")
		c.require(!seen[f.CustomID], "custom_id %q is used twice", f.CustomID)
		seen[f.CustomID] = true
		c.text("custom_id", f.CustomID, 1, 100)
		c.text("label", f.Label, 1, 45)
		c.text("label description", f.Description, 0, 100)
		c.text("placeholder", f.Placeholder, 0, 100)
		c.text("text box value", f.Value, 0, maxFormText)
		c.count("text box style", box.Style, short, paragraph)
		c.count("max_length", f.MaxLength, 1, maxFormText)
		c.count("min_length", f.MinLength, 0, f.MaxLength)
		form.Fields = append(form.Fields, f)
	}
	return form, c.err
}

// Submit fills in a form's fields in order, and sends it.
func (u *User) Submit(form *Form, values ...string) *Interaction {
	switch {
	case form == nil || form.opener.user != u:
		return notSent(errors.New("the bot opened no such form for this user"))
	case len(values) != len(form.Fields):
		return notSent(fmt.Errorf("the form has %d fields, not %d", len(form.Fields), len(values)))
	}
	data := &wireData{CustomID: form.CustomID}
	for i, f := range form.Fields {
		switch n := utf8.RuneCountInString(values[i]); {
		case n == 0 && f.Required:
			return notSent(fmt.Errorf("%q must be filled in", f.Label))
		case n > 0 && n < f.MinLength || n > f.MaxLength:
			return notSent(fmt.Errorf("%q takes %d to %d characters, not %d", f.Label, f.MinLength, f.MaxLength, n))
		}
		data.Components = append(data.Components, wireLabel{label, wireTextInput{textInput, f.CustomID, values[i]}})
	}
	e := &interactionState{kind: formInteraction, user: u, channel: form.opener.channel, pressed: form.opener.pressed}
	if on, stands := e.channel.Message(e.pressed); stands {
		return u.server.begin(e, data, &on)
	}
	return u.server.begin(e, data, nil)
}
