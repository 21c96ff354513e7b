package fakediscord

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"mime"
	"mime/multipart"
	"regexp"
	"slices"
	"strings"
)

const (
	flagNoPreviews = 1 << 2
	flagEphemeral  = 1 << 6
	flagLoading    = 1 << 7
	flagSilent     = 1 << 12
)

// draft is a new message or an edit, as the bot sends it.
type draft struct {
	Content         optional[string]       `json:"content"`
	Embeds          optional[[]embed]      `json:"embeds"`
	Attachments     optional[[]attachment] `json:"attachments"`
	Components      json.RawMessage        `json:"components"`
	AllowedMentions *allowedMentions       `json:"allowed_mentions"`
	Flags           optional[int]          `json:"flags"`
	Choices         optional[[]Choice]     `json:"choices"`
	Nonce           Scalar                 `json:"nonce"`
	EnforceNonce    bool                   `json:"enforce_nonce"`

	rows  [][]Component
	files []File
}

// optional tells a field that is absent, which an edit leaves alone, from one
// that is null or empty, which it clears.
type optional[T any] struct {
	value T
	set   bool
}

func (o *optional[T]) UnmarshalJSON(data []byte) error {
	o.set = true
	return json.Unmarshal(data, &o.value)
}

// attachment names an old file to keep by its id, or a new one by its index.
type attachment struct {
	ID          Scalar `json:"id"`
	Description string `json:"description"`
}

type embed struct {
	Title, Description string
	Footer             struct{ Text string }
	Author             struct{ Name string }
	Fields             []struct{ Name, Value string }
}

type allowedMentions struct {
	Parse []string `json:"parse"`
	Users []ID     `json:"users"`
	Roles []ID     `json:"roles"`
}

// decodeBody reads a JSON or multipart body into v, and returns its files.
func decodeBody(contentType string, body []byte, v any) ([]File, *apiError) {
	var files []File
	switch {
	case strings.HasPrefix(contentType, "multipart/form-data"):
		var err error
		if body, files, err = splitMultipart(contentType, body); err != nil {
			return nil, invalid("multipart body: %v", err)
		}
	case !strings.HasPrefix(contentType, "application/json"):
		return nil, invalid("Content-Type is %q", contentType)
	}
	if err := json.Unmarshal(body, v); err != nil {
		return nil, invalid("%v", err)
	}
	return files, nil
}

func splitMultipart(contentType string, body []byte) (payload []byte, files []File, err error) {
	_, params, err := mime.ParseMediaType(contentType)
	if err != nil {
		return nil, nil, err
	}
	payload = []byte("{}")
	parts := multipart.NewReader(bytes.NewReader(body), params["boundary"])
	for {
		part, err := parts.NextPart()
		if errors.Is(err, io.EOF) {
			return payload, files, nil
		} else if err != nil {
			return nil, nil, err
		}
		data, err := io.ReadAll(part)
		switch {
		case err != nil:
			return nil, nil, err
		case part.FormName() == "payload_json":
			payload = data
		case part.FileName() != "":
			files = append(files, File{Name: part.FileName(), Data: data})
		}
	}
}

// setsComponents is false for null too: Discord then keeps the old ones.
func (d *draft) setsComponents() bool {
	return len(d.Components) > 0 && string(d.Components) != "null"
}

func (d *draft) applyTo(m Message) Message {
	m.Thinking = false
	if d.Content.set {
		m.Content = strings.TrimSpace(d.Content.value)
	}
	if d.Flags.set {
		m.NoPreviews = d.Flags.value&flagNoPreviews != 0
	}
	if d.Embeds.set {
		m.embeds = len(d.Embeds.value)
	}
	if d.setsComponents() {
		m.Rows, m.components = d.rows, d.Components
	}
	if d.Attachments.set {
		m.Files = slices.DeleteFunc(slices.Clone(m.Files), func(f File) bool {
			return !slices.ContainsFunc(d.Attachments.value, func(a attachment) bool { return parseID(string(a.ID)) == f.ID })
		})
	}
	m.Files = append(slices.Clip(m.Files), d.files...)
	if d.AllowedMentions != nil {
		for _, id := range d.AllowedMentions.Users {
			if strings.Contains(m.Content, id.String()+">") && !slices.Contains(m.Pings, id) {
				m.Pings = append(slices.Clip(m.Pings), id)
			}
		}
	}
	return m
}

// rolePings lists the roles that m, a new message made from the draft, pings.
func (d *draft) rolePings(m *Message) (pinged []ID) {
	in, allowed := m.Channel, d.AllowedMentions
	if in.Guild == nil || m.Ephemeral {
		return nil
	}
	for _, r := range in.Guild.roles {
		meant := allowed == nil || slices.Contains(allowed.Parse, "roles") || slices.Contains(allowed.Roles, r.ID)
		if meant && strings.Contains(m.Content, r.Mention()) && (r.opts.Mentionable || in.botPermissions().Has(MentionEveryone)) {
			pinged = append(pinged, r.ID)
		}
	}
	return pinged
}

var mention = regexp.MustCompile(`<@[!&]?\d+>|@everyone|@here`)

// strayPing returns a mention that would ping without the bot having named its
// target in allowed_mentions, or "".
func (d *draft) strayPing() string {
	allowed := d.AllowedMentions
	if allowed != nil && len(allowed.Parse) == 0 {
		return ""
	}
	for _, found := range mention.FindAllString(d.Content.value, -1) {
		kind := "users"
		if found[0] == '@' {
			kind = "everyone"
		} else if found[2] == '&' {
			kind = "roles"
		}
		if allowed == nil || slices.Contains(allowed.Parse, kind) {
			return found
		}
	}
	return ""
}
