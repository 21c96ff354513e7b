package discord

import (
	"bytes"
	"encoding/json"
	"fmt"
	"mime/multipart"
)

const (
	jsonType = "application/json"

	flagNoPreviews = 1 << 2
	flagPrivate    = 1 << 6
	flagSilent     = 1 << 12

	componentRow, componentButton, componentSelect = 1, 2, 3
	componentTextBox, componentLabel               = 4, 18
	styleParagraph                                 = 2
)

// body is the content of a request.
type body struct {
	data        []byte
	contentType string
}

// wireMessage always has content, components, attachments and allowed_mentions,
// because an edit keeps what is left out, and mentions ping by default.
type wireMessage struct {
	Content    string          `json:"content"`
	Components []wireComponent `json:"components"`
	Mentions   struct {
		Parse [0]string `json:"parse"`
		Users []string  `json:"users,omitempty"`
		Roles []string  `json:"roles,omitempty"`
	} `json:"allowed_mentions"`
	Flags        int              `json:"flags,omitempty"`
	Attachments  []wireAttachment `json:"attachments"`
	Nonce        string           `json:"nonce,omitempty"`
	EnforceNonce bool             `json:"enforce_nonce,omitempty"`
}

type wireComponent struct {
	Type        int             `json:"type"`
	Style       int             `json:"style,omitempty"`
	ID          string          `json:"custom_id,omitempty"`
	Label       string          `json:"label,omitempty"`
	Emoji       *wireEmoji      `json:"emoji,omitempty"`
	Disabled    bool            `json:"disabled,omitempty"`
	Placeholder string          `json:"placeholder,omitempty"`
	Value       string          `json:"value,omitempty"`
	Options     []SelectOption  `json:"options,omitempty"`
	Components  []wireComponent `json:"components,omitempty"`
	Description string          `json:"description,omitempty"`
	Component   *wireComponent  `json:"component,omitempty"`
}

type wireEmoji struct {
	Name string `json:"name"`
}

type wireAttachment struct {
	Index       int    `json:"id,string"`
	Name        string `json:"filename"`
	Description string `json:"description,omitempty"`
}

func (r *Response) encode() body {
	callback := struct {
		Kind ResponseKind `json:"type"`
		Data any          `json:"data,omitempty"`
	}{Kind: r.Kind}
	switch r.Kind {
	case Reply, Update:
		callback.Data = r.Message.wire(r.Kind == Reply)
		return encodeBody(callback, r.Message.Files)
	case DeferReply:
		if r.Message.Private {
			callback.Data = map[string]int{"flags": flagPrivate}
		}
	case Choices:
		callback.Data = map[string][]Choice{"choices": append([]Choice{}, r.Choices[:min(len(r.Choices), MaxChoices)]...)}
	case OpenForm:
		callback.Data = r.Form.wire()
	case DeferUpdate:
	}
	return encodeBody(callback, nil)
}

func (m *Message) encode(isNew bool) body { return encodeBody(m.wire(isNew), m.Files) }

func (m *Message) wire(isNew bool) *wireMessage {
	w := &wireMessage{Content: m.Content, Components: make([]wireComponent, len(m.Rows)), Attachments: []wireAttachment{}}
	for i, row := range m.Rows {
		w.Components[i] = wireComponent{Type: componentRow, Components: row.wire()}
	}
	if m.Ping != 0 {
		w.Mentions.Users = []string{m.Ping.String()}
	}
	if m.PingRole != 0 {
		w.Mentions.Roles = []string{m.PingRole.String()}
	}
	if m.Private && isNew {
		w.Flags = flagPrivate
	} else if m.Silent && isNew {
		w.Flags = flagSilent
	}
	if m.NoPreviews {
		w.Flags |= flagNoPreviews
	}
	for i, file := range m.Files {
		w.Attachments = append(w.Attachments, wireAttachment{i, file.Name, file.Description})
	}
	return w
}

func (r Row) wire() []wireComponent {
	if menu := r.Select; menu != nil {
		return []wireComponent{{Type: componentSelect, ID: menu.ID, Placeholder: menu.Placeholder, Options: menu.Options, Disabled: menu.Disabled}}
	}
	styles := [...]int{StylePrimary: 1, StyleSecondary: 2, StyleSuccess: 3, StyleDanger: 4}
	buttons := make([]wireComponent, len(r.Buttons))
	for i, b := range r.Buttons {
		buttons[i] = wireComponent{Type: componentButton, Style: styles[b.Style], ID: b.ID, Label: b.Label, Disabled: b.Disabled, Emoji: encodeEmoji(b.Emoji)}
	}
	return buttons
}

func encodeEmoji(emoji string) *wireEmoji {
	if emoji == "" {
		return nil
	}
	return &wireEmoji{Name: emoji}
}

type wireForm struct {
	ID         string          `json:"custom_id"`
	Title      string          `json:"title"`
	Components []wireComponent `json:"components"`
}

func (f Form) wire() wireForm {
	box := &wireComponent{Type: componentTextBox, ID: "text", Style: styleParagraph, Placeholder: f.Placeholder, Value: f.Text}
	return wireForm{f.ID, f.Title, []wireComponent{{Type: componentLabel, Label: f.Label, Description: f.Description, Component: box}}}
}

// encodeBody cannot fail: its values are this package's, and it writes to memory.
func encodeBody(value any, files []File) body {
	payload, _ := json.Marshal(value)
	if len(files) == 0 {
		return body{payload, jsonType}
	}
	var buf bytes.Buffer
	form := multipart.NewWriter(&buf)
	_ = form.WriteField("payload_json", string(payload))
	for i, file := range files {
		part, _ := form.CreateFormFile(fmt.Sprintf("files[%d]", i), file.Name)
		_, _ = part.Write(file.Data)
	}
	_ = form.Close()
	return body{buf.Bytes(), form.FormDataContentType()}
}
