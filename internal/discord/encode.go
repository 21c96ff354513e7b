package discord

import (
	"bytes"
	"mime/multipart"
	"strconv"

	"github.com/tidwall/gjson"
)

// Every move sends a board, so messages are appended to one buffer by hand:
// it takes one allocation and no reflection.

const (
	maxChoices  = 25
	privateFlag = `"flags":64`
	jsonType    = "application/json"
)

// body is the content of a request.
type body struct {
	data        []byte
	contentType string
}

func (r *Response) encode() body {
	b := append(r.Message.buffer(), `{"type":`...)
	b = strconv.AppendInt(b, int64(r.Kind), 10)
	switch r.Kind {
	case Reply, Update:
		b = r.Message.appendTo(append(b, `,"data":`...), r.Kind == Reply)
		return withFile(append(b, '}'), r.Message.File)
	case DeferReply:
		if r.Message.Private {
			b = append(b, `,"data":{`+privateFlag+`}`...)
		}
	case Choices:
		b = append(b, `,"data":{"choices":`...)
		b = append(appendList(b, r.Choices[:min(len(r.Choices), maxChoices)], appendChoice), '}')
	case DeferUpdate:
	}
	return body{append(b, '}'), jsonType}
}

func (m *Message) encode(isNew bool) body {
	return withFile(m.appendTo(m.buffer(), isNew), m.File)
}

func (m *Message) buffer() []byte {
	size := 256 + 2*len(m.Content)
	for _, row := range m.Rows {
		size += 32 + 96*len(row.Buttons)
	}
	return make([]byte, 0, size)
}

// appendTo always writes content, components and allowed_mentions: an edit
// keeps what is left out, and mentions ping by default.
func (m *Message) appendTo(b []byte, isNew bool) []byte {
	b = gjson.AppendJSONString(append(b, `{"content":`...), m.Content)
	b = appendList(append(b, `,"components":`...), m.Rows, appendRow)
	b = append(b, `,"allowed_mentions":{"parse":[]`...)
	if m.Ping != 0 {
		b = append(b, `,"users":["`+m.Ping.String()+`"]`...)
	}
	b = append(b, '}')
	if m.Private && isNew {
		b = append(b, ","+privateFlag...)
	} else if m.Silent && isNew {
		b = append(b, `,"flags":4096`...)
	}
	if m.File != nil {
		b = gjson.AppendJSONString(append(b, `,"attachments":[{"id":"0","filename":`...), m.File.Name)
		b = append(b, `}]`...)
	}
	return append(b, '}')
}

func appendRow(b []byte, row Row) []byte {
	b = append(b, `{"type":1,"components":`...)
	if row.Select != nil {
		return append(appendSelect(append(b, '['), row.Select), `]}`...)
	}
	return append(appendList(b, row.Buttons, appendButton), '}')
}

func appendButton(b []byte, button Button) []byte {
	b = append(append(b, `{"type":2,"style":`...), button.Style.digit())
	b = appendText(b, `,"custom_id":`, button.ID)
	b = appendText(b, `,"label":`, button.Label)
	b = appendEmoji(b, button.Emoji)
	return append(appendIf(b, button.Disabled, `,"disabled":true`), '}')
}

func (s ButtonStyle) digit() byte {
	switch s {
	case StylePrimary:
		return '1'
	case StyleSuccess:
		return '3'
	case StyleDanger:
		return '4'
	default:
		return '2'
	}
}

func appendSelect(b []byte, menu *Select) []byte {
	b = appendText(append(b, `{"type":3`...), `,"custom_id":`, menu.ID)
	b = appendText(b, `,"placeholder":`, menu.Placeholder)
	b = appendList(append(b, `,"options":`...), menu.Options, appendSelectOption)
	return append(appendIf(b, menu.Disabled, `,"disabled":true`), '}')
}

func appendSelectOption(b []byte, option SelectOption) []byte {
	b = gjson.AppendJSONString(append(b, `{"label":`...), option.Label)
	return append(appendText(b, `,"value":`, option.Value), '}')
}

func appendChoice(b []byte, choice Choice) []byte {
	b = gjson.AppendJSONString(append(b, `{"name":`...), choice.Name)
	return append(gjson.AppendJSONString(append(b, `,"value":`...), choice.Value), '}')
}

func appendEmoji(b []byte, emoji string) []byte {
	if emoji == "" {
		return b
	}
	return append(appendText(b, `,"emoji":{"name":`, emoji), '}')
}

// appendText leaves out a field that is empty.
func appendText(b []byte, key, value string) []byte {
	if value == "" {
		return b
	}
	return gjson.AppendJSONString(append(b, key...), value)
}

func appendIf(b []byte, condition bool, field string) []byte {
	if condition {
		return append(b, field...)
	}
	return b
}

func appendList[T any](b []byte, items []T, appendItem func([]byte, T) []byte) []byte {
	b = append(b, '[')
	for i, item := range items {
		b = appendItem(appendIf(b, i > 0, ","), item)
	}
	return append(b, ']')
}

func withFile(payload []byte, file *File) body {
	if file == nil {
		return body{payload, jsonType}
	}
	// Writes to a bytes.Buffer cannot fail.
	var buf bytes.Buffer
	form := multipart.NewWriter(&buf)
	_ = form.WriteField("payload_json", string(payload))
	part, _ := form.CreateFormFile("files[0]", file.Name)
	_, _ = part.Write(file.Data)
	_ = form.Close()
	return body{buf.Bytes(), form.FormDataContentType()}
}
